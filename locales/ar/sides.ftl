### The two sides of a game.

name-computer = الحاسوب
name-opponent = الخصم
name-player-a = اللاعب A
name-player-b = اللاعب B

label-you = أنت

players-against = ضد
name-alone = <bdi>{ $name }</bdi>

matchup-shared = <bdi>{ $first }</bdi> ضد <bdi>{ $second }</bdi>
matchup-by-message = <bdi>{ $name }</bdi>، بالمراسلة

starts-you = ستبدأ أنت.
starts-named = النقلة الأولى من نصيب <bdi>{ $name }</bdi>.
starts-by-choice = أنت تختار من يبدأ.
who-starts = من يبدأ؟
starts-by-agreement = قرّرا معًا.
goes-first-named = <bdi>{ $name }</bdi> أولًا
turn-you = دورك
turn-named = دور <bdi>{ $name }</bdi>
waiting-named = في انتظار <bdi>{ $name }</bdi>
waiting-unnamed = في انتظار الرد
wins-you = لقد فزت!
wins-named = الفوز من نصيب <bdi>{ $name }</bdi>
won-you = فزت
won-named = فوز <bdi>{ $name }</bdi>

took-last-you = أنت أخذت الحجر الأخير.
took-last-named = الحجر الأخير من نصيب <bdi>{ $name }</bdi>.
took-last-and-lost-you = أنت أخذت الحجر الأخير، فخسرت.
took-last-and-lost-named = الحجر الأخير والخسارة من نصيب <bdi>{ $name }</bdi>.
must-take-last-you = عليك أخذ الحجر الأخير.
must-take-last-named = على <bdi>{ $name }</bdi> أخذ الحجر الأخير.
resigned-you = لقد استسلمت.
resigned-named = انتهت المباراة باستسلام <bdi>{ $name }</bdi>.
stuck-and-won-you = لم تبقَ لك نقلة، ففزت.
stuck-and-won-named = لا نقلة أمام <bdi>{ $name }</bdi>، وهذا يعني الفوز.
stuck-and-lost-you = لم تبقَ لك نقلة، فخسرت.
stuck-and-lost-named = لا نقلة أمام <bdi>{ $name }</bdi>، وهذا يعني الخسارة.

news-you =
    { $heap ->
        [only] <b class="own">أنت</b> أخذت { $amount }.
       *[other] <b class="own">أنت</b> أخذت { $amount } من الكومة { $heap }.
    }
news-named =
    { $heap ->
        [only] نقلة <bdi class="{ $seat }">{ $name }</bdi>: تم أخذ { $amount }.
       *[other]
            نقلة <bdi class="{ $seat }">{ $name }</bdi>: تم أخذ { $amount } من الكومة { $heap }.
    }
listed-move-you =
    { $heap ->
        [only] <b class="own">أنت</b> أخذت { $amount }
       *[other] <b class="own">أنت</b> أخذت { $amount } من الكومة { $heap }
    }
listed-move-named =
    { $heap ->
        [only] <bdi class="{ $seat }">{ $name }</bdi>: تم أخذ { $amount }
       *[other] <bdi class="{ $seat }">{ $name }</bdi>: تم أخذ { $amount } من الكومة { $heap }
    }
