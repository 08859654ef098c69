### Why a position is won or lost.

why-rounds =
    On prend au plus { $most } par tour : quoi qu’un camp prenne dans un tas, l’autre peut compléter
    pour faire { $round }. Les séries complètes de { $round } s’annulent, et un tas ne compte que pour
    ce qui reste.
why-one-left-over = Si ce reste est 1, le tas vaut une pierre isolée.

why-lone-heap =
    { $ending ->
       *[normal]
            Avec « La dernière gagne », on gagne donc en laissant toujours un multiple de { $round }.
        [misere]
            Avec « La dernière perd », on gagne donc en laissant toujours un multiple de { $round },
            plus une pierre.
    }
why-lone-heap-won = Le joueur qui doit jouer peut le faire.
why-lone-heap-lost = C’est justement ce qu’on a laissé au joueur qui doit jouer.

why-singles = Aucun tas n’a plus d’une pierre : tout se joue à pair ou impair.
why-singles-counted = Aucun tas ne compte pour plus d’une pierre : tout se joue à pair ou impair.
why-singles-aim =
    { $ending ->
       *[normal] Avec « La dernière gagne », on gagne en laissant un nombre pair de pierres isolées.
        [misere] Avec « La dernière perd », on gagne en laissant un nombre impair de pierres isolées.
    }
why-singles-lost =
    { $count ->
        [0] C’est justement ce qu’on a laissé au joueur qui doit jouer : zéro, qui est pair.
       *[other] C’est justement ce qu’on a laissé au joueur qui doit jouer : { $count }.
    }
why-singles-won = Le joueur qui doit jouer en a { $count }, et il en prend une.
why-singles-none-yet =
    Il n’y en a pas encore, mais prendre { $most } dans n’importe quel tas en crée une.

why-only-heap = Un seul tas a des pierres, et le joueur qui doit jouer peut toutes les prendre.
why-only-heap-counted =
    Un seul tas a des pierres qui comptent, et le joueur qui doit jouer peut prendre toutes celles
    qui comptent.
why-one-big-heap =
    { $count ->
        [0] Un seul tas a plus d’une pierre.
        [one] Un seul tas a plus d’une pierre, à côté de { $count } pierre isolée.
       *[other] Un seul tas a plus d’une pierre, à côté de { $count } pierres isolées.
    }
why-one-big-heap-counted =
    { $count ->
        [0] Un seul tas compte pour plus d’une pierre.
        [one] Un seul tas compte pour plus d’une pierre, à côté de { $count } pierre isolée.
       *[other] Un seul tas compte pour plus d’une pierre, à côté de { $count } pierres isolées.
    }
why-cut-it-down =
    { $ending ->
       *[normal]
            Le joueur qui doit jouer peut réduire ce tas à une pierre ou à zéro, de façon à laisser un
            nombre pair de pierres isolées. Avec « La dernière gagne », c’est gagnant.
        [misere]
            Le joueur qui doit jouer peut réduire ce tas à une pierre ou à zéro, de façon à laisser un
            nombre impair de pierres isolées. Avec « La dernière perd », c’est gagnant.
    }

why-twins = Les tas sont égaux deux à deux : chaque coup a donc sa réponse.
why-twins-reply =
    { $ending ->
       *[normal] L’autre camp rétablit chaque fois l’égalité, et prend ainsi la dernière pierre.
        [misere]
            S’il ne reste qu’un grand tas, l’autre camp laisse un nombre impair de pierres isolées.
            Jusque-là, il rétablit chaque fois l’égalité.
    }
why-one-two-three =
    { $ending ->
       *[normal]
            Des tas de 1, 2 et 3 forment un piège. Quoi qu’on prenne, l’autre camp peut ne laisser que
            deux tas égaux, puis copier chaque coup.
        [misere]
            Des tas de 1, 2 et 3 forment un piège. Quoi qu’on prenne, l’autre camp peut laisser deux
            tas de 2, ou un nombre impair de pierres isolées.
    }
why-trap =
    { $position } est un piège, comme 1, 2 et 3. Quoi qu’on prenne, l’autre camp peut laisser un piège
    plus petit, ou gagner plus simplement, par exemple en laissant deux tas égaux.
why-paired =
    Découpe chaque tas en paquets comme 8, 4, 2 et 1, les plus grands d’abord. Tous les paquets vont
    par paires, et tout coup casse une paire.
why-paired-reply =
    { $ending ->
       *[normal] L’autre camp remet tout par paires, et prend ainsi la dernière pierre.
        [misere]
            S’il ne reste qu’un grand tas, l’autre camp laisse un nombre impair de pierres isolées.
            Jusque-là, il remet tout par paires.
    }

why-unpaired =
    Découpe chaque tas en paquets comme 8, 4, 2 et 1, les plus grands d’abord : les paquets { $sizes }
    ne vont pas par paires. Un tas qui a le plus grand paquet sans paire peut réparer cela.
why-size = de { $size }

why-needs-no-groups =
    Pour faire des paires avec les autres tas, le tas { $heap } ne doit garder aucun paquet :
    prends-en donc { $amount }.
why-needs-one-group =
    Pour faire des paires avec les autres tas, le tas { $heap } doit garder seulement { $size } :
    prends-en donc { $amount }.
why-needs-groups =
    Pour faire des paires avec les autres tas, le tas { $heap } doit garder { $sum } : prends-en donc
    { $amount }.
why-until-the-endgame =
    Avec « La dernière perd », fais des paires seulement jusqu’à ce qu’il ne reste qu’un grand tas.
    Laisse alors un nombre impair de pierres isolées.

why-no-shortcut =
    Avec « La dernière perd » et une liste de quantités, il n’y a pas de raccourci : on essaie toutes
    les positions plus petites.
why-work-up =
    { $ending ->
       *[normal]
            Pars de la fin : le joueur qui ne peut plus jouer a perdu. Une position est gagnante
            si au moins un coup laisse une position perdante, et perdante si tous les coups laissent
            une position gagnante.
        [misere]
            Pars de la fin : le joueur qui ne peut plus jouer a gagné. Toute autre position est
            gagnante si au moins un coup laisse une position perdante, et perdante si tous les coups
            laissent une position gagnante.
    }
why-lost-heaps = Jusqu’à { $size }, les tailles de tas perdantes sont : { $sizes }.
why-leaves-lost =
    { $heap ->
        [only] En prendre { $amount } laisse { $position }, une position perdante.
       *[other]
            En prendre { $amount } dans le tas { $heap } laisse { $position }, une position perdante.
    }
why-all-leave-won = D’ici, tous les coups laissent une position gagnante.

why-values =
    Avec une liste de quantités, un tas compte pour sa valeur, et non pour sa taille. Un tas où aucun
    coup n’est possible a la valeur 0. Tout autre tas a la plus petite valeur qu’on ne peut pas lui
    donner en un coup. Le tableau montre taille → valeur pour chaque tas où les deux diffèrent.
why-values-split = Découpe chaque valeur en paquets comme 4, 2 et 1, les plus grands d’abord.
why-values-paired =
    Tous les paquets vont par paires, et tout coup change une valeur, donc casse une paire.
why-values-unpaired =
    Au moins un paquet est sans paire. Prendre { $amount } dans le tas { $heap } le réduit à { $size },
    dont la valeur est { $value }, et tous les paquets vont alors par paires.

groups-heading = Les tas en paquets
groups-caption =
    En binaire, on écrit 1 pour un paquet, 0 s’il n’y en a pas. La somme de Nim additionne les tailles
    sans paire.
groups-caption-endgame = Les tas en paquets. Les paires ne décident pas de cette fin de partie.
groups-heap = Tas
groups-size = { $size }
groups-binary = Binaire
groups-nim-sum = Somme de Nim { $sum }
groups-odd = seul
groups-paired = par paires

drawn-groups-now = Avant
drawn-groups-now-paired = Tout va par paires : ton coup en cassera une
drawn-groups-then = Après
drawn-groups-paired = { $size } en duo
drawn-groups-odd = { $size } seul
drawn-groups-heap = Le tas { $heap } fait { $sum }.
drawn-groups-some-odd = Sans paire : paquets { $sizes }.
drawn-groups-all-paired = Tous les paquets vont par paires.
drawn-groups-stone = Prendre { $amount } dans le tas { $heap }, ce qui laisse { $sum }. { $verdict }
