### The four steps of a hint: where the player can win, and where they are in a trap.

hint-won = <b>好消息！</b>这个局面你能赢。
hint-lost = <b>你掉进陷阱了：</b>怎么走都不能保证赢。
hint-in-trap = 你掉进陷阱了。
hint-no-win = 怎么走都不能保证赢。
hint-heap-won = <b>{ $heap } 堆</b>里有能赢的一步。
hint-heap-lost = 最值得试的是 <b>{ $heap } 堆</b>。
hint-move-won =
    { $heap ->
        [only] 想赢，就<b>取 { $amount } 颗</b>。
       *[other] 想赢，就<b>从 { $heap } 堆取 { $amount } 颗</b>。
    }
hint-move-lost =
    { $heap ->
        [only] 最值得试的是<b>取 { $amount } 颗</b>。
       *[other] 最值得试的是<b>从 { $heap } 堆取 { $amount } 颗</b>。
    }
hint-why-best-try = 这样走，对方下一步最容易出错。

hint-ask-heap = 哪一堆？
hint-ask-best-try = 怎么走最值得试？
hint-ask-amount = 取几颗？
hint-ask-why = 为什么？
hint-ask-groups = 显示分组
hint-ask-rows = 显示分排
