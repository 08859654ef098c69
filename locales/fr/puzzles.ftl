### The list of puzzles.

puzzles-title = Énigmes
puzzles-climbs = Jusqu’où vas-tu grimper ?
puzzles-today = L’énigme du jour
puzzles-intro =
    Dans chaque énigme, tu peux gagner. Trouve un coup qui laisse un piège à l’ordinateur : il sera
    obligé de perdre. Le lien d’une énigme montre les mêmes tas à tout le monde.
puzzles-easy = Deux ou trois petits tas, sans besoin de paquets.
puzzles-medium = Trois ou quatre tas, de 7 pierres au plus.
puzzles-hard = Quatre ou cinq tas, de 15 pierres au plus.
puzzles-start = <span class="sr">{ $level }, </span>{ $ending }
puzzles-solved =
    { $count ->
        [one] { $count } résolue
       *[other] { $count } résolues
    }

puzzle-number = Énigme { $number }
puzzle-shared-title = Énigme de Nim { $number } : trouve le coup gagnant
puzzle-open = Trouve le coup gagnant
puzzle-solved = Ce coup gagne !
puzzle-counted = ✓ Résolue
puzzle-not-counted-answer = Ne compte pas : tu as vu la réponse.
puzzle-not-counted-link = Ne compte pas : lien, ou cookies bloqués.
puzzle-not-counted-full = Ne compte pas : seules { $most } énigmes sont gardées.
puzzle-answer = La réponse
puzzle-failed = Pas celui-là
puzzle-refutation = <b class="opp">L’ordinateur</b> répond : { $amount } dans le tas { $heap }.
puzzle-why-solved = Pourquoi l’ordinateur est dans un piège
puzzle-why-failed = Pourquoi te voilà dans un piège
puzzle-next = Énigme suivante
puzzle-show-answer = Voir la réponse
puzzle-play-out = Jouer la suite
puzzle-skip = Passer
puzzle-levels = Niveaux
