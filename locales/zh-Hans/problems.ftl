### Why a request failed: a heading, and what the player is told.

problem-back = 返回对局

problem-not-found = 没有这个页面
    .text = 这个网址下没有内容。

problem-no-such-game = 找不到这一局
    .text = 对局只属于开局时用的浏览器。这一局属于另一个浏览器，或者已被删除。

problem-not-yet = 还没到那一天
    .text = 每日一局到了当天才开放。今天的对局在“每日”里。

problem-damaged = 无法读取这一局
    .text = 这一局在服务器的数据库中已损坏。你的其他对局不受影响。
    .advice = 你可以<a href="{ $url }">删除这一局</a>。

problem-wrong-method = 这里不能这样操作
    .text = 这个网址不接受这类请求。

problem-malformed = 无法读取请求
    .text = 请求不完整，或有重复的字段，所以未作任何更改。

problem-not-a-form = 无法读取请求
    .text = 未作任何更改。请以 application/x-www-form-urlencoded 格式发送字段。

problem-needs-cookie = 尼姆需要使用 Cookie
    .text = 你的对局靠一个 Cookie 与这个浏览器关联，但浏览器没有发送它。
    .advice = 如果浏览器禁用了 Cookie，请允许本站使用，再重新开始。别人开始的对局只能在他们的浏览器里打开。
    .address = 这个 Cookie 是为 <a href="{ $url }">{ $url }</a> 设置的，请到这个网址玩。

problem-cross-site = 请求来自其他网站
    .text = 表单不是从本服务器的页面提交的，所以未作任何更改。
    .for-hosts = 如果你是服务器管理员
    .advice = 服务器位于代理之后时，请把 <code>--public-url</code>（或 <code>NIM_PUBLIC_URL</code>）设为玩家访问的网址，包括端口和子路径。
    .set = 目前的值是 <code>{ $url }</code>。
    .unset = 目前没有设置。

problem-too-slow = 请求超时
    .text = 请求没有及时送达，所以未作任何更改。

problem-too-large = 内容太长了
    .text = 一次请求最多 { $kib } KiB，请只提交最新的一条消息。
    .advice = 按浏览器的后退按钮可以回到表单。所有对局都没有变化。

problem-stale = 对局已有变化
    .text = 这次操作没有生效，因为页面显示之后对局又有了变化，也许是在另一个标签页里。这是现在的局面。

problem-too-many-games = 对局太多了
    .text = 每位玩家最多保留 { $most } 局。请先在“我的对局”里删除一些，再开新局。

problem-too-fast = 开新局太频繁了
    .text = 这个网络地址已达到每分钟新开 { $most } 局的上限。请 { $seconds } 秒后再试。

problem-too-many-answers = 同时提交的答案太多了
    .text = 你所在的网络提交了太多答案，所以这个答案没有保存。请等几秒再试。

problem-not-saved = 未能保存
    .text = 服务器暂时无法写入数据库，所以没能保存。你的对局都保持原样。请稍后再试。

problem-closed = 服务器需要重启
    .text = 服务器已关闭数据库，无法显示或保存对局。管理员可以在日志中找到原因。

problem-busy = 服务器繁忙
    .text = 服务器忙不过来了，请稍后再试。

problem-internal = 出了点问题
    .text = 服务器无法响应，原因已记入日志。

problem-refused = 不能这样做

refused-opponents-turn = 现在轮到对手。请粘贴对方的回复再继续。
refused-own-turn = 现在轮到你，所以不能输入对手的取法。
refused-already-over = 对局已经结束了。
refused-undo = 没有可以撤销的一步。
refused-undo-is-off = 每日一局和结业测验中不能撤销。
refused-redo = 没有可以恢复的一步。
refused-not-by-message = 这一局不是通信对局。
refused-nothing-to-send = 这一局目前没有要发送的消息。
refused-help = 通信对局结束后才能复盘，提前复盘就等于给提示了。
refused-help-is-off = 本局已关闭帮助，结束后才能复盘。
refused-stronger = 这一局没有更强的电脑可以挑战了。
refused-weaker = 这一局没有更简单的电脑了。
refused-retry = 本局没有这一步，无法从那里重试。
refused-no-revision = 表单缺少版本号，所以未作任何更改。

illegal-game-over = 这一步无效：对局已结束。
illegal-no-such-heap = 这一步无效：没有 { $heap } 堆。
illegal-takes-nothing = 这一步无效：每步至少要取一颗石子。
illegal-too-few =
    { $count ->
        [0] 这一步无效：{ $heap } 堆已经空了。
       *[other] 这一步无效：{ $heap } 堆只有 { $count } 颗。
    }
illegal-over-limit = 这一步无效：本局每步最多取 { $most } 颗。
illegal-not-in-set = 这一步无效：本局每步只能取 { $amounts } 颗。
