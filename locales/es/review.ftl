### A game looked back on.

review-title = Repaso

review-decided = La jugada { $number } decidió la partida
review-turned = La jugada { $number } cambió el rumbo de la partida
review-slip-you =
    { $heap ->
        [only]
            <b class="own">Tú</b> quitaste { $amount } y dejaste escapar la victoria.
       *[other]
            <b class="own">Tú</b> quitaste { $amount } del montón { $heap } y dejaste escapar la
            victoria.
    }
review-slip-named =
    { $heap ->
        [only]
            <bdi class="{ $seat }">{ $name }</bdi> quitó { $amount } y dejó escapar la victoria.
       *[other]
            <bdi class="{ $seat }">{ $name }</bdi> quitó { $amount } del montón { $heap } y dejó
            escapar la victoria.
    }
review-better = Se ganaba quitando <b>{ $moves }</b>.
review-see-why = Ver por qué
review-earned =
    La posición inicial no se podía ganar contra un juego perfecto, así que cada oportunidad que
    tuviste te la ganaste por seguir jugando.
review-retry = Reintentar desde ahí
review-retry-help = Al reintentar empieza una partida nueva. Esta queda como está.
review-retry-help-optimal =
    Al reintentar empieza una partida nueva, contra Óptima. Esta queda como está.

review-no-moves = Aún no hay jugadas
    .text = No hay nada que repasar hasta que se haga una jugada.
review-so-far = Sin errores por ahora
    .text = Ninguna jugada ha cambiado quién tiene las de ganar.
review-blameless = No hiciste nada mal
    .text =
        Esta posición inicial no se podía ganar contra un juego perfecto, y tu rival no se equivocó.
        Desde el otro lado sí se puede ganar.
review-wrong-side = Todo se decidió al elegir quién empezaba
    .text =
        { $starter ->
            [me] Empezaste tú, y esta posición inicial la gana quien va después.
           *[opponent] Empezó tu rival, y esta posición inicial la gana quien empieza.
        }
review-flawless = Sin errores
    .you = Tenías las de ganar desde el principio y no dejaste escapar la victoria.
    .named =
        <bdi>{ $winner }</bdi> tenía las de ganar desde el principio y no dejó escapar la victoria.
        <bdi>{ $loser }</bdi> no podía haberlo hecho mejor.
review-rematch = Revancha, y que empiece el otro lado

review-favourites = Quién tenía las de ganar
review-at-start-you = Al principio: Tú.
review-at-start-named = Al principio: <bdi>{ $name }</bdi>.
review-after-move-you = Tras la jugada { $number }: Tú.
review-after-move-named = Tras la jugada { $number }: <bdi>{ $name }</bdi>.
review-changed-hands =
    { $count ->
        [one] En total, la victoria cambió de manos { $count } vez.
       *[other] En total, la victoria cambió de manos { $count } veces.
    }

review-moves = Jugada a jugada
review-kept = Conservó la victoria
review-threw-away = La dejó escapar
review-nothing-to-keep = Sin victoria que conservar
review-move-better = Se ganaba quitando { $moves }.
review-analyse = Analizar<span class="sr"> la posición de la jugada { $number }</span>
review-retry-move = Reintentar la jugada { $number }
review-earlier = Jugadas anteriores
review-later = Jugadas siguientes
review-back = Volver a la partida
