race-name = 抢 { $target }
race-ending =
    { $ending ->
        [normal] 谁报到 { $target }，谁赢。
       *[misere] 谁报到 { $target }，谁输。
    }
race-ending-if-stuck =
    { $ending ->
        [normal] 谁无法再走，谁输。
       *[misere] 谁无法再走，谁赢。
    }
race-ending-name =
    { $ending ->
        [normal] 报最后一个数者胜
       *[misere] 报最后一个数者负
    }
race-adds = 每步加 { $amounts }。
    .brief = 加 { $amounts }
race-now = 现在是 { $number }

race-how-to-move = 从 0 开始。选一个数，再按“前进”。
race-keys = 按 <kbd>Tab</kbd> 移到数字上，再按<kbd>空格键</kbd>。用 <kbd>←</kbd> <kbd>→</kbd> 选一个数，按 <kbd>Enter</kbd> 前进。
race-prompt = 输入要走到的数，再按 Enter：
race-go = 前进<span class="chosen-amount" data-before="到 " data-after=""></span>
race-go-to = 走到 { $number }
    .wins = 走到 { $number }，能赢
race-counter = 当前数
race-refused = 这一步无效。从 { $number } 可以走到 { $numbers }。

race-news-you = <b class="own">你</b>走到了 { $number }。
race-news-named = <bdi class="{ $seat }">{ $name }</bdi>走到了 { $number }。
race-said-last-you =
    { $ending ->
        [normal] 你报到了 { $target }。
       *[misere] 你报到了 { $target }，输了。
    }
race-said-last-named =
    { $ending ->
        [normal] <bdi>{ $name }</bdi>报到了 { $target }。
       *[misere] <bdi>{ $name }</bdi>报到了 { $target }，输了。
    }
race-stuck = 从 { $number } 已经无法再走。

race-hint-ask = 走到几？
race-hint-win = 想赢，就走到 <b>{ $number }</b>。
race-hint-try = 最值得试的是走到 <b>{ $number }</b>。
race-slip-you = <b class="own">你</b>走到了 { $number }，错过了胜机。
race-slip-named = <bdi class="{ $seat }">{ $name }</bdi>走到了 { $number }，错过了胜机。
race-better = 当时走到 <b>{ $numbers }</b> 就能赢。

race-why-steps = 每步最多加 { $most }。不管一方加几，另一方总能让两步合起来加 { $step }。
race-why-aim = 谁报到 { $target } 谁输，所以要抢 { $number }。
race-why-count-back = 从 { $number } 往回数，每次减 { $step }。
race-why-backwards =
    { $ending ->
        [normal] 从终点倒着推。从一个数怎么走都到不了陷阱，这个数就是陷阱。
       *[misere] 从终点倒着推：谁无法再走，谁就赢了。其他的数，如果怎么走都到不了陷阱，就是陷阱。
    }
race-why-traps = 陷阱是 { $numbers }。
race-why-go = 所以走到 { $number }。
race-why-trapped = { $number } 就是陷阱，从这里一步到不了别的陷阱。

race-analysis-title = 抢 { $target }：现在是 { $number }
race-analysis-follow-help = 选择走到几。带星号的是留给对方的陷阱。
race-analysis-play = 从 0 开始挑战完美电脑
race-analysis-chart = 查看每个数的胜负表
race-chart-task =
    { $ending ->
        [normal] 轮到的人有把握赢，就写<b>胜</b>；掉进了陷阱，就写<b>败</b>。从 { $target } 开始倒着推。这一格写“败”，因为对方刚刚赢了。你发现规律了吗？
       *[misere] 轮到的人有把握赢，就写<b>胜</b>；掉进了陷阱，就写<b>败</b>。从 { $target } 开始倒着推。这一格写“胜”，因为对方刚刚输了。你发现规律了吗？
    }
race-chart-aim = 想赢，就去抢标着<b>败</b>的数。
race-chart-repeats = 从 { $number } 往回数，规律每 { $period } 个数重复一次。
race-chart-link = 改成抢数，往上数

race-field-target = 目标数，如 20
race-field-at = 当前数，如 5
race-field-limit = 每步最多加几，如 2
race-field-amounts = 或只能加这些，如 1 3 4
race-counting = 数数方向
    .help = 想抢别的数，就选“往上数”，在“自定义”里输入那个数，再填上每步上限。
race-counting-down = 往下数
    .note = 取石子
race-counting-up = 往上数
    .note = 从 0 开始抢数
race-has-one-heap = 抢数只能有一堆，它的颗数就是目标数。请只选一堆，或改成往下数。
race-needs-limit = 抢数要规定每步能加几。两格只填一格：1 到 { $most } 的上限，或者几个数，如 1 3 4。
race-not-by-message = 抢数不能用通信对局来玩。请选择电脑，或两人共用一台设备。
race-bad-target = 抢数的目标是 1 到 { $most } 之间的一个数，如 20。
race-bad-number = 这一局的当前数只能是 0 到 { $target }。
