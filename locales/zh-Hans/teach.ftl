### The page for teachers, who are adults. Each question is put to the class, in a child’s words.

teach-title = 尼姆游戏教学
teach-intro = 八份课堂教案。学生只需浏览器，不用账号。
teach-buttons = 教案中，<b>链接</b>会打开可投影的二维码和代码，供学生扫描或输入。<b>显示</b>会给出答案。<b>打印</b>会打开一页材料，可从浏览器菜单打印。
teach-plans = 教案
teach-length = 适合约 { $age } 岁起 · { $minutes } 分钟
teach-question = 提问：
teach-finding = 学生应发现：
teach-own = 自己设计
teach-own-game = 任选一种对局，再点“给全班的链接”。每节课和每道谜题也有这个链接。
teach-invent = 自己发明规则
    .note = 选定每步可取的颗数，让全班去找陷阱。
teach-known = 你可能听说过的玩法
teach-marienbad = 马里昂巴德
    .note = 和电影里一样，四堆分别有 1、3、5、7 颗。取到最后一颗就输。
teach-flags = 21 面旗
    .note = 从 21 面旗里每步取 1、2 或 3 面，取到最后一面就赢。

teach-link-pairs = 链接：两人对局
teach-link-computer = 链接：{ $position } 颗对局
teach-link-ending = 链接：{ $position } 颗，{ $ending }
teach-link-race = 链接：抢 { $target }
teach-link-quiz = 链接：问答
teach-link-lesson = 链接：一节课
teach-link-course = 链接：后续课程
teach-link-machine = 链接：机器
teach-print-chart = 打印：空白表
teach-print-worksheet = 打印：练习单
teach-print-labels = 打印：杯子标签和圆片
teach-show-chart = 显示：胜负表
teach-show-values = 显示：值
teach-show-analysis = 显示：为什么
teach-show-proof = 显示：证明
teach-show-machine = 显示：练好的机器

plan-title =
    { $plan ->
        [ten] 先手还是后手？
        [twenty-one] 21 颗石子
        [never-two] 取 1、3 或 4 颗
        [nim] 探索尼姆游戏
        [proof] 证明
       *[values] 游戏的值与游戏的和
        [race] 抢 20
        [machine] 会学习的机器
    }

plan-game =
    { $plan ->
        [ten] 十颗石子。每步取 1 或 2 颗，取到最后一颗就赢。
        [twenty-one] 21 颗石子。每步取 1、2 或 3 颗，取到最后一颗就输。
        [never-two] 一堆石子。每步取 1、3 或 4 颗，取到最后一颗就赢。
        [nim] 每步从一堆里取任意颗，取到最后一颗就赢。
        [proof] 为什么没有组落单的局面是陷阱？请先上完教案 4。
       *[values] 有几堆石子，每步从一堆里取 1、3 或 4 颗。请先上完教案 3 和 4。
        [race] 从 0 开始。每步加 1 或 2，谁报到 20 谁赢。
        [machine] 8 颗石子，机器先手。每步取 1 或 2 颗，取到最后一颗就赢。每个小队需要 8 个杯子和 8 颗棋子。
    }

plan-step =
    { $step ->
        [ten-play] 两人共用一台平板，玩几局。
        [ten-sure] 每个孩子各自和电脑玩。
        [ten-nine] 现在有 9 颗石子，而且电脑不会失误。
        [twenty-one-play] 每人都和电脑玩。
        [twenty-one-chart] 学生从 0 开始填胜负表，0 能赢（胜）。从陷阱（败）出发，怎么取都到不了另一个陷阱。
        [twenty-one-change] 学生做练习单。然后改变规则。
        [never-two-play] 每人都和电脑玩，用 16 颗石子。
        [never-two-chart] 学生从 0 开始填胜负表，0 是陷阱（败）。取一步能留下陷阱的数，就能赢（胜）。
        [never-two-repeat] 学生先找规律，再做练习单。
        [nim-two] 两人玩两堆石子，在胜负表上标出每个陷阱（败）：轮到谁，对方就有办法赢谁。
        [nim-three] 学生玩 3、5、7 颗的三堆（3/5/7），让电脑先手。
        [nim-groups] 把每堆分成 8、4、2、1 颗的组，先分最大的。比如 6 是 4 + 2。
        [proof-stuck] 学生试遍 2/4/6 的每种取法。
        [proof-mend] 给 3/4/8 分组：2 + 1、4 和 8。每组都落单。
        [proof-end] 每人用自己的话写出证明。
        [values-add] 只有一堆 4、5 或 6 颗时，轮到谁，谁就能赢。现在让学生玩两堆。
        [values-find] 列出取一步能得到的值。从 0 数起，缺的第一个数就是这堆的值。4 颗的堆能得到值 1、1 和 0，所以它的值是 2。
       *[values-play] 显示两堆的胜负表。学生拿它和自己算的值对照。
        [race-play] 两人用一台平板玩几局，把每个数大声报出来。
        [race-back] 每人和电脑比赛。再从 20 起倒着填表，20 是陷阱（败）。
        [race-hundred] 现在改成抢 100，每步加 1 到 10。
        [machine-build] 各小队照着材料做好机器。一人替它盲抽圆片，其他人和它对局。
        [machine-train] 用杯子或在屏幕上接着玩。机器每输一次，就扔掉最后抽到的圆片。
        [machine-why] 各小队比较彼此的杯子。
    }

plan-question =
    { $step ->
        [ten-play] 你什么时候知道自己会赢？
        [ten-sure] 怎样才能保证留下 3 颗？
        [ten-nine] 先手还是后手？
        [twenty-one-play] 剩几颗时，你知道自己要输了？
        [twenty-one-chart] 其他陷阱在哪里？
        [twenty-one-change] 如果取到最后一颗就赢呢？
        [never-two-play] 剩 2 颗时，你希望轮到你吗？
        [never-two-chart] 哪些数是陷阱？
        [never-two-repeat] 100 是陷阱吗？
        [nim-two] 哪些局面是陷阱？
        [nim-three] 电脑给你留下了哪些局面？记下来。
        [nim-groups] 这些陷阱有什么共同点？
        [proof-stuck] 有没有一种取法，取后没有组落单？
        [proof-mend] 总能一步“修好”局面，做到没有组落单吗？
        [proof-end] 为什么靠这两点就能赢？
        [values-add] 4/6 是陷阱吗？4/5 呢？
        [values-find] 各堆的值是多少？
       *[values-play] 两堆什么时候是陷阱？三堆呢？
        [race-play] 你什么时候知道自己会赢？
        [race-back] 怎样才能保证抢到 17？
        [race-hundred] 现在要抢哪些数？
        [machine-build] 它知道怎么赢吗？
        [machine-train] 你能赢它几次？
        [machine-why] 哪些杯子空了？是谁告诉它的？
    }

plan-finding =
    { $step ->
        [ten-play] 谁留下 3 颗，谁就能赢。
        [ten-sure] 依次留下 9、6、3 颗。所以要先手，取 1 颗。
        [ten-nine] 后手。电脑取 1 颗，就取 2 颗；电脑取 2 颗，就取 1 颗。
        [twenty-one-play] 剩 1 颗时，再往前是 5 颗。把它们叫作陷阱：轮到谁，对方就有办法赢谁。
        [twenty-one-chart] 在 9、13、17 和 21。所以要后手，每次和对方取的凑成 4 颗。
        [twenty-one-change] 陷阱变成 4、8、12、16 和 20。要先手，取 1 颗。
        [never-two-play] 不希望。只能取 1 颗，然后就输了。把 2 叫作陷阱：轮到谁，对方就有办法赢谁。
        [never-two-chart] 0、2、7、9、14、16，依此类推。所以有 16 颗时要后手。
        [never-two-repeat] 是。陷阱每 7 颗重复一次，而 100 比 98 多 2。
        [nim-two] 两堆一样多。留下一样多的两堆，然后每步都照着对方取。
        [nim-three] 都是陷阱，如 1/2/3、1/4/5 和 2/4/6。
        [nim-groups] 每组都有一样大的伙伴。没有组落单。
        [proof-stuck] 没有。取一步只改变一堆，所以总有一种组的个数从偶数变成奇数。
        [proof-mend] 能。拆开最大的落单组，补上缺的伙伴。它够大：8 比 4 + 2 + 1 多。
        [proof-end] 石子总会取完。空局面没有组落单，所以只有修好局面的人才能留下它。
        [values-add] 4/6 是陷阱，4/5 不是。只知道每堆谁赢还不够。
        [values-find] 从 0 颗起：0、1、0、1、2、3、2，然后重复。
       *[values-play] 两堆：值相等时。三堆：值构成普通尼姆游戏的陷阱时，如 1/2/3。
        [race-play] 谁报到 17，谁就能赢。把 17 叫作陷阱：轮到谁从这里走，对方就有办法赢。
        [race-back] 一路抢 2、5、8、11 和 14。所以要先手。
        [race-hundred] 1、12、23，一直到 89。从 100 往回数，每次减 11。
        [machine-build] 不知道。它全凭运气，常常输。
        [machine-train] 8 次，但要变换取法。每步都走对，大约要玩 14 局；学生通常要更多局。
        [machine-why] 3 号和 6 号，它们是陷阱：怎么取都不能保证赢。没人告诉它，它只是丢掉了会输的取法。
    }
