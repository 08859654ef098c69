### The two courses, and the lessons in them.

learn-title = Apprendre
learn-heading = Apprendre à gagner
learn-main-intro =
    De courtes parties contre un ordinateur qui ne se trompe jamais. Tu peux toutes les gagner, et
    chacune demande une idée nouvelle.
learn-younger = Les plus jeunes peuvent commencer avec un seul tas.
learn-main-finished =
    Tu as battu Optimal avec les deux règles de fin, sans aide. Tu sais maintenant gagner toute
    partie de Nim qui peut l’être. Essaie <a href="{ $url }">la partie du jour</a>.
learn-one-heap = Un seul tas, pour les plus jeunes
    .intro = Il suffit de savoir compter. Pas besoin d’avoir fait le parcours ci-dessus.
    .finished = Tu as gagné toutes les parties à un seul tas. Essaie maintenant le parcours ci-dessus.
learn-progress =
    { $won ->
        [one] { $won } gagnée sur { $count }
       *[other] { $won } gagnées sur { $count }
    }
learn-start = Commencer ici
learn-go-on = Continuer : { $title }
learn-won = ✓ Gagnée
learn-half-played = Commencée
learn-more = D’autres façons d’apprendre
learn-daily = Une nouvelle partie chaque jour, la même pour tout le monde.
learn-puzzles = Trouve le coup gagnant.
learn-analysis = Qui gagne dans n’importe quelle position, et pourquoi.
learn-charts = Les positions perdantes, et le motif qu’elles dessinent.
learn-worksheets = Des positions à imprimer pour une classe, avec le corrigé.

lesson-heading = Leçon { $number } sur { $count } : { $title }
    .one-heap = Un tas, { $number } sur { $count } : { $title }
lesson-show-idea = Voir l’idée
lesson-next = Leçon suivante
lesson-test = Passer le test final
lesson-next-test = Et si la dernière perd ?
lesson-finish = Finir le parcours
lesson-list = Leçons

coach-key-move = <b>C’était le coup clé !</b>
coach-slipped = <b>Bien tenté,</b> mais ce coup laisse filer la victoire.
coach-take-back = L’annuler
coach-slipped-earlier = La victoire a filé plus tôt, au coup { $number }.
coach-go-back = Y revenir
coach-wrong-side =
    { $starter ->
        [me] <b>Bien tenté,</b> mais ici, jouer en premier perd.
       *[opponent] <b>Bien tenté,</b> mais ici, jouer en second perd.
    }
coach-choose-again = Rechoisir
