machine-title = 会学习的机器
machine-intro = 它由杯子组成，每输一次就学到一点。
machine-challenge = 你能赢它几次？
machine-beaten = 已赢 <b class="own">{ $count }</b> 次
machine-wins = 机器赢了

machine-goes-second = 它让你先手。
machine-drew = 它从 { $cup } 号杯抽到 <b class="opp">{ $amount }</b>，就取了 { $amount } 颗。
machine-guessed = { $cup } 号杯是空的，它知道自己掉进了陷阱，就随便取了 <b class="opp">{ $amount }</b> 颗。
machine-threw-away = 它扔掉了最后抽到的圆片：<strong>{ $cup } 号杯里的 { $amount }</strong>。
machine-keeps-tokens = 它的圆片都留着。
machine-still-beatable = <strong>还有办法赢它，试试别的取法。</strong>
machine-practised = 它练习了 { $games } 局，赢了 { $won } 局。
machine-unbeatable = <b>现在谁也赢不了它了！</b>
machine-emptied = 被它扔空的杯子：{ $cups }。下面的表里，“败”就是陷阱。

machine-cups = 机器的杯子
machine-cup = <b>{ $cup }</b><span class="sr"> 号杯</span>
machine-cup-empty = 空
machine-token-drawn = （抽到）
machine-token-thrown = （扔掉）

machine-practise = 让它练习
machine-start-again = 从头再来
machine-results = 它的战绩
machine-results-key = 每行十局。✓ 表示它赢了。
machine-results-row = 第 { $first } 至 { $last } 局：它赢了 { $won } 局。
machine-how = 它怎样学习
machine-how-cups = 石子剩几颗，机器就用几号杯。一开始，每种取法在杯里都有一个圆片。
machine-how-draws = 它按剩下的石子数找到杯子，抽一个圆片，抽到几就取几颗。杯子空了，就随便取。
machine-how-learns = 它输了，就扔掉最后抽到的那个圆片。其他的都放回去。
machine-how-unused = 它不会再用到的杯子里，可能还留着不好的圆片。
machine-how-kept = 想保留这台机器，就收藏本页。
machine-see-chart = 查看胜负表

machine-another = 换石子数或规则
machine-stones = 石子数，最多 { $most }
machine-takes-help = 两格都留空，就是取 1 或 2 颗。
machine-submit = 做一台新机器
machine-bad-heap = 这台机器只玩一堆石子，1 到 { $most } 颗。
machine-bad-practice = 练习的局数必须是整数，最多 { $most }。
machine-bad-address = 这个网址不完整或被改过，读不出机器的杯子。请重新复制完整的网址，或做一台新机器。

machine-labels = 杯子标签和圆片
machine-labels-task = 沿虚线剪开。每个杯子贴一张标签，再放入它的圆片。用棋子当石子，开局放 { $count } 颗。抽出的圆片先放在它的杯子旁边，直到这一局结束。
machine-labels-first = 机器先手。
machine-labels-second = 机器后手。
machine-label = 剩下的石子
machine-token = 取
