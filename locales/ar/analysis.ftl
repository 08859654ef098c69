### Analysis of any position.

analysis-title = التحليل
analysis-title-of = { $position }، { $ending }: التحليل
analysis-heading-of = تحليل <span class="position">{ $position }</span>

analysis-over = انتهت المباراة
analysis-last-stone-won = فاز من أخذ الحجر الأخير.
analysis-last-stone-lost = خسر من أخذ الحجر الأخير.
analysis-stuck-and-won = لا يمكن أخذ أي عدد مسموح به، لذا فاز صاحب الدور.
analysis-stuck-and-lost = لا يمكن أخذ أي عدد مسموح به، لذا خسر صاحب الدور.
analysis-mover-wins = صاحب الدور يفوز
analysis-mover-loses = صاحب الدور يخسر
analysis-no-winning-move = لا نقلة تفوز أمام خصم لا يخطئ.
analysis-winning-move =
    { $heap ->
        [only]
            <a href="{ $url }">خذ { $amount }</a>، فيبقى <span class="position">{ $position }</span>
       *[other]
            <a href="{ $url }">خذ { $amount } من الكومة { $heap }</a>، فيبقى
            <span class="position">{ $position }</span>
    }

analysis-follow = تتبّع نقلة
analysis-follow-help = اختر كم تأخذ. النجمة تدل على نقلة رابحة.
analysis-option =
    { $heap ->
        [only] خذ { $amount }
       *[other] خذ { $amount } من الكومة { $heap }
    }
analysis-winning-option =
    { $heap ->
        [only] خذ { $amount }، وهي نقلة رابحة
       *[other] خذ { $amount } من الكومة { $heap }، وهي نقلة رابحة
    }
analysis-play = العبه ضد «مثالي»
analysis-let-optimal-start = دع «مثالي» يبدأ
analysis-chart = جدول لكل الأوضاع حتى هذا الوضع
analysis-share = مشاركة هذا الوضع

analysis-another = وضع آخر
analysis-heaps = الأكوام، مثل <bdi dir="ltr">3 4 5</bdi>
analysis-submit = تحليل
