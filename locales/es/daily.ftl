### The daily game.

daily-title = Partida diaria
daily-of = Partida diaria, { $date }
daily-shared-title = La partida diaria de Nim: ¿primero o segundo?
daily-task = La máquina no falla, pero uno de los lados puede ganarle. Vale tu primer intento.
daily-practice = Vale tu primer intento. Los demás son de práctica.
daily-going = Tu primer intento está en curso
daily-go-on = Continuar
daily-won = Ganaste al primer intento
daily-lost = Perdiste el primer intento
daily-see-result = Ver tu resultado
daily-copy-help = Haz clic o mantén pulsado para seleccionarlo todo. No revela la solución.

daily-result-title = Nim diario { $date }
daily-result-won = Gané al primer intento
daily-result-lost = Esta vez ganó la máquina
daily-result-streak = Racha: { $count }

daily-streak =
    { $count ->
        [0] Aún no tienes racha
        [one] Racha de { $count } día
       *[other] Racha de { $count } días
    }
daily-streak-help =
    Un intento empieza con tu primera jugada. Para la racha cuenta cada partida que empiezas en su
    día y ganas al primer intento. La del lunes es la más fácil, y la del domingo, la más difícil.
    También puedes jugar las de días anteriores.
daily-learn = ¿No conoces el Nim? Primero <a href="{ $url }">aprende a ganar</a>.
daily-next = La próxima partida llega en { $hours } h { $minutes } min, a medianoche UTC.
daily-today = La partida de hoy
daily-day-won = { $date }: ganada
daily-day-lost = { $date }: perdida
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
