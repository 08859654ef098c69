### The list of a player's games, and the score.

games-title = Tus partidas
games-awaiting-heading = Partidas en las que te toca
games-show-all = Ver todas las partidas
games-awaiting =
    { $count ->
        [one] Te toca en { $count } partida por mensaje
       *[other] Te toca en { $count } partidas por mensaje
    }
games-awaiting-over = Te toca en { $count }+ partidas por mensaje
games-score = Partidas ganadas por cada jugador
games-none =
    Aún no hay nada. Una partida aparece aquí cuando haces una jugada en ella, y queda asociada a
    este navegador.
games-limit = máximo { $most }
games-set = solo { $amounts }
games-now = ahora { $position }
games-damaged = Partida ilegible
    .status = Dañada
games-delete = Borrar
games-deleted-one = Se borró la partida.
games-deleted-all = Se borraron todas tus partidas y tu progreso.
games-newest = Más recientes
games-older = Anteriores
games-delete-all = Borrarlo todo

ago-just-now = hace un momento
ago-minutes =
    { $count ->
        [one] hace { $count } minuto
       *[other] hace { $count } minutos
    }
ago-hours =
    { $count ->
        [one] hace { $count } hora
       *[other] hace { $count } horas
    }
ago-days =
    { $count ->
        [one] hace { $count } día
       *[other] hace { $count } días
    }
