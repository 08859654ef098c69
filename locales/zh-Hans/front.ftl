### The row of links on the front page, for someone who has played before.

front-go-on = 接着玩
front-lesson = 下一课
front-lesson-place = 第 { $number }/{ $count } 课
front-lessons-all-won = 全部过关！
front-daily = 每日一局
front-daily-played = 今天已玩
front-climb = 爬台阶
front-try-it = 试一试
