### The row of links on the front page, for someone who has played before.

front-go-on = Pour continuer
front-lesson = Ta leçon
front-lesson-place = { $number } sur { $count }
front-lessons-all-won = Toutes gagnées !
front-daily = Partie du jour
front-daily-played = Déjà jouée
front-climb = Escalier
front-try-it = Essaie
