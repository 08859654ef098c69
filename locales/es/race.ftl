race-name = Carrera al { $target }
race-ending =
    { $ending ->
        [normal] Gana quien dice { $target }.
       *[misere] Pierde quien dice { $target }.
    }
race-ending-if-stuck =
    { $ending ->
        [normal] Pierde quien no puede jugar.
       *[misere] Gana quien no puede jugar.
    }
race-ending-name =
    { $ending ->
        [normal] El último número gana
       *[misere] El último número pierde
    }
race-adds = Suma { $amounts } por turno.
    .brief = Suma { $amounts }
race-now = Ahora en el { $number }

race-how-to-move = Sales del 0. Elige un número y pulsa Ir.
race-keys =
    Ve a los números con <kbd>Tab</kbd> y pulsa <kbd>Espacio</kbd>. <kbd>←</kbd> <kbd>→</kbd> eligen
    uno y <kbd>Enter</kbd> te lleva allí.
race-prompt = Escribe el número al que vas y pulsa Enter:
race-go = Ir<span class="chosen-amount" data-before=" al " data-after=""></span>
race-go-to = Ir al { $number }
    .wins = Ir al { $number }, que gana
race-counter = Número
race-refused = Esa jugada no se hizo. Desde el { $number } puedes ir a: { $numbers }.

race-news-you = <b class="own">Tú</b> fuiste al { $number }.
race-news-named = <bdi class="{ $seat }">{ $name }</bdi> fue al { $number }.
race-said-last-you =
    { $ending ->
        [normal] Dijiste { $target }.
       *[misere] Dijiste { $target } y perdiste.
    }
race-said-last-named =
    { $ending ->
        [normal] <bdi>{ $name }</bdi> dijo { $target }.
       *[misere] <bdi>{ $name }</bdi> dijo { $target } y perdió.
    }
race-stuck = Desde el { $number } no hay jugada.

race-hint-ask = ¿Qué número?
race-hint-win = Para ganar, ve al <b>{ $number }</b>.
race-hint-try = Tu mejor opción es ir al <b>{ $number }</b>.
race-slip-you = <b class="own">Tú</b> fuiste al { $number } y dejaste escapar la victoria.
race-slip-named =
    <bdi class="{ $seat }">{ $name }</bdi> fue al { $number } y dejó escapar la victoria.
race-better = Se ganaba yendo al <b>{ $numbers }</b>.

race-why-steps =
    Un turno suma como máximo { $most }. Sume lo que sume un jugador, el otro puede hacer que los
    dos turnos sumen { $step }.
race-why-aim = Pierde quien dice { $target }, así que intenta llegar al { $number }.
race-why-count-back = Cuenta hacia atrás desde el { $number }, de { $step } en { $step }.
race-why-backwards =
    { $ending ->
        [normal]
            Piensa hacia atrás desde el final. Un número es una trampa si desde él ninguna jugada
            llega a una trampa.
       *[misere]
            Piensa hacia atrás desde el final, donde gana quien no puede jugar. Cualquier otro
            número es una trampa si desde él ninguna jugada llega a una trampa.
    }
race-why-traps = Las trampas están en: { $numbers }.
race-why-go = Así que ve al { $number }.
race-why-trapped = El { $number } es una de ellas, y desde ahí ninguna jugada llega a otra.

race-analysis-title = Carrera al { $target }, en el { $number }
race-analysis-follow-help = Elige adónde ir. Una estrella marca una trampa para tu rival.
race-analysis-play = Jugar desde el 0 contra Óptima
race-analysis-chart = Ver la tabla de toda la carrera
race-chart-task =
    { $ending ->
        [normal]
            Escribe <b>G</b> donde quien tiene el turno puede asegurarse la victoria, y <b>P</b>
            donde está en una trampa. Ve hacia atrás desde el { $target }, que lleva P porque el
            rival acaba de ganar. ¿Ves algún patrón?
       *[misere]
            Escribe <b>G</b> donde quien tiene el turno puede asegurarse la victoria, y <b>P</b>
            donde está en una trampa. Ve hacia atrás desde el { $target }, que lleva G porque el
            rival acaba de perder. ¿Ves algún patrón?
    }
race-chart-aim = Para ganar, di los números marcados con <b>P</b>.
race-chart-repeats = Hacia atrás desde el { $number }, el patrón se repite cada { $period }.
race-chart-link = Contar hacia arriba, como carrera

race-field-target = Meta, como 20
race-field-at = Número actual, como 5
race-field-limit = Máximo por turno, p. ej. 2
race-field-amounts = O solo estos, como 1 3 4
race-counting = Forma de contar
    .help =
        Para una carrera a otro número, elige «Hacia arriba». Escribe ese número en «A medida» y pon
        un límite por turno.
race-counting-down = Hacia abajo
    .note = Quitar piedras
race-counting-up = Hacia arriba
    .note = Carrera desde el 0
race-has-one-heap =
    Una carrera tiene un solo montón, cuyo tamaño es la meta. Elige un solo montón, o cuenta hacia
    abajo.
race-needs-limit =
    En una carrera hay que decir cuánto suma un turno. Rellena solo uno de los dos: un límite de 1 a
    { $most }, o una lista como 1 3 4.
race-not-by-message =
    Una carrera no se puede jugar por mensaje. Elige la máquina o un dispositivo compartido.
race-bad-target = Una carrera va hasta un solo número de 1 a { $most }, como 20.
race-bad-number = Esta carrera solo puede estar en un número de 0 a { $target }.
