### Why a position is won or lost.

why-rounds =
    El máximo por turno es { $most }. Quite lo que quite un lado de un montón, el otro puede
    quitar lo que falte para { $round }. Las rondas completas de { $round } se anulan, y de cada
    montón solo cuenta lo que sobra.
why-one-left-over = Si sobra una, es como si fuera una piedra suelta.

why-lone-heap =
    { $ending ->
       *[normal] Por eso, en «La última gana», ganas si dejas siempre un múltiplo de { $round }.
        [misere]
            Por eso, en «La última pierde», ganas si dejas siempre una piedra más que un múltiplo de
            { $round }.
    }
why-lone-heap-won = Quien tiene el turno puede hacerlo.
why-lone-heap-lost = Justo eso le dejaron a quien tiene el turno.

why-singles = Ningún montón tiene más de una piedra, así que todo es cuestión de par o impar.
why-singles-counted =
    Ningún montón cuenta como más de una piedra, así que todo es cuestión de par o impar.
why-singles-aim =
    { $ending ->
       *[normal] En «La última gana», ganas si dejas un número par de piedras sueltas.
        [misere] En «La última pierde», ganas si dejas un número impar de piedras sueltas.
    }
why-singles-lost =
    { $count ->
        [0] Justo eso le dejaron a quien tiene el turno: ninguna, y cero es par.
       *[other] Justo eso le dejaron a quien tiene el turno: { $count }.
    }
why-singles-won = Quien tiene el turno se encuentra con { $count } y quita una.
why-singles-none-yet = Aún no hay ninguna, pero al quitar { $most } de cualquier montón aparece una.

why-only-heap = Solo un montón tiene piedras, y quien tiene el turno puede quitarlas todas.
why-only-heap-counted =
    Solo un montón tiene piedras que cuentan, y quien tiene el turno puede quitar todas las que
    cuentan.
why-one-big-heap =
    { $count ->
        [0] Solo un montón tiene más de una piedra.
        [one] Solo un montón tiene más de una piedra, y además hay { $count } piedra suelta.
       *[other] Solo un montón tiene más de una piedra, y además hay { $count } piedras sueltas.
    }
why-one-big-heap-counted =
    { $count ->
        [0] Solo un montón cuenta como más de una piedra.
        [one] Solo un montón cuenta como más de una piedra, y además hay { $count } piedra suelta.
       *[other] Solo un montón cuenta como más de una piedra, y además hay { $count } piedras sueltas.
    }
why-cut-it-down =
    { $ending ->
       *[normal]
            Quien tiene el turno puede reducirlo a una piedra o a ninguna, para dejar un
            número par de piedras sueltas. En «La última gana», así se gana.
        [misere]
            Quien tiene el turno puede reducirlo a una piedra o a ninguna, para dejar un
            número impar de piedras sueltas. En «La última pierde», así se gana.
    }

why-twins = Los montones forman parejas de igual tamaño, así que toda jugada tiene respuesta.
why-twins-reply =
    { $ending ->
       *[normal] El otro lado vuelve a igualar la pareja, y así se lleva la última piedra.
        [misere]
            Si solo queda un montón grande, el otro lado deja un número impar de piedras sueltas.
            Hasta entonces, vuelve a igualar la pareja.
    }
why-one-two-three =
    { $ending ->
       *[normal]
            Los montones de 1, 2 y 3 son una trampa. Se quite lo que se quite, el otro lado puede
            dejar solo dos montones iguales y luego copiar cada jugada.
        [misere]
            Los montones de 1, 2 y 3 son una trampa. Se quite lo que se quite, el otro lado puede
            dejar dos montones de 2 o un número impar de piedras sueltas.
    }
why-trap =
    { $position } es una trampa, como 1, 2 y 3. Se quite lo que se quite, el otro lado puede dejar
    una trampa más pequeña o ganar de forma más sencilla, por ejemplo dejando dos montones iguales.
why-paired =
    Divide cada montón en grupos como 8, 4, 2 y 1, de mayor a menor. Todos los grupos tienen pareja,
    y cualquier jugada rompe alguna.
why-paired-reply =
    { $ending ->
       *[normal] El otro lado vuelve a emparejarlo todo, y así se lleva la última piedra.
        [misere]
            Si solo queda un montón grande, el otro lado deja un número impar de piedras sueltas.
            Hasta entonces, vuelve a emparejarlo todo.
    }

why-unpaired =
    Divide cada montón en grupos como 8, 4, 2 y 1, de mayor a menor. Grupos sin pareja: { $sizes }.
    Eso se arregla en un montón que tenga el mayor grupo sin pareja.
why-size = uno de { $size }

why-needs-no-groups =
    Para emparejar los grupos de los demás, el montón { $heap } no necesita ninguno, así que quita
    { $amount }.
why-needs-one-group =
    Para emparejar los grupos de los demás, el montón { $heap } solo necesita { $size }, así que
    quita { $amount }.
why-needs-groups =
    Para emparejar los grupos de los demás, el montón { $heap } necesita { $sum }, así que quita
    { $amount }.
why-until-the-endgame =
    En «La última pierde», empareja solo hasta que quede un único montón grande. Entonces deja un
    número impar de piedras sueltas.

why-no-shortcut =
    En «La última pierde» no hay atajo para una lista de cantidades, así que se prueban todas las
    posiciones más pequeñas.
why-work-up =
    { $ending ->
       *[normal]
            Razona desde el final, donde pierde quien no puede jugar. Una posición es ganadora si
            alguna jugada deja una perdedora, y es perdedora si todas las jugadas dejan una ganadora.
        [misere]
            Razona desde el final, donde gana quien no puede jugar. Cualquier otra posición es
            ganadora si alguna jugada deja una perdedora, y es perdedora si todas las jugadas dejan
            una ganadora.
    }
why-lost-heaps = Tamaños perdedores de un montón, hasta { $size }: { $sizes }.
why-leaves-lost =
    { $heap ->
        [only] Quitar { $amount } deja { $position }, una posición perdedora.
       *[other] Quitar { $amount } del montón { $heap } deja { $position }, una posición perdedora.
    }
why-all-leave-won = Desde aquí, todas las jugadas dejan una posición ganadora.

why-values =
    Con una lista de cantidades, de cada montón cuenta su valor, no su tamaño. Un montón sin jugada
    posible vale 0. En los demás, el valor es el menor al que no se puede llegar con una
    jugada. La tabla muestra tamaño → valor de cada montón, cuando son distintos.
why-values-split = Divide cada valor en grupos como 4, 2 y 1, de mayor a menor.
why-values-paired =
    Todos los grupos tienen pareja, y cualquier jugada cambia un valor, así que rompe alguna pareja.
why-values-unpaired =
    Hay algún grupo sin pareja. Quitar { $amount } del montón { $heap } lo deja en { $size }, cuyo
    valor es { $value }, y entonces todos tienen pareja.

groups-heading = Los montones, en grupos
groups-caption =
    En binario se escribe 1 si hay grupo y 0 si no. La suma nim es la suma de los tamaños sin pareja.
groups-caption-endgame = Los montones, en grupos. Las parejas no deciden este final de partida.
groups-heap = Montón
groups-size = { $size }
groups-binary = Binario
groups-nim-sum = Suma nim { $sum }
groups-odd = sin par
groups-paired = en par

drawn-groups-now = Ahora
drawn-groups-now-paired = Te toca con todo en parejas: romperás alguna
drawn-groups-then = Luego
drawn-groups-paired = { $size } en par
drawn-groups-odd = { $size } sin par
drawn-groups-heap = El montón { $heap } es { $sum }.
drawn-groups-some-odd = Grupos sin pareja: { $sizes }.
drawn-groups-all-paired = Todos los grupos tienen pareja.
drawn-groups-stone = Quitar { $amount } del montón { $heap } y dejar { $sum }. { $verdict }
