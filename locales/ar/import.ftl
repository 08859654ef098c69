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
import-side = أي اللاعبَين أنت؟
import-goes-first = يلعب أولًا
import-goes-second = يلعب ثانيًا
import-no-side = اختر أي اللاعبَين أنت.
import-changed = تغيّر النص، فلم تبدأ المباراة. راجع ما يلي ثم ابدأ.

import-who = ممن هذه الرسالة؟
import-none-of-these = إنها لمباراة جديدة
import-plays-nothing = ليس فيها نقلة لهذه المباراة.
import-play-it = لعب النقلة في هذه المباراة
import-fits-none =
    لا تطابق الرسالة أيًا من <a href="{ $games-url }">مبارياتك</a>. عدّل النص أدناه، أو
    <a href="{ $new-url }">جهّز بنفسك مباراة بالمراسلة</a>.
import-open-board = فتح اللوحة
import-or-apart = أو ابدأ مباراة جديدة
import-or-mend = أو عدّل النص
import-start = بدء مباراة جديدة
