### The page for teachers, who are adults. Each question is put to the class, in a child’s words.

teach-title = Enseigner Nim
teach-intro = Huit séances pour une classe. Il faut aux élèves un navigateur, mais pas de compte.
teach-buttons =
    Dans une séance, <b>Lien</b> ouvre un code à projeter, que les élèves scannent ou tapent.
    <b>Voir</b> donne les réponses. <b>Imprimer</b> ouvre une feuille, à imprimer par le menu du
    navigateur.
teach-plans = Séances
teach-length = Dès { $age } ans environ · { $minutes } minutes
teach-question = À demander :
teach-finding = À découvrir :
teach-own = Créer sa séance
teach-own-game =
    Choisir n’importe quelle partie, puis appuyer sur « Lien pour une classe ». Les leçons et les
    énigmes ont aussi ce lien.
teach-invent = Inventer sa propre règle
    .note = Choisir les quantités permises à chaque tour, et laisser la classe trouver les pièges.
teach-known = Des jeux connus
teach-marienbad = Le jeu de Marienbad
    .note = Des tas de 1, 3, 5 et 7, comme dans le film. La dernière pierre perd.
teach-flags = Les 21 drapeaux
    .note = On en prend 1, 2 ou 3 sur les 21 par tour, et le dernier gagne.

teach-link-pairs = Lien : jouer à deux
teach-link-computer = Lien : jeu de { $position }
teach-link-ending = Lien : { $position }, { $ending }
teach-link-race = Lien : course à { $target }
teach-link-quiz = Lien : quiz
teach-link-lesson = Lien : leçon
teach-link-course = Lien : parcours pour après
teach-link-machine = Lien : la machine
teach-print-chart = Imprimer : tableau vierge
teach-print-worksheet = Imprimer : fiche
teach-print-labels = Imprimer : étiquettes et jetons
teach-show-chart = Voir : tableau
teach-show-values = Voir : valeurs
teach-show-analysis = Voir : pourquoi
teach-show-proof = Voir : la preuve
teach-show-machine = Voir : une machine entraînée

plan-title =
    { $plan ->
        [ten] Premier ou second ?
        [twenty-one] Le jeu de 21
        [never-two] Prends 1, 3 ou 4
        [nim] Découvrir Nim
        [proof] La preuve
       *[values] Valeurs et sommes de jeux
        [race] La course à 20
        [machine] Une machine qui apprend
    }

plan-game =
    { $plan ->
        [ten] Dix pierres. On en prend 1 ou 2 par tour, et la dernière gagne.
        [twenty-one] 21 pierres. On en prend 1, 2 ou 3 par tour, et la dernière perd.
        [never-two] Un tas. On prend 1, 3 ou 4 pierres par tour, et la dernière gagne.
        [nim] On prend autant de pierres qu’on veut dans un seul tas, et la dernière gagne.
        [proof] Pourquoi un plateau sans paquet seul est-il un piège ? Après la séance 4.
       *[values] On prend 1, 3 ou 4 dans un tas parmi plusieurs. Après les séances 3 et 4.
        [race] On part de 0. On ajoute 1 ou 2 par tour, et qui dit 20 gagne.
        [machine]
            8 pierres, et la machine commence. On en prend 1 ou 2, et la dernière gagne. Il faut 8
            gobelets et 8 pions par équipe.
    }

plan-step =
    { $step ->
        [ten-play] Ils font quelques parties, à deux par tablette.
        [ten-sure] Chacun joue contre l’ordinateur.
        [ten-nine] Il y a maintenant 9 pierres, et l’ordinateur ne se trompe pas.
        [twenty-one-play] Tous jouent contre l’ordinateur.
        [twenty-one-chart]
            Ils remplissent le tableau depuis 0, qui est gagnant (G). D’un piège (P), aucun coup ne
            mène à un autre piège.
        [twenty-one-change] Ils font la fiche. Puis on change la règle.
        [never-two-play] Tous jouent contre l’ordinateur, avec 16 pierres.
        [never-two-chart]
            Ils remplissent le tableau depuis 0, qui est un piège (P). Un nombre est gagnant (G) si
            un coup mène à un piège.
        [never-two-repeat] Ils cherchent un motif, puis font la fiche.
        [nim-two]
            Ils jouent à deux, avec deux tas. Ils notent dans le tableau chaque piège (P), où celui
            qui doit jouer peut être battu.
        [nim-three] Avec des tas de 3, 5 et 7 (3/5/7), ils laissent l’ordinateur jouer en premier.
        [nim-groups]
            On découpe chaque tas en paquets de 8, 4, 2 et 1, le plus grand d’abord. Ainsi, 6 donne
            4 + 2.
        [proof-stuck] Ils essaient tous les coups depuis 2/4/6.
        [proof-mend] On découpe 3/4/8 en paquets : 2 + 1, 4 et 8. Tous sont seuls.
        [proof-end] Chacun écrit la preuve avec ses mots.
        [values-add]
            Un tas de 4, 5 ou 6 est gagnant pour celui qui doit jouer. Ils passent à deux tas.
        [values-find]
            On note les valeurs atteintes en un coup. Le premier nombre absent, à partir de 0, est
            la valeur du tas. Un tas de 4 atteint les valeurs 1, 1 et 0 : il vaut 2.
       *[values-play] On montre le tableau de deux tas. Ils le comparent à leurs valeurs.
        [race-play] À deux sur une tablette, ils font quelques courses en disant chaque nombre.
        [race-back]
            Chacun affronte l’ordinateur. Ils remplissent le tableau à rebours depuis 20, qui est un
            piège (P).
        [race-hundred] Puis la course à 100, où l’on ajoute de 1 à 10.
        [machine-build]
            Chaque équipe la construit. Un élève tire les jetons de la machine sans regarder, les
            autres l’affrontent.
        [machine-train]
            Ils continuent, avec les gobelets ou à l’écran. À chaque défaite, elle jette le dernier
            jeton tiré.
        [machine-why] Les équipes comparent leurs gobelets.
    }

plan-question =
    { $step ->
        [ten-play] Quand as-tu su que tu allais gagner ?
        [ten-sure] Comment en laisser 3 à coup sûr ?
        [ten-nine] Premier ou second ?
        [twenty-one-play] Combien restait-il de pierres quand tu as su que tu perdrais ?
        [twenty-one-chart] Où sont les autres pièges ?
        [twenty-one-change] Et si la dernière gagne ?
        [never-two-play] S’il en reste 2, veux-tu que ce soit ton tour ?
        [never-two-chart] Quels nombres sont des pièges ?
        [never-two-repeat] 100 est-il un piège ?
        [nim-two] Quels plateaux sont des pièges ?
        [nim-three] Quels plateaux te laisse-t-il ? Note-les.
        [nim-groups] Qu’ont les pièges en commun ?
        [proof-stuck] L’un d’eux peut-il ne laisser aucun paquet seul ?
        [proof-mend]
            Peut-on toujours « réparer » un plateau en un coup, pour qu’aucun paquet ne soit seul ?
        [proof-end] Pourquoi ces deux faits font-ils gagner ?
        [values-add] 4/6 est-il un piège ? Et 4/5 ?
        [values-find] Quelles sont les valeurs ?
       *[values-play] Quand deux tas sont-ils un piège ? Et trois ?
        [race-play] Quand as-tu su que tu allais gagner ?
        [race-back] Comment être sûr de dire 17 ?
        [race-hundred] Quels nombres faut-il dire maintenant ?
        [machine-build] Sait-elle comment gagner ?
        [machine-train] Combien de fois peux-tu la battre ?
        [machine-why] Quels gobelets sont vides ? Qui le lui a dit ?
    }

plan-finding =
    { $step ->
        [ten-play] Celui qui en laisse 3 peut gagner.
        [ten-sure] Laisses-en 9, puis 6, puis 3. Joue donc en premier, et prends-en 1.
        [ten-nine] Second. S’il en prend 1, prends-en 2. S’il en prend 2, prends-en 1.
        [twenty-one-play]
            1, et avant cela 5. On les appelle des pièges : celui qui doit jouer peut être battu.
        [twenty-one-chart]
            À 9, 13, 17 et 21. Joue donc en second, et complète chaque coup adverse pour faire 4.
        [twenty-one-change]
            Les pièges passent à 4, 8, 12, 16 et 20. Joue en premier, et prends 1 pierre.
        [never-two-play]
            Non. Tu ne peux en prendre que 1, puis tu perds. On appelle 2 un piège : celui qui doit
            jouer peut être battu.
        [never-two-chart] 0, 2, 7, 9, 14, 16, etc. Avec 16, joue donc en second.
        [never-two-repeat] Oui. Les pièges se répètent de 7 en 7, et 100, c’est 98 plus 2.
        [nim-two] Deux tas égaux. Laisse-les égaux, puis copie chaque coup.
        [nim-three] Des pièges comme 1/2/3, 1/4/5 et 2/4/6.
        [nim-groups] Chaque paquet a un jumeau de même taille. Aucun n’est seul.
        [proof-stuck]
            Non. Un coup ne change qu’un tas, donc le compte des paquets d’une certaine taille passe
            de pair à impair.
        [proof-mend]
            Oui. Casse le plus grand paquet seul pour former les jumeaux qui manquent. Il est assez
            grand, car 8 dépasse 4 + 2 + 1.
        [proof-end]
            Les pierres s’épuisent. Le plateau vide n’a aucun paquet seul : il n’y a que celui qui
            répare qui peut le laisser.
        [values-add] 4/6 est un piège, mais pas 4/5. Savoir qui gagne chaque tas ne suffit pas.
        [values-find] À partir de 0 pierre : 0, 1, 0, 1, 2, 3, 2, puis cela se répète.
       *[values-play]
            Deux : si leurs valeurs sont égales. Trois : si elles forment un piège de Nim, comme
            1/2/3.
        [race-play]
            Qui dit 17 peut gagner. On appelle 17 un piège : celui qui doit jouer de là peut être
            battu.
        [race-back] Dire d’abord 2, 5, 8, 11 et 14. Donc jouer en premier.
        [race-hundred] 1, 12, 23, et ainsi de suite jusqu’à 89. On recule depuis 100, de 11 en 11.
        [machine-build] Non. Elle joue au hasard, et perd souvent.
        [machine-train]
            8 fois, en variant ses coups. Sans erreur, il faut environ 14 parties. Une classe en
            jouera davantage.
        [machine-why]
            3 et 6, qui sont des pièges : de là, aucun coup ne gagne à coup sûr. Personne ne le lui
            a dit : elle a juste écarté les coups perdants.
    }
