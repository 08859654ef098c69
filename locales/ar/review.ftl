### A game looked back on.

review-title = مراجعة

review-decided = النقلة { $number } حسمت المباراة
review-turned = النقلة { $number } قلبت المباراة
review-slip-you =
    { $heap ->
        [only] <b class="own">أنت</b> أخذت { $amount }، فضاع الفوز.
       *[other] <b class="own">أنت</b> أخذت { $amount } من الكومة { $heap }، فضاع الفوز.
    }
review-slip-named =
    { $heap ->
        [only] ضاع الفوز بأخذ { $amount } في نقلة <bdi class="{ $seat }">{ $name }</bdi>.
       *[other]
            ضاع الفوز بأخذ { $amount } من الكومة { $heap } في نقلة
            <bdi class="{ $seat }">{ $name }</bdi>.
    }
review-better = كان الفوز ممكنًا بأخذ <b>{ $moves }</b>.
review-see-why = اعرف السبب
review-earned = لم يكن لك فوز مضمون في البداية. فكل فرصة أتيحت لك جاءت من مواصلة اللعب.
review-retry = محاولة أخرى من هناك
review-retry-help = المحاولة الأخرى مباراة جديدة، وتبقى هذه كما هي.
review-retry-help-optimal = المحاولة الأخرى مباراة جديدة ضد «مثالي»، وتبقى هذه كما هي.

review-no-moves = لا نقلات بعد
    .text = لا شيء للمراجعة قبل أن تُلعب نقلة.
review-so-far = لا أخطاء حتى الآن
    .text = لم يفوّت أحد نقلة رابحة.
review-blameless = لم تخطئ في شيء
    .text =
        لم يكن لك فوز مضمون من هذه البداية، ولم يقع خطأ في نقلات خصمك. إن بدّلت من يلعب أولًا، أمكنك
        الفوز.
review-wrong-side = اختيار من يبدأ حسم المباراة
    .text =
        { $starter ->
            [me] لعبت أولًا، لكن هذه البداية فخ. لو لعبت ثانيًا لأمكنك الفوز.
           *[opponent] لعبت ثانيًا، لكن هذه البداية ليست فخًا. لو لعبت أولًا لأمكنك الفوز.
        }
review-flawless = لا أخطاء
    .you = كان الفوز في يدك من البداية، ونصبت فخًا في كل دور.
    .named =
        كان الفوز في يد <bdi>{ $winner }</bdi> من البداية، مع نصب فخ في كل دور. ولم يكن في وسع
        <bdi>{ $loser }</bdi> فعل ما هو أفضل.
    .before-traps = كان الفوز في يدك من البداية، ولم تفرّط فيه.
review-rematch = مباراة أخرى، مع تبديل من يبدأ

review-who-was-winning = لمن كان الفوز مضمونًا؟
review-at-start-you = في البداية: أنت.
review-at-start-named = في البداية: <bdi>{ $name }</bdi>.
review-after-move-you = بعد النقلة { $number }: أنت.
review-after-move-named = بعد النقلة { $number }: <bdi>{ $name }</bdi>.
review-changed-hands =
    { $count ->
        [zero] في المجمل، انتقل الفوز من يد إلى يد { $count } مرة.
        [one] في المجمل، انتقل الفوز من يد إلى يد مرة واحدة.
        [two] في المجمل، انتقل الفوز من يد إلى يد مرتين.
        [few] في المجمل، انتقل الفوز من يد إلى يد { $count } مرات.
        [many] في المجمل، انتقل الفوز من يد إلى يد { $count } مرة.
       *[other] في المجمل، انتقل الفوز من يد إلى يد { $count } مرة.
    }

review-moves = نقلة بنقلة
review-kept = نصْب فخ
    .before-traps = حفاظ على الفوز
review-won = فوز بالمباراة
review-threw-away = تفويت فوز
review-nothing-to-keep = من داخل فخ
    .before-traps = لا فوز مضمون
review-move-better = كان الفوز ممكنًا بأخذ { $moves }.
review-analyse = تحليل<span class="sr"> الوضع عند النقلة { $number }</span>
review-retry-move = محاولة من النقلة { $number }
review-earlier = النقلات السابقة
review-later = النقلات اللاحقة
review-back = العودة إلى المباراة
