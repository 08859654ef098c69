### The page of a game.

game-undone = <strong>أُلغيت النقلة.</strong>
    .resignation = <strong>تم التراجع عن الاستسلام.</strong>

game-prompt = اكتب نقلة، مثل B2 لأخذ 2 من B، واضغط Enter:
game-prompt-amount = اكتب كم تأخذ، واضغط Enter:

game-take-on-medium = العب ضد «متوسط»
game-take-on-optimal = العب ضد «مثالي»
game-play-again = مرة أخرى
game-new-board = لوحة جديدة
game-try-again = محاولة أخرى
game-easier = خصم أسهل
game-learn-the-trick = تعلّم الحيلة
game-why-lost = لماذا خسرتُ؟
game-rematch = مباراة أخرى
game-review = مراجعة

game-sidebar = هذه المباراة
game-moves = النقلات
game-left = الباقي
game-undo = تراجع
game-redo = إعادة
game-restart = من جديد
game-random = عشوائي
game-hint = تلميح
game-groups = مجموعات
    .off = مجموعات<span class="sr"> ظاهرة: اضغط لإخفائها</span>
game-rows = صفوف
    .off = صفوف<span class="sr"> ظاهرة: اضغط لإخفائها</span>
game-as-text = نص هذه المباراة
game-every-move-as-text = نص كل النقلات
game-how-to-play = طريقة اللعب
