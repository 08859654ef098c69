### The three courses, and the lessons in them. $course is "count", "win" or "why".

learn-title = Apprendre
learn-heading = Apprendre à gagner

course-title =
    { $course ->
        [count] Compter pour gagner
        [win] Gagner à Nim
       *[why] Pourquoi ça marche
    }
course-age = Dès { $age } ans environ
course-intro =
    { $course ->
        [count] Un seul tas, et une astuce qui gagne toujours. Il suffit de savoir compter.
        [win] Plusieurs tas. Apprends à battre un ordinateur qui ne se trompe jamais.
       *[why]
            Prouve que l’astuce de « Gagner à Nim » marche toujours. Puis utilise-la dans de
            nouveaux jeux.
    }
course-finished =
    { $course ->
        [count]
            <b>Tu sais compter pour gagner !</b> Joue au jeu de 21 avec quelqu’un, et laisse des
            rangées pleines. La suite, c’est <a href="{ $url }">Gagner à Nim</a>.
        [win]
            <b>Tu sais gagner à Nim !</b> Tu as battu le meilleur ordinateur sans aide. Découvre
            maintenant <a href="{ $url }">pourquoi ça marche</a>.
       *[why]
            <b>Tu sais pourquoi ça marche !</b> Tu l’as prouvé, et tu as gagné avec les valeurs.
            Essaie maintenant <a href="{ $url }">la partie du jour</a>.
    }
course-progress =
    { $won ->
        [one] { $won } gagnée sur { $count }
       *[other] { $won } gagnées sur { $count }
    }
course-start = Commencer
course-go-on = Continuer
course-go-on-with = Continuer : { $title }
course-all = Tous les parcours
course-climb = Maintenant, grimpe le plus haut possible

learn-won = ✓ Gagnée
learn-half-played = En cours
learn-quiz = Quiz
learn-more = D’autres façons d’apprendre
learn-race = On compte chacun son tour. Qui peut être sûr de dire 20 ?
learn-daily = Une nouvelle partie chaque jour, la même pour tout le monde.
learn-puzzles = Trois escaliers, et des énigmes à résoudre.
learn-analysis = Qui gagne dans n’importe quelle position, et pourquoi.
learn-charts = Où sont les pièges, et le motif qu’ils dessinent.
learn-worksheets = Des positions à imprimer pour une classe, avec le corrigé.
learn-proof = Pourquoi l’astuce marche toujours, en une page.
learn-teach = Pour les enseignants : huit séances pour une classe, et des fiches à imprimer.

learn-reset-link = Recommencer mes leçons
learn-reset = Oublier tes leçons ?
    .of = { $name } : oublier tes leçons ?
    .or-add =
        Quelqu’un d’autre veut apprendre ? <a href="{ $url }">Ajoute un joueur</a>, et garde tes leçons.
    .warning =
        Toutes les leçons que tu as gagnées ou commencées seront remises à zéro. Tes autres parties, tes
        escaliers, tes énigmes et ta série de jours restent. Tu ne pourras pas annuler.
    .confirm = Les oublier
    .cancel = Les garder
    .done = Les leçons sont remises à zéro.

lesson-heading = Leçon { $number } sur { $count } : { $title }
lesson-place = Leçon { $number } sur { $count }
lesson-show-idea = Voir l’idée
lesson-next = Leçon suivante
lesson-test = Passer le test
lesson-finish = Finir le parcours
lesson-list = Leçons

coach-key-move = <b>Bien joué !</b>
coach-slipped = <b>Bien tenté,</b> mais ce coup perd.
coach-take-back = L’annuler
coach-slipped-earlier = L’erreur était au coup { $number }.
coach-go-back = Y revenir
coach-wrong-side =
    { $starter ->
        [me] <b>Bien tenté,</b> mais jouer en premier fait perdre.
       *[opponent] <b>Bien tenté,</b> mais jouer en second fait perdre.
    }
coach-choose-again = Rechoisir
