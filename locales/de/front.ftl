### The row of links on the front page, for someone who has played before.

front-go-on = Weitermachen
front-lesson = Deine Lektion
front-lesson-place = { $number } von { $count }
front-lessons-all-won = Alle gewonnen!
front-daily = Tagesspiel
front-daily-played = Schon gespielt
front-climb = Treppe
front-try-it = Probier es
