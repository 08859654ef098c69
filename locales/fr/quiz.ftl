### The questions of a quiz, and the reason that each answer gets. Many reasons are in why.ftl.

quiz-place = Question { $number } sur { $count }
quiz-right = Bravo !
quiz-wrong = Pas tout à fait
quiz-won = Bravo ! Tu as gagné le quiz.
quiz-next = Question suivante
quiz-yes = Oui
quiz-no = Non
quiz-bare-rows = Sans rangées. Compte de trois en trois.
quiz-bare-groups = Cette fois, fais les paquets dans ta tête.

quiz-is-trap =
    { $count ->
        [one] Il reste { $count } pierre, et l’ordinateur doit jouer. Est-il dans un piège ?
       *[other] Il reste { $count } pierres, et l’ordinateur doit jouer. Est-il dans un piège ?
    }
quiz-is-trap-in-rows = Est-ce un piège ?
quiz-trap = C’est un piège !
quiz-no-trap = Ce n’est pas un piège.
quiz-extra =
    { $extra ->
        [0] Aucune pierre en trop.
        [one] { $extra } pierre est en trop.
       *[other] { $extra } pierres sont en trop.
    }

quiz-move = Laisse un piège à l’ordinateur
quiz-left-trap = Ce coup lui laisse un piège.
quiz-left-no-trap = Ce coup ne lui laisse pas de piège.
quiz-computer-leaves-trap =
    L’ordinateur peut en prendre { $amount } et en laisser { $left }, ce qui est un piège.
quiz-look-at-heap =
    Avant ton coup, le plus grand paquet seul était celui de { $group }, dans le tas { $heap }.
quiz-any-move = Essaie de ne laisser aucun paquet seul
    .tried = Ça n’a pas marché
    .again = Essayer un autre coup
    .give-up = Rien ne marche. Pourquoi ?

quiz-split = Quels paquets font { $count } ?
quiz-sum = <bdi dir="ltr">{ $sum }</bdi>
quiz-split-right =
    { $rest ->
        [0] { $count } fait déjà un paquet entier.
       *[other]
            Le plus grand paquet possible est { $group }. Il reste { $rest }, donc { $count }, c’est
            { $sum }.
    }
quiz-split-no-group = { $part } n’est pas un paquet. Les paquets doublent : 1, 2, 4, 8.
quiz-split-twice =
    Deux paquets de { $part } font un paquet de { $double }. Fais le plus grand paquet possible.

quiz-alone = Quel paquet est seul ?
quiz-alone-none = Aucun
quiz-all-partners = Chaque paquet a un jumeau, donc aucun n’est seul.
quiz-count-of-group =
    { $count ->
        [0] Il n’y a pas de paquet de { $group } ici.
        [1] Il n’y a qu’un paquet de { $group }. Il n’a pas de jumeau, donc il est seul.
        [2] Il y a deux paquets de { $group }. Ils sont jumeaux, donc aucun des deux n’est seul.
       *[other]
            Il y a { $count } paquets de { $group }. Deux peuvent être jumeaux, mais il en reste un
            tout seul.
    }

quiz-cover = Quel tas a le plus grand paquet seul ?
quiz-cover-lead =
    Ici, plusieurs paquets sont seuls. Commence toujours par le plus grand d’entre eux.
quiz-heap = Tas { $heap }
quiz-cover-right = Le plus grand paquet seul est celui de { $group }. Il est dans le tas { $heap }.
quiz-cover-wrong =
    Le plus grand paquet seul est le { $group }. Le tas { $heap } n’a pas de { $group }.
quiz-leave = Le tas { $heap } est caché. Combien de pierres faut-il y laisser ?
quiz-leave-sum = Les autres tas avaient besoin de { $sum }, ce qui fait { $needed }.

quiz-value = Quelle est la valeur de { $count } ?
quiz-value-taken =
    Un des coups laisse { $left }, qui a la valeur { $value }. Donc { $count } ne peut pas avoir
    cette valeur.
quiz-value-too-big =
    À partir de { $count }, aucun coup n’atteint la valeur { $missing }. Donc { $value } n’est pas
    la première qui manque.

claim-lead =
    { $claim ->
        [same-groups] Un coup ne change qu’un tas. Disons que l’ordinateur prend dans le tas C.
        [count-changes]
            Compte chaque sorte de paquet : deux 4, deux 2, aucun 1. Ces comptes sont pairs. Un tas
            n’a jamais deux paquets pareils.
        [bigger]
            Réparer un plateau, c’est ne laisser aucun paquet seul. Pour cela, tu peux casser un
            grand paquet, et en laisser de plus petits.
        [every-move] Aucun paquet n’est seul, et l’ordinateur doit jouer.
        [empty-board]
            Aucun paquet n’est seul, et l’ordinateur doit jouer. Tu répares le plateau à chaque
            tour, et les pierres finissent par s’épuiser.
        [one-big-heap]
            Ici, la dernière pierre fait perdre. Disons qu’un tas est grand s’il a plus d’une
            pierre. L’ordinateur commence, et tu répares le plateau à chaque tour.
        [lower-values]
            5 a la valeur 3. Se joue-t-il comme un tas de 3 au Nim classique, où l’on prend autant
            qu’on veut ?
        [keep-value] Pense à la façon dont on trouve la valeur d’un tas.
       *[raise-value]
            Au Nim classique, un tas ne grandit jamais. Ici, les deux tas ont la valeur 2, et
            l’ordinateur doit jouer.
    }
claim-question =
    { $claim ->
        [same-groups] Le tas C peut-il garder les mêmes paquets ?
        [count-changes] Un coup change un compte. Est-il alors pair ou impair ?
        [bigger] Qu’est-ce qui fait le plus ?
        [every-move] Va-t-il laisser un paquet seul ?
        [empty-board] Qui peut prendre la dernière pierre ?
        [one-big-heap] Qui sera le premier à ne laisser qu’un grand tas ?
        [lower-values] À partir de 5, quelles valeurs atteint-on en un coup ?
        [keep-value] Un tas peut-il garder sa valeur si on y joue ?
       *[raise-value] Un coup peut-il faire monter une valeur ?
    }
claim-answer =
    { $claim ->
        [same-groups-a] Oui
        [same-groups-b] Non
        [count-changes-a] Toujours pair
        [count-changes-b] Ça dépend
        [count-changes-c] Toujours impair
        [bigger-a] 8
        [bigger-b] 4 + 2 + 1
        [bigger-c] C’est pareil
        [every-move-a] Jamais
        [every-move-b] Parfois
        [every-move-c] Toujours
        [empty-board-a] Seulement l’ordi
        [empty-board-b] Seulement toi
        [empty-board-c] L’un ou l’autre
        [one-big-heap-a] L’ordinateur
        [one-big-heap-b] Toi
        [one-big-heap-c] L’un ou l’autre
        [lower-values-a] Seulement 2
        [lower-values-b] 0, 1 et 2
        [lower-values-c] 0, 1, 2 et 3
        [keep-value-a] Oui
        [keep-value-b] Non
        [raise-value-a] Oui
       *[raise-value-b] Non
    }
claim-reason =
    { $claim ->
        [same-groups-a]
            Les mêmes paquets feraient encore 6. Mais le tas a maintenant moins de pierres.
        [same-groups-b]
            Le tas a moins de pierres, donc un paquet a disparu ou est apparu. Ici, le 4 a disparu,
            et un 1 est apparu.
        [count-changes-a]
            Un tas gagne ou perd un seul paquet d’une sorte. Ici, de deux 4, il en reste un : c’est
            impair.
        [count-changes-b]
            Pour rester pair, un compte devrait changer de deux. Mais un tas n’a jamais deux paquets
            pareils.
        [count-changes-c]
            Un compte pair monte ou baisse de un, donc il devient impair. Un de ces paquets est
            alors seul.
        [bigger-a]
            4 + 2 + 1 ne fait que 7. En cassant un 8, tu peux donc laisser tous les paquets plus
            petits qu’il te faut.
        [bigger-b]
            4 + 2 + 1 fait 7, et c’est moins que 8. Pour l’obtenir, il faut enlever 1 au paquet de
            8.
        [bigger-c] Presque : 4 + 2 + 1 fait 7. Il faut enlever 1 au 8 pour l’obtenir.
        [every-move-a] Regarde : il a pris 2 dans le tas C. Le 2 du tas B est donc seul.
        [every-move-b]
            Pas seulement parfois. À chaque coup, un des comptes de paquets passe de pair à impair.
        [every-move-c]
            À chaque coup, un des comptes de paquets passe de pair à impair. Ici, le paquet de 2 est
            seul.
        [empty-board-a]
            L’ordinateur laisse toujours un paquet seul. Il laisse donc toujours des pierres.
        [empty-board-b] Un plateau vide n’a aucun paquet seul. Il n’y a que toi pour laisser cela.
        [empty-board-c]
            Sur un plateau vide, aucun paquet n’est seul. Or l’ordinateur laisse toujours un paquet
            seul.
        [one-big-heap-a]
            Le plus grand paquet de ce tas est seul, ce que tu ne laisses jamais. C’est donc
            l’ordinateur qui le laisse, puis tu joues.
        [one-big-heap-b]
            Le plus grand paquet de ce tas serait seul, comme ce 2. Toi, tu ne laisses jamais de
            paquet seul.
        [one-big-heap-c]
            Ça ne peut pas être toi. Le plus grand paquet de ce tas serait sans jumeau, comme ce 2.
        [lower-values-a]
            En prendre 1 laisse 4, qui a la valeur 2. Mais tu peux aussi laisser 2 ou 1.
        [lower-values-b]
            La valeur est le premier nombre qu’aucun coup n’atteint : on peut donc atteindre tous
            les plus petits. C’est comme avec un tas de 3.
        [lower-values-c] 4, 2 et 1 ont les valeurs 2, 0 et 1. Aucun n’a la valeur 3.
        [keep-value-a]
            5 a la valeur 3 justement parce qu’aucun coup ne l’atteint. C’est vrai pour tout tas.
        [keep-value-b]
            La valeur d’un tas est un nombre qu’aucun coup n’atteint. Chaque coup la change donc,
            comme il change un tas au Nim classique.
        [raise-value-a] De 6, en prendre 1 laisse 5. La valeur monte de 2 à 3.
       *[raise-value-b] Regarde : l’ordinateur a pris 1 dans le tas de 6. La valeur monte de 2 à 3.
    }
