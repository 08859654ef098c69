### A game by message.

message-move-or-invite = العب النقلة الأولى، أو أرسل التحدي أدناه.
message-tap-or-paste = أرسل النص أدناه، ثم أدخل رد خصمك أو الصقه.
message-wait = انتظر نقلة خصمك، ثم أدخلها أو الصقها.
message-proposed = إن كانت هذه نقلة خصمك فأكّدها. نص السطر { $line }: «<bdi>{ $quote }</bdi>».
message-or-use-the-board = يمكنك أيضًا إدخال نقلة خصمك على اللوحة أدناه.
message-known-start = لا جديد: هذه الرسالة تعرض وضع البداية.
message-known-sent = لا جديد: تعرض الرسالة الأكوام بعد نقلتك أنت. ربما أنت من أرسلها.
message-known-played = لا جديد: هذه النقلة لُعبت من قبل.
message-next-game = المباراة التالية التي تنتظرك
message-name-or-resign = الاسم أو الاستسلام
message-name = اسم الخصم

message-send-challenge = أرسل هذا التحدي
message-send-message = أرسل هذه الرسالة
message-send-help =
    الرسالة بالإنجليزية. نقرة أو ضغطة مطوّلة تحدّدها كلها. هذا الخادم لا يرسل شيئًا بنفسه.
message-open-in-email = فتح في البريد
message-plain-text = نص عادي
message-paste = الصق الرد
message-paste-if-any = الصق الرد إن وصل
message-accept-resignation = قبول استسلام الخصم
message-read = قراءة الرسالة
message-for-another-game = إنها لمباراة أخرى
message-as-new-game = بدء مباراة جديدة منها

opponent-title = خصمك
opponent-name = اسم خصمك
opponent-save = حفظ الاسم
opponent-resigning = إنهاء المباراة مبكرًا
    .help = يُحسب الاستسلام في النتائج، وزر «تراجع» يلغيه.
opponent-i-resign = أنا أستسلم
opponent-they-resigned = استسلام خصمي
