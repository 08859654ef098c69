### Why a position is a trap, or how to leave one. Several of these stand in a row.

why-rows =
    El máximo por turno es { $most }, así que el turno siguiente siempre puede completar { $row }.
why-last-apart =
    { $count ->
        [0] La última piedra pierde, así que apártala. No queda ninguna más.
        [one] La última piedra pierde, así que apártala. Queda { $count }.
       *[other] La última piedra pierde, así que apártala. Quedan { $count }.
    }
why-extra =
    { $extra ->
        [0] Una fila completa tiene { $row }, así que con { $count } no sobra ninguna.
        [one] Una fila completa tiene { $row }, así que con { $count } sobra { $extra } piedra.
       *[other] Una fila completa tiene { $row }, así que con { $count } sobran { $extra } piedras.
    }
why-take-extra =
    { $ending ->
       *[normal] Quita { $amount }. Así dejas { $left }, que es una trampa.
        [misere] Quita { $amount }. Contando la última piedra, dejas { $left }, que es una trampa.
    }
why-only-rows = Toda jugada empieza una fila, y la jugada siguiente puede terminarla.
why-rows-do-not-matter = Por eso las filas completas de { $row } no importan.
why-extras = Las piedras sobrantes son { $extras }.

why-only-heap =
    { $ending ->
       *[normal] Solo queda un montón. Quita { $amount }, y la última piedra es tuya.
        [misere] Solo queda un montón. Quita { $amount } y deja solo la última piedra.
    }
why-singles =
    { $counting ->
       *[stones] Solo quedan piedras sueltas: en total, { $count }.
        [extra] En ningún montón sobra más de una piedra, y el total de sobrantes es { $count }.
    }
why-one-big-heap =
    { $counting ->
       *[stones] Solo el montón { $heap } tiene más de una piedra.
        [extra] Solo en el montón { $heap } sobra más de una piedra.
    }
why-singles-aim =
    { $ending ->
       *[normal] En «La última gana», un número par de piedras sueltas es una trampa.
        [misere] En «La última pierde», un número impar de piedras sueltas es una trampa.
    }
why-single-extras-aim =
    En «La última pierde», un número impar de montones con una sobrante cada uno es una trampa.
why-take-to-singles =
    { $heap ->
        [only] Quita { $amount }, y ese número será { $count }.
       *[other] Quita { $amount } del montón { $heap }, y ese número será { $count }.
    }
why-until-the-end =
    { $counting ->
       *[stones]
            En «La última pierde», esto sirve hasta que solo un montón tenga más de una piedra.
            Entonces deja un número impar de piedras sueltas.
        [extra]
            En «La última pierde», esto sirve hasta que solo en un montón sobre más de una piedra.
            Entonces deja un número impar de montones con una sobrante cada uno.
    }

why-twins =
    { $counting ->
       *[stones]
            Los montones son iguales de dos en dos. Tras cualquier jugada, la siguiente puede
            copiarla.
        [extra]
            Las sobrantes son iguales de dos en dos. Tras cualquier jugada, la siguiente puede
            arreglarlo.
    }
why-two-twos =
    Dos montones de 2 son una trampa. Tras cualquier jugada, la siguiente puede dejar una sola
    piedra.
why-one-two-three =
    { $ending ->
       *[normal]
            Los montones de 1, 2 y 3 son una trampa. Tras cualquier jugada, la siguiente puede dejar
            solo dos montones iguales.
        [misere]
            Los montones de 1, 2 y 3 son una trampa. Tras cualquier jugada, la siguiente puede dejar
            dos montones de 2 o un número impar de piedras sueltas.
    }
why-trap =
    { $position } es una trampa, como 1, 2 y 3. Tras cualquier jugada, la siguiente puede dejar
    una trampa menor.

why-split =
    { $counting ->
       *[stones] Divide cada montón en grupos de 1, 2, 4, 8…, empezando por el mayor.
        [extra]
            Divide las piedras sobrantes de cada montón en grupos de 1, 2, 4, 8…, empezando por el
            mayor.
        [values] Divide los valores en grupos de 1, 2, 4, 8…, empezando por el mayor.
    }
why-alone =
    { $count ->
        [one] Hay un grupo sin pareja: { $groups }.
       *[other] Estos grupos no tienen pareja: { $groups }.
    }
why-none-alone = Todos los grupos tienen pareja.
why-no-way-out = Cualquier jugada deja un grupo sin pareja, y la siguiente puede arreglarlo.
why-take-alone = El montón { $heap } tiene un grupo así: quita { $amount }.
why-cover =
    { $needed ->
        [0] Si tapas el montón { $heap }, no queda ningún grupo sin pareja.
       *[other]
            Tapa el montón { $heap } y vuelve a emparejar. Lo que queda sin pareja suma { $needed }.
    }
why-mend =
    { $counting ->
       *[stones] Por eso, quita { $amount } y deja { $left }.
        [extra]
            { $needed ->
                [0] Por eso, quita { $amount } y deja { $left }. Ahí no sobra ninguna.
                [one] Por eso, quita { $amount } y deja { $left }. Ahí sobra { $needed }.
               *[other] Por eso, quita { $amount } y deja { $left }. Ahí sobran { $needed }.
            }
        [values] Por eso, quita { $amount } y deja { $left }, que tiene el valor { $needed }.
    }
why-mended = Después, ningún grupo queda sin pareja.

why-work-backwards =
    { $ending ->
       *[normal]
            Piensa hacia atrás, desde el final. Una posición es una trampa si desde ella ninguna
            jugada deja una trampa.
        [misere]
            Piensa hacia atrás, desde el final, donde gana quien no puede jugar. Cualquier otra
            posición es una trampa si desde ella ninguna jugada deja una trampa.
    }
why-traps = Trampas hasta el { $count }: { $traps }.
why-leaves-trap =
    { $heap ->
        [only] Quitar { $amount } deja { $position }, que es una trampa.
       *[other] Quitar { $amount } del montón { $heap } deja { $position }, que es una trampa.
    }
why-so-no-trap = Por eso el { $count } no es una trampa.
why-moves-from = Desde el { $count }, una jugada deja { $lefts }.
why-so-trap =
    { $moves ->
        [one] Eso no es una trampa, así que el { $count } sí lo es.
       *[other] Ninguno es una trampa, así que el { $count } sí lo es.
    }
why-leaves-no-trap = Ninguna jugada deja una trampa, así que esto es una trampa.

why-values =
    Con esta regla, cada montón tiene un valor y es como ese número de piedras en el Nim de
    siempre.
why-values-are = Los valores son { $values }.
why-value-found =
    { $moves ->
        [one]
            Ese tiene el valor { $values }. El primer número que falta es el { $value }, así que ese
            es el valor aquí.
       *[other]
            Esos tienen los valores { $values }. El primer número que falta es el { $value }, así
            que ese es el valor aquí.
    }
why-value-of-stuck = Desde el { $count } no hay jugada, así que su valor es 0.

groups-heading = Los montones, en grupos
groups-caption =
    En binario se escribe 1 si hay grupo y 0 si no. Los grupos sin pareja, sumados, dan la suma nim.
groups-heap = Montón
groups-size = { $size }
groups-binary = Binario
groups-nim-sum = Suma nim { $sum }
groups-one-alone = uno sin pareja
groups-none-alone = con pareja

drawn-groups-now = Ahora
drawn-groups-then = Luego
drawn-groups-alone = { $group }: solo
drawn-groups-trap = Todos con pareja: estás en una trampa
drawn-groups-stopped = Los grupos ya no sirven. Cuenta las piedras sueltas.
drawn-groups-heap =
    { $heap ->
        [only] El montón es <bdi dir="ltr">{ $sum }</bdi>.
       *[other] El montón { $heap } es <bdi dir="ltr">{ $sum }</bdi>.
    }
drawn-groups-stone = Quitar { $amount } del montón { $heap } y dejar { $sum }. { $verdict }

drawn-rows =
    { $heap ->
        [only] Filas completas de { $row }: { $rows }. Piedras sobrantes: { $extra }.
       *[other]
            Montón { $heap }. Filas completas de { $row }: { $rows }. Piedras sobrantes: { $extra }.
    }
drawn-marked-stone = Debajo está la piedra marcada.
drawn-value = valor { $value }
drawn-extra =
    { $extra ->
        [one] sobra { $extra }
       *[other] sobran { $extra }
    }

small-chart-traps = Piedras del montón. ✕ es una trampa y · no lo es.
small-chart-values = Piedras de un montón, con su valor debajo
small-chart-trap = trampa
small-chart-no-trap = no es trampa
