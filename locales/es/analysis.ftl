### Analysis of any position.

analysis-title = Análisis
analysis-title-of = { $position }, { $ending }: Análisis
analysis-heading-of = Análisis de <span class="position">{ $position }</span>

analysis-over = La partida terminó
analysis-last-stone-won = Gana quien acaba de quitar la última piedra.
analysis-last-stone-lost = Pierde quien acaba de quitar la última piedra.
analysis-stuck-and-won =
    No se puede quitar ninguna cantidad permitida, así que gana quien tiene el turno.
analysis-stuck-and-lost =
    No se puede quitar ninguna cantidad permitida, así que pierde quien tiene el turno.
analysis-mover-wins = Gana quien tiene el turno
analysis-mover-loses = Pierde quien tiene el turno
analysis-no-winning-move = Ninguna jugada gana contra un juego perfecto.
analysis-winning-move =
    { $heap ->
        [only]
            <a href="{ $url }">Quitar { $amount }</a> y dejar
            <span class="position">{ $position }</span>
       *[other]
            <a href="{ $url }">Quitar { $amount } del montón { $heap }</a> y dejar
            <span class="position">{ $position }</span>
    }

analysis-follow = Explora una jugada
analysis-follow-help = Elige cuántas quitar. La estrella señala una jugada ganadora.
analysis-option =
    { $heap ->
        [only] Quitar { $amount }
       *[other] Quitar { $amount } del montón { $heap }
    }
analysis-winning-option =
    { $heap ->
        [only] Quitar { $amount }: jugada ganadora
       *[other] Quitar { $amount } del montón { $heap }: jugada ganadora
    }
analysis-play = Jugarla contra Óptima
analysis-let-optimal-start = Que empiece Óptima
analysis-chart = Ver la tabla de todas las posiciones hasta esta
analysis-share = Compartir esta posición

analysis-another = Otra posición
analysis-heaps = Montones, como 3 4 5
analysis-submit = Analizar
