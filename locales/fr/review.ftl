### A game looked back on. $moves is one or more moves, such as "2 from heap A or 1 from heap C".

review-title = Bilan

review-decided = Le coup { $number } a décidé de la partie
review-turned = Le coup { $number } a fait basculer la partie
review-slip-you =
    { $heap ->
        [only]
            <b class="own">Tu</b> en as pris { $amount }, et la victoire t’a échappé.
       *[other]
            <b class="own">Tu</b> en as pris { $amount } dans le tas { $heap }, et la victoire t’a
            échappé.
    }
review-slip-named =
    { $heap ->
        [only]
            <bdi class="{ $seat }">{ $name }</bdi> en a pris { $amount }, et la victoire lui a
            échappé.
       *[other]
            <bdi class="{ $seat }">{ $name }</bdi> en a pris { $amount } dans le tas { $heap }, et
            la
            victoire lui a échappé.
    }
review-better = Pour gagner, il fallait en prendre <b>{ $moves }</b>.
review-see-why = Voir pourquoi
review-earned =
    Au départ, tu ne pouvais pas gagner à coup sûr. Toutes tes occasions sont donc venues en
    continuant à jouer.
review-retry = Réessayer à partir de là
review-retry-help = Réessayer lance une nouvelle partie. Celle-ci ne change pas.
review-retry-help-optimal =
    Réessayer lance une nouvelle partie, contre Optimal. Celle-ci ne change pas.

review-no-moves = Pas encore de coup
    .text = Il n’y a pas de bilan à faire tant qu’aucun coup n’a été joué.
review-so-far = Aucune erreur jusqu’ici
    .text = Personne n’a raté de coup gagnant.
review-blameless = Tu n’as fait aucune erreur
    .text =
        Avec ce départ, tu ne pouvais pas gagner à coup sûr, et l’autre joueur n’a fait aucune
        erreur. En changeant qui commence, tu peux gagner.
review-wrong-side = Tout dépendait de qui commençait
    .text =
        { $starter ->
            [me] Tu as joué en premier, mais ce départ est un piège. En second, tu pouvais gagner.
           *[opponent]
                Tu as joué en second, mais ce départ n’est pas un piège. En premier, tu pouvais gagner.
        }
review-flawless = Aucune erreur
    .you = Tu pouvais gagner dès le départ, et tu as laissé un piège à chaque tour.
    .named =
        <bdi>{ $winner }</bdi> pouvait gagner dès le départ, et a laissé un piège à chaque tour.
        <bdi>{ $loser }</bdi> ne pouvait pas mieux faire.
    .before-traps = Tu pouvais gagner dès le départ, et tu n’as rien lâché.
review-rematch = Rejouer en changeant qui commence

review-who-was-winning = Qui pouvait gagner à coup sûr
review-at-start-you = Au départ : toi.
review-at-start-named = Au départ : <bdi>{ $name }</bdi>.
review-after-move-you = Après le coup { $number } : toi.
review-after-move-named = Après le coup { $number } : <bdi>{ $name }</bdi>.
review-changed-hands =
    { $count ->
       *[other] En tout, la victoire a changé de camp { $count } fois.
    }

review-moves = Coup par coup
review-kept = A laissé un piège
    .before-traps = A gardé la victoire
review-won = A gagné la partie
review-threw-away = A raté une victoire
review-nothing-to-keep = Était dans un piège
    .before-traps = N’avait pas de victoire sûre
review-move-better = Pour gagner, il fallait en prendre { $moves }.
review-analyse = Analyser<span class="sr"> la position au coup { $number }</span>
review-retry-move = Réessayer le coup { $number }
review-earlier = Coups précédents
review-later = Coups suivants
review-back = Retour à la partie
