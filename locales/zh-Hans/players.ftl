### The players who share one device.

animal-name =
    { $animal ->
        [fox] 小狐狸
        [frog] 小青蛙
        [fish] 小鱼
        [lion] 小狮子
        [rabbit] 小兔
        [cat] 小猫
        [bear] 小熊
       *[panda] 熊猫
    }

players-title = 谁在玩？
players-help = 每位玩家都有自己的对局、课程进度和连胜记录。
players-alone = 你是{ $name }，你玩过的内容都会保留。
players-add = 添加玩家
players-added = 你好，{ $name }！点你的头像开始玩。
players-now = 现在是{ $name }在玩。

players-header = { $name }在玩。换玩家
players-offer = 和别人共用这台设备？添加玩家
players-change = 切换或添加玩家

players-remove-one = 移除玩家
players-remove-link = 移除{ $name }
players-remove = 要移除{ $name }吗？
    .confirm = 移除
    .cancel = 保留
players-removed = { $name }已移除。

players-full = 一台设备最多有 { $most } 位玩家。
players-no-such = 没有这个编号的玩家：这台设备上最后一位是 { $count } 号。
players-only = 只剩一位玩家，不能移除。你可以在“我的对局”里删除自己玩过的所有内容。
players-changed = 玩家名单变了，所以刚才的操作没有执行。这是现在的名单。

other-players-page = 刚才那一页是{ $name }的
other-players-game = 这一局是{ $name }的
other-players-unchanged = 什么都没有改动。
other-players-switch = 换成{ $name }
other-players-stay = 继续当{ $name }
other-players-refused = 这属于这台设备上的另一位玩家，所以什么都没有改动。

removed-players = 这位玩家已被移除
    .text = 那一页的玩家已不在这台设备上，所以什么都没有改动。
