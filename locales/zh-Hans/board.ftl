### The heaps, on a board and in a diagram.

board-how-to-move = 选一颗石子，再按“取走”。
    .numbered = 选一颗带数字的石子，再按“取走”。
board-keys = 按 <kbd>Tab</kbd> 移到一堆，再按 <kbd>Enter</kbd>。<kbd>↓</kbd> <kbd>↑</kbd> 逐颗移动，到头就进入旁边一堆。按 <kbd>Enter</kbd> 取走亮起的石子。
board-keys-one-heap = 按 <kbd>Tab</kbd> 移到石子上，再按<kbd>空格键</kbd>。用 <kbd>↓</kbd> <kbd>↑</kbd> 选颗数，按 <kbd>Enter</kbd> 取走。
board-go-to-heap = 跳到某一堆
board-heap = { $heap } 堆，{ $count } 颗石子
board-only-heap = { $count } 颗石子
board-heap-button = { $heap } 堆，还剩 { $count } 颗
board-stone =
    { $heap ->
        [only] 取 { $amount } 颗
       *[other] 从 { $heap } 堆取 { $amount } 颗
    }
board-stone-help = 要换颗数，用方向键移过去，再按空格键。按 Enter 取走选中的石子。

board-take = <span class="chosen-heap" data-before="从 " data-after=" 堆"></span>取走<span class="chosen-amount" data-before=" " data-after=" 颗"></span>
board-take-amount = 取走<span class="chosen-amount" data-before=" " data-after=" 颗"></span>
board-took = 对方<span class="chosen-heap" data-before="从 " data-after=" 堆"></span>取了<span class="chosen-amount" data-before=" " data-after=" 颗"></span>
board-took-amount = 对方取了<span class="chosen-amount" data-before=" " data-after=" 颗"></span>

heap-letter = <b>{ $heap }</b><span class="sr"> 堆</span>
