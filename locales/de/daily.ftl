### The daily game.

daily-title = Tagesspiel
daily-of = Tagesspiel, { $date }
daily-practice-of = Übung, { $date }
daily-shared-title = Das Nim-Tagesspiel: anfangen oder nachziehen?
daily-task =
    Der Computer macht keine Fehler, aber wenn du gut wählst, kannst du ihn schlagen. Der erste
    Versuch zählt.
daily-practice = Das ist zum Üben und zählt nicht für deine Serie.
daily-late = Dieser Tag ist vorbei. Sein Spiel zählt nicht für deine Serie.
daily-ended =
    Der Tag ist vorbei, darum wurde sein Spiel nicht begonnen. Hier ist das Spiel von heute.
daily-going = Dein erster Versuch läuft
daily-go-on = Weiterspielen
daily-won = Im ersten Versuch gewonnen
daily-lost = Im ersten Versuch verloren
daily-given-up = Den ersten Versuch hast du aufgegeben
daily-see-result = Dein Ergebnis
daily-copy-help = Ein Klick oder langes Drücken markiert alles. Der Text verrät nichts.
daily-lesson = Den Trick für dieses Spiel zeigt <a href="{ $url }">die Lektion „{ $title }“</a>.
daily-analysis =
    Zu dieser Regel gibt es keine Lektion. <a href="{ $url }">Sieh nach, wer gewinnt und warum</a>.

daily-result-title = Nim-Tagesspiel { $date }
daily-result-won = Im ersten Versuch gewonnen
daily-result-lost = Diesmal hat der Computer gewonnen
daily-result-given-up = Diesmal habe ich aufgegeben
daily-result-streak = Serie: { $count }

daily-streak =
    { $count ->
        [0] Noch keine Serie
        [one] Serie: { $count } Tag
       *[other] Serie: { $count } Tage
    }
daily-best-streak = Deine beste Serie: { $count }
daily-finish-yesterday =
    <a href="{ $url }">Spiel das Spiel von gestern zu Ende.</a> Ein Sieg zählt noch für deine Serie.
daily-streak-help =
    Dein Versuch beginnt, sobald du wählst, wer anfängt. Beginnst du ein Spiel an dem Tag, zu dem es gehört,
    und gewinnst,
    wächst deine Serie. Beginnst du später, bekommt der Sieg ein (✓) und zählt nicht. Montags ist es
    am leichtesten, sonntags am schwersten.
daily-learn = Neu bei Nim? <a href="{ $url }">Lerne erst, wie man gewinnt</a>.
daily-next = Das nächste Spiel kommt in { $hours } Std. { $minutes } Min.
daily-today = Das Spiel von heute
daily-day-won = { $date }: gewonnen
daily-day-won-late = { $date }: an einem späteren Tag gewonnen
daily-day-lost = { $date }: verloren
daily-day-given-up = { $date }: aufgegeben
daily-day-going = { $date }: läuft

whole-date = { $weekday }, { $day }. { $month } { $year }
weekday =
    { $number ->
        [0] Montag
        [1] Dienstag
        [2] Mittwoch
        [3] Donnerstag
        [4] Freitag
        [5] Samstag
       *[6] Sonntag
    }
weekday-short =
    { $number ->
        [0] Mo
        [1] Di
        [2] Mi
        [3] Do
        [4] Fr
        [5] Sa
       *[6] So
    }
month =
    { $number ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
