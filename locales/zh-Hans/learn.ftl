### The two courses, and the lessons in them.

learn-title = 学习
learn-heading = 学会怎么赢
learn-main-intro = 和从不失误的电脑玩几场小对局。每一局你都能赢，每一局都要用到一个新窍门。
learn-younger = 小朋友可以从一堆石子学起。
learn-main-finished = 你不靠帮助，在两种胜负规则下都战胜了完美电脑。从现在起，凡是能赢的尼姆游戏，你都能赢。去试试<a href="{ $url }">每日一局</a>吧。
learn-one-heap = 一堆石子，适合小朋友
    .intro = 会数数就够了，不用先学上面的课程。
    .finished = 一堆石子的对局你全赢了。接下来试试上面的课程吧。
learn-progress = 已赢 { $won } 局，共 { $count } 局
learn-start = 从这里开始
learn-go-on = 继续：{ $title }
learn-won = ✓ 已赢
learn-half-played = 已开始
learn-more = 更多学习方式
learn-daily = 每天一场新对局，人人都一样。
learn-puzzles = 找出制胜的一步。
learn-analysis = 任意局面谁能赢，为什么。
learn-charts = 哪些是必败局面，它们有什么规律。
learn-worksheets = 可打印给全班的局面练习，附答案。

lesson-heading = 第 { $number }/{ $count } 课：{ $title }
    .one-heap = 一堆石子 { $number }/{ $count }：{ $title }
lesson-show-idea = 看窍门
lesson-next = 下一课
lesson-test = 参加结业测验
lesson-next-test = 再试“取完者负”
lesson-finish = 完成课程
lesson-list = 课程列表

coach-key-move = <b>这一步正是关键！</b>
coach-slipped = <b>别灰心，</b>不过这一步错过了胜机。
coach-take-back = 撤销这步
coach-slipped-earlier = 胜机在前面第 { $number } 步就错过了。
coach-go-back = 回到那步
coach-wrong-side =
    { $starter ->
        [me] <b>别灰心，</b>不过这局先手赢不了。
       *[opponent] <b>别灰心，</b>不过这局后手赢不了。
    }
coach-choose-again = 重新选
