### The page of a game.

game-undone = <strong>أُلغيت النقلة.</strong>
    .resignation = <strong>تم التراجع عن الاستسلام.</strong>

game-prompt = اكتب نقلة، مثل B2 لأخذ 2 من B، واضغط Enter:
game-prompt-amount = اكتب كم تأخذ، واضغط Enter:

game-take-on-medium = العب ضد «متوسط»
game-take-on-optimal = العب ضد «مثالي»
game-see-what-happened = مراجعة: ماذا حدث؟
game-try-again = محاولة أخرى
game-rematch-you = مباراة أخرى: تبدأ أنت
game-rematch-named = مباراة أخرى: <bdi>{ $name }</bdi> أولًا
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
game-you-are-player-a = أنت اللاعب A.
game-as-text = نص هذه المباراة
game-every-move-as-text = نص كل النقلات
game-how-to-play = طريقة اللعب
