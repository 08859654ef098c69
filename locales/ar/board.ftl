### The heaps, on a board and in a diagram.

board-how-to-move = اختر حجرًا، ثم اضغط «خذ».
    .numbered = اختر حجرًا عليه رقم، ثم اضغط «خذ».
board-keys =
    <kbd>Tab</kbd> إلى كومة، ثم <kbd>Enter</kbd>. السهمان <kbd>↓</kbd> <kbd>↑</kbd> ينتقلان من حجر
    إلى حجر، ثم إلى الكومة المجاورة. و<kbd>Enter</kbd> يأخذ الأحجار المضيئة.
board-keys-one-heap =
    <kbd>Tab</kbd> إلى الأحجار، ثم <kbd>المسافة</kbd>. حدّد العدد بالسهمين <kbd>↓</kbd>
    <kbd>↑</kbd>،
    وخذه بمفتاح <kbd>Enter</kbd>.
board-go-to-heap = الانتقال إلى كومة
board-heap =
    { $count ->
        [zero] الكومة { $heap } فارغة
        [one] الكومة { $heap } فيها حجر واحد
        [two] الكومة { $heap } فيها حجران
        [few] الكومة { $heap } فيها { $count } أحجار
        [many] الكومة { $heap } فيها { $count } حجرًا
       *[other] الكومة { $heap } فيها { $count } حجر
    }
board-only-heap =
    { $count ->
        [zero] لا أحجار
        [one] حجر واحد
        [two] حجران
        [few] { $count } أحجار
        [many] { $count } حجرًا
       *[other] { $count } حجر
    }
board-heap-button = الكومة { $heap }، بقي فيها { $count }
board-stone =
    { $heap ->
        [only] خذ { $amount }
       *[other] خذ { $amount } من الكومة { $heap }
    }
board-stone-help = لاختيار عدد آخر، انتقل إليه بالأسهم واضغط المسافة. مفتاح Enter يأخذ العدد المحدد.

board-take =
    خذ<span class="chosen-amount" data-before=" " data-after=""></span><span
    class="chosen-heap" data-before=" من " data-after=""></span>
board-take-amount = خذ<span class="chosen-amount" data-before=" " data-after=""></span>
board-took =
    نقلة خصمك:<span class="chosen-amount" data-before=" " data-after=""></span><span
    class="chosen-heap" data-before=" من " data-after=""></span>
board-took-amount = نقلة خصمك:<span class="chosen-amount" data-before=" " data-after=""></span>

heap-letter = <span class="sr">الكومة </span><b>{ $heap }</b>
