### New game.

new-title = 新对局
new-title-refused = 未能开始：新对局

new-title-of = 一局尼姆游戏：{ $position }，{ $ending }
new-ready = 对局已准备好
new-first-or-second = 先手还是后手？
new-go-first = 我先手
new-go-second = 我后手
new-or-change = 先改一下设置

new-seating = 你们怎么坐
new-beside = 并排坐
    .note = 或轮流拿设备
new-opposite = 面对面
    .note = 设备平放在中间
new-heaps = 石子堆
new-layout = { $position }
new-one-heap-takes =
    { $most ->
        [2] 取 1 或 2 颗
       *[other] 取 1 至 { $most } 颗
    }
new-random = 随机
new-custom = 自定义
new-extra-fields-help = 最后两项只在选择“随机”或“自定义”时有效。
new-count = 堆数
new-custom-heaps = 颗数，如 3 4 5
new-more = 更多设置
new-starter = 谁先手
new-ask = 先手还是后手？
    .note = 看到局面再选
new-starter-help = 1/3/5/7 和 1/2/3 对后手有利，所以这两种开局就让完美电脑先手吧。
new-takes-help = 两格都留空，就可以取任意颗。这时 10、21、两种抢数和随机的单独一堆各有自己的小上限。
new-help = 帮助
new-help-on = 开
    .note = 需要时给提示
new-help-off = 关
    .note = 结束前不提示
new-seed = 随机种子，用来固定电脑的取法
