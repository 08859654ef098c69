### What every page has.

language-name = العربية
language-direction = rtl
language-has-spaces = yes

usual-site-name = نيم

usual-site-title = العب نيم
site-description = تناوبا على أخذ الأحجار، والحجر الأخير يحسم المباراة.

nav-label = القائمة الرئيسية
nav-new-game = مباراة جديدة
nav-games = مبارياتي
nav-learn = تعلّم
nav-daily = اليوم
nav-rules = القواعد
nav-puzzles = الألغاز
nav-teach = للمعلّم
nav-code = رمز الصف
nav-analysis = التحليل
nav-charts = الجداول
nav-worksheets = أوراق العمل
nav-import = لصق رسالة
nav-privacy = الخصوصية
nav-languages = اللغة
