### What things are called, wherever they appear.

ending-normal = Letzter gewinnt
    .meaning = Der letzte Stein gewinnt.
    .with-set = Wer nicht ziehen kann, verliert.
    .brief = Letzter Stein gewinnt
ending-misere = Letzter verliert
    .meaning = Der letzte Stein verliert.
    .with-set = Wer nicht ziehen kann, gewinnt.
    .brief = Letzter Stein verliert
take-limit = Höchstens { $most } pro Zug.
take-set = Nimm { $amounts } pro Zug.

opponent-easy = Computer Leicht
    .note = Zieht zufällig
opponent-medium = Computer Mittel
    .note = Wie ein Anfänger
opponent-optimal = Computer Optimal
    .note = Ohne Fehler
opponent-local = Zu zweit
    .note = An einem Gerät
opponent-message = Per Nachricht
    .note = Deine Mail, dein Chat

level-easy = Leicht
level-medium = Mittel
level-hard = Schwer

move-count =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }

amount-from-heap =
    { $heap ->
        [only] { $amount }
       *[other] { $amount } von Haufen { $heap }
    }
either =
    { $number ->
       *[other] { $first } oder { $second }
    }

both = { $first } und { $second }
list-more = { $list }, { $next }
list-number = { $number }
list-range = { $first } bis { $last }
