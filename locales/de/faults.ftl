### Why a pasted message is refused.

fault-at = Zeile { $line }: { $cause } (dort steht „<bdi>{ $quote }</bdi>“).

fault-nothing-found =
    Die Nachricht ist nicht verwendbar: Sie enthält keinen lesbaren Zug und keine lesbare Stellung.
    Schreibe einen Zug als „Pile B: remove 2“ und jeden Haufen als „Pile B: ||| (3)“.
    Gelesen wird nur Englisch.
fault-unreadable-move = Hier ist kein Zug zu erkennen, schreibe ihn also als „Pile B: remove 2“
fault-uncertain-move =
    Es ist unklar, welcher Zug gemeint ist, gib also nur den Zug an, etwa
    „Pile B: remove 2“
fault-unreadable-pile =
    Haufen { $pile } ist nicht lesbar, schreibe ihn also als „Pile { $pile }: ||| (3)“ oder einen
    Zug als „Pile B: remove 2“
fault-numbered-piles =
    Haufen brauchen Buchstaben wie in „Pile A: ||| (3)“, denn manche zählen ab 0 und manche ab 1
fault-piles-in-columns =
    Haufen können keine Spalten sein, gib also jedem eine Zeile, etwa „Pile A: ||| (3)“
fault-unreadable-limit =
    Die Höchstzahl muss eine Zahl von 1 bis { $most } sein oder eine ganze Liste in einer Zeile,
    etwa „Take limit: exactly 1, 3 or 4 a turn.“
fault-too-many-piles = Ein Spiel darf höchstens { $most } Haufen haben, mit Buchstaben ab A
fault-too-many-stones = Ein Haufen darf höchstens { $most } Steine haben
fault-too-many-messages =
    Ein Verlauf darf höchstens { $most } Nachrichten enthalten, sende also nur die neueste
fault-too-many-lines =
    Die Nachricht ist nicht verwendbar: Sie hat mehr als { $most } Zeilen. Sende nur den neuesten
    Teil.
fault-escaped-line-break =
    „\n“ ist kein Zeilenumbruch, schreibe also jeden Haufen in eine eigene Zeile
fault-unreadable-ending =
    Die Endregel ist unklar, schreibe also „last to take wins“ oder „last to take loses“
fault-undecoded =
    Durch eine falsche Zeichenkodierung ist ein Zeichen verloren gegangen, speichere die Nachricht
    also als UTF-8 oder tippe die Zeile neu

fault-tally-disagrees =
    { $marks ->
        [one] Haufen { $pile } zeigt { $marks } Strich, nennt aber { $count }
       *[other] Haufen { $pile } zeigt { $marks } Striche, nennt aber { $count }
    }
fault-total-disagrees = Die Haufen ergeben zusammen { $sum }, als Summe steht dort aber { $total }
fault-state-disagrees =
    Nimmt man { $amount } von { $pile }, ergibt das { $leaves }, die Nachricht zeigt aber
    { $shows }
fault-pile-disagrees = Haufen { $pile } hat { $has }, die Nachricht zeigt aber { $shows }
fault-skips-pile = Haufen { $pile } fehlt, und auch ein leerer Haufen muss aufgeführt sein
fault-repeats-pile = Haufen { $pile } ist doppelt aufgeführt
fault-extra-pile = Dieses Spiel hat keinen Haufen { $pile }
fault-both-endings = Beide Endregeln sind genannt, Normalspiel und Misère, lass also nur eine stehen
fault-two-limits = Zwei verschiedene Höchstzahlen sind genannt, lass also nur eine stehen
fault-two-starters = Beide Seiten sollen anfangen, nenne also nur eine
fault-two-moves =
    Es gibt zwei Züge, { $first-amount } von { $first-pile } und
    { $second-amount } von { $second-pile }, erlaubt ist aber nur einer
fault-two-positions = Es ist unklar, welche Stellung die neueste ist, lass also nur diese stehen

fault-pile-grew =
    Haufen { $pile } ist seit der zitierten Stellung gewachsen, in der er { $was } hatte

fault-game-over = Das Spiel ist aus
fault-no-such-pile = Es gibt keinen Haufen { $pile }
fault-takes-nothing = Man muss pro Zug mindestens einen Stein nehmen
fault-too-few =
    { $count ->
        [0] Haufen { $pile } ist leer
       *[other] Haufen { $pile } hat nur { $count }
    }
fault-over-limit = In diesem Spiel darf man pro Zug höchstens { $most } nehmen
fault-not-in-set = In diesem Spiel muss man pro Zug { $amounts } nehmen

fault-no-position =
    Die Nachricht ist nicht verwendbar: Sie enthält einen Zug, aber keine Stellung. Führe nach dem
    Zug jeden Haufen auf, etwa „Pile A: ||| (3)“.
fault-state-above-move =
    Die Haufen stehen vor dem Zug, führe sie also darunter auf, so wie sie nach dem Zug sind
fault-sender-goes-first = Du fängst an, ergänze also deinen Zug, etwa „Pile B: remove 2“

fault-sender-resigns = Die Gegenseite gibt auf, also gibt es keinen Zug zu spielen

fault-other-ending =
    { $ending ->
       *[normal]
            Die Nachricht nennt die andere Endregel, in diesem Spiel gilt aber „Letzter gewinnt“
        [misere]
            Die Nachricht nennt die andere Endregel, in diesem Spiel gilt aber „Letzter verliert“
    }
fault-unwanted-limit = Die Nachricht nennt eine Höchstzahl, dieses Spiel hat aber keine
fault-other-limit = Die Nachricht nennt eine andere Höchstzahl, in diesem Spiel ist sie { $most }
fault-other-set =
    Die Nachricht erlaubt andere Anzahlen, in diesem Spiel nimmt man pro Zug { $amounts }
fault-two-piles-changed =
    Haufen { $first } und Haufen { $second } sind beide verändert, man nimmt aber nur von einem
fault-not-their-turn = Die Nachricht passt nicht zu diesem Spiel, denn hier bist du am Zug
fault-starts-another-game =
    Die Nachricht beginnt ein neues Spiel, mit anderen Haufen als am Anfang dieses Spiels.
fault-resigns-another-game =
    Die Gegenseite gibt auf, aber die Haufen passen nicht zu diesem Spiel, prüfe also, welches
    gemeint ist
fault-after-the-end = Dieses Spiel ist aus, also ändert die Nachricht hier nichts.
