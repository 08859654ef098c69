### The three courses, and the lessons in them. $course is "count", "win" or "why".

learn-title = 学习
learn-heading = 学会怎么赢

course-title =
    { $course ->
        [count] 数一数就能赢
        [win] 玩赢尼姆游戏
       *[why] 为什么管用
    }
course-age = 适合约 { $age } 岁起
course-intro =
    { $course ->
        [count] 一堆石子，一个总能赢的窍门。会数数，就能学会。
        [win] 好几堆石子。学会战胜从不失误的电脑。
       *[why] 证明“玩赢尼姆游戏”里的窍门总是管用。再用它来玩新游戏。
    }
course-finished =
    { $course ->
        [count] <b>你数一数就能赢了！</b>找朋友玩 21 颗石子吧，记得只留下整排。下一门课程是<a href="{ $url }">玩赢尼姆游戏</a>。
        [win] <b>你会赢尼姆游戏了！</b>你不靠帮助，战胜了最厉害的电脑。接下来看看窍门<a href="{ $url }">为什么管用</a>。
       *[why] <b>你知道窍门为什么管用了！</b>你证明了它，还用值赢了对局。去试试<a href="{ $url }">每日一局</a>吧。
    }
course-progress = 已过 { $won } 课，共 { $count } 课
course-start = 开始
course-go-on = 继续
course-go-on-with = 继续：{ $title }
course-all = 全部课程
course-climb = 现在去爬台阶，看你能爬多高

learn-won = ✓ 已过关
learn-half-played = 已开始
learn-quiz = 问答
learn-more = 更多学习方式
learn-race = 轮流往上数。谁有把握抢到 20？
learn-daily = 每天一场新对局，人人都一样。
learn-puzzles = 三种爬台阶挑战，还有许多谜题。
learn-analysis = 任意局面谁能赢，为什么。
learn-charts = 陷阱在哪里，有什么规律。
learn-worksheets = 可打印给全班的局面练习，附答案。
learn-proof = 一页讲清窍门为什么总是管用。
learn-teach = 教师专用：八份课堂教案，还有可打印的材料。

learn-reset-link = 从头再学一遍
learn-reset = 要清除你的学习记录吗？
    .of = 要清除{ $name }的学习记录吗？
    .or-add =
        轮到别人学了吗？<a href="{ $url }">添加一位玩家</a>，你的记录就能保留。
    .warning = 你已过关或已开始的课，都会变回没学过的样子。你的其他对局、爬台阶记录、谜题和每日一局的连胜都会保留。清除后不能恢复。
    .confirm = 清除
    .cancel = 保留
    .done = 课程已恢复成没学过的样子。

lesson-heading = 第 { $number }/{ $count } 课：{ $title }
lesson-place = 第 { $number }/{ $count } 课
lesson-show-idea = 看窍门
lesson-next = 下一课
lesson-test = 参加测验
lesson-finish = 完成课程
lesson-list = 课程目录

coach-key-move = <b>这步真棒！</b>
coach-slipped = <b>别灰心！</b>这样取会输。
coach-take-back = 撤销这步
coach-slipped-earlier = 错在第 { $number } 步。
coach-go-back = 回到那步
coach-wrong-side =
    { $starter ->
        [me] <b>别灰心！</b>这局先手会输。
       *[opponent] <b>别灰心！</b>这局后手会输。
    }
coach-choose-again = 重新选
