### The daily game.

daily-title = Partida diaria
daily-of = Partida diaria, { $date }
daily-practice-of = Práctica, { $date }
daily-shared-title = La partida diaria de Nim: ¿primero o segundo?
daily-task = La máquina no falla, pero si eliges bien puedes ganarle. Vale tu primer intento.
daily-practice = Esto es práctica, así que no cuenta para tu racha.
daily-late = Este día ya pasó, así que su partida no cuenta para tu racha.
daily-ended = Ese día ya terminó, así que su partida no empezó. Aquí tienes la de hoy.
daily-going = Tu primer intento está en curso
daily-go-on = Continuar
daily-won = Ganaste al primer intento
daily-lost = Perdiste el primer intento
daily-given-up = Abandonaste el primer intento
daily-see-result = Ver tu resultado
daily-copy-help = Haz clic o mantén pulsado para seleccionarlo todo. No revela la solución.
daily-lesson = El truco de esta partida está en <a href="{ $url }">la lección «{ $title }»</a>.
daily-analysis =
    Ninguna lección usa la regla de esta partida. <a href="{ $url }">Mira quién la gana y por
    qué</a>.

daily-result-title = Nim diario { $date }
daily-result-won = Gané al primer intento
daily-result-lost = Esta vez ganó la máquina
daily-result-given-up = Esta vez abandoné
daily-result-streak = Racha: { $count }

daily-streak =
    { $count ->
        [0] Aún no tienes racha
        [one] Racha de { $count } día
       *[other] Racha de { $count } días
    }
daily-best-streak = Tu mejor racha: { $count }
daily-finish-yesterday =
    <a href="{ $url }">Termina la partida de ayer.</a> Si ganas, aún cuenta para tu racha.
daily-streak-help =
    Tu intento empieza cuando eliges ir primero o segundo. Si lo empiezas en su día y ganas, tu
    racha crece. Si lo empiezas más tarde, la victoria lleva (✓) y no cuenta. La partida del lunes
    es la más fácil, y la del domingo, la más difícil.
daily-learn = ¿No conoces el Nim? Primero <a href="{ $url }">aprende a ganar</a>.
daily-next = La próxima partida llega en { $hours } h { $minutes } min.
daily-today = La partida de hoy
daily-day-won = { $date }: ganada
daily-day-won-late = { $date }: ganada otro día
daily-day-lost = { $date }: perdida
daily-day-given-up = { $date }: abandonada
daily-day-going = { $date }: en curso

whole-date = { $weekday } { $day } de { $month } de { $year }
weekday =
    { $number ->
        [0] lunes
        [1] martes
        [2] miércoles
        [3] jueves
        [4] viernes
        [5] sábado
       *[6] domingo
    }
weekday-short =
    { $number ->
        [0] lun
        [1] mar
        [2] mié
        [3] jue
        [4] vie
        [5] sáb
       *[6] dom
    }
month =
    { $number ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
