### A course’s climb. Its reasons are in why.ftl and quiz.ftl.

climb-title = 爬台阶：{ $course }
climb-intro = 答对一次，就上一级台阶。答错三次就结束。
climb-start = 去爬台阶

## Above the stairs.

climb-height = 高度 { $height }
climb-lives = 还有 { $lives } 次机会。
climb-best = 最高 { $height }

## A board.

climb-question = 找出制胜的一步，或认出陷阱
climb-trap = 是陷阱
climb-right-and-best = 答对了！新纪录！
climb-make-equal = 让两堆一样多：从 { $heap } 堆取 { $amount } 颗。这样留下的就是陷阱。
climb-next = 继续
climb-see-result = 看结果
climb-moved-on = 那是旧的页面，所以什么都没有变。你现在爬到了这里。

## The result.

climb-result =
    { $height ->
        [0] 这次一级也没爬上去
       *[other] 你爬了 { $height } 级台阶！
    }
climb-new-best = 新纪录！
climb-again = 再爬一次
