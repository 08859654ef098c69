### The two courses, and the lessons in them.

learn-title = تعلّم
learn-heading = تعلّم الفوز
learn-main-intro =
    مباريات قصيرة ضد حاسوب لا يخطئ أبدًا. يمكنك الفوز بها كلها، وكل واحدة تحتاج إلى فكرة جديدة
    واحدة.
learn-younger = يمكن للصغار أن يبدؤوا بكومة واحدة.
learn-main-finished =
    غلبت «مثالي» في النهايتين بلا مساعدة. تستطيع الآن أن تفوز بكل مباراة نيم يمكن الفوز بها. جرّب
    <a href="{ $url }">المباراة اليومية</a>.
learn-one-heap = كومة واحدة، للصغار
    .intro = يكفي أن تعرف العدّ. لا يحتاج هذا المسار إلى المسار الذي فوقه.
    .finished = فزت بكل مباريات الكومة الواحدة. جرّب الآن المسار الذي في الأعلى.
learn-progress = فزت في { $won } من { $count }
learn-start = ابدأ هنا
learn-go-on = متابعة: { $title }
learn-won = ✓ فزت
learn-half-played = بدأته
learn-more = طرق أخرى للتعلّم
learn-daily = مباراة جديدة كل يوم، هي نفسها للجميع.
learn-puzzles = ابحث عن النقلة الرابحة.
learn-analysis = من يفوز في أي وضع، ولماذا.
learn-charts = الأوضاع الخاسرة، والنمط الذي تصنعه.
learn-worksheets = أوضاع تطبعها للصف، مع الإجابات.

lesson-heading = الدرس { $number } من { $count }: { $title }
    .one-heap = كومة واحدة، { $number } من { $count }: { $title }
lesson-show-idea = إظهار الفكرة
lesson-next = الدرس التالي
lesson-test = إلى الاختبار النهائي
lesson-next-test = والآن «الأخير يخسر»
lesson-finish = إنهاء المسار
lesson-list = الدروس

coach-key-move = <b>هذه هي النقلة الحاسمة!</b>
coach-slipped = <b>محاولة جيدة،</b> لكن هذه النقلة أضاعت الفوز.
coach-take-back = تراجع عنها
coach-slipped-earlier = ضاع الفوز من قبل، في النقلة { $number }.
coach-go-back = ارجع إليها
coach-wrong-side =
    { $starter ->
        [me] <b>محاولة جيدة،</b> لكن من يلعب أولًا لا يفوز هنا.
       *[opponent] <b>محاولة جيدة،</b> لكن من يلعب ثانيًا لا يفوز هنا.
    }
coach-choose-again = اختر من جديد
