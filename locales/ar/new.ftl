### New game.

new-title = مباراة جديدة
new-title-refused = لم تبدأ المباراة: مباراة جديدة

new-title-of = مباراة نيم: { $position }، { $ending }
new-ready = مباراتك جاهزة
new-first-or-second = أولًا أم ثانيًا؟
new-go-first = ألعب أولًا
new-go-second = ألعب ثانيًا
new-or-change = تعديلها قبل البدء

new-seating = طريقة الجلوس
new-beside = جنبًا إلى جنب
    .note = أو بتمرير الجهاز
new-opposite = وجهًا لوجه
    .note = الجهاز بينكما
new-heaps = الأكوام
new-layout = <bdi dir="ltr">{ $position }</bdi>
new-one-heap-takes =
    { $most ->
        [2] خذ 1 أو 2
       *[other] خذ 1 إلى { $most }
    }
new-random = عشوائي
new-custom = مخصص
new-extra-fields-help = لا يؤثر الحقلان الأخيران إلا إذا اخترت «عشوائي» أو «مخصص».
new-count = عدد الأكوام
new-custom-heaps = الأحجام، مثل <bdi dir="ltr">3 4 5</bdi>
new-more = إعدادات أخرى
new-starter = من يبدأ
new-ask = أولًا أم ثانيًا؟
    .note = اختر عند اللوحة
new-starter-help = الوضعان 1/3/5/7 و1/2/3 في صالح من يلعب ثانيًا، فدع «مثالي» يبدأ فيهما.
new-takes-help =
    اترك الحقلين فارغين لتأخذ أي عدد. عندئذٍ يكون لكل من 10 و21 والسباقين والكومة العشوائية الواحدة
    حد صغير خاص.
new-help = المساعدة
new-help-on = مفعّلة
    .note = تلميح عند الطلب
new-help-off = متوقفة
    .note = حتى النهاية
new-seed = البذرة، وهي عدد يثبّت ردود الحاسوب
