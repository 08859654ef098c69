### The four steps of a hint, in a position that is won and in one that is lost.

hint-won = <b>نعم،</b> يمكنك الفوز من هنا.
hint-lost = <b>لا نقلة تفوز</b> هنا أمام خصم لا يخطئ.
hint-heap-won = هناك نقلة رابحة في <b>الكومة { $heap }</b>.
hint-heap-lost = لا نقلة تفوز، لكن أقوى محاولة في <b>الكومة { $heap }</b>.
hint-move-won =
    { $heap ->
        [only] لتفوز، خذ <b>{ $amount }</b>.
       *[other] لتفوز، خذ <b>{ $amount } من الكومة { $heap }</b>.
    }
hint-move-lost =
    { $heap ->
        [only] لا نقلة تفوز. أقوى محاولة أن تأخذ <b>{ $amount }</b>.
       *[other] لا نقلة تفوز. أقوى محاولة أن تأخذ <b>{ $amount } من الكومة { $heap }</b>.
    }
hint-why-toughest =
    { $heap ->
        [only] أخذ { $amount } يترك لخصمك أقل نسبة من الردود الرابحة.
       *[other] أخذ { $amount } من الكومة { $heap } يترك لخصمك أقل نسبة من الردود الرابحة.
    }

hint-ask-heap = أي كومة؟
hint-ask-toughest = ما أقوى محاولة؟
hint-ask-amount = كم حجرًا؟
hint-ask-why = لماذا؟
hint-ask-groups = إظهار المجموعات
