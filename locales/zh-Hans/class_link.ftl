### A link for a class, on a projector.

class-share = 给全班的链接
class-title = 给全班的链接
class-heading = 扫码或输入网址开始玩
class-code = 链接的二维码
class-help-is-off = 本局没有提示。
class-help = 打开链接的人都有自己的局面，各玩各的。<a href="{ $url }">预览大家看到的页面</a>。
class-this-machine-only = <b>这个链接只能在本机打开。</b>要让其他设备也能用，请通过本机的网络地址打开尼姆，再重新生成链接。服务器管理员可能需要设置 <code>--listen</code> 或 <code>--public-url</code>。

code-title = 输入代码
code-title-refused = 检查代码
code-question = 老师给了你代码吗？
code-label = 你的代码
code-wrong = 代码不对。应该有 8 个字符。再一个一个看看吧。
code-submit = 开始
