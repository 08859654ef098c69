### The list of puzzles.

puzzles-title = 谜题
puzzles-climbs = 爬台阶：你能爬多高？
puzzles-today = 今日谜题
puzzles-intro = 每道谜题你都能赢。请找出一步，给电脑留下陷阱，让它一定会输。同一道谜题的链接，谁打开都是同样的几堆。
puzzles-easy = 两三个小堆，不用分组。
puzzles-medium = 三四堆，每堆最多 7 颗。
puzzles-hard = 四五堆，每堆最多 15 颗。
puzzles-start = <span class="sr">{ $level }，</span>{ $ending }
puzzles-solved = 已解出 { $count } 道

puzzle-number = 谜题 { $number }
puzzle-shared-title = 尼姆谜题 { $number }：找出制胜的一步
puzzle-open = 找出制胜的一步
puzzle-solved = 这一步能赢！
puzzle-counted = ✓ 已解出
puzzle-not-counted-answer = 不计数：你已经看过答案。
puzzle-not-counted-link = 不计数：这是从链接打开的，或未开启 Cookie。
puzzle-not-counted-full = 不计数：最多只记录 { $most } 道谜题。
puzzle-answer = 答案
puzzle-failed = 不是这一步
puzzle-refutation = <b class="opp">电脑</b>接着从 { $heap } 堆取 { $amount } 颗。
puzzle-why-solved = 为什么电脑掉进了陷阱
puzzle-why-failed = 为什么你掉进了陷阱
puzzle-next = 下一题
puzzle-show-answer = 看答案
puzzle-play-out = 玩完这局
puzzle-skip = 跳过
puzzle-levels = 难度
