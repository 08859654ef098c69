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
        [only] ضاع الفوز بنقلة <bdi class="{ $seat }">{ $name }</bdi>: أخذ { $amount }.
       *[other]
            ضاع الفوز بنقلة <bdi class="{ $seat }">{ $name }</bdi>: أخذ { $amount } من الكومة
            { $heap }.
    }
review-better = كان الفوز ممكنًا بأخذ <b>{ $moves }</b>.
review-see-why = اعرف السبب
review-earned =
    لم يكن الفوز من هذه البداية ممكنًا أمام خصم لا يخطئ، فكل فرصة أتيحت لك كسبتها بمواصلة اللعب.
review-retry = محاولة أخرى من هناك
review-retry-help = المحاولة الأخرى مباراة جديدة، وتبقى هذه كما هي.
review-retry-help-optimal = المحاولة الأخرى مباراة جديدة ضد «مثالي»، وتبقى هذه كما هي.

review-no-moves = لا نقلات بعد
    .text = لا شيء للمراجعة قبل أن تُلعب نقلة.
review-so-far = لا أخطاء حتى الآن
    .text = لم ينتقل الفوز من يد إلى يد في أي نقلة.
review-blameless = لم تخطئ في شيء
    .text =
        لم يكن الفوز من هذه البداية ممكنًا أمام خصم لا يخطئ، وخصمك لم يخطئ. لو كنت مكانه لأمكنك
        الفوز.
review-wrong-side = اختيار من يبدأ حسم المباراة
    .text =
        { $starter ->
            [me] لعبت أولًا، وهذه البداية يفوز فيها من يلعب ثانيًا.
           *[opponent] لعبت ثانيًا، وهذه البداية يفوز فيها من يلعب أولًا.
        }
review-flawless = لا أخطاء
    .you = كان الفوز في يدك من البداية، ولم تفرّط فيه.
    .named =
        كان الفوز في يد <bdi>{ $winner }</bdi> من البداية إلى النهاية. ولم يكن في وسع
        <bdi>{ $loser }</bdi> فعل ما هو أفضل.
review-rematch = مباراة أخرى يبدؤها الطرف الآخر

review-favourites = في يد من كان الفوز؟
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
review-kept = حفاظ على الفوز
review-threw-away = إضاعة الفوز
review-nothing-to-keep = لا فوز للحفاظ عليه
review-move-better = كان الفوز ممكنًا بأخذ { $moves }.
review-analyse = تحليل<span class="sr"> الوضع عند النقلة { $number }</span>
review-retry-move = محاولة من النقلة { $number }
review-earlier = النقلات السابقة
review-later = النقلات اللاحقة
review-back = العودة إلى المباراة
