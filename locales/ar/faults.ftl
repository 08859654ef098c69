### Why a pasted message is refused.

fault-at = السطر { $line }: { $cause } (نص السطر: «<bdi>{ $quote }</bdi>»).

fault-nothing-found =
    لا يمكن استخدام الرسالة: ليس فيها نقلة ولا وضع يمكن قراءته، فاكتب النقلة هكذا «Pile B: remove 2»
    وكل كومة هكذا «Pile B: ||| (3)».
    لا يُقرأ إلا النص الإنجليزي.
fault-unreadable-move = لا توجد هنا نقلة يمكن قراءتها، فاكتبها هكذا «Pile B: remove 2»
fault-uncertain-move = النقلة المقصودة غير واضحة، فاكتب النقلة وحدها، مثل «Pile B: remove 2»
fault-unreadable-pile =
    تعذّرت قراءة الكومة { $pile }، فاكتبها هكذا «Pile { $pile }: ||| (3)»، أو اكتب نقلة هكذا
    «Pile B: remove 2»
fault-numbered-piles =
    تحتاج الأكوام إلى حروف، مثل «Pile A: ||| (3)»، لأن بعض الناس يبدأ العدّ من 0 وبعضهم من 1
fault-piles-in-columns = لا تُكتب الأكوام في أعمدة، فاجعل لكل كومة سطرًا، مثل «Pile A: ||| (3)»
fault-unreadable-limit =
    يجب أن يكون حد الأخذ عددًا واحدًا من 1 إلى { $most }، أو قائمة كاملة في سطر واحد، مثل
    «Take limit: exactly 1, 3 or 4 a turn».
fault-too-many-piles = أقصى عدد للأكوام في المباراة هو { $most }، وتبدأ حروفها من A
fault-too-many-stones = أقصى عدد للأحجار في الكومة هو { $most }
fault-too-many-messages = أقصى عدد للرسائل في المحادثة هو { $most }، فأرسل الأحدث فقط
fault-too-many-lines =
    لا يمكن استخدام الرسالة: عدد أسطرها أكثر من { $most }، فأرسل الجزء الأحدث فقط.
fault-escaped-line-break = الرمز «‎\n» ليس سطرًا جديدًا، فاكتب كل كومة في سطر وحدها
fault-unreadable-ending = النهاية غير واضحة، فاكتب «last to take wins» أو «last to take loses»
fault-undecoded = ضاع حرف بسبب ترميز نص غير صحيح، فاحفظ الرسالة بترميز UTF-8 أو اكتب السطر من جديد

fault-tally-disagrees =
    { $marks ->
        [zero] الكومة { $pile } بلا علامات لكن العدد المكتوب { $count }
        [one] الكومة { $pile } فيها علامة واحدة لكن العدد المكتوب { $count }
        [two] الكومة { $pile } فيها علامتان لكن العدد المكتوب { $count }
        [few] الكومة { $pile } فيها { $marks } علامات لكن العدد المكتوب { $count }
        [many] الكومة { $pile } فيها { $marks } علامة لكن العدد المكتوب { $count }
       *[other] الكومة { $pile } فيها { $marks } علامة لكن العدد المكتوب { $count }
    }
fault-total-disagrees = مجموع الأكوام { $sum }، لكن المجموع المكتوب { $total }
fault-state-disagrees =
    أخذ { $amount } من الكومة { $pile } يترك { $leaves }، لكن الرسالة تذكر { $shows }
fault-pile-disagrees = الكومة { $pile } فيها { $has }، لكن الرسالة تذكر { $shows }
fault-skips-pile = الكومة { $pile } غير مذكورة، ويجب ذكر كل كومة حتى الفارغة
fault-repeats-pile = الكومة { $pile } مذكورة مرتين
fault-extra-pile = الكومة { $pile } ليست في هذه المباراة
fault-both-endings = ذُكرت النهايتان معًا، العادية والمعكوسة (misère)، فاكتفِ بواحدة
fault-two-limits = ذُكر حدّان مختلفان للأخذ، فاكتفِ بواحد
fault-two-starters = ذُكر أن كلا الطرفين يلعب أولًا، فاكتفِ بواحد
fault-two-moves =
    هنا نقلتان، { $first-amount } من الكومة { $first-pile } و{ $second-amount } من الكومة
    { $second-pile }، والدور نقلة واحدة
fault-two-positions = ليس واضحًا أي وضع هو الأحدث، فاترك الأحدث وحده

fault-pile-grew = كبرت الكومة { $pile } عمّا كانت في الوضع المقتبس، إذ كان فيها { $was }

fault-game-over = انتهت المباراة
fault-no-such-pile = الكومة { $pile } غير موجودة
fault-takes-nothing = يجب أخذ حجر واحد على الأقل في النقلة
fault-too-few =
    { $count ->
        [0] الكومة { $pile } فارغة
       *[other] الكومة { $pile } فيها { $count } فقط
    }
fault-over-limit = أقصى ما يؤخذ في النقلة في هذه المباراة هو { $most }
fault-not-in-set = يجب أخذ { $amounts } في كل نقلة من هذه المباراة

fault-no-position =
    لا يمكن استخدام الرسالة: فيها نقلة بلا وضع، فاذكر كل الأكوام بعدها، مثل «Pile A: ||| (3)».
fault-state-above-move = الأكوام مذكورة قبل النقلة، فاكتبها تحتها كما أصبحت بعدها
fault-sender-goes-first = أنت تلعب أولًا، فأضف نقلتك، مثل «Pile B: remove 2»

fault-sender-resigns = في الرسالة استسلام، فلا توجد نقلة تُلعب

fault-other-ending =
    { $ending ->
       *[normal] تذكر الرسالة النهاية الأخرى، ونهاية هذه المباراة «الأخير يفوز»
        [misere] تذكر الرسالة النهاية الأخرى، ونهاية هذه المباراة «الأخير يخسر»
    }
fault-unwanted-limit = تذكر الرسالة حدًا للأخذ، وهذه المباراة بلا حد
fault-other-limit = تذكر الرسالة حدًا آخر للأخذ، والحد في هذه المباراة { $most }
fault-other-set = تسمح الرسالة بأعداد أخرى، وفي هذه المباراة يؤخذ في النقلة { $amounts }
fault-two-piles-changed =
    تغيّرت الكومة { $first } والكومة { $second } معًا، والنقلة تأخذ من كومة واحدة
fault-not-their-turn = لا تطابق الرسالة هذه المباراة، فالنقلة التالية فيها لك
fault-starts-another-game = تبدأ الرسالة مباراة جديدة بأكوام غير التي بدأت بها هذه المباراة.
fault-resigns-another-game =
    في الرسالة استسلام، لكن الأكوام فيها لا تطابق هذه المباراة، فتحقّق من المباراة المقصودة
fault-after-the-end = انتهت هذه المباراة، فلا تغيّر الرسالة فيها شيئًا.
