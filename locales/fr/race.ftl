race-name = Course à { $target }
race-ending =
    { $ending ->
        [normal] Qui dit { $target } gagne.
       *[misere] Qui dit { $target } perd.
    }
race-ending-if-stuck =
    { $ending ->
        [normal] Qui ne peut plus jouer perd.
       *[misere] Qui ne peut plus jouer gagne.
    }
race-ending-name =
    { $ending ->
        [normal] Le dernier nombre gagne
       *[misere] Le dernier nombre perd
    }
race-adds = Ajoute { $amounts } par tour.
    .brief = Ajoute { $amounts }
race-now = On est à { $number }

race-how-to-move = Pars de 0. Choisis un nombre, puis « Aller ».
race-keys =
    <kbd>Tab</kbd> jusqu’aux nombres, puis <kbd>Espace</kbd>. <kbd>←</kbd> <kbd>→</kbd> en
    choisissent un, <kbd>Entrée</kbd> y va.
race-prompt = Tape le nombre où tu vas, puis Entrée :
race-go = Aller<span class="chosen-amount" data-before=" à " data-after=""></span>
race-go-to = Aller à { $number }
    .wins = Aller à { $number }, ce qui gagne
race-counter = Nombre
race-refused = Ce coup n’a pas été joué. De { $number }, tu peux dire { $numbers }.

race-news-you = <b class="own">Tu</b> as avancé jusqu’à { $number }.
race-news-named = <bdi class="{ $seat }">{ $name }</bdi> a avancé jusqu’à { $number }.
race-said-last-you =
    { $ending ->
        [normal] Tu as dit { $target }.
       *[misere] Tu as dit { $target }, et tu perds.
    }
race-said-last-named =
    { $ending ->
        [normal] <bdi>{ $name }</bdi> a dit { $target }.
       *[misere] <bdi>{ $name }</bdi> a dit { $target }, et perd.
    }
race-stuck = De { $number }, aucun coup n’est possible.

race-hint-ask = Quel nombre ?
race-hint-win = Pour gagner, va à <b>{ $number }</b>.
race-hint-try = Ta meilleure chance : aller à <b>{ $number }</b>.
race-slip-you = <b class="own">Tu</b> as avancé jusqu’à { $number }, et la victoire t’a échappé.
race-slip-named =
    <bdi class="{ $seat }">{ $name }</bdi> a avancé jusqu’à { $number }, et a laissé échapper la victoire.
race-better = Pour gagner, il fallait dire <b>{ $numbers }</b>.

race-why-steps =
    Un tour ajoute au plus { $most }. Quoi qu’ajoute l’un, l’autre peut compléter pour faire { $step } sur les
    deux tours.
race-why-aim = Qui dit { $target } perd, alors vise { $number }.
race-why-count-back = Compte à rebours depuis { $number }, de { $step } en { $step }.
race-why-backwards =
    { $ending ->
        [normal] Pars de la fin. Un nombre est un piège si, de là, aucun coup ne mène à un piège.
       *[misere]
            Pars de la fin, où celui qui ne peut plus jouer a gagné. Tout autre nombre est un piège
            si, de là, aucun coup ne mène à un piège.
    }
race-why-traps = Les pièges : { $numbers }.
race-why-go = Alors va à { $number }.
race-why-trapped = { $number } en fait partie, et de là aucun coup ne mène à un autre.

race-analysis-title = Course à { $target }, depuis { $number }
race-analysis-follow-help = Choisis où aller. Une étoile marque un piège pour l’autre.
race-analysis-play = Jouer depuis 0 contre Optimal
race-analysis-chart = Tableau de tous les nombres de cette course
race-chart-task =
    { $ending ->
        [normal]
            Écris <b>G</b> là où celui qui doit jouer peut gagner à coup sûr, et <b>P</b> là où il
            est dans un piège. Recule depuis { $target }, qui reçoit P car l’autre vient de gagner.
            Vois-tu un motif ?
       *[misere]
            Écris <b>G</b> là où celui qui doit jouer peut gagner à coup sûr, et <b>P</b> là où il
            est dans un piège. Recule depuis { $target }, qui reçoit G car l’autre vient de perdre.
            Vois-tu un motif ?
    }
race-chart-aim = Pour gagner, dis les nombres marqués <b>P</b>.
race-chart-repeats = À rebours depuis { $number }, le motif se répète tous les { $period }.
race-chart-link = Compter en montant, comme une course

race-field-target = Nombre à atteindre, ex. 20
race-field-at = Nombre actuel, ex. 5
race-field-limit = Ajouter au plus, ex. 2
race-field-amounts = Ou seulement, ex. 1 3 4
race-counting = Sens du compte
    .help =
        Pour une course à un autre nombre, choisis « En montant ». Tape ce nombre dans « Au choix »,
        et donne une limite de prise.
race-counting-down = En descendant
    .note = Prendre des pierres
race-counting-up = En montant
    .note = Une course depuis 0
race-has-one-heap =
    Une course n’a qu’un tas, dont la taille est le nombre à atteindre. Choisis un seul tas, ou
    compte en descendant.
race-needs-limit =
    Pour une course, dis ce qu’un tour peut ajouter. Remplis un seul des deux champs : une limite de
    1 à { $most }, ou une liste comme 1 3 4.
race-not-by-message =
    Une course ne se joue pas par message. Choisis un ordinateur, ou un appareil partagé.
race-bad-target = Une course va jusqu’à un seul nombre de 1 à { $most }, comme 20.
race-bad-number = Dans cette course, on ne peut être qu’à un nombre de 0 à { $target }.
