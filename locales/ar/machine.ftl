machine-title = الآلة التي تتعلّم
machine-intro = هي مصنوعة من أكواب، وتتعلّم كلما خسرت.
machine-challenge = كم مرة تستطيع أن تهزمها؟
machine-beaten = حتى الآن: <b class="own">{ $count }</b>
machine-wins = الآلة تفوز

machine-goes-second = الآلة تتركك تلعب أولًا.
machine-drew =
    من الكوب { $cup } سحبت الآلة القرص <b class="opp">{ $amount }</b>، فأخذتْ { $amount }.
machine-guessed =
    الكوب { $cup } فارغ، فالآلة تعرف أنها في فخ. أخذتْ <b class="opp">{ $amount }</b> عشوائيًا.
machine-threw-away = ترمي الآلة آخر قرص سحبته: <strong>القرص { $amount } من الكوب { $cup }</strong>.
machine-keeps-tokens = تحتفظ الآلة بأقراصها.
machine-still-beatable = <strong>ما زالت هزيمتها ممكنة. جرّب نقلات أخرى.</strong>
machine-practised = في التدريب فازت في { $won } من { $games }.
machine-unbeatable = <b>الآن لا يستطيع أحد أن يهزمها!</b>
machine-emptied = الأكواب التي أفرغتها: { $cups }. الحرف خ في الجدول أدناه يعني فخًا.

machine-cups = أكواب الآلة
machine-cup = <span class="sr">الكوب </span><b>{ $cup }</b>
machine-cup-empty = فارغ
machine-token-drawn = (مسحوب)
machine-token-thrown = (مرمي)

machine-practise = دعها تتدرّب
machine-start-again = ابدأ من جديد
machine-results = نتائجها
machine-results-key = في كل سطر عشر مباريات. العلامة ✓ لمباراة فازت بها.
machine-results-row = المباريات من { $first } إلى { $last }: فازت في { $won }.
machine-how = كيف تتعلّم
machine-how-cups = للآلة كوب لكل عدد من الأحجار. وفي الكوب أولًا قرص لكل نقلة.
machine-how-draws =
    تسحب الآلة قرصًا من كوب الأحجار الباقية، وتأخذ العدد المكتوب عليه. وإن كان الكوب فارغًا لعبتْ أي
    نقلة.
machine-how-learns = إذا خسرت الآلة، يُرمى آخر قرص سحبته. وتعود الأقراص الأخرى إلى أكوابها.
machine-how-unused = قد تبقى أقراص سيئة في كوب لم تعد تصل إليه.
machine-how-kept = لتحتفظ بهذه الآلة، أضف هذه الصفحة إلى المفضّلة.
machine-see-chart = انظر جدول الفخاخ

machine-another = كومة أو قاعدة أخرى
machine-stones = الأحجار، حتى { $most }
machine-takes-help = اترك الحقلين فارغين لتأخذ 1 أو 2.
machine-submit = اصنع آلة جديدة
machine-bad-heap = تلعب الآلة بكومة واحدة، عدد أحجارها من 1 إلى { $most }.
machine-bad-practice = يجب أن يكون عدد مباريات التدريب عددًا صحيحًا، أقصاه { $most }.
machine-bad-address =
    هذا العنوان ناقص أو تغيّر، فلا يمكن قراءة أكواب الآلة. انسخ العنوان كاملًا من جديد، أو اصنع آلة
    جديدة.

machine-labels = الأقراص وملصقات الأكواب
machine-labels-task =
    قصّ على الخطوط المتقطعة. ألصق كل ملصق على كوب، وضع فيه أقراصه. استعمل أزرارًا بدل الأحجار،
    وعددها في البداية { $count }. واترك كل قرص مسحوب بجانب كوبه حتى تنتهي المباراة.
machine-labels-first = الآلة تلعب أولًا.
machine-labels-second = الآلة تلعب ثانيًا.
machine-label = الأحجار الباقية
machine-token = خذ
