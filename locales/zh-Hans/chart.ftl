### Charts of the traps, and of values. $ending is "normal" for Win last and "misere" for Lose last.

chart-title = 陷阱在哪里？

chart-won = 胜
chart-lost = 败
chart-key = <b>败</b>是陷阱：只要对方不失误，轮到谁，谁就输。<b>胜</b>：轮到谁，谁就能赢。
chart-follow = 选一个局面，看看为什么。
chart-task = 轮到的人有把握赢，就写<b>胜</b>；掉进了陷阱，就写<b>败</b>。从最小的局面开始。你发现规律了吗？
chart-axes = 左侧是 A 堆的颗数，上方是 B 堆的颗数

chart-show-pattern = 显示规律
chart-blank = 空白表，自己填
chart-another = 换一张表
chart-heaps = 最多几颗：一堆如 21，两堆如 10 10
chart-submit = 显示胜负表

chart-strip-repeats =
    { $start ->
        [0] 规律每 { $period } 颗重复一次。这里每行是一个周期。
       *[other] 从 { $start } 颗起，规律每 { $period } 颗重复一次。此后每行是一个周期。
    }
chart-strip-lost = 陷阱是 { $sizes } 颗，再加上 { $period } 的任意倍数，也是陷阱。
chart-strip-lost-early = 在开始重复之前，{ $sizes } 颗也是陷阱。
chart-grid-repeats =
    { $start ->
        [0] 给任意一堆加 { $period } 颗，胜负都不变，所以标出的方块会重复出现。
       *[other] 一堆达到或超过 { $start } 颗后，再给它加 { $period } 颗，胜负不变，所以标出的方块会重复出现。
    }
chart-plain-strip =
    { $ending ->
       *[normal] 没有上限时，只有空堆是陷阱：其他的都能一次取完。
        [misere] 没有上限时，只有 1 颗的堆才是陷阱：更大的堆都能取到只剩 1 颗。
    }
chart-plain-grid =
    { $ending ->
       *[normal] 陷阱都在对角线上，也就是两堆一样多的地方。
        [misere] 从 2/2 起，陷阱都在对角线上，也就是两堆一样多的地方。更小的局面里，只有总共剩 1 颗石子时才是陷阱。
    }
chart-no-repeat = 规律最终会重复，但 { $most } 颗石子太少，还看不出来。

chart-values-title = 值
chart-show-values = 显示值
chart-show-traps = 显示陷阱
chart-values-key = 从 0 数起，取一步得不到的第一个值，就是这一堆的值。陷阱的值是 0。
chart-values-grid = 有两堆时，给它们的值分组，再把落单的组加起来。这叫作尼姆加法。
chart-values-task = 从最小的局面开始，填上每一个值。
chart-no-values = 值只在“取完者胜”中管用。在“取完者负”中，不能把两堆的值加起来判断胜负。所以这张表显示的是陷阱。
