### The four steps of a hint, in a position that is won and in one that is lost.

hint-won = <b>Ja,</b> von hier aus kannst du gewinnen.
hint-lost = Gegen perfektes Spiel <b>gewinnt hier kein Zug</b>.
hint-heap-won = In <b>Haufen { $heap }</b> steckt ein Gewinnzug.
hint-heap-lost = Kein Zug gewinnt, aber die beste Chance bietet <b>Haufen { $heap }</b>.
hint-move-won =
    { $heap ->
        [only] Nimm <b>{ $amount }</b>, um zu gewinnen.
       *[other] Nimm <b>{ $amount } von Haufen { $heap }</b>, um zu gewinnen.
    }
hint-move-lost =
    { $heap ->
        [only] Kein Zug gewinnt. Die beste Chance: Nimm <b>{ $amount }</b>.
       *[other] Kein Zug gewinnt. Die beste Chance: Nimm <b>{ $amount } von Haufen { $heap }</b>.
    }
hint-why-toughest =
    { $heap ->
        [only] Nimmst du { $amount }, hat die Gegenseite den kleinsten Anteil an Gewinnzügen.
       *[other]
            Nimmst du { $amount } von Haufen { $heap }, hat die Gegenseite den kleinsten Anteil an
            Gewinnzügen.
    }

hint-ask-heap = Welcher Haufen?
hint-ask-toughest = Was ist die beste Chance?
hint-ask-amount = Wie viele?
hint-ask-why = Warum?
hint-ask-groups = Gruppen zeigen
