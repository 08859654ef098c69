### The fields that several forms share, and why a field is refused.

field-ending = 胜负规则
field-opponent = 对手
field-name = 你的名字（选填）
field-opponent-name = 对手的名字（选填）
field-max-take = 每步上限，如 3
field-takes = 或指定可取颗数，如 1 3 4
field-your-opponent = 你的对手
form-start = 开始对局

field-not-a-choice = { $field } 必须是以下之一：{ $keywords }。
field-not-a-computer = 对手必须是以下之一：easy、medium、optimal。
field-bad-limit = 每步上限必须是 1 到 { $most } 的整数，不设上限请留空。
field-bad-count = 随机开局可以有 1 到 { $most } 堆。
field-bad-sheet = 练习单编号必须是非负整数，如 1。
field-bad-seed = 随机种子必须是不超过 19 位的非负整数，如 7，不需要请留空。
field-too-few-positions = 只允许取这些颗数，不同的局面太少，凑不满一张练习单。请再加一个更小的颗数。
field-too-many-to-chart = 胜负表只能有一堆或两堆，如 21 或 10 10。
field-bad-typed-move = 这不是有效的取法。请输入要取的颗数；如果堆有字母，先写字母。
field-name-too-long = 名字最多 { $most } 个字符。
field-no-move = 还没有选怎么取。请选一颗石子，再按“取走”。
field-no-answer = 还没有选答案。请按一个答案按钮。
field-no-action = 表单没有说明要做什么，所以未作任何更改。

heaps-none = 请用一串数字写出各堆的颗数，如 3 4 5。
heaps-no-stones = 至少要有一堆有石子。
heaps-too-many = 一局最多 { $most } 堆。
heaps-too-tall = 一堆最多 { $most } 颗石子。
heaps-not-a-number = “<bdi>{ $word }</bdi>”不是石子的颗数。请输入整数，如 3 4 5。

takes-none = 请输入每步可取的颗数，如 1 3 4，也可以留空。
takes-zero = 每步至少要取一颗石子，所以可取颗数里不能有 0。
takes-too-large = 可取颗数不能超过 { $most }，因为没有哪一堆会比这更多。
takes-not-an-amount = “<bdi>{ $word }</bdi>”不是有效的颗数。请输入整数，如 1 3 4，或一个范围，如 2-4。
takes-and-limit = 每步上限和指定可取颗数是两种不同的玩法。请清空其中一项。
takes-no-move = 谁都没法取：每步至少要取 { $least } 颗，但没有一堆有这么多。请允许更小的颗数，或把某一堆加大。
takes-too-many-heaps = “取完者负”加上指定可取颗数时没有捷径，只能逐一搜索求解，最多支持 { $most } 堆。请减少堆数，或改用“取完者胜”。
