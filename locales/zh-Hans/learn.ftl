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
learn-more = 更多学习方式
learn-daily = 每天一场新对局，人人都一样。
learn-puzzles = 找出制胜的一步。
learn-analysis = 任意局面谁能赢，为什么。
learn-charts = 哪些是必败局面，它们有什么规律。
learn-worksheets = 可打印给全班的局面练习，附答案。

lesson-heading = 第 { $number }/{ $count } 课：{ $title }
    .one-heap = 一堆石子 { $number }/{ $count }：{ $title }
lesson-show-idea = 看窍门
lesson-see-mistake = 看错在哪
lesson-next = 下一课
lesson-test = 参加结业测验
lesson-next-test = 再试“取完者负”
lesson-new-board = 换个局面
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

lesson-one-heap = 只有一堆
    .task = 想取几颗就取几颗。选中一颗，它上面的也会一起取走。赢下这局吧！
    .idea = <b>只剩一堆时，全部取走。</b>所以千万别只给对手留一堆。

lesson-equal-heaps = 两堆一样多
    .task = 每步只能从一堆里取。两堆原本一样多，电脑改变了什么？
    .idea = <b>每一步都照着取。</b>电脑从一堆取几颗，你就从另一堆取几颗。两堆又一样多了，所以你总有办法应对，最后一颗就是你的。

lesson-make-them-equal = 两堆不一样多
    .task = 这次你先手。你想给电脑留下什么局面？
    .idea = <b>先让两堆一样多，再照着取。</b>把大堆取到和小堆一样多。两堆一样多时，轮到谁，谁就输。

lesson-single-stones = 单颗堆
    .task = 单颗的石子，每步只能取走一颗。往后算算看。
    .idea = <b>留下偶数个单颗堆。</b>这样电脑取一颗，你取一颗，正好成对取完。面对 1、1、1、4，把 4 颗的那堆取到只剩一颗，就有四个单颗堆了。

lesson-one-two-three = 一、二、三
    .task = 这次没法直接留下一样多的两堆。你能让电脑怎么取都输吗？
    .idea = <b>留下 1、2、3 颗的三堆。</b>不管电脑怎么取，你下一步都能只留下一样多的两堆，然后照着取。

lesson-groups = 4、2、1 颗一组
    .task = 每堆都能从大到小分组：7 是 4 + 2 + 1。轮到你时，试着选不同的石子，直到每种大小都显示<b>成对</b>，再取走。
    .idea = <b>让每一组都成对。</b>这样电脑怎么取都会拆散一对，而你总能重新配好。这其实还是照着取，只是一组对一组，所以最后一颗是你的。

lesson-big-positions = 更大的局面
    .task = 还是同一个窍门，只是多了 8 颗的组。等各堆变小了，按“分组”把分组藏起来，看看自己行不行。
    .idea = <b>找出最大的落单组，选含有它的一堆。</b>再看其余各堆里哪些组落单，把它们加起来，把你选的那堆取到只剩这么多。

lesson-misere-twist = “取完者负”的转折
    .task = 现在取到最后一颗的输。照旧让各组都成对，但要留意什么时候该停。
    .idea = <b>让各组都成对，直到只有一堆多于一颗。</b>这时把它取到剩一颗或取光，留下<em>奇数</em>个单颗堆。最后一颗就归电脑了。

lesson-normal-test = 结业测验：取完者胜
    .task = 全新的局面，没有帮助。在心里把每堆分成 4、2、1 颗的组。<b>有落单的就选先手，</b>全部成对就选后手。

lesson-misere-test = 结业测验：取完者负
    .task = 照旧选先后手，让各组都成对。<b>别忘了转折：</b>只剩一个大堆时，留下奇数个单颗堆。

lesson-one-or-two = 取 1 或 2 颗
    .task = 每步取 1 或 2 颗。你能取到最后一颗吗？
    .idea = <b>先留 6 颗，再留 3 颗。</b>电脑取 1 颗，你就取 2 颗；电脑取 2 颗，你就取 1 颗。合起来总是 3 颗，所以最后一颗是你的。

lesson-twenty-one = 21 颗石子
    .task = 现在可以取 1、2 或 3 颗。你想留下几颗呢？
    .idea = <b>依次留下 20、16、12、8、4 颗。</b>四个四个地数！不管电脑取几颗，你都和它凑成 4 颗。

lesson-first-or-second = 先手还是后手？
    .task = 一共有 16 颗石子。你想让谁从 16 颗开始取？
    .idea = <b>四个四个地数，正好数到 16，所以让电脑先手。</b>之后每次都和它凑成 4 颗。

lesson-take-set = 取 1、3 或 4 颗
    .task = 这次谁都不能取 2 颗。如果留下 2 颗，会怎样？
    .idea = <b>留下 9、7 或 2 颗。</b>剩 2 颗时，电脑只能取 1 颗，最后一颗归你。留下 9 或 7 颗，下一步总能留下这三个数中更小的，或全部取完。
