### A game from a message.

import-title = لصق رسالة
import-title-refused = لم تبدأ المباراة: لصق رسالة
import-title-understood = راجع ما فُهم: لصق رسالة
import-intro =
    الصق تحديًا، أو ردًا، أو أي رسالة من مباراة جارية، أو نص مباراة كاملًا. سترى ما فُهم منه قبل أن
    يبدأ أي شيء.
    لا يُقرأ إلا النص الإنجليزي.
import-help = لتتحدى أحدًا، <a href="{ $new-url }">ابدأ مباراة بالمراسلة</a>.
import-message = الرسالة
import-read = قراءة الرسالة
import-read-again = إعادة القراءة

import-understood = ما فُهم من الرسالة
import-warning = <b>تحقّق من هذا أولًا.</b>
import-source = من السطر { $line }: «<bdi>{ $quote }</bdi>»
import-ending-assumed =
    لا تذكر الرسالة نهاية، لذا <b>افترضنا</b> النهاية المعتادة: «الأخير يخسر».
    لا يُقرأ إلا النص الإنجليزي.
import-takes-assumed =
    لا تذكر الرسالة حدًا للأخذ، لذا <b>افترضنا</b> اللعب بلا حد.
    لا يُقرأ إلا النص الإنجليزي.
import-history =
    { $count ->
        [zero] من { $start }، بعد { $count } نقلة.
        [one] من { $start }، بعد نقلة واحدة.
        [two] من { $start }، بعد نقلتين.
        [few] من { $start }، بعد { $count } نقلات.
        [many] من { $start }، بعد { $count } نقلة.
       *[other] من { $start }، بعد { $count } نقلة.
    }
import-no-moves = لم تُلعب أي نقلة.
import-next = لمن النقلة التالية

import-fits =
    { $count ->
        [zero] هذه الرسالة تطابق { $count } مباراة لديك
        [one] هذه الرسالة تطابق مباراة لديك
        [two] هذه الرسالة تطابق مباراتين لديك
        [few] هذه الرسالة تطابق { $count } مباريات لديك
        [many] هذه الرسالة تطابق { $count } مباراة لديك
       *[other] هذه الرسالة تطابق { $count } مباراة لديك
    }
import-go-on = متابعة تلك المباراة
import-or-apart = أو ابدأ منها مباراة مستقلة:
