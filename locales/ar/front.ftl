### The row of links on the front page, for someone who has played before.

front-go-on = طرق المتابعة
front-lesson = الدرس التالي
front-lesson-place = { $number } من { $count }
front-lessons-all-won = فزت فيها كلها!
front-daily = مباراة اليوم
front-daily-played = لعبتها اليوم
front-climb = السلّم
front-try-it = جرّب
