### The four steps of a hint: where the player can win, and where they are in a trap.

hint-won = <b>Ja,</b> von hier aus kannst du gewinnen.
hint-lost = <b>Du sitzt in der Falle:</b> Kein Zug gewinnt sicher.
hint-in-trap = Du sitzt in der Falle.
hint-no-win = Kein Zug gewinnt sicher.
hint-heap-won = In <b>Haufen { $heap }</b> steckt ein Gewinnzug.
hint-heap-lost = Die beste Chance bietet <b>Haufen { $heap }</b>.
hint-move-won =
    { $heap ->
        [only] Nimm <b>{ $amount }</b>, um zu gewinnen.
       *[other] Nimm <b>{ $amount } von Haufen { $heap }</b>, um zu gewinnen.
    }
hint-move-lost =
    { $heap ->
        [only] Die beste Chance: Nimm <b>{ $amount }</b>.
       *[other]
            Die beste Chance: Nimm <b>{ $amount } von Haufen { $heap }</b>.
    }
hint-why-best-try = Nach diesem Zug macht der andere am ehesten einen Fehler.

hint-ask-heap = Welcher Haufen?
hint-ask-best-try = Was ist die beste Chance?
hint-ask-amount = Wie viele?
hint-ask-why = Warum?
hint-ask-groups = Gruppen zeigen
hint-ask-rows = Reihen zeigen
