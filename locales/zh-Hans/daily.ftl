### The daily game.

daily-title = 每日一局
daily-of = 每日一局，{ $date }
daily-practice-of = 练习，{ $date }
daily-shared-title = 尼姆每日一局：先手还是后手？
daily-task = 电脑从不失误，但只要选得对，你就能赢它。成绩以首次挑战为准。
daily-practice = 这一局只是练习，不计入连胜。
daily-late = 这一天已经过去，这一局不计入连胜。
daily-ended = 那一天已经过去了，所以那一局没有开始。这是今天的对局。
daily-going = 你的首次挑战还在进行
daily-go-on = 继续这一局
daily-won = 你首次挑战就赢了
daily-lost = 你首次挑战没能赢
daily-given-up = 你放弃了首次挑战
daily-see-result = 查看成绩
daily-copy-help = 单击或长按即可全选。内容不会泄露答案。
daily-lesson = 这一局的窍门在<a href="{ $url }">“{ $title }”这一课</a>里。
daily-analysis = 没有哪一课讲过这一局的规则。<a href="{ $url }">看看谁能赢，为什么</a>。

daily-result-title = 尼姆每日一局 { $date }
daily-result-won = 首次挑战就赢了
daily-result-lost = 这局电脑赢了
daily-result-given-up = 这局我放弃了
daily-result-streak = 连胜：{ $count } 天

daily-streak =
    { $count ->
        [0] 还没有连胜
       *[other] 连胜 { $count } 天
    }
daily-best-streak = 最长连胜：{ $count } 天
daily-finish-yesterday = <a href="{ $url }">把昨天的对局下完。</a>赢了仍然计入连胜。
daily-streak-help = 选好先手或后手，挑战就开始了。当天开始并且获胜，连胜就加一天。过后补玩赢的对局标为 (✓)，不计入连胜。星期一的最简单，星期日的最难。
daily-learn = 第一次玩尼姆游戏？先<a href="{ $url }">学会怎么赢</a>。
daily-next = 下一局将在 { $hours } 小时 { $minutes } 分钟后开放。
daily-today = 今天的对局
daily-day-won = { $date }：赢了
daily-day-won-late = { $date }：过后补玩赢了
daily-day-lost = { $date }：输了
daily-day-given-up = { $date }：放弃了
daily-day-going = { $date }：进行中

whole-date = { $year } 年 { $month } { $day } 日{ $weekday }
weekday =
    { $number ->
        [0] 星期一
        [1] 星期二
        [2] 星期三
        [3] 星期四
        [4] 星期五
        [5] 星期六
       *[6] 星期日
    }
weekday-short =
    { $number ->
        [0] 周一
        [1] 周二
        [2] 周三
        [3] 周四
        [4] 周五
        [5] 周六
       *[6] 周日
    }
month =
    { $number ->
        [1] 1 月
        [2] 2 月
        [3] 3 月
        [4] 4 月
        [5] 5 月
        [6] 6 月
        [7] 7 月
        [8] 8 月
        [9] 9 月
        [10] 10 月
        [11] 11 月
       *[12] 12 月
    }
