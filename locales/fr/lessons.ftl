### The words of each lesson, by its number.

lesson-title =
    { $lesson ->
        [1] Un seul tas
        [2] Deux tas égaux
        [3] Deux tas inégaux
        [4] Pierres isolées
        [5] Un, deux, trois
        [6] Paquets de 4, 2 et 1
        [7] Grandes positions
        [8] La dernière perd : l’exception
        [9] Prends 1 ou 2
        [10] Le jeu de 21
        [11] Premier ou second ?
        [12] Prends 1, 3 ou 4
        [13] Test final, La dernière gagne
       *[14] Test final, La dernière perd
    }

lesson-task =
    { $lesson ->
        [1] Prends autant de pierres que tu veux. Celles du dessus partent avec la tienne. Gagne !
        [2] Un seul tas par tour. Les deux tas étaient égaux. Qu’a changé l’ordinateur ?
        [3] Cette fois, tu commences. Que veux-tu laisser à l’ordinateur ?
        [4] Les pierres isolées partent une à une. Compte à l’avance.
        [5] Impossible d’égaliser. Peux-tu ne laisser aucun bon coup à l’ordinateur ?
        [6]
            Un tas se découpe en paquets, les grands d’abord : 7 = 4 + 2 + 1. À chaque tour, essaie
            des pierres jusqu’à lire <b>en duo</b> partout. Puis prends.
        [7]
            Même astuce, avec aussi des paquets de 8. Quand les tas sont petits, appuie sur Paquets
            pour les masquer, et essaie de t’en passer.
        [8] Ici, la dernière pierre perd. Fais des paires comme avant, mais arrête-toi à temps.
        [9] Prends 1 ou 2 pierres. Auras-tu la dernière ?
        [10] Tu peux en prendre 1, 2 ou 3. Quels nombres veux-tu laisser ?
        [11] Il y a 16 pierres. Qui veux-tu voir commencer ?
        [12] Ici, interdit d’en prendre 2. Et si tu en laisses 2 ?
        [13]
            Nouveau plateau, sans aide. Découpe de tête chaque tas en 4, 2 et 1. <b>Joue en premier
            si un paquet est sans paire,</b> sinon en second.
       *[14]
            Choisis comme avant, fais des paires. <b>Gare à l’exception :</b> s’il reste un seul
            grand tas, laisse un nombre impair de pierres isolées.
    }

lesson-idea =
    { $lesson ->
        [1] <b>S’il reste un seul tas, prends tout.</b> Ne laisse donc jamais un tas seul à l’autre.
        [2]
            <b>Copie chaque coup.</b> Quand l’ordinateur prend dans un tas, prends-en autant dans
            l’autre. Les tas redeviennent égaux : tu as toujours une réponse, et la dernière pierre
            est à toi.
        [3]
            <b>Rends les tas égaux, puis copie.</b> Réduis le grand tas à la taille du petit. Qui
            doit jouer devant deux tas égaux perd.
        [4]
            <b>Laisse un nombre pair de pierres isolées.</b> Elles partent par deux : une pour
            l’ordinateur, une pour toi. Avec 1, 1, 1 et 4, réduis le 4 à une pierre : cela en fait
            quatre.
        [5]
            <b>Laisse des tas de 1, 2 et 3.</b> Quoi que l’ordinateur y prenne, tu pourras ensuite
            ne laisser que deux tas égaux. Puis copie.
        [6]
            <b>Laisse tous les paquets par paires.</b> Tout coup de l’ordinateur casse alors une
            paire, et tu peux toujours réparer. Tu copies encore, paquet par paquet : la dernière
            pierre est à toi.
        [7]
            <b>Choisis un tas qui a le plus grand paquet sans paire.</b> Additionne les paquets que
            les autres tas laissent sans paire, et réduis ton tas à ce total.
        [8]
            <b>Fais des paires jusqu’à ce qu’un seul tas ait plus d’une pierre.</b> Réduis-le à 1 ou
            à 0, pour laisser un nombre <em>impair</em> de pierres isolées. L’ordinateur aura la
            dernière.
        [9]
            <b>Laisse 6, puis 3.</b> Si l’ordinateur en prend 1, prends-en 2. S’il en prend 2,
            prends-en 1. À vous deux, cela fait toujours 3 : la dernière pierre est à toi.
        [10]
            <b>Laisse 20, 16, 12, 8 et 4.</b> Compte de quatre en quatre ! Quoi que prenne
            l’ordinateur, complète pour faire 4.
        [11]
            <b>16 est déjà dans la table de quatre : laisse l’ordinateur jouer en premier.</b> Puis,
            à chaque tour, complète pour faire 4.
       *[12]
            <b>Laisse 9, 7 ou 2.</b> À 2, l’ordinateur doit en prendre 1, et la dernière est à toi.
            Après 9 ou 7, tu peux toujours descendre à un autre de ces nombres, ou tout prendre.
    }
