### Why a pasted message is refused.

fault-at = Ligne { $line } : { $cause } (la ligne dit « <bdi>{ $quote }</bdi> »).

fault-nothing-found =
    Le message est inutilisable : on n’y lit ni coup ni position. Écris un coup sous la forme
    « Pile B: remove 2 » et chaque tas sous la forme « Pile B: ||| (3) ».
    Seul l’anglais est lu.
fault-unreadable-move = aucun coup n’est lisible ici ; écris-le sous la forme « Pile B: remove 2 »
fault-uncertain-move =
    on ne sait pas de quel coup il s’agit ; donne seulement le coup, comme dans
    « Pile B: remove 2 »
fault-unreadable-pile =
    le tas { $pile } est illisible ; écris-le sous la forme « Pile { $pile }: ||| (3) », ou un coup
    sous la forme « Pile B: remove 2 »
fault-numbered-piles =
    désigne les tas par des lettres, comme dans « Pile A: ||| (3) », car certains comptent à partir de 0
    et d’autres à partir de 1
fault-piles-in-columns =
    les tas ne peuvent pas être en colonnes ; mets-en un par ligne, comme dans « Pile A: ||| (3) »
fault-unreadable-limit =
    la limite de prise doit être un seul nombre de 1 à { $most }, ou une liste complète sur une
    ligne, comme dans « Take limit: exactly 1, 3 or 4 a turn. »
fault-too-many-piles = une partie peut avoir au plus { $most } tas, nommés à partir de A
fault-too-many-stones = un tas peut avoir au plus { $most } pierres
fault-too-many-messages =
    un fil peut contenir au plus { $most } messages ; envoie seulement le dernier
fault-too-many-lines =
    Le message est inutilisable : il a plus de { $most } lignes. Envoie seulement la partie la plus
    récente du texte.
fault-escaped-line-break = « \n » n’est pas un saut de ligne ; mets chaque tas sur sa propre ligne
fault-unreadable-ending =
    la règle de fin n’est pas claire ; écris « last to take wins » ou « last to take loses »
fault-undecoded =
    un caractère a été perdu à cause d’un mauvais encodage ; enregistre le message en UTF-8 ou
    retape la ligne

fault-tally-disagrees =
    { $marks ->
        [one] le tas { $pile } montre { $marks } trait mais en annonce { $count }
       *[other] le tas { $pile } montre { $marks } traits mais en annonce { $count }
    }
fault-total-disagrees = la somme des tas fait { $sum }, mais le total annoncé est { $total }
fault-state-disagrees =
    prendre { $amount } dans { $pile } laisse { $leaves }, mais le message indique
    { $shows }
fault-pile-disagrees = le tas { $pile } en a { $has }, mais le message indique { $shows }
fault-skips-pile = il manque le tas { $pile }, et même un tas vide doit être indiqué
fault-repeats-pile = le tas { $pile } est indiqué deux fois
fault-extra-pile = cette partie n’a pas de tas { $pile }
fault-both-endings = les deux règles de fin sont citées, jeu normal et misère ; n’en garde qu’une
fault-two-limits = deux limites de prise différentes sont données ; n’en garde qu’une
fault-two-starters = les deux camps sont censés jouer en premier ; n’en garde qu’un
fault-two-moves =
    il y a deux coups, { $first-amount } dans { $first-pile } et
    { $second-amount } dans { $second-pile }, alors qu’on n’en joue qu’un par tour
fault-two-positions = on ne sait pas quelle position est la plus récente ; ne garde que celle-là

fault-pile-grew = le tas { $pile } a grandi depuis la position citée, où il en avait { $was }

fault-game-over = la partie est finie
fault-no-such-pile = il n’y a pas de tas { $pile }
fault-takes-nothing = il faut prendre au moins une pierre
fault-too-few =
    { $count ->
        [0] le tas { $pile } est vide
        [one] le tas { $pile } n’a que { $count } pierre
       *[other] le tas { $pile } n’a que { $count } pierres
    }
fault-over-limit = dans cette partie, on peut prendre au plus { $most } par coup
fault-not-in-set = dans cette partie, il faut prendre { $amounts } par coup

fault-no-position =
    Le message est inutilisable : il contient un coup mais pas de position. Indique tous les tas
    après le coup, comme dans « Pile A: ||| (3) ».
fault-state-above-move =
    les tas sont écrits avant le coup ; mets-les en dessous, tels qu’ils sont après le coup
fault-sender-goes-first = tu joues en premier ; ajoute ton coup, comme dans « Pile B: remove 2 »

fault-sender-resigns = l’expéditeur abandonne, il n’y a donc aucun coup à jouer

fault-other-ending =
    { $ending ->
       *[normal] le message cite l’autre règle de fin, alors qu’ici c’est « La dernière gagne »
        [misere] le message cite l’autre règle de fin, alors qu’ici c’est « La dernière perd »
    }
fault-unwanted-limit = le message donne une limite de prise, alors que cette partie n’en a pas
fault-other-limit = le message donne une autre limite de prise, alors qu’ici elle est de { $most }
fault-other-set = le message permet d’autres quantités, alors qu’ici on prend { $amounts } par coup
fault-two-piles-changed =
    les tas { $first } et { $second } ont changé tous les deux, alors qu’on ne prend que dans un tas
fault-not-their-turn = le message ne correspond pas à cette partie, où c’est à toi de jouer
fault-starts-another-game =
    Le message lance une nouvelle partie, avec d’autres tas qu’au début de celle-ci.
fault-resigns-another-game =
    l’expéditeur abandonne, mais les tas ne sont pas ceux de cette partie, donc vérifie de quelle
    partie il s’agit
fault-after-the-end = Cette partie est finie, donc le message n’y change rien.
