### A worksheet and its key.

worksheet-title = ورقة العمل { $number }: { $level }، { $ending }
worksheet-heading = ورقة عمل نيم { $number }: { $level }
worksheet-level = المستوى
worksheet-number = رقم الورقة
worksheet-submit = عرض الورقة
worksheet-help =
    اطبع من متصفحك: تخرج الإجابات في صفحة مستقلة. الرابط نفسه يعطي دائمًا الورقة نفسها. وللتلاميذ
    <a href="{ $url }">هذه الورقة بلا إجابات</a>.

worksheet-task =
    الدور لك. خذ أي عدد من الأحجار من كومة واحدة، بحيث تضمن الفوز. ثلاثة من هذه الأوضاع فخاخ لا نقلة
    رابحة فيها: اكتب عندها «فخ».
worksheet-task-restricted =
    الدور لك. ابحث عن نقلة تسمح بها القاعدة أعلاه، بحيث تضمن الفوز. ثلاثة من هذه الأوضاع فخاخ لا
    نقلة رابحة فيها: اكتب عندها «فخ».
worksheet-pupil-name = الاسم
worksheet-blank = خذ _____ من الكومة _____
    .one-heap = خذ _____

worksheet-key = إجابات ورقة العمل { $number }: { $level }، { $ending }
worksheet-solution = <a href="{ $url }"><bdi dir="ltr">{ $position }</bdi></a>: خذ <b>{ $moves }</b>
worksheet-no-solution = <a href="{ $url }"><bdi dir="ltr">{ $position }</bdi></a>: <b>فخ</b>
