### A game from a message.

import-title = 粘贴消息
import-title-refused = 未能开始：粘贴消息
import-title-understood = 核对识别结果：粘贴消息
import-intro = 可以粘贴挑战、回复、对局中的任意一条消息，或整局的文本。开始之前，你会先看到识别结果。只能识别英文。
import-help = 想向别人挑战，请<a href="{ $new-url }">发起通信对局</a>。
import-message = 消息内容
import-read = 识别
import-read-again = 重新识别

import-understood = 识别结果
import-warning = <b>请先核对这一点。</b>
import-source = 来自第 { $line } 行：“<bdi>{ $quote }</bdi>”
import-ending-assumed = 消息没有写胜负规则，所以<b>默认</b>为标准的“取完者负”。只能识别英文。
import-takes-assumed = 消息没有写每步上限，所以<b>默认</b>不设上限。只能识别英文。
import-history = 从 { $start } 开局，已走 { $count } 步。
import-no-moves = 还没有人走过。
import-next = 下一步轮到谁
import-side = 你是哪位玩家？
import-goes-first = 先手
import-goes-second = 后手
import-no-side = 请选择你是哪位玩家。
import-changed = 文本有改动，对局尚未开始。请核对后再开始。

import-who = 这是谁发来的？
import-none-of-these = 这是新的一局
import-plays-nothing = 在这一局里，它不算一步。
import-play-it = 在这一局走这一步
import-fits-none =
    这条消息与<a href="{ $games-url }">你的对局</a>都不相符。请修改下方的文本，或自己<a href="{ $new-url }">发起通信对局</a>。
import-open-board = 打开那一局
import-or-apart = 或另开一局
import-or-mend = 或修改文本
import-start = 开始新的一局
