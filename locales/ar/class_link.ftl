### A link for a class, on a projector.

class-share = رابط للصف
class-title = رابط لصفّك
class-heading = امسح الرمز أو اكتب الرابط لتلعب
class-code = الرابط على شكل رمز QR
class-help-is-off = لا توجد تلميحات.
class-help =
    كل من يفتح الرابط يجد لوحة خاصة به. <a href="{ $url }">شاهدها كما سيرونها</a>.
class-this-machine-only =
    <b>لا يعمل هذا الرابط إلا على هذا الجهاز.</b> ليعمل على أجهزة أخرى، افتح نيم من عنوان هذا الجهاز
    على الشبكة، وأنشئ الرابط من جديد. قد يحتاج مسؤول الخادم إلى ضبط
    <bdi dir="ltr"><code>--listen</code></bdi> أو <bdi dir="ltr"><code>--public-url</code></bdi>.

code-title = اكتب الرمز
code-title-refused = تحقّق من الرمز
code-question = هل أعطاك معلّمك رمزًا؟
code-label = رمزك
code-wrong = هذا الرمز غير صحيح. يجب أن يتكوّن من 8 خانات. انظر إلى كل خانة من جديد.
code-submit = ادخل
