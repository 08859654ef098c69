### The list of puzzles.

puzzles-title = الألغاز
puzzles-climbs = كم درجة تستطيع أن تصعد؟
puzzles-today = لغز اليوم
puzzles-intro =
    في كل لغز يمكنك الفوز. ابحث عن نقلة تنصب للحاسوب فخًا لا بد أن يخسر فيه. رابط اللغز يعرض الأكوام
    نفسها للجميع.
puzzles-easy = كومتان صغيرتان أو ثلاث، ولا حاجة إلى المجموعات.
puzzles-medium = ثلاث أكوام أو أربع، في كل منها 7 على الأكثر.
puzzles-hard = أربع أكوام أو خمس، في كل منها 15 على الأكثر.
puzzles-start = <span class="sr">{ $level }، </span>{ $ending }
puzzles-solved = المحلولة: { $count }

puzzle-number = اللغز { $number }
puzzle-shared-title = لغز نيم { $number }: ابحث عن النقلة الرابحة
puzzle-open = ابحث عن النقلة الرابحة
puzzle-solved = نقلة رابحة!
puzzle-counted = ✓ محلول
puzzle-not-counted-answer = لا يُحسب: لقد رأيت الحل.
puzzle-not-counted-link = لا يُحسب: هذا رابط، أو ملفات الارتباط معطّلة.
puzzle-not-counted-full = لا يُحسب: لا يُحفظ إلا { $most } لغز.
puzzle-answer = الحل
puzzle-failed = ليست هذه
puzzle-refutation = يرد <b class="opp">الحاسوب</b> بأخذ { $amount } من الكومة { $heap }.
puzzle-why-solved = لماذا وقع الحاسوب في فخ
puzzle-why-failed = لماذا أنت الآن في فخ
puzzle-next = اللغز التالي
puzzle-show-answer = إظهار الحل
puzzle-play-out = إكمال اللعب
puzzle-skip = تخطٍّ
puzzle-levels = المستويات
