### The two sides of a game. The reader is never given as a $name, and has sentences of their own.

name-computer = 电脑
name-opponent = 对手
name-player-a = 玩家A
name-player-b = 玩家B

label-you = 你

players-against = 对
name-alone = <bdi>{ $name }</bdi>

matchup-shared = <bdi>{ $first }</bdi>对阵<bdi>{ $second }</bdi>
matchup-by-message = <bdi>{ $name }</bdi>，通信对局

starts-you = 你先手。
starts-named = <bdi>{ $name }</bdi>先手。
starts-by-choice = 由你选择谁先手。
who-starts = 谁先手？
starts-by-agreement = 一起商量决定。
goes-first-named = <bdi>{ $name }</bdi>先手
turn-you = 轮到你了
turn-named = 轮到<bdi>{ $name }</bdi>
waiting-named = 等待<bdi>{ $name }</bdi>
waiting-unnamed = 等待回复
wins-you = 你赢了！
wins-named = <bdi>{ $name }</bdi>赢了
won-you = 你获胜
won-named = <bdi>{ $name }</bdi>获胜

took-last-you = 你取走了最后一颗。
took-last-named = <bdi>{ $name }</bdi>取走了最后一颗。
took-last-and-lost-you = 你取走了最后一颗，输了。
took-last-and-lost-named = <bdi>{ $name }</bdi>取走了最后一颗，输了。
must-take-last-you = 你只能取走最后一颗。
must-take-last-named = <bdi>{ $name }</bdi>只能取走最后一颗。
resigned-you = 你认输了。
resigned-named = <bdi>{ $name }</bdi>认输了。
stuck-and-won-you = 你无法再取，所以你赢了。
stuck-and-won-named = <bdi>{ $name }</bdi>无法再取，所以赢了。
stuck-and-lost-you = 你无法再取，所以你输了。
stuck-and-lost-named = <bdi>{ $name }</bdi>无法再取，所以输了。

news-you =
    { $heap ->
        [only] <b class="own">你</b>取了 { $amount } 颗。
       *[other] <b class="own">你</b>从 { $heap } 堆取了 { $amount } 颗。
    }
news-named =
    { $heap ->
        [only] <bdi class="{ $seat }">{ $name }</bdi>取了 { $amount } 颗。
       *[other] <bdi class="{ $seat }">{ $name }</bdi>从 { $heap } 堆取了 { $amount } 颗。
    }
listed-move-you =
    { $heap ->
        [only] <b class="own">你</b>取了 { $amount } 颗
       *[other] <b class="own">你</b>从 { $heap } 堆取了 { $amount } 颗
    }
listed-move-named =
    { $heap ->
        [only] <bdi class="{ $seat }">{ $name }</bdi>取了 { $amount } 颗
       *[other] <bdi class="{ $seat }">{ $name }</bdi>从 { $heap } 堆取了 { $amount } 颗
    }
