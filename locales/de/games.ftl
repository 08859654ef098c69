### The list of a player's games, and the score.

games-title = Deine Spiele
games-awaiting-heading = Spiele, in denen du am Zug bist
games-show-all = Alle Spiele zeigen
games-awaiting =
    { $count ->
        [one] Du bist in { $count } Spiel per Nachricht am Zug
       *[other] Du bist in { $count } Spielen per Nachricht am Zug
    }
games-awaiting-over = Du bist in { $count }+ Spielen per Nachricht am Zug
games-score = Wer wie oft gewonnen hat
games-none =
    Hier ist noch nichts. Ein Spiel erscheint, sobald du darin gezogen hast, und bleibt bei diesem
    Browser.
games-limit = höchstens { $most }
games-set = nur { $amounts }
games-now = jetzt { $position }
games-damaged = Unlesbares Spiel
    .status = Beschädigt
games-delete = Löschen
games-deleted-one = Das Spiel wurde gelöscht.
games-deleted-all = Alle deine Spiele und dein Fortschritt wurden gelöscht.
games-newest = Neueste
games-older = Ältere
games-delete-all = Alles löschen

ago-just-now = gerade eben
ago-minutes =
    { $count ->
        [one] vor { $count } Minute
       *[other] vor { $count } Minuten
    }
ago-hours =
    { $count ->
        [one] vor { $count } Stunde
       *[other] vor { $count } Stunden
    }
ago-days =
    { $count ->
        [one] vor { $count } Tag
       *[other] vor { $count } Tagen
    }
