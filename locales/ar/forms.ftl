### The fields that several forms share, and why a field is refused.

field-ending = النهاية
field-opponent = الخصم
field-name = اسمك (اختياري)
field-opponent-name = اسم خصمك (اختياري)
field-max-take = حد الأخذ، مثل 3
field-takes = أو هذه فقط، مثل <bdi dir="ltr">1 3 4</bdi>
field-your-opponent = خصمك
form-start = بدء المباراة

field-not-a-choice = يجب أن تكون قيمة { $field } واحدة من: { $keywords }.
field-not-a-computer = يجب أن يكون الخصم easy أو medium أو optimal.
field-bad-limit = يجب أن يكون حد الأخذ عددًا صحيحًا من 1 إلى { $most }، أو فارغًا للّعب بلا حد.
field-bad-count = عدد الأكوام في البداية العشوائية من 1 إلى { $most }.
field-bad-sheet = يجب أن يكون رقم الورقة عددًا صحيحًا، مثل 1.
field-bad-seed =
    يجب أن تكون البذرة عددًا صحيحًا من 19 رقمًا على الأكثر، مثل 7، أو فارغة إن لم تُردها.
field-too-few-positions = هذه الأعداد لا تعطي أوضاعًا مختلفة تكفي لورقة. اسمح بعدد أصغر أيضًا.
field-too-many-to-chart = الجدول لكومة واحدة أو كومتين، مثل 21 أو <bdi dir="ltr">10 10</bdi>.
field-bad-typed-move = هذه ليست نقلة. اكتب كم تأخذ، بعد حرف الكومة إن كان لها حرف.
field-name-too-long = أقصى عدد لحروف الاسم هو { $most }.
field-no-move = لم تختر نقلة. اختر حجرًا، ثم اضغط «خذ».
field-no-answer = لم تختر إجابة. اضغط أحد أزرار الإجابات.
field-no-action = لم يحدّد النموذج ما يجب فعله، فلم يتغير شيء.

heaps-none = اكتب عدد الأحجار في كل كومة، مثل <bdi dir="ltr">3 4 5</bdi>.
heaps-no-stones = لا بد من حجر في كومة واحدة على الأقل.
heaps-too-many = أقصى عدد للأكوام في المباراة هو { $most }.
heaps-too-tall = أقصى عدد للأحجار في الكومة هو { $most }.
heaps-not-a-number =
    «<bdi>{ $word }</bdi>» ليس عدد أحجار. اكتب أعدادًا صحيحة، مثل <bdi dir="ltr">3 4 5</bdi>.

takes-none =
    اكتب الأعداد المسموح بأخذها في الدور، مثل <bdi dir="ltr">1 3 4</bdi>، أو اترك الخانة فارغة.
takes-zero = يجب أخذ حجر واحد على الأقل في الدور، فلا يصح أن يكون 0 بين الأعداد.
takes-too-large = لا يصح أن يزيد أي عدد على { $most }، إذ لا كومة أكبر من ذلك.
takes-not-an-amount =
    «<bdi>{ $word }</bdi>» ليس عددًا صالحًا. اكتب أعدادًا صحيحة، مثل <bdi dir="ltr">1 3 4</bdi>، أو
    نطاقًا، مثل <bdi dir="ltr">2-4</bdi>.
takes-and-limit = حد الأخذ وقائمة الأعداد لعبتان مختلفتان. امسح أحدهما.
takes-no-move =
    لن يستطيع أحد اللعب: أقل ما يؤخذ هو { $least }، ولا كومة فيها هذا العدد من الأحجار. اسمح بعدد
    أصغر، أو كبّر إحدى الأكوام.
takes-too-many-heaps =
    ليس لنهاية «الأخير يخسر» مع قائمة أعداد طريقة مختصرة، بل تُحل بالبحث، وأقصى عدد للأكوام فيه هو
    { $most }. قلّل الأكوام، أو اختر «الأخير يفوز».
