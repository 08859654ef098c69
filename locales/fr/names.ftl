### What things are called, wherever they appear.

ending-normal = La dernière gagne
    .meaning = Vise la dernière pierre.
    .with-set = Qui ne peut plus jouer perd.
    .brief = La dernière pierre gagne
ending-misere = La dernière perd
    .meaning = Évite la dernière pierre.
    .with-set = Qui ne peut plus jouer gagne.
    .brief = La dernière pierre perd
take-limit = Au plus { $most } par tour.
take-set = Prends { $amounts } par tour.

opponent-easy = Ordi Facile
    .note = Joue au hasard
opponent-medium = Ordi Moyen
    .note = Niveau débutant
opponent-optimal = Ordi Optimal
    .note = Aucune erreur
opponent-local = Même appareil
    .note = À deux, ici
opponent-message = Par message
    .note = Ton e-mail ou tchat

level-easy = Facile
level-medium = Moyen
level-hard = Difficile

move-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }

amount-from-heap =
    { $heap ->
        [only] { $amount }
       *[other] { $amount } dans le tas { $heap }
    }
either =
    { $number ->
       *[other] { $first } ou { $second }
    }

both = { $first } et { $second }
list-more = { $list }, { $next }
list-number = { $number }
list-range = { $first } à { $last }
