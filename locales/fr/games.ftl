### The list of a player's games, and the score.

games-title = Tes parties
games-awaiting-heading = Parties où c’est à toi de jouer
games-show-all = Voir toutes les parties
games-awaiting =
    { $count ->
        [one] À toi dans { $count } partie par message
       *[other] À toi dans { $count } parties par message
    }
games-awaiting-over = À toi dans { $count }+ parties par message
games-score = Parties gagnées par chaque joueur
games-none =
    Rien pour l’instant. Une partie apparaît ici dès que tu y as joué un coup, et reste liée à ce
    navigateur.
games-limit = au plus { $most }
games-set = seulement { $amounts }
games-now = maintenant { $position }
games-damaged = Partie illisible
    .status = Endommagée
games-delete = Supprimer
games-deleted-one = La partie a été supprimée.
games-deleted-all = Toutes tes parties et ta progression ont été supprimées.
games-newest = Les plus récentes
games-older = Plus anciennes
games-delete-all = Tout supprimer

ago-just-now = à l’instant
ago-minutes =
    { $count ->
        [one] il y a { $count } minute
       *[other] il y a { $count } minutes
    }
ago-hours =
    { $count ->
        [one] il y a { $count } heure
       *[other] il y a { $count } heures
    }
ago-days =
    { $count ->
        [one] il y a { $count } jour
       *[other] il y a { $count } jours
    }
