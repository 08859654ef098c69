### The four steps of a hint, in a position that is won and in one that is lost.

hint-won = <b>有机会！</b>这个局面你能赢。
hint-lost = 只要对方不失误，现在<b>怎么取都赢不了</b>。
hint-heap-won = <b>{ $heap } 堆</b>里有制胜的一步。
hint-heap-lost = 没有必胜的取法，但从 <b>{ $heap } 堆</b>取最让对方为难。
hint-move-won =
    { $heap ->
        [only] 想赢，就<b>取 { $amount } 颗</b>。
       *[other] 想赢，就<b>从 { $heap } 堆取 { $amount } 颗</b>。
    }
hint-move-lost =
    { $heap ->
        [only] 没有必胜的取法。<b>取 { $amount } 颗</b>最让对方为难。
       *[other] 没有必胜的取法。<b>从 { $heap } 堆取 { $amount } 颗</b>最让对方为难。
    }
hint-why-toughest =
    { $heap ->
        [only] 取 { $amount } 颗后，对方能赢的取法所占比例最小。
       *[other] 从 { $heap } 堆取 { $amount } 颗后，对方能赢的取法所占比例最小。
    }

hint-ask-heap = 哪一堆？
hint-ask-toughest = 怎么取最让对方为难？
hint-ask-amount = 取几颗？
hint-ask-why = 为什么？
hint-ask-groups = 显示分组
