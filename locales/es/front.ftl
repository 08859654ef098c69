### The row of links on the front page, for someone who has played before.

front-go-on = Para seguir
front-lesson = Tu lección
front-lesson-place = { $number } de { $count }
front-lessons-all-won = ¡Todas ganadas!
front-daily = Partida diaria
front-daily-played = Jugada hoy
front-climb = Escalera
front-try-it = Pruébala
