### The questions of a quiz, and the reason that each answer gets. Many reasons are in why.ftl.

quiz-place = 第 { $number }/{ $count } 题
quiz-right = 答对了！
quiz-wrong = 不太对
quiz-won = 答对了！问答过关啦。
quiz-next = 下一题
quiz-yes = 是
quiz-no = 不是
quiz-bare-rows = 这次不分排。三个三个地数吧。
quiz-bare-groups = 这次请在心里分组。

quiz-is-trap = 有 { $count } 颗石子，轮到电脑取。这是陷阱吗？
quiz-is-trap-in-rows = 这是陷阱吗？
quiz-trap = 是陷阱！
quiz-no-trap = 不是陷阱。
quiz-extra =
    { $extra ->
        [0] 没有多出的石子。
       *[other] 多出 { $extra } 颗。
    }

quiz-move = 给电脑留下陷阱
quiz-left-trap = 这样取，留下的是陷阱。
quiz-left-no-trap = 这样取，留下的不是陷阱。
quiz-computer-leaves-trap = 电脑可以取 { $amount } 颗，留下 { $left } 颗，正是陷阱。
quiz-look-at-heap = 你取之前，最大的落单组是 { $heap } 堆里的 { $group } 颗组。
quiz-any-move = 试试不让任何一组落单
    .tried = 这样不行
    .again = 换一种取法
    .give-up = 怎么取都不行。为什么？

quiz-split = { $count } 颗该怎样分组？
quiz-sum = <bdi dir="ltr">{ $sum }</bdi>
quiz-split-right =
    { $rest ->
        [0] { $count } 颗正好就是一组。
       *[other] 能分出的最大一组是 { $group } 颗。还剩 { $rest } 颗，所以 { $count } 分成 { $sum }。
    }
quiz-split-no-group = { $part } 颗不能算一组。组的颗数每次翻一倍：1、2、4、8。
quiz-split-twice = 两个 { $part } 颗组能合成更大的 { $double } 颗组。要先分出尽量大的一组。

quiz-alone = 哪一组落单了？
quiz-alone-none = 没有
quiz-all-partners = 每一组都有伙伴，所以没有组落单。
quiz-count-of-group =
    { $count ->
        [0] 这里没有 { $group } 颗组。
        [1] { $group } 颗组只有一个。它没有伙伴，所以落单了。
        [2] { $group } 颗组有两个。它们是伙伴，所以都不落单。
       *[other] { $group } 颗组有 { $count } 个。两个两个做伙伴，还是有一个落单。
    }

quiz-cover = 最大的落单组在哪一堆？
quiz-cover-lead = 这里有好几组落单。每次都先看最大的那一组。
quiz-heap = { $heap } 堆
quiz-cover-right = 最大的落单组是 { $group } 颗组。它在 { $heap } 堆里。
quiz-cover-wrong = 最大的落单组是 { $group } 颗组。{ $heap } 堆里没有 { $group } 颗组。
quiz-leave = { $heap } 堆遮住了。这一堆该留几颗？
quiz-leave-sum =
    { $needed ->
        [0] 其他几堆不缺伙伴，所以留 { $needed } 颗。
       *[other] 其他几堆缺的伙伴是 { $sum }，一共 { $needed } 颗。
    }

quiz-value = { $count } 颗的值是几？
quiz-value-taken = 取一步可以剩下 { $left } 颗，它的值是 { $value }。所以 { $count } 颗的值不能也是这个数。
quiz-value-too-big = 有 { $count } 颗时，怎么取都得不到值 { $missing }。所以 { $value } 不是第一个得不到的数。

claim-lead =
    { $claim ->
        [same-groups] 一步只改变一堆。假设电脑从 C 堆取。
        [count-changes] 现在每种组的个数都是偶数：4 颗组两个，2 颗组两个，1 颗组没有。同一堆里不会有一样大的两组。
        [bigger] 修好局面，就是不让任何一组落单。为此，你可以拆开一个大组，留下小一些的组。
        [every-move] 没有组落单，轮到电脑取。
        [empty-board] 没有组落单，轮到电脑取。你每一步都把局面修好，而石子总会取完。
        [one-big-heap] 现在谁取到最后一颗，谁就输。我们把多于一颗的堆叫作大堆。电脑先手，你每次都把局面修好。
        [lower-values] 5 颗的值是 3。它玩起来像普通尼姆游戏里 3 颗的一堆吗？那里取几颗都行。
        [keep-value] 想一想，一堆的值是怎么找出来的。
       *[raise-value] 在普通尼姆游戏里，一堆石子不会变多。这里两堆的值都是 2，轮到电脑取。
    }
claim-question =
    { $claim ->
        [same-groups] C 堆的分组还能和原来一样吗？
        [count-changes] 取一步后，变了的个数是奇数还是偶数？
        [bigger] 哪个多？
        [every-move] 电脑取过以后，会有组落单吗？
        [empty-board] 谁能取到最后一颗？
        [one-big-heap] 谁会先留下只有一个大堆的局面？
        [lower-values] 从 5 颗取一步，能得到哪些值？
        [keep-value] 从一堆里取一步，它的值能不变吗？
       *[raise-value] 取一步，值能变大吗？
    }
claim-answer =
    { $claim ->
        [same-groups-a] 能
        [same-groups-b] 不能
        [count-changes-a] 一定是偶数
        [count-changes-b] 不一定
        [count-changes-c] 一定是奇数
        [bigger-a] 8
        [bigger-b] 4 + 2 + 1
        [bigger-c] 一样多
        [every-move-a] 一定不会
        [every-move-b] 有时会
        [every-move-c] 一定会
        [empty-board-a] 只有电脑
        [empty-board-b] 只有你
        [empty-board-c] 都有可能
        [one-big-heap-a] 电脑
        [one-big-heap-b] 你
        [one-big-heap-c] 都有可能
        [lower-values-a] 只有 2
        [lower-values-b] 0、1 和 2
        [lower-values-c] 0、1、2 和 3
        [keep-value-a] 能
        [keep-value-b] 不能
        [raise-value-a] 能
       *[raise-value-b] 不能
    }
claim-reason =
    { $claim ->
        [same-groups-a] 分组一样的话，加起来就还是 6。可是这堆石子已经变少了。
        [same-groups-b] 这堆石子变少了，所以一定有组不见了，或者有了新的组。这里少了 4 颗组，多了 1 颗组。
        [count-changes-a] 同一种组，一堆只会多一个或少一个。这里 4 颗组从两个变成一个，而一是奇数。
        [count-changes-b] 个数要一次变两个，才能还是偶数。可是同一堆里不会有一样大的两组。
        [count-changes-c] 偶数加一或减一，就成了奇数。这样，这种组里就有一个落单。
        [bigger-a] 4 + 2 + 1 才等于 7。所以拆开一个 8 颗组，你需要哪些更小的组，都能留下。
        [bigger-b] 4 + 2 + 1 等于 7，比 8 少。要从 8 里取走 1，才能得到它。
        [bigger-c] 很接近，不过 4 + 2 + 1 等于 7。要从 8 里取走 1，才能得到它。
        [every-move-a] 看，电脑从 C 堆取了 2 颗。现在 B 堆的 2 颗组落单了。
        [every-move-b] 不只是有时会。每一步都会让某种组的个数从偶数变成奇数。
        [every-move-c] 每一步都会让某种组的个数从偶数变成奇数。这里是 2 颗组落单了。
        [empty-board-a] 电脑每次取过以后，都有组落单。所以它总会留下一些石子。
        [empty-board-b] 石子取光时，没有组落单。只有你才会留下这样的局面。
        [empty-board-c] 石子取光时，没有组落单。电脑不可能留下这样的局面。
        [one-big-heap-a] 那个大堆里最大的组是落单的，而你从不让任何一组落单。所以这种局面是电脑留下的，接着轮到你。
        [one-big-heap-b] 那个大堆里最大的组会落单，就像这个 2 颗组。而你从不让任何一组落单。
        [one-big-heap-c] 不可能是你。那个大堆里最大的组找不到伙伴，就像这个 2 颗组。
        [lower-values-a] 取 1 颗剩 4 颗，值是 2。可是你也能留下 2 颗或 1 颗。
        [lower-values-b] 值是取一步得不到的第一个数，所以比它小的值都能一步得到。这和 3 颗的一堆正好一样。
        [lower-values-c] 4 颗、2 颗和 1 颗的值分别是 2、0 和 1。没有哪个的值是 3。
        [keep-value-a] 5 颗的值是 3，正是因为取一步得不到这个值。每一堆都是这样。
        [keep-value-b] 一堆的值，是取一步得不到的数。所以每取一步值都会变，就像普通尼姆游戏里颗数会变一样。
        [raise-value-a] 从 6 颗里取 1 颗，剩 5 颗。值从 2 变大到了 3。
       *[raise-value-b] 看，电脑从 6 颗里取了 1 颗。值就从 2 变大到了 3。
    }
