### The page of a game.

game-undone = <strong>已撤销。</strong>
    .resignation = <strong>已撤销认输。</strong>

game-prompt = 输入取法（如 B2 表示从 B 堆取 2 颗），再按 Enter：
game-prompt-amount = 输入要取的颗数，再按 Enter：

game-take-on-medium = 挑战中等电脑
game-take-on-optimal = 挑战完美电脑
game-play-again = 再玩一次
game-new-board = 换个局面
game-try-again = 再试一次
game-easier = 简单一点
game-learn-the-trick = 学会窍门
game-why-lost = 我为什么输了？
game-rematch = 再来一局
game-review = 复盘

game-sidebar = 本局
game-moves = 步数
game-left = 剩余
game-undo = 撤销
game-redo = 恢复
game-restart = 重来
game-random = 随机
game-hint = 提示
game-groups = 分组
    .off = 分组<span class="sr">已开启：按下可关闭</span>
game-rows = 分排
    .off = 分排<span class="sr">已开启：按下可关闭</span>
game-as-text = 本局的文本
game-every-move-as-text = 每一步的文本
game-how-to-play = 怎么玩
