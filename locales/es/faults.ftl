### Why a pasted message is refused.

fault-at = Línea { $line }: { $cause } (la línea dice «<bdi>{ $quote }</bdi>»).

fault-nothing-found =
    El mensaje no se puede usar: no tiene ninguna jugada ni posición que se pueda leer, así que
    escribe la jugada como «Pile B: remove 2» y cada montón como «Pile B: ||| (3)».
    Solo se lee el inglés.
fault-unreadable-move = aquí no se entiende ninguna jugada; escríbela como «Pile B: remove 2»
fault-uncertain-move =
    no está claro cuál es la jugada; escribe solo la jugada, como en
    «Pile B: remove 2»
fault-unreadable-pile =
    no se entiende el montón { $pile }; escríbelo como «Pile { $pile }: ||| (3)» o, si es una
    jugada, como «Pile B: remove 2»
fault-numbered-piles =
    los montones deben llevar letras, como en «Pile A: ||| (3)», porque hay quien cuenta desde 0 y
    quien cuenta desde 1
fault-piles-in-columns =
    los montones no pueden ir en columnas; pon cada uno en una línea, como en «Pile A: ||| (3)»
fault-unreadable-limit =
    el límite por turno debe ser un solo número de 1 a { $most }, o una lista completa en una
    línea, como en «Take limit: exactly 1, 3 or 4 a turn».
fault-too-many-piles =
    una partida puede tener como máximo { $most } montones, con letras a partir de la A
fault-too-many-stones = un montón puede tener como máximo { $most } piedras
fault-too-many-messages = un hilo puede tener como máximo { $most } mensajes; envía solo el último
fault-too-many-lines =
    El mensaje no se puede usar: tiene más de { $most } líneas, así que envía solo la parte más
    reciente.
fault-escaped-line-break = «\n» no es un salto de línea; pon cada montón en su propia línea
fault-unreadable-ending =
    el final no está claro; escribe «last to take wins» o «last to take loses»
fault-undecoded =
    se perdió un carácter por una codificación de texto equivocada; guarda el mensaje como UTF-8 o
    escribe la línea de nuevo

fault-tally-disagrees =
    { $marks ->
        [one] el montón { $pile } muestra { $marks } marca, pero dice { $count }
       *[other] el montón { $pile } muestra { $marks } marcas, pero dice { $count }
    }
fault-total-disagrees = los montones suman { $sum }, pero el total dice { $total }
fault-state-disagrees =
    quitar { $amount } de { $pile } deja { $leaves }, pero el mensaje muestra
    { $shows }
fault-pile-disagrees = el montón { $pile } tiene { $has }, pero el mensaje muestra { $shows }
fault-skips-pile = falta el montón { $pile }, y hay que incluir hasta los montones vacíos
fault-repeats-pile = el montón { $pile } aparece dos veces
fault-extra-pile = esta partida no tiene montón { $pile }
fault-both-endings = se nombran los dos finales, el normal y el misère; deja solo uno
fault-two-limits = se dan dos límites por turno distintos; deja solo uno
fault-two-starters = se dice que empiezan los dos jugadores; deja solo uno
fault-two-moves =
    hay dos jugadas, { $first-amount } de { $first-pile } y
    { $second-amount } de { $second-pile }, y en cada turno se hace solo una
fault-two-positions = no está claro cuál es la posición más reciente; deja solo esa

fault-pile-grew = el montón { $pile } ha crecido desde la posición citada, donde tenía { $was }

fault-game-over = la partida ya terminó
fault-no-such-pile = no existe el montón { $pile }
fault-takes-nothing = en cada jugada hay que quitar al menos una piedra
fault-too-few =
    { $count ->
        [0] el montón { $pile } está vacío
       *[other] el montón { $pile } solo tiene { $count }
    }
fault-over-limit = en esta partida, una jugada puede quitar como máximo { $most }
fault-not-in-set = en esta partida, una jugada debe quitar { $amounts }

fault-no-position =
    El mensaje no se puede usar: tiene una jugada, pero no la posición, así que escribe después de
    ella todos los montones, como en «Pile A: ||| (3)».
fault-state-above-move =
    los montones están antes de la jugada; ponlos debajo, tal como quedan después de ella
fault-sender-goes-first = empiezas tú, así que añade tu jugada, como en «Pile B: remove 2»

fault-sender-resigns = quien envía el mensaje se rinde, así que no hay jugada que hacer

fault-other-ending =
    { $ending ->
       *[normal] indica el otro final, y el de esta partida es «La última gana»
        [misere] indica el otro final, y el de esta partida es «La última pierde»
    }
fault-unwanted-limit = indica un límite por turno, y esta partida no tiene ninguno
fault-other-limit = indica otro límite por turno, y el de esta partida es { $most }
fault-other-set = permite otras cantidades, y en esta partida cada jugada quita { $amounts }
fault-two-piles-changed =
    cambiaron los montones { $first } y { $second }, y en una jugada se quita de uno solo
fault-not-their-turn = no coincide con esta partida, en la que ahora te toca a ti
fault-starts-another-game =
    El mensaje empieza una partida nueva, con montones distintos de los iniciales de esta.
fault-resigns-another-game =
    quien envía el mensaje se rinde, pero los montones no son los de esta partida, así que
    comprueba de qué partida se trata
fault-after-the-end = Esta partida ya terminó, así que el mensaje no cambia nada en ella.
