### The list of a player's games, and the score.

games-title = مبارياتك
games-awaiting-heading = مباريات تنتظر نقلتك
games-show-all = عرض كل المباريات
games-awaiting =
    { $count ->
        [zero] دورك في { $count } مباراة بالمراسلة
        [one] دورك في مباراة واحدة بالمراسلة
        [two] دورك في مباراتين بالمراسلة
        [few] دورك في { $count } مباريات بالمراسلة
        [many] دورك في { $count } مباراة بالمراسلة
       *[other] دورك في { $count } مباراة بالمراسلة
    }
games-awaiting-over = دورك في <bdi dir="ltr">{ $count }+</bdi> من المباريات بالمراسلة
games-score = مرات فوز كل لاعب
games-none = لا شيء هنا بعد. تظهر المباراة بعد أن تلعب فيها نقلة، وتبقى مرتبطة بهذا المتصفح.
games-limit = { $most } على الأكثر
games-set = { $amounts } فقط
games-now = الآن { $position }
games-damaged = مباراة تتعذر قراءتها
    .status = تالفة
games-delete = حذف
games-deleted-one = حُذفت المباراة.
games-deleted-all = حُذفت كل مبارياتك وكل تقدّمك.
games-newest = الأحدث
games-older = أقدم
games-delete-all = حذف كل شيء

ago-just-now = قبل لحظات
ago-minutes =
    { $count ->
        [zero] قبل { $count } دقيقة
        [one] قبل دقيقة
        [two] قبل دقيقتين
        [few] قبل { $count } دقائق
        [many] قبل { $count } دقيقة
       *[other] قبل { $count } دقيقة
    }
ago-hours =
    { $count ->
        [zero] قبل { $count } ساعة
        [one] قبل ساعة
        [two] قبل ساعتين
        [few] قبل { $count } ساعات
        [many] قبل { $count } ساعة
       *[other] قبل { $count } ساعة
    }
ago-days =
    { $count ->
        [zero] قبل { $count } يوم
        [one] قبل يوم
        [two] قبل يومين
        [few] قبل { $count } أيام
        [many] قبل { $count } يومًا
       *[other] قبل { $count } يوم
    }
