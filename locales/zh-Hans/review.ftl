### A game looked back on. $moves is one or more moves, such as "2 from heap A or 1 from heap C".

review-title = 复盘

review-decided = 第 { $number } 步决定了胜负
review-turned = 第 { $number } 步改变了胜负
review-slip-you =
    { $heap ->
        [only] <b class="own">你</b>取了 { $amount } 颗，错过了胜机。
       *[other] <b class="own">你</b>从 { $heap } 堆取了 { $amount } 颗，错过了胜机。
    }
review-slip-named =
    { $heap ->
        [only] <bdi class="{ $seat }">{ $name }</bdi>取了 { $amount } 颗，错过了胜机。
       *[other] <bdi class="{ $seat }">{ $name }</bdi>从 { $heap } 堆取了 { $amount } 颗，错过了胜机。
    }
review-better = 当时取 <b>{ $moves }</b>就能赢。
review-see-why = 看看为什么
review-earned = 开局时你没有必胜的办法。所以每一次机会，都是你坚持下来争取到的。
review-retry = 从那里重试
review-retry-help = 重试会另开一局，这一局保持原样。
review-retry-help-optimal = 重试会另开一局，对手是完美电脑。这一局保持原样。

review-no-moves = 还没有人走过
    .text = 至少走过一步，才能复盘。
review-so-far = 目前没有失误
    .text = 还没有人错过能赢的一步。
review-blameless = 你没有走错
    .text = 这个开局你没有必胜的办法，而对方一步也没错。交换先后手，你就能赢。
review-wrong-side = 谁先手决定了胜负
    .text =
        { $starter ->
            [me] 你选了先手，可这个开局是陷阱。当时选后手就能赢。
           *[opponent] 你选了后手，可这个开局不是陷阱。当时选先手就能赢。
        }
review-flawless = 没有失误
    .you = 你从开局就能赢，而且每一步都给对方留下了陷阱。
    .named = <bdi>{ $winner }</bdi>从开局就能赢，而且每一步都给对方留下了陷阱。<bdi>{ $loser }</bdi>已经没有更好的取法了。
    .before-traps = 你从开局就能赢，而且一步也没有错。
review-rematch = 交换先后手，再来一局

review-who-was-winning = 谁有把握赢
review-at-start-you = 开局时：你。
review-at-start-named = 开局时：<bdi>{ $name }</bdi>。
review-after-move-you = 第 { $number } 步后：你。
review-after-move-named = 第 { $number } 步后：<bdi>{ $name }</bdi>。
review-changed-hands = 胜机一共易手 { $count } 次。

review-moves = 逐步回顾
review-kept = 留下陷阱
    .before-traps = 保住了胜机
review-won = 赢下这局
review-threw-away = 错过胜机
review-nothing-to-keep = 身在陷阱
    .before-traps = 没有必胜的取法
review-move-better = 当时取 { $moves }就能赢。
review-analyse = 分析<span class="sr">第 { $number } 步的局面</span>
review-retry-move = 重试第 { $number } 步
review-earlier = 前面几步
review-later = 后面几步
review-back = 返回对局
