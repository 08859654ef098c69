### The heaps, on a board and in a diagram.

board-how-to-move = Wähle einen Stein und drücke „Nimm“.
    .numbered = Wähle einen Stein mit Zahl und drücke „Nimm“.
board-keys =
    <kbd>Tab</kbd> zum Haufen, dann <kbd>Enter</kbd>. <kbd>↓</kbd> <kbd>↑</kbd> gehen von Stein zu
    Stein und weiter zum nächsten Haufen. <kbd>Enter</kbd> nimmt, was leuchtet.
board-keys-one-heap =
    <kbd>Tab</kbd> zu den Steinen, dann <kbd>Leertaste</kbd>. <kbd>↓</kbd> <kbd>↑</kbd> wählen,
    <kbd>Enter</kbd> nimmt.
board-go-to-heap = Zu einem Haufen
board-heap =
    { $count ->
        [one] Haufen { $heap }, { $count } Stein
       *[other] Haufen { $heap }, { $count } Steine
    }
board-only-heap =
    { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    }
board-heap-button = Haufen { $heap }, noch { $count }
board-stone =
    { $heap ->
        [only] Nimm { $amount }
       *[other] Nimm { $amount } von Haufen { $heap }
    }
board-stone-help =
    Eine andere Anzahl wählst du mit Pfeiltasten und Leertaste. Enter nimmt die gewählte Anzahl.

board-take =
    Nimm<span class="chosen-amount" data-before=" " data-after=""></span><span
    class="chosen-heap" data-before=" von " data-after=""></span>
board-take-amount = Nimm<span class="chosen-amount" data-before=" " data-after=""></span>
board-took =
    Gegner nahm<span class="chosen-amount" data-before=" " data-after=""></span><span
    class="chosen-heap" data-before=" von " data-after=""></span>
board-took-amount = Gegner nahm<span class="chosen-amount" data-before=" " data-after=""></span>

heap-letter = <span class="sr">Haufen </span><b>{ $heap }</b>
