### The daily game.

daily-title = المباراة اليومية
daily-of = المباراة اليومية، { $date }
daily-practice-of = تدريب، { $date }
daily-shared-title = مباراة نيم اليومية: أولًا أم ثانيًا؟
daily-task = الحاسوب لا يخطئ، لكنك تستطيع أن تغلبه إن أحسنت الاختيار. تُحسب محاولتك الأولى.
daily-practice = هذا تدريب، فلا يُحسب في سلسلة فوزك.
daily-late = مضى هذا اليوم، فلا تُحسب مباراته في سلسلة فوزك.
daily-ended = انتهى ذلك اليوم، فلم تبدأ مباراته. هذه مباراة اليوم.
daily-going = محاولتك الأولى جارية
daily-go-on = متابعة المحاولة
daily-won = فزت من المحاولة الأولى
daily-lost = خسرت محاولتك الأولى
daily-given-up = انسحبت من محاولتك الأولى
daily-see-result = عرض نتيجتك
daily-copy-help = نقرة أو ضغطة مطوّلة تحدّد النص كله، وهو لا يكشف الحل.
daily-lesson = تجد حيلة هذه المباراة في <a href="{ $url }">درس «{ $title }»</a>.
daily-analysis = لا درس عن قاعدة هذه المباراة. <a href="{ $url }">اعرف من يفوز فيها، ولماذا</a>.

daily-result-title = المباراة اليومية Nim { $date }
daily-result-won = فوز من المحاولة الأولى
daily-result-lost = فاز الحاسوب هذه المرة
daily-result-given-up = انسحبتُ هذه المرة
daily-result-streak = سلسلة الفوز: { $count }

daily-streak =
    { $count ->
        [0] لا سلسلة فوز بعد
        [one] سلسلة فوز: يوم واحد
        [two] سلسلة فوز: يومان
        [few] سلسلة فوز: { $count } أيام
        [many] سلسلة فوز: { $count } يومًا
       *[other] سلسلة فوز: { $count } يوم
    }
daily-best-streak = أطول سلسلة فوز لك: { $count }
daily-finish-yesterday = <a href="{ $url }">أكمل مباراة الأمس.</a> ما زال الفوز بها يُحسب في سلسلتك.
daily-streak-help =
    تبدأ محاولتك حين تختار أن تلعب أولًا أو ثانيًا. إن بدأتها في يومها وفزت طالت سلسلتك. وإن بدأتها
    لاحقًا، نال فوزك العلامة (✓) ولم يُحسب. مباراة الاثنين هي الأسهل، ومباراة الأحد هي الأصعب.
daily-learn = أول مرة تلعب نيم؟ <a href="{ $url }">تعلّم الفوز</a> أولًا.
daily-next = المباراة التالية بعد { $hours } س و{ $minutes } د.
daily-today = مباراة اليوم
daily-day-won = { $date }: فوز
daily-day-won-late = { $date }: فوز في يوم لاحق
daily-day-lost = { $date }: خسارة
daily-day-given-up = { $date }: انسحاب
daily-day-going = { $date }: جارية

whole-date = { $weekday } { $day } { $month } { $year }
weekday =
    { $number ->
        [0] الاثنين
        [1] الثلاثاء
        [2] الأربعاء
        [3] الخميس
        [4] الجمعة
        [5] السبت
       *[6] الأحد
    }
weekday-short =
    { $number ->
        [0] اثنين
        [1] ثلاثاء
        [2] أربعاء
        [3] خميس
        [4] جمعة
        [5] سبت
       *[6] أحد
    }
month =
    { $number ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    }
