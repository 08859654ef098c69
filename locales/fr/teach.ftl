### The page for teachers, who are adults. Each question is put to the class, in a child’s words.

teach-title = Enseigner Nim
teach-intro = Six séances pour une classe. Il faut aux élèves un navigateur, mais pas de compte.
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

teach-link-pairs = Lien : jouer à deux
teach-link-computer = Lien : jeu de { $position }
teach-link-quiz = Lien : quiz
teach-link-lesson = Lien : leçon
teach-link-course = Lien : parcours pour après
teach-print-chart = Imprimer : tableau vierge
teach-print-worksheet = Imprimer : fiche
teach-show-chart = Voir : tableau
teach-show-values = Voir : valeurs
teach-show-analysis = Voir : pourquoi
teach-show-proof = Voir : la preuve

plan-title =
    { $plan ->
        [ten] Premier ou second ?
        [twenty-one] Le jeu de 21
        [never-two] Prends 1, 3 ou 4
        [nim] Découvrir Nim
        [proof] La preuve
       *[values] Valeurs et sommes de jeux
    }

plan-game =
    { $plan ->
        [ten] Dix pierres. On en prend 1 ou 2 par tour, et la dernière gagne.
        [twenty-one] 21 pierres. On en prend 1, 2 ou 3 par tour, et la dernière perd.
        [never-two] Un tas. On prend 1, 3 ou 4 pierres par tour, et la dernière gagne.
        [nim] On prend autant de pierres qu’on veut dans un seul tas, et la dernière gagne.
        [proof] Pourquoi un plateau sans paquet seul est-il un piège ? Après la séance 4.
       *[values] On prend 1, 3 ou 4 dans un tas parmi plusieurs. Après les séances 3 et 4.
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
    }
