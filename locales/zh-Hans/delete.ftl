### Asking before a game is deleted.

delete-one = 删除这一局？
    .scored = 这局的胜负也会从你的战绩中去掉。
    .gives-up = <b>删除就是放弃这一天的挑战。</b>首次挑战只有一次。
    .warning = 删除后无法恢复，不过你可以先<a href="{ $url }">把对局存为文本</a>。
    .damaged = 这一局已损坏，无法显示，也无法继续。删除后无法恢复。
    .confirm = 删除
    .cancel = 保留

delete-all = 要删除全部内容吗？
    .of = 要删除{ $name }的全部内容吗？
    .spares = 其他玩家的内容都会保留。
    .warning = 为你保存的所有内容都会删除：全部对局、战绩、课程进度、爬台阶记录、谜题进度和每日连胜记录。删除后无法恢复。
    .warning-of = { $name }的所有内容都会删除：对局、战绩、课程进度、爬台阶记录、谜题进度和连胜记录。其他玩家的内容都会保留。删除后无法恢复。
    .confirm = 全部删除
    .cancel = 保留
