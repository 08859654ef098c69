### The players who share one device.

animal-name =
    { $animal ->
        [fox] الثعلب
        [frog] الضفدع
        [fish] السمكة
        [lion] الأسد
        [rabbit] الأرنب
        [cat] القطة
        [bear] الدبدوب
       *[panda] الباندا
    }

players-title = من يلعب؟
players-help = لكل لاعب مبارياته ودروسه وسلسلة فوزه.
players-alone = أنت { $name }، ويبقى لك كل ما لعبته.
players-add = إضافة لاعب
players-added = مرحبًا، أنت { $name }! اضغط على صورتك لتلعب.
players-now = اللاعب الآن: { $name }.

players-header = اللاعب الآن: { $name }. تغيير اللاعب
players-offer = هل يشاركك أحد هذا الجهاز؟ أضف لاعبًا
players-change = تغيير اللاعب أو إضافة لاعب

players-remove-one = إزالة لاعب
players-remove-link = إزالة { $name }
players-remove = هل تريد إزالة { $name }؟
    .confirm = إزالة
    .cancel = إبقاء
players-removed = تمت إزالة { $name }.

players-full = أكبر عدد من اللاعبين على جهاز واحد هو { $most }.
players-no-such = لا يوجد لاعب بهذا الرقم: آخر رقم على هذا الجهاز هو { $count }.
players-only = لا يمكن إزالة اللاعب الوحيد. يمكنك حذف كل ما لعبته من «مبارياتي».
players-changed = تغيّرت قائمة اللاعبين، فلم يُنفَّذ ذلك. وهذه هي القائمة الآن.

other-players-page = كانت تلك صفحة { $name }
other-players-game = هذه مباراة { $name }
other-players-unchanged = لم يتغير شيء.
other-players-switch = التبديل إلى { $name }
other-players-stay = المتابعة باسم { $name }
other-players-refused = هذا يخص لاعبًا آخر على هذا الجهاز، فلم يتغير شيء.

removed-players = لم يعد ذلك اللاعب هنا
    .text = كانت تلك الصفحة للاعب لم يعد على هذا الجهاز، فلم يتغير شيء.
