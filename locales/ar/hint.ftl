### The four steps of a hint: where the player can win, and where they are in a trap.

hint-won = <b>نعم،</b> يمكنك الفوز من هنا.
hint-lost = <b>أنت في فخ:</b> لا نقلة تضمن الفوز.
hint-in-trap = أنت في فخ.
hint-no-win = لا نقلة تضمن الفوز.
hint-heap-won = هناك نقلة رابحة في <b>الكومة { $heap }</b>.
hint-heap-lost = أفضل محاولة لك في <b>الكومة { $heap }</b>.
hint-move-won =
    { $heap ->
        [only] لتفوز، خذ <b>{ $amount }</b>.
       *[other] لتفوز، خذ <b>{ $amount } من الكومة { $heap }</b>.
    }
hint-move-lost =
    { $heap ->
        [only] أفضل محاولة أن تأخذ <b>{ $amount }</b>.
       *[other] أفضل محاولة أن تأخذ <b>{ $amount } من الكومة { $heap }</b>.
    }
hint-why-best-try = هذه النقلة تترك أكبر مجال للخطأ في الرد عليها.

hint-ask-heap = أي كومة؟
hint-ask-best-try = ما أفضل محاولة؟
hint-ask-amount = كم حجرًا؟
hint-ask-why = لماذا؟
hint-ask-groups = إظهار المجموعات
hint-ask-rows = إظهار الصفوف
