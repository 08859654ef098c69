### What things are called, wherever they appear.

ending-normal = 取完者胜
    .meaning = 谁取到最后一颗，谁赢。
    .with-set = 谁无法再取，谁输。
    .brief = 取到最后一颗就赢
ending-misere = 取完者负
    .meaning = 谁取到最后一颗，谁输。
    .with-set = 谁无法再取，谁赢。
    .brief = 取到最后一颗就输
take-limit = 每步最多取 { $most } 颗。
take-set = 每步取 { $amounts } 颗。

opponent-easy = 简单电脑
    .note = 随机乱取
opponent-medium = 中等电脑
    .note = 像个新手
opponent-optimal = 完美电脑
    .note = 从不失误
opponent-local = 共用设备
    .note = 两人当面玩
opponent-message = 通信对局
    .note = 用邮件或聊天软件

level-easy = 简单
level-medium = 中等
level-hard = 困难

move-count = { $count } 步

amount-from-heap =
    { $heap ->
        [only] { $amount } 颗
       *[other] { $heap } 堆的 { $amount } 颗
    }
either =
    { $number ->
       *[other] { $first } 或 { $second }
    }

both = { $first } 和 { $second }
list-more = { $list }、{ $next }
list-number = { $number }
list-range = { $first } 至 { $last }
