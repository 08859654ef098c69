### The four steps of a hint: where the player can win, and where they are in a trap.

hint-won = <b>Sí,</b> desde aquí puedes ganar.
hint-lost = <b>Estás en una trampa:</b> ninguna jugada te asegura ganar.
hint-in-trap = Estás en una trampa.
hint-no-win = Ninguna jugada te asegura ganar.
hint-heap-won = Hay una jugada ganadora en el <b>montón { $heap }</b>.
hint-heap-lost = Tu mejor opción está en el <b>montón { $heap }</b>.
hint-move-won =
    { $heap ->
        [only] Para ganar, quita <b>{ $amount }</b>.
       *[other] Para ganar, quita <b>{ $amount } del montón { $heap }</b>.
    }
hint-move-lost =
    { $heap ->
        [only] Tu mejor opción es quitar <b>{ $amount }</b>.
       *[other]
            Tu mejor opción es quitar <b>{ $amount } del montón { $heap }</b>.
    }
hint-why-best-try = Con esta jugada es más fácil que tu rival se equivoque.

hint-ask-heap = ¿En qué montón?
hint-ask-best-try = ¿Mi mejor opción?
hint-ask-amount = ¿Cuántas?
hint-ask-why = ¿Por qué?
hint-ask-groups = Ver los grupos
hint-ask-rows = Ver las filas
