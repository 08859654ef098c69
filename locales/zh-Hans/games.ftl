### The list of a player's games, and the score.

games-title = 我的对局
games-awaiting-heading = 轮到你的对局
games-show-all = 显示全部对局
games-awaiting = 有 { $count } 场通信对局轮到你了
games-awaiting-over = 有 { $count }+ 场通信对局轮到你了
games-score = 双方获胜局数
games-none = 这里还是空的。你走过一步的对局就会列在这里，并且只属于这个浏览器。
games-limit = 最多取 { $most } 颗
games-set = 只能取 { $amounts } 颗
games-now = 当前 { $position }
games-damaged = 无法读取的对局
    .status = 已损坏
games-delete = 删除
games-deleted-one = 这一局已删除。
games-deleted-all = 你的全部对局和进度已删除。
games-newest = 最新
games-older = 更早
games-delete-all = 删除全部内容

ago-just-now = 刚刚
ago-minutes = { $count } 分钟前
ago-hours = { $count } 小时前
ago-days = { $count } 天前
