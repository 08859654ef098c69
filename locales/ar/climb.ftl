### A course’s climb. Its reasons are in why.ftl and quiz.ftl.

climb-title = السلّم: { $course }
climb-intro = كل إجابة صحيحة ترفعك درجة. والخطأ الثالث ينهي الصعود.
climb-start = اصعد

## Above the stairs.

climb-height = الارتفاع { $height }
climb-lives = الفرص الباقية: { $lives }.
climb-best = الأفضل { $height }

## A board.

climb-question = خذ لتفوز، أو اكتشف الفخ
climb-trap = إنه فخ
climb-right-and-best = صحيح! رقم قياسي جديد!
climb-make-equal = اجعل الكومتين متساويتين: خذ { $amount } من الكومة { $heap }. وبهذا تنصب فخًا.
climb-next = التالي
climb-see-result = نتيجتك
climb-moved-on = كانت تلك صفحة قديمة، فلم يتغيّر شيء. وصلت الآن إلى هنا.

## The result.

climb-result =
    { $height ->
        [0] لم تصعد هذه المرة
        [one] صعدت درجة واحدة!
        [two] صعدت درجتين!
        [few] صعدت { $height } درجات!
       *[other] صعدت { $height } درجة!
    }
climb-new-best = رقم قياسي جديد!
climb-again = اصعد من جديد
