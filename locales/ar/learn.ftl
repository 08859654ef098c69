### The three courses, and the lessons in them.

learn-title = تعلّم
learn-heading = تعلّم الفوز

course-title =
    { $course ->
        [count] عُدّ لتفوز
        [win] الفوز في نيم
       *[why] لماذا تنجح الحيلة
    }
course-age = من عمر { $age } تقريبًا
course-intro =
    { $course ->
        [count] كومة واحدة، وحيلة تفوز دائمًا. يكفي أن تعرف العدّ.
        [win] عدة أكوام. تعلّم أن تغلب حاسوبًا لا يخطئ أبدًا.
       *[why] برهن على أن حيلة «الفوز في نيم» تنجح دائمًا. ثم استعملها في ألعاب جديدة.
    }
course-finished =
    { $course ->
        [count]
            <b>صرت تعدّ لتفوز!</b> العب لعبة الـ21 مع صديق، واترك صفوفًا كاملة. المسار التالي هو
            <a href="{ $url }">الفوز في نيم</a>.
        [win]
            <b>صرت تعرف كيف تفوز في نيم!</b> غلبت أقوى حاسوب بلا مساعدة. والآن اكتشف
            <a href="{ $url }">لماذا تنجح الحيلة</a>.
       *[why]
            <b>صرت تعرف لماذا تنجح الحيلة!</b> برهنت على ذلك، وفزت بالقيم. جرّب الآن
            <a href="{ $url }">المباراة اليومية</a>.
    }
course-progress = فزت في { $won } من { $count }
course-start = ابدأ
course-go-on = تابع
course-go-on-with = تابع: { $title }
course-all = كل المسارات
course-climb = الآن اصعد إلى أعلى ما تستطيع

learn-won = ✓ فزت
learn-half-played = بدأته
learn-quiz = تمرين
learn-more = طرق أخرى للتعلّم
learn-race = عُدّا بالتناوب. من يضمن أن يقول 20؟
learn-daily = مباراة جديدة كل يوم، هي نفسها للجميع.
learn-puzzles = ثلاثة سلالم، وألغاز تحلّها.
learn-analysis = من يفوز في أي وضع، ولماذا.
learn-charts = أماكن الفخاخ، والنمط الذي تصنعه.
learn-worksheets = أوضاع تطبعها للتلاميذ، مع الإجابات.
learn-proof = لماذا تنجح الحيلة دائمًا، في صفحة واحدة.
learn-teach = للمعلّمين: ثماني خطط للصف، وأوراق للطباعة.

learn-reset-link = بدء دروسي من جديد
learn-reset = هل تريد مسح تقدّمك في الدروس؟
    .of = هل تريد مسح تقدّم { $name } في الدروس؟
    .or-add =
        هل يريد غيرك أن يتعلّم؟ <a href="{ $url }">أضف لاعبًا</a> واحتفظ بتقدّمك.
    .warning =
        كل درس فزت فيه أو بدأته سيعود جديدًا. وتبقى مبارياتك الأخرى، وسلالمك، وألغازك، وسلسلة
        فوزك اليومية. لا يمكن التراجع عن ذلك.
    .confirm = مسح التقدّم
    .cancel = الاحتفاظ به
    .done = عادت الدروس جديدة.

lesson-heading = الدرس { $number } من { $count }: { $title }
lesson-place = الدرس { $number } من { $count }
lesson-show-idea = إظهار الفكرة
lesson-next = الدرس التالي
lesson-test = إلى الاختبار
lesson-finish = إنهاء المسار
lesson-list = الدروس

coach-key-move = <b>نقلة جيدة!</b>
coach-slipped = <b>محاولة جيدة،</b> لكنك تخسر بهذه النقلة.
coach-take-back = تراجع عنها
coach-slipped-earlier = كان الخطأ في النقلة { $number }.
coach-go-back = ارجع إليها
coach-wrong-side =
    { $starter ->
        [me] <b>محاولة جيدة،</b> لكن من يبدأ يخسر.
       *[opponent] <b>محاولة جيدة،</b> لكن من يلعب ثانيًا يخسر.
    }
coach-choose-again = اختر من جديد
