### A worksheet and its key.

worksheet-title = 练习单 { $number }：{ $level }，{ $ending }
worksheet-heading = 尼姆游戏练习单 { $number }：{ $level }
worksheet-level = 难度
worksheet-number = 练习单编号
worksheet-submit = 显示练习单
worksheet-help = 直接用浏览器打印，答案会单独印成一页。同一个链接总是得到同一张练习单。给学生用的，有<a href="{ $url }">不带答案的版本</a>。

worksheet-task = 现在轮到你。请从一堆里取石子，颗数不限，使自己一定能赢。其中有三个是陷阱，怎么取都赢不了，请在那里写“陷阱”。
worksheet-task-restricted = 现在轮到你。请找出符合上面规则的一种取法，使自己一定能赢。其中有三个是陷阱，怎么取都赢不了，请在那里写“陷阱”。
worksheet-pupil-name = 姓名
worksheet-blank = 从 _____ 堆取 _____ 颗
    .one-heap = 取 _____ 颗

worksheet-key = 练习单 { $number } 的答案：{ $level }，{ $ending }
worksheet-solution = <a href="{ $url }">{ $position }</a>：取 <b>{ $moves }</b>
worksheet-no-solution = <a href="{ $url }">{ $position }</a>：<b>陷阱</b>
