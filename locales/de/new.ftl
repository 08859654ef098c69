### New game.

new-title = Neues Spiel
new-title-refused = Nicht gestartet: Neues Spiel

new-title-of = Ein Nim-Spiel: { $position }, { $ending }
new-ready = Dein Spiel ist bereit
new-first-or-second = Wer fängt an?
new-go-first = Ich fange an
new-go-second = Ich komme danach
new-or-change = Vorher ändern

new-seating = Wie ihr sitzt
new-beside = Seite an Seite
    .note = Oder weiterreichen
new-opposite = Gegenüber
    .note = Gerät in der Mitte
new-heaps = Haufen
new-layout = { $position }
new-one-heap-takes =
    { $most ->
        [2] Je 1 oder 2
       *[other] Je 1 bis { $most }
    }
new-random = Zufall
new-custom = Eigene
new-extra-fields-help = Die letzten zwei Felder gelten nur bei „Zufall“ oder „Eigene“.
new-count = Wie viele Haufen
new-custom-heaps = Größen, z. B. 3 4 5
new-more = Mehr Einstellungen
new-starter = Wer anfängt
new-ask = Wer fängt an?
    .note = Am Brett wählen
new-starter-help =
    Bei 1/3/5/7 und 1/2/3 ist im Vorteil, wer nachzieht. Lass dort also Optimal anfangen.
new-takes-help =
    Lass beide leer, um beliebig viele zu nehmen. 10, 21, die zwei Wettläufe und ein einzelner
    Zufallshaufen haben dann eine eigene kleine Höchstzahl.
new-help = Hilfe
new-help-on = An
    .note = Tipps auf Wunsch
new-help-off = Aus
    .note = Erst am Ende
new-seed = Startwert, legt die Antworten des Computers fest
