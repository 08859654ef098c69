### The four steps of a hint, in a position that is won and in one that is lost.

hint-won = <b>Sí,</b> desde aquí puedes ganar.
hint-lost = Aquí <b>ninguna jugada gana</b> contra un juego perfecto.
hint-heap-won = Hay una jugada ganadora en el <b>montón { $heap }</b>.
hint-heap-lost = Ninguna jugada gana, pero la que más resiste está en el <b>montón { $heap }</b>.
hint-move-won =
    { $heap ->
        [only] Para ganar, quita <b>{ $amount }</b>.
       *[other] Para ganar, quita <b>{ $amount } del montón { $heap }</b>.
    }
hint-move-lost =
    { $heap ->
        [only] Ninguna jugada gana. La que más resiste es quitar <b>{ $amount }</b>.
       *[other]
            Ninguna jugada gana. La que más resiste es quitar
            <b>{ $amount } del montón { $heap }</b>.
    }
hint-why-toughest =
    { $heap ->
        [only] Quitar { $amount } deja la menor proporción de respuestas ganadoras.
       *[other]
            Quitar { $amount } del montón { $heap } deja la menor proporción de respuestas ganadoras.
    }

hint-ask-heap = ¿En qué montón?
hint-ask-toughest = ¿Cuál resiste más?
hint-ask-amount = ¿Cuántas?
hint-ask-why = ¿Por qué?
hint-ask-groups = Ver los grupos
