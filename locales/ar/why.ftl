### Why a position is a trap, or how to leave one. Several of these stand in a row.

why-rows =
    أكثر ما يؤخذ في الدور هو { $most }، فيمكن دائمًا إكمال المجموع إلى { $row } في الدور التالي.
why-last-apart = من يأخذ الحجر الأخير يخسر، فضعه جانبًا. يبقى { $count }.
why-extra =
    { $extra ->
        [0] الصف الكامل فيه { $row }، فليس في العدد { $count } أحجار زائدة.
        [one] الصف الكامل فيه { $row }، ففي العدد { $count } حجر زائد واحد.
        [two] الصف الكامل فيه { $row }، ففي العدد { $count } حجران زائدان.
        [few] الصف الكامل فيه { $row }، فالعدد { $count } فيه { $extra } أحجار زائدة.
        [many] الصف الكامل فيه { $row }، فالعدد { $count } فيه { $extra } حجرًا زائدًا.
       *[other] الصف الكامل فيه { $row }، فالعدد { $count } فيه { $extra } حجر زائد.
    }
why-take-extra =
    { $ending ->
       *[normal] خذ { $amount }. يبقى { $left }، وهذا فخ.
        [misere] خذ { $amount }. وبحساب الحجر الأخير يبقى { $left }، وهذا فخ.
    }
why-only-rows = أي نقلة تبدأ صفًا، والنقلة التالية تستطيع أن تنهيه.
why-rows-do-not-matter = إذن الصفوف الكاملة من { $row } لا تهم.
why-extras = أعداد الأحجار الزائدة هي { $extras }.

why-only-heap =
    { $ending ->
       *[normal] بقيت كومة واحدة فقط. خذ { $amount }، فيكون الحجر الأخير لك.
        [misere] بقيت كومة واحدة فقط. خذ { $amount }، واترك الحجر الأخير وحده.
    }
why-singles =
    { $counting ->
       *[stones] لم يبقَ إلا أحجار منفردة، وعددها { $count }.
        [extra] لا كومة فيها أكثر من حجر زائد واحد، وعدد الأحجار الزائدة كلها { $count }.
    }
why-one-big-heap =
    { $counting ->
       *[stones] الكومة { $heap } وحدها فيها أكثر من حجر واحد.
        [extra] الكومة { $heap } وحدها فيها أكثر من حجر زائد واحد.
    }
why-singles-aim =
    { $ending ->
       *[normal] في «الأخير يفوز»، العدد الزوجي من الأحجار المنفردة فخ.
        [misere] في «الأخير يخسر»، العدد الفردي من الأحجار المنفردة فخ.
    }
why-single-extras-aim =
    في «الأخير يخسر»، إن كان عدد الأكوام التي في كل منها حجر زائد واحد فرديًا، فهذا فخ.
why-take-to-singles =
    { $heap ->
        [only] خذ { $amount }، فيصبح ذلك العدد { $count }.
       *[other] خذ { $amount } من الكومة { $heap }، فيصبح ذلك العدد { $count }.
    }
why-until-the-end =
    { $counting ->
       *[stones]
            في «الأخير يخسر»، ينجح هذا إلى أن تبقى كومة واحدة فقط فيها أكثر من حجر. عندها اترك
            عددًا فرديًا من الأحجار المنفردة.
        [extra]
            في «الأخير يخسر»، ينجح هذا إلى أن تبقى كومة واحدة فقط فيها أكثر من حجر زائد. عندها
            اترك عددًا فرديًا من الأكوام التي في كل منها حجر زائد واحد.
    }

why-twins =
    { $counting ->
       *[stones] الأكوام متساوية اثنتين اثنتين. مهما أُخذ منها، يمكن تقليده في النقلة التالية.
        [extra]
            الأكوام متساوية في أحجارها الزائدة اثنتين اثنتين. مهما أُخذ منها، يمكن إصلاح ذلك في
            النقلة التالية.
    }
why-two-twos = كومتان، في كل منهما 2: هذا فخ. مهما أُخذ منهما، يمكن ترك حجر واحد فقط في النقلة التالية.
why-one-two-three =
    { $ending ->
       *[normal]
            الأكوام التي فيها 1 و2 و3 فخ. مهما أُخذ منها، يمكن أن تترك النقلة التالية كومتين
            متساويتين فقط.
        [misere]
            الأكوام التي فيها 1 و2 و3 فخ. مهما أُخذ منها، يمكن أن تترك النقلة التالية كومتين في كل
            منهما 2، أو عددًا فرديًا من الأحجار المنفردة.
    }
why-trap =
    الوضع <bdi dir="ltr">{ $position }</bdi> فخ، مثل 1 و2 و3. مهما أُخذ منه، يمكن أن تنصب النقلة
    التالية فخًا أصغر.

why-split =
    { $counting ->
       *[stones] قسّم كل كومة إلى مجموعات من 1، 2، 4، 8… الأكبر أولًا.
        [extra] قسّم الأحجار الزائدة في كل كومة إلى مجموعات من 1، 2، 4، 8… الأكبر أولًا.
        [values] قسّم القيم إلى مجموعات من 1، 2، 4، 8… الأكبر أولًا.
    }
why-alone =
    { $count ->
        [one] مجموعة واحدة بلا شريك: { $groups }.
        [two] مجموعتان بلا شريك: { $groups }.
       *[other] هذه المجموعات بلا شريك: { $groups }.
    }
why-none-alone = لا توجد مجموعة بلا شريك.
why-no-way-out = أي نقلة تترك مجموعة بلا شريك، ويمكن إصلاح ذلك في النقلة التالية.
why-take-alone = في الكومة { $heap } مجموعة بهذا العدد، فخذ { $amount }.
why-cover =
    { $needed ->
        [0] غطِّ الكومة { $heap }، فلا تبقى مجموعة بلا شريك.
       *[other] غطِّ الكومة { $heap }، وابحث عن الشركاء من جديد. مجموع ما يبقى بلا شريك { $needed }.
    }
why-mend =
    { $counting ->
       *[stones] إذن خذ { $amount }، واترك { $left }.
        [extra] إذن خذ { $amount }، واترك { $left }. فيصبح عدد الأحجار الزائدة فيها { $needed }.
        [values] إذن خذ { $amount }، واترك { $left }، وقيمته { $needed }.
    }
why-mended = بعد ذلك لا تبقى مجموعة بلا شريك.

why-work-backwards =
    { $ending ->
       *[normal]
            ابدأ من نهاية المباراة وارجع خطوة خطوة. يكون الوضع فخًا إن لم توجد منه نقلة تنصب فخًا.
        [misere]
            ابدأ من نهاية المباراة، حيث يفوز من لا يجد نقلة، وارجع خطوة خطوة. أي وضع آخر يكون فخًا
            إن لم توجد منه نقلة تنصب فخًا.
    }
why-traps = حتى العدد { $count }، تقع الفخاخ عند { $traps }.
why-leaves-trap =
    { $heap ->
        [only] بأخذ { $amount } يبقى <bdi dir="ltr">{ $position }</bdi>، وهذا فخ.
       *[other]
            بأخذ { $amount } من الكومة { $heap } يبقى <bdi dir="ltr">{ $position }</bdi>، وهذا فخ.
    }
why-so-no-trap = إذن العدد { $count } ليس فخًا.
why-moves-from = من العدد { $count }، تترك النقلة { $lefts }.
why-so-trap =
    { $moves ->
        [one] وهذا ليس فخًا، إذن العدد { $count } فخ.
        [two] وليس أي منهما فخًا، إذن العدد { $count } فخ.
       *[other] وليس أي منها فخًا، إذن العدد { $count } فخ.
    }
why-leaves-no-trap = لا توجد من هنا نقلة تنصب فخًا، إذن هذا الوضع فخ.

why-values =
    مع هذه القاعدة لكل كومة قيمة، وتلعب بها كأنها كومة بهذا العدد من الأحجار في نيم العادية.
why-values-are = القيم هي { $values }.
why-value-found =
    { $moves ->
        [one] وقيمته { $values }. أول عدد غائب هو { $value }، فهو القيمة هنا.
        [two] وقيمتاهما { $values }. أول عدد غائب هو { $value }، فهو القيمة هنا.
       *[other] وقيمها { $values }. أول عدد غائب هو { $value }، فهو القيمة هنا.
    }
why-value-of-stuck = لا نقلة من العدد { $count }، فقيمته 0.

groups-heading = الأكوام في مجموعات
groups-caption =
    في النظام الثنائي نكتب 1 لوجود المجموعة و0 لغيابها. ومجموع نيم هو ناتج جمع المجموعات التي بلا
    شريك.
groups-heap = الكومة
groups-size = { $size }
groups-binary = ثنائي
groups-nim-sum = مجموع نيم <bdi dir="ltr">{ $sum }</bdi>
groups-one-alone = بلا شريك
groups-none-alone = كلها بشريك

drawn-groups-now = الآن
drawn-groups-then = بعدها
drawn-groups-alone = { $group }: بلا شريك
drawn-groups-trap = لكل مجموعة شريك، فأنت في فخ
drawn-groups-stopped = لا تفيد المجموعات الآن. عُدّ الأحجار المنفردة.
drawn-groups-heap =
    { $heap ->
        [only] الكومة فيها <bdi dir="ltr">{ $sum }</bdi>.
       *[other] الكومة { $heap } فيها <bdi dir="ltr">{ $sum }</bdi>.
    }
drawn-groups-stone = خذ { $amount } من الكومة { $heap }، فيبقى { $sum }. { $verdict }

drawn-rows =
    { $heap ->
        [only] الصفوف الكاملة من { $row }: { $rows }. الأحجار الزائدة: { $extra }.
       *[other]
            الكومة { $heap }. الصفوف الكاملة من { $row }: { $rows }. الأحجار الزائدة:
            { $extra }.
    }
drawn-marked-stone = وتحتها الحجر الذي عليه العلامة.
drawn-value = القيمة { $value }
drawn-extra = الزائد { $extra }

small-chart-traps = عدد أحجار الكومة. العلامة ✕ فخ، والنقطة · ليست فخًا.
small-chart-values = عدد أحجار الكومة، وتحته قيمتها
small-chart-trap = فخ
small-chart-no-trap = ليس فخًا
