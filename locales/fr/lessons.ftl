### The words of each lesson, by its number. They stand in the order of the three courses.

lesson-title =
    { $lesson ->
        [15] Quatre pierres
        [9] Rangées de 3
        [16] Pierres en trop
        [17] Est-ce un piège ?
        [18] Rangées de 4
        [10] Le jeu de 21
        [11] Premier ou second ?
        [19] La dernière perd
        [1] Un seul tas
        [2] Deux tas égaux
        [3] Deux tas inégaux
        [4] Pierres isolées
        [5] Trois tas
        [20] Les paquets
        [21] Les jumeaux
        [22] Un paquet seul
        [23] Cache un tas
        [6] Trois, cinq, sept
        [7] Grands tas
        [8] Si la dernière perd
        [13] Test, La dernière gagne
        [14] Test, La dernière perd
        [24] Pars de la fin
        [12] Prends 1, 3 ou 4
        [25] Sans issue
        [26] Tout se répare
        [27] La preuve
        [28] Tas en rangées
        [29] Les valeurs
        [30] Une valeur, comme un tas
        [31] Joue avec les valeurs
       *[32] Test des valeurs
    }

lesson-task =
    { $lesson ->
        [15] Appuie sur 1 ou 2, puis sur Prendre.
        [9] La pierre du haut est en trop. Que faire ?
        [16] Prends les pierres en trop.
        [17] Un piège n’a que des rangées pleines.
        [18] Maintenant, une rangée pleine a 4 pierres.
        [10] 21 pierres ! Laisse des rangées pleines.
        [11] Aucune pierre en trop.
        [19] Laisse ✕ à l’ordinateur.
        [1]
            Prends autant de pierres que tu veux. Touches-en une : celles du dessus suivent. Peux-tu
            gagner en un coup ?
        [2]
            On prend dans un seul tas par tour. Chaque tas avait 4 pierres. Qu’a changé
            l’ordinateur ?
        [3] Cette fois, tu commences. Quels tas laisser pour pouvoir copier ?
        [4]
            Un tas de 1 est une pierre isolée. Peux-tu ne laisser que des pierres isolées ? Compte
            combien il en faut.
        [5] À trois tas, il faut un autre piège. Le trouveras-tu ?
        [20]
            Les paquets aident à trouver les pièges. Ils doublent : 1, 2, 4 ou 8 pierres. Fais le
            plus grand paquet possible, puis continue.
        [21]
            Deux paquets qui ont autant de pierres sont jumeaux. Chacun ne peut avoir qu’un jumeau.
            Un paquet sans jumeau est seul.
        [22] Un paquet est seul. Compte ses pierres, et prends-en autant en haut de son tas.
        [23]
            Trouve le plus grand paquet seul, et cache son tas avec ta main. Additionne les paquets
            qui sont alors seuls. Laisse ce total dans le tas caché, même si c’est 0.
        [6]
            Il y a trois paquets de 1 : deux sont jumeaux, l’autre est seul. Laisse un piège à
            chaque tour.
        [7] Même astuce, avec aussi des paquets de 8. Quel tas vas-tu cacher ?
        [8]
            Ici, la dernière pierre fait perdre. Joue comme avant, jusqu’à ce qu’un seul tas ait
            plus d’une pierre. Là, réfléchis bien !
        [13] Pas d’aide ici. <b>Si un paquet est seul, joue en premier.</b> Sinon, en second.
        [14]
            <b>Si un paquet est seul, joue en premier.</b> Sinon, joue en second. Quand un seul tas
            a plus d’une pierre, laisse un nombre impair de pierres isolées.
        [24]
            0 est un piège, car on ne peut plus jouer. Un nombre est un piège si, de là, aucun coup
            ne laisse un piège.
        [12] Interdit de prendre 2. Avec ton tableau, laisse un piège à chaque tour.
        [25] Aucun paquet n’est seul. Peux-tu jouer sans que cela change ?
        [26]
            Cache le tas qui a le plus grand paquet seul. Laisse dans ce tas un jumeau pour chaque
            paquet qui est alors seul.
        [27] L’ordinateur a joué, et c’est ton tour.
        [28]
            Si l’ordinateur en prend 1, 2 ou 3, tu peux compléter à 4. Les rangées pleines de 4 ne
            comptent donc pas. Joue à Nim avec les pierres en trop, en haut !
        [29]
            Pour jouer avec plusieurs tas, donne à chacun une <b>valeur</b> : 0 pour un tas vide.
            Cherche les valeurs qu’on atteint en un coup. La valeur du tas est la première qui
            manque parmi 0, 1, 2, 3…
        [30]
            Les deux valeurs étaient égales. L’ordinateur en a augmenté une. Rends-les de nouveau
            égales.
        [31] Les valeurs sont 3, 2 et 0. Découpe-les en paquets, comme si c’étaient des tas.
       *[32]
            Lis la valeur de chaque tas dans le tableau. <b>Si un paquet des valeurs est seul, joue
            en premier.</b> Sinon, joue en second.
    }

lesson-idea =
    { $lesson ->
        [15] <b>Laisses-en d’abord 3.</b> À ton tour suivant, prends le reste.
        [9] <b>Ne laisse que des rangées pleines.</b> Finis chaque rangée que l’ordinateur commence.
        [16] Les rangées pleines sont un <b>piège</b> : celui qui doit jouer perd.
        [17] <b>De trois en trois :</b> 3, 6, 9.
        [18] <b>Laisse des rangées pleines.</b> À vous deux, vous prenez 4 pierres.
        [10] <b>De quatre en quatre :</b> laisses-en 20, 16, 12, 8 et 4.
        [11] <b>16 est un piège : joue en second.</b> Finis chaque rangée.
        [19] <b>Laisse ✕ et des rangées pleines :</b> 7, puis 4, puis 1.
        [1]
            <b>S’il ne reste qu’un tas, prends tout.</b> Ne laisse donc jamais un seul tas à
            l’ordinateur.
        [2]
            <b>Copie chaque coup.</b> Prends-en autant que l’ordinateur, dans l’autre tas. Tu as
            toujours une réponse, donc la dernière pierre est à toi.
        [3]
            <b>Rends les tas égaux, puis copie.</b> Deux tas égaux sont un <b>piège</b> : celui qui
            doit alors jouer perd.
        [4]
            <b>Un nombre pair de pierres isolées est un piège.</b> L’ordinateur en prend une, toi
            une, et ainsi de suite. Au départ, réduis le tas de 4 à 1.
        [5]
            <b>Des tas de 1, 2 et 3 sont un piège.</b> Quoi que l’ordinateur y prenne, tu peux
            laisser juste deux tas égaux. Puis copie.
        [20]
            <b>Chaque tas se découpe en paquets d’une seule façon.</b> Il n’a jamais deux paquets
            pareils.
        [21] <b>Quand aucun paquet n’est seul, c’est un piège.</b>
        [22]
            <b>L’ordinateur doit alors laisser un paquet seul.</b> Tu peux toujours <b>réparer</b>
            cela, avec un autre piège.
        [23] <b>Cache, additionne, et laisse ce total.</b> Cela marche dès qu’un paquet est seul.
        [6]
            <b>Laisse un jumeau à chaque paquet.</b> Si l’un est seul, prends autant dans son tas.
            Si plusieurs le sont, cache un tas comme avant.
        [7]
            <b>Cache un tas qui a le plus grand paquet seul.</b> Au départ, c’est un 8. Additionne
            les paquets seuls des autres tas, et laisse ce total.
        [8]
            <b>Arrête-toi quand un seul tas a plus d’une pierre.</b> Réduis-le à 1 ou à 0, pour
            laisser un nombre <em>impair</em> de pierres isolées. Jusque-là, ne laisse aucun paquet
            seul.
        [24] <b>Partir de la fin révèle les pièges, quelle que soit la règle.</b>
        [12]
            <b>Laisse 9, 7 ou 2.</b> Quoi que l’ordinateur y prenne, tu peux atteindre un autre de
            ces nombres. Ou bien tu peux prendre tout ce qui reste.
        [25] <b>Si aucun paquet n’est seul, tout coup en laisse un tout seul.</b>
        [26]
            <b>Si un paquet est seul, il y a un coup qui n’en laisse aucun seul.</b> Les nouveaux
            jumeaux réunis font moins que le paquet cassé.
        [27]
            <b>Voilà la preuve, pour les deux règles de fin.</b> <a href="{ $proof-url }">Lis-la en
            une page</a>.
        [28]
            <b>Dans les pierres en trop, ne laisse aucun paquet seul.</b> Si l’ordinateur casse une
            rangée pleine, complète sa prise à 4 dans le même tas. Les pierres en trop sont alors
            comme avant.
        [29] <b>Les pièges sont les tas de valeur 0.</b>
        [30]
            <b>Une valeur se joue donc comme un tas de Nim.</b> Sprague (1935) et Grundy (1939)
            <a href="{ $proof-url }">l’ont prouvé</a>.
       *[31]
            <b>Dans les valeurs, ne laisse aucun paquet seul.</b> Trouve la valeur qu’il faut à un
            tas, et laisse un nombre qui a cette valeur. Regarde le tableau : un coup peut faire
            bondir une valeur.
    }
