### Why a pasted message is refused. What stands in quotation marks is the format, which is English.

fault-at = 第 { $line } 行：{ $cause }（这一行写的是“<bdi>{ $quote }</bdi>”）。

fault-nothing-found = 这条消息无法使用：里面没有能识别的取法或局面。请把取法写成“Pile B: remove 2”，把每一堆写成“Pile B: ||| (3)”。只能识别英文。
fault-unreadable-move = 无法识别这里的取法，请写成“Pile B: remove 2”
fault-uncertain-move = 看不出指的是哪一步，请只写取法，如“Pile B: remove 2”
fault-unreadable-pile = 无法识别 { $pile } 堆，请写成“Pile { $pile }: ||| (3)”；如果是取法，请写成“Pile B: remove 2”
fault-numbered-piles = 各堆要用字母标记，如“Pile A: ||| (3)”，因为有人从 0 数起，有人从 1 数起
fault-piles-in-columns = 各堆不能竖着排，请每堆写一行，如“Pile A: ||| (3)”
fault-unreadable-limit = 每步上限必须是 1 到 { $most } 之间的一个数，或是写在同一行的完整列表，如“Take limit: exactly 1, 3 or 4 a turn”。
fault-too-many-piles = 一局最多 { $most } 堆，从 A 起按字母标记
fault-too-many-stones = 一堆最多 { $most } 颗石子
fault-too-many-messages = 往来消息最多 { $most } 条，请只提交最新的一条
fault-too-many-lines = 这条消息无法使用：它超过了 { $most } 行。请只提交最新的部分。
fault-escaped-line-break = “\n”不是换行，请把每一堆单独写一行
fault-unreadable-ending = 胜负规则不明确，请写“last to take wins”或“last to take loses”
fault-undecoded = 文字编码不对，丢了一个字符，请把消息存为 UTF-8，或重新输入这一行

fault-tally-disagrees = { $pile } 堆画了 { $marks } 个记号，写的数却是 { $count }
fault-total-disagrees = 各堆加起来是 { $sum } 颗，写的总数却是 { $total }
fault-state-disagrees = 从 { $pile } 堆取 { $amount } 颗后应剩 { $leaves } 颗，消息里却是 { $shows } 颗
fault-pile-disagrees = { $pile } 堆有 { $has } 颗，消息里却是 { $shows } 颗
fault-skips-pile = 缺少 { $pile } 堆，空堆也要列出
fault-repeats-pile = { $pile } 堆列了两次
fault-extra-pile = 本局没有 { $pile } 堆
fault-both-endings = 同时写了取完者胜（normal play）和取完者负（misère），请只保留一种
fault-two-limits = 写了两个不同的每步上限，请只保留一个
fault-two-starters = 双方都被写成了先手，请只保留一方
fault-two-moves = 写了两步：从 { $first-pile } 堆取 { $first-amount } 颗和从 { $second-pile } 堆取 { $second-amount } 颗，但每次只能走一步
fault-two-positions = 看不出哪个局面是最新的，请只保留最新的那个

fault-pile-grew = { $pile } 堆变多了，它在引用的局面里只有 { $was } 颗

fault-game-over = 对局已结束
fault-no-such-pile = 没有 { $pile } 堆
fault-takes-nothing = 每步至少要取一颗石子
fault-too-few =
    { $count ->
        [0] { $pile } 堆已经空了
       *[other] { $pile } 堆只有 { $count } 颗
    }
fault-over-limit = 本局每步最多取 { $most } 颗
fault-not-in-set = 本局每步只能取 { $amounts } 颗

fault-no-position = 这条消息无法使用：里面有取法，却没有局面。请在取法后面列出每一堆，如“Pile A: ||| (3)”。
fault-state-above-move = 各堆写在了取法前面，请按取完这一步后的颗数，把它们列在取法下面
fault-sender-goes-first = 你是先手，请加上你的取法，如“Pile B: remove 2”

fault-sender-resigns = 发信人认输了，所以没有可走的一步

fault-other-ending =
    { $ending ->
       *[normal] 消息里是另一种胜负规则，而本局是“取完者胜”
        [misere] 消息里是另一种胜负规则，而本局是“取完者负”
    }
fault-unwanted-limit = 消息里有每步上限，而本局没有
fault-other-limit = 消息里的每步上限不同，本局的上限是 { $most } 颗
fault-other-set = 消息里允许的颗数不同，本局每步只能取 { $amounts } 颗
fault-two-piles-changed = { $first } 堆和 { $second } 堆都变了，但每步只能从一堆里取
fault-not-their-turn = 消息与本局不符，本局下一步轮到你
fault-starts-another-game = 这条消息要开始新的一局，各堆与这一局开始时不同。
fault-resigns-another-game = 发信人认输了，但消息里的石子堆与本局不符，请核对是哪一局
fault-after-the-end = 这一局已经结束，这条消息在这里不起作用。
