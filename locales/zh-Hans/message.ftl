### A game by message.

message-move-or-invite = 先走第一步，或发送下方的挑战。
message-tap-or-paste = 发送下方消息，再点选或粘贴对方的回复。
message-wait = 等对方走出一步，再点选或粘贴。
message-proposed = 如果对方走的是这一步，请确认。第 { $line } 行写的是“<bdi>{ $quote }</bdi>”。
message-or-use-the-board = 你也可以在下方的盘面上点选对方的取法。
message-known-start = 没有新内容：这条消息里是开局的局面。
message-known-sent = 没有新内容：这是你自己走完后的局面。这条消息可能是你发的。
message-known-played = 没有新内容：这一步已经走过了。
message-next-game = 下一场轮到你的对局
message-name-or-resign = 改名或认输
message-name = 对手的名字

message-send-challenge = 发送这条挑战
message-send-message = 发送这条消息
message-send-help = 消息是英文的，单击或长按即可全选。本服务器不会替你发送。
message-open-in-email = 用邮件打开
message-plain-text = 纯文本
message-paste = 粘贴回复
message-paste-if-any = 如有回复，请粘贴
message-accept-resignation = 接受对方认输
message-read = 识别
message-for-another-game = 这是另一局的消息
message-as-new-game = 用它开始新的一局

opponent-title = 你的对手
opponent-name = 对方的名字
opponent-save = 保存名字
opponent-resigning = 提前结束对局
    .help = 认输会计入战绩，按“撤销”可以收回。
opponent-i-resign = 我认输
opponent-they-resigned = 对方已认输
