race-name = السباق إلى { $target }
race-ending =
    { $ending ->
        [normal] من يقول { $target } يفوز.
       *[misere] من يقول { $target } يخسر.
    }
race-ending-if-stuck =
    { $ending ->
        [normal] من لا يجد نقلة يخسر.
       *[misere] من لا يجد نقلة يفوز.
    }
race-ending-name =
    { $ending ->
        [normal] العدد الأخير يفوز
       *[misere] العدد الأخير يخسر
    }
race-adds = أضف { $amounts } في الدور.
    .brief = أضف { $amounts }
race-now = الآن عند { $number }

race-how-to-move = ابدأ من 0. اختر عددًا، ثم اضغط «تقدّم».
race-keys =
    <kbd>Tab</kbd> إلى الأعداد، ثم <kbd>المسافة</kbd>. اختر بالسهمين <kbd>←</kbd> <kbd>→</kbd>،
    وتقدّم بمفتاح <kbd>Enter</kbd>.
race-prompt = اكتب العدد الذي تتقدّم إليه، واضغط Enter:
race-go = تقدّم<span class="chosen-amount" data-before=" إلى " data-after=""></span>
race-go-to = تقدّم إلى { $number }
    .wins = تقدّم إلى { $number }، وهي نقلة رابحة
race-counter = العدد
race-refused = لم تُلعب النقلة. من { $number } يمكنك التقدّم إلى { $numbers }.

race-news-you = <b class="own">أنت</b> تقدّمت إلى { $number }.
race-news-named = نقلة <bdi class="{ $seat }">{ $name }</bdi>: إلى { $number }.
race-said-last-you =
    { $ending ->
        [normal] أنت قلت { $target }.
       *[misere] أنت قلت { $target }، فخسرت.
    }
race-said-last-named =
    { $ending ->
        [normal] العدد { $target } من نصيب <bdi>{ $name }</bdi>.
       *[misere] العدد { $target } والخسارة من نصيب <bdi>{ $name }</bdi>.
    }
race-stuck = لا توجد نقلة من { $number }.

race-hint-ask = أي عدد؟
race-hint-win = لتفوز، تقدّم إلى <b>{ $number }</b>.
race-hint-try = أفضل محاولة أن تتقدّم إلى <b>{ $number }</b>.
race-slip-you = <b class="own">أنت</b> تقدّمت إلى { $number }، فضاع الفوز.
race-slip-named = نقلة <bdi class="{ $seat }">{ $name }</bdi>: إلى { $number }، فضاع الفوز.
race-better = كان الفوز ممكنًا بالتقدّم إلى <b>{ $numbers }</b>.

race-why-steps =
    أقصى ما يُضاف في الدور هو { $most }. ومهما أضاف لاعب، يستطيع الآخر أن يجعل مجموع الدورين
    { $step }.
race-why-aim = من يقول { $target } يخسر، فاجعل هدفك { $number }.
race-why-count-back = عُدّ إلى الوراء من { $number }، وانقص { $step } في كل مرة.
race-why-backwards =
    { $ending ->
        [normal] ابدأ من النهاية. يكون العدد فخًا إن لم تصل منه أي نقلة إلى فخ.
       *[misere]
            ابدأ من النهاية، حيث يفوز من لا يجد نقلة. وأي عدد آخر يكون فخًا إن لم تصل منه أي نقلة
            إلى فخ.
    }
race-why-traps = تقع الفخاخ عند { $numbers }.
race-why-go = فتقدّم إلى { $number }.
race-why-trapped = العدد { $number } واحد منها، ولا تصل منه أي نقلة إلى فخ آخر.

race-analysis-title = السباق إلى { $target }، عند { $number }
race-analysis-follow-help = اختر إلى أين تتقدّم. النجمة تدل على فخ للاعب الآخر.
race-analysis-play = سابِق الحاسوب المثالي من 0
race-analysis-chart = جدول لكل أعداد هذا السباق
race-chart-task =
    { $ending ->
        [normal]
            اكتب <b>ر</b> حيث يستطيع من عليه الدور أن يضمن الفوز، واكتب <b>خ</b> حيث يكون في فخ.
            ارجع إلى الوراء من { $target }، واكتب عنده خ لأن اللاعب الآخر قد فاز. هل ترى نمطًا؟
       *[misere]
            اكتب <b>ر</b> حيث يستطيع من عليه الدور أن يضمن الفوز، واكتب <b>خ</b> حيث يكون في فخ.
            ارجع إلى الوراء من { $target }، واكتب عنده ر لأن اللاعب الآخر قد خسر. هل ترى نمطًا؟
    }
race-chart-aim = لتفوز، قل الأعداد التي عليها <b>خ</b>.
race-chart-repeats = بالرجوع من { $number }، يتكرر النمط كل { $period }.
race-chart-link = عُدّ صعودًا، كسباق

race-field-target = عدد النهاية، مثل 20
race-field-at = العدد الحالي، مثل 5
race-field-limit = أقصى إضافة، مثل 2
race-field-amounts = أو هذه فقط، مثل <bdi dir="ltr">1 3 4</bdi>
race-counting = اتجاه العدّ
    .help = للسباق إلى عدد آخر، اختر «صعودًا». اكتب ذلك العدد في «مخصص»، ثم أدخل حد الأخذ.
race-counting-down = نزولًا
    .note = أخذ الأحجار
race-counting-up = صعودًا
    .note = سباق من 0
race-has-one-heap = للسباق كومة واحدة فقط، وحجمها هو عدد النهاية. اختر كومة واحدة، أو عُدّ نزولًا.
race-needs-limit =
    في السباق حدّد ما يُضاف في الدور. املأ حقلًا واحدًا فقط: حدًّا من 1 إلى { $most }، أو قائمة مثل
    <bdi dir="ltr">1 3 4</bdi>.
race-not-by-message = لا يُلعب السباق بالمراسلة. اختر حاسوبًا، أو جهازًا مشتركًا.
race-bad-target = ينتهي السباق عند عدد واحد من 1 إلى { $most }، مثل 20.
race-bad-number = العدد الحالي في هذا السباق يكون من 0 إلى { $target } فقط.
