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
    Al principio no tenías la victoria segura. Así que cada oportunidad que tuviste llegó por seguir
    jugando.
review-retry = Reintentar desde ahí
review-retry-help = Al reintentar empieza una partida nueva. Esta queda como está.
review-retry-help-optimal =
    Al reintentar empieza una partida nueva, contra Óptima. Esta queda como está.

review-no-moves = Aún no hay jugadas
    .text = No hay nada que repasar hasta que se haga una jugada.
review-so-far = Sin errores por ahora
    .text = Nadie ha dejado escapar una jugada ganadora.
review-blameless = No hiciste nada mal
    .text =
        Con este comienzo no tenías la victoria segura, y tu rival no se equivocó. Si cambias quién
        empieza, puedes ganar.
review-wrong-side = Todo se decidió al elegir quién empezaba
    .text =
        { $starter ->
            [me] Empezaste tú, pero esta posición es una trampa. Jugando en segundo lugar podías ganar.
           *[opponent] Empezó tu rival, pero esta posición no es una trampa. Empezando tú podías ganar.
        }
review-flawless = Sin errores
    .you = Podías ganar desde el principio y dejaste una trampa en cada turno.
    .named =
        <bdi>{ $winner }</bdi> podía ganar desde el principio y dejó una trampa en cada turno.
        <bdi>{ $loser }</bdi> no podía haberlo hecho mejor.
    .before-traps = Podías ganar desde el principio y no lo dejaste escapar.
review-rematch = Otra vez, cambiando quién empieza

review-who-was-winning = Quién podía asegurarse la victoria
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
review-kept = Dejó una trampa
    .before-traps = Mantuvo la victoria
review-won = Ganó la partida
review-threw-away = Dejó escapar la victoria
review-nothing-to-keep = Estaba en una trampa
    .before-traps = No tenía victoria segura
review-move-better = Se ganaba quitando { $moves }.
review-analyse = Analizar<span class="sr"> la posición de la jugada { $number }</span>
review-retry-move = Reintentar la jugada { $number }
review-earlier = Jugadas anteriores
review-later = Jugadas siguientes
review-back = Volver a la partida
