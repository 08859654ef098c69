### The two courses, and the lessons in them.

learn-title = Apprendre
learn-heading = Apprendre à gagner
learn-main-intro =
    De courtes parties contre un ordinateur qui ne se trompe jamais. Tu peux toutes les gagner, et
    chacune demande une idée nouvelle.
learn-younger = Les plus jeunes peuvent commencer avec un seul tas.
learn-main-finished =
    Tu as battu Optimal avec les deux règles de fin, sans aide. Tu sais maintenant gagner toute
    partie de Nim qui peut l’être. Essaie <a href="{ $url }">la partie du jour</a>.
learn-one-heap = Un seul tas, pour les plus jeunes
    .intro = Il suffit de savoir compter. Pas besoin d’avoir fait le parcours ci-dessus.
    .finished = Tu as gagné toutes les parties à un seul tas. Essaie maintenant le parcours ci-dessus.
learn-progress =
    { $won ->
        [one] { $won } gagnée sur { $count }
       *[other] { $won } gagnées sur { $count }
    }
learn-start = Commencer ici
learn-go-on = Continuer : { $title }
learn-won = ✓ Gagnée
learn-more = D’autres façons d’apprendre
learn-daily = Une nouvelle partie chaque jour, la même pour tout le monde.
learn-puzzles = Trouve le coup gagnant.
learn-analysis = Qui gagne dans n’importe quelle position, et pourquoi.
learn-charts = Les positions perdantes, et le motif qu’elles dessinent.
learn-worksheets = Des positions à imprimer pour une classe, avec le corrigé.

lesson-heading = Leçon { $number } sur { $count } : { $title }
    .one-heap = Un tas, { $number } sur { $count } : { $title }
lesson-show-idea = Voir l’idée
lesson-see-mistake = Voir l’erreur
lesson-next = Leçon suivante
lesson-test = Passer le test final
lesson-next-test = Et si la dernière perd ?
lesson-new-board = Autre plateau
lesson-finish = Finir le parcours
lesson-list = Leçons

coach-key-move = <b>C’était le coup clé !</b>
coach-slipped = <b>Bien tenté,</b> mais ce coup laisse filer la victoire.
coach-take-back = L’annuler
coach-slipped-earlier = La victoire a filé plus tôt, au coup { $number }.
coach-go-back = Y revenir
coach-wrong-side =
    { $starter ->
        [me] <b>Bien tenté,</b> mais ici, jouer en premier perd.
       *[opponent] <b>Bien tenté,</b> mais ici, jouer en second perd.
    }
coach-choose-again = Rechoisir

lesson-one-heap = Un seul tas
    .task = Prends autant de pierres que tu veux. Celles du dessus partent avec la tienne. Gagne !
    .idea = <b>S’il reste un seul tas, prends tout.</b> Ne laisse donc jamais un tas seul à l’autre.

lesson-equal-heaps = Deux tas égaux
    .task = Un seul tas par tour. Les deux tas étaient égaux. Qu’a changé l’ordinateur ?
    .idea =
        <b>Copie chaque coup.</b> Quand l’ordinateur prend dans un tas, prends-en autant dans l’autre.
        Les tas redeviennent égaux : tu as toujours une réponse, et la dernière pierre est à toi.

lesson-make-them-equal = Deux tas inégaux
    .task = Cette fois, tu commences. Que veux-tu laisser à l’ordinateur ?
    .idea =
        <b>Rends les tas égaux, puis copie.</b> Réduis le grand tas à la taille du petit. Qui doit
        jouer devant deux tas égaux perd.

lesson-single-stones = Pierres isolées
    .task = Les pierres isolées partent une à une. Compte à l’avance.
    .idea =
        <b>Laisse un nombre pair de pierres isolées.</b> Elles partent par deux : une pour
        l’ordinateur, une pour toi. Avec 1, 1, 1 et 4, réduis le 4 à une pierre : cela en fait quatre.

lesson-one-two-three = Un, deux, trois
    .task = Impossible d’égaliser. Peux-tu ne laisser aucun bon coup à l’ordinateur ?
    .idea =
        <b>Laisse des tas de 1, 2 et 3.</b> Quoi que l’ordinateur y prenne, tu pourras ensuite ne
        laisser que deux tas égaux. Puis copie.

lesson-groups = Paquets de 4, 2 et 1
    .task =
        Un tas se découpe en paquets, les grands d’abord : 7 = 4 + 2 + 1. À chaque tour, essaie des
        pierres jusqu’à lire <b>en duo</b> partout. Puis prends.
    .idea =
        <b>Laisse tous les paquets par paires.</b> Tout coup de l’ordinateur casse alors une paire, et
        tu peux toujours réparer. Tu copies encore, paquet par paquet : la dernière pierre est à toi.

lesson-big-positions = Grandes positions
    .task =
        Même astuce, avec aussi des paquets de 8. Quand les tas sont petits, appuie sur Paquets pour
        les masquer, et essaie de t’en passer.
    .idea =
        <b>Choisis un tas qui a le plus grand paquet sans paire.</b> Additionne les paquets que les
        autres tas laissent sans paire, et réduis ton tas à ce total.

lesson-misere-twist = La dernière perd : l’exception
    .task = Ici, la dernière pierre perd. Fais des paires comme avant, mais arrête-toi à temps.
    .idea =
        <b>Fais des paires jusqu’à ce qu’un seul tas ait plus d’une pierre.</b> Réduis-le à 1 ou
        à 0, pour laisser un nombre <em>impair</em> de pierres isolées. L’ordinateur aura la dernière.

lesson-normal-test = Test final, La dernière gagne
    .task =
        Nouveau plateau, sans aide. Découpe de tête chaque tas en 4, 2 et 1. <b>Joue en premier si
        un paquet est sans paire,</b> sinon en second.

lesson-misere-test = Test final, La dernière perd
    .task =
        Choisis comme avant, fais des paires. <b>Gare à l’exception :</b> s’il reste un seul grand
        tas, laisse un nombre impair de pierres isolées.

lesson-one-or-two = Prends 1 ou 2
    .task = Prends 1 ou 2 pierres. Auras-tu la dernière ?
    .idea =
        <b>Laisse 6, puis 3.</b> Si l’ordinateur en prend 1, prends-en 2. S’il en prend 2, prends-en 1.
        À vous deux, cela fait toujours 3 : la dernière pierre est à toi.

lesson-twenty-one = Le jeu de 21
    .task = Tu peux en prendre 1, 2 ou 3. Quels nombres veux-tu laisser ?
    .idea =
        <b>Laisse 20, 16, 12, 8 et 4.</b> Compte de quatre en quatre ! Quoi que prenne l’ordinateur,
        complète pour faire 4.

lesson-first-or-second = Premier ou second ?
    .task = Il y a 16 pierres. Qui veux-tu voir commencer ?
    .idea =
        <b>16 est déjà dans la table de quatre : laisse l’ordinateur jouer en premier.</b> Puis, à
        chaque tour, complète pour faire 4.

lesson-take-set = Prends 1, 3 ou 4
    .task = Ici, interdit d’en prendre 2. Et si tu en laisses 2 ?
    .idea =
        <b>Laisse 9, 7 ou 2.</b> À 2, l’ordinateur doit en prendre 1, et la dernière est à toi. Après 9
        ou 7, tu peux toujours descendre à un autre de ces nombres, ou tout prendre.
