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
            <bdi class="{ $seat }">{ $name }</bdi> en a pris { $amount }, et la victoire lui a échappé.
       *[other]
            <bdi class="{ $seat }">{ $name }</bdi> en a pris { $amount } dans le tas { $heap }, et la
            victoire lui a échappé.
    }
review-better = Pour gagner, il fallait en prendre <b>{ $moves }</b>.
review-see-why = Voir pourquoi
review-earned =
    Le départ était perdant contre un jeu parfait : chaque occasion que tu as eue, tu l’as méritée en
    continuant à jouer.
review-retry = Réessayer à partir de là
review-retry-help = Réessayer lance une nouvelle partie. Celle-ci ne change pas.
review-retry-help-optimal = Réessayer lance une nouvelle partie, contre Optimal. Celle-ci ne change pas.

review-no-moves = Pas encore de coup
    .text = Il n’y a pas de bilan à faire tant qu’aucun coup n’a été joué.
review-so-far = Aucune erreur jusqu’ici
    .text = La victoire n’a jamais changé de camp.
review-blameless = Tu n’as fait aucune erreur
    .text =
        Ce départ était perdant contre un jeu parfait, et ton adversaire n’a fait aucune erreur. Dans
        l’autre camp, on peut gagner.
review-wrong-side = Le choix du camp a tout décidé
    .text =
        { $starter ->
            [me] Tu as joué en premier, et avec ce départ, on gagne en jouant en second.
           *[opponent] Tu as joué en second, et avec ce départ, on gagne en jouant en premier.
        }
review-flawless = Aucune erreur
    .you = Tu tenais la victoire dès le départ, et tu ne l’as jamais lâchée.
    .named =
        <bdi>{ $winner }</bdi> tenait la victoire dès le départ, et ne l’a jamais lâchée.
        <bdi>{ $loser }</bdi> ne pouvait pas mieux faire.
review-rematch = Revanche : l’autre camp commence

review-favourites = Qui tenait la victoire
review-at-start-you = Au départ : toi.
review-at-start-named = Au départ : <bdi>{ $name }</bdi>.
review-after-move-you = Après le coup { $number } : toi.
review-after-move-named = Après le coup { $number } : <bdi>{ $name }</bdi>.
review-changed-hands =
    { $count ->
       *[other] En tout, la victoire a changé de camp { $count } fois.
    }

review-moves = Coup par coup
review-kept = Victoire gardée
review-threw-away = Victoire lâchée
review-nothing-to-keep = Pas de victoire à garder
review-move-better = Pour gagner, il fallait en prendre { $moves }.
review-analyse = Analyser<span class="sr"> la position au coup { $number }</span>
review-retry-move = Réessayer le coup { $number }
review-earlier = Coups précédents
review-later = Coups suivants
review-back = Retour à la partie
