### What things are called, wherever they appear.

ending-normal = الأخير يفوز
    .meaning = من يأخذ الحجر الأخير يفوز.
    .with-set = من لا يجد نقلة يخسر.
    .brief = الحجر الأخير يفوز
ending-misere = الأخير يخسر
    .meaning = من يأخذ الحجر الأخير يخسر.
    .with-set = من لا يجد نقلة يفوز.
    .brief = الحجر الأخير يخسر
take-limit = { $most } على الأكثر في الدور.
take-set = خذ { $amounts } في الدور.

opponent-easy = حاسوب سهل
    .note = يلعب عشوائيًا
opponent-medium = حاسوب متوسط
    .note = مثل المبتدئ
opponent-optimal = حاسوب مثالي
    .note = لا يخطئ
opponent-local = جهاز مشترك
    .note = لاعبان هنا
opponent-message = بالمراسلة
    .note = ببريدك أو بالدردشة

level-easy = سهل
level-medium = متوسط
level-hard = صعب

move-count =
    { $count ->
        [zero] لا نقلات
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $count } نقلات
        [many] { $count } نقلة
       *[other] { $count } نقلة
    }

amount-from-heap =
    { $heap ->
        [only] { $amount }
       *[other] { $amount } من الكومة { $heap }
    }
either =
    { $number ->
       *[other] { $first } أو { $second }
    }

both = { $first } و{ $second }
list-more = { $list }، { $next }
list-number = { $number }
list-range = { $first } إلى { $last }
