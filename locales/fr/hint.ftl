### The four steps of a hint, in a position that is won and in one that is lost.

hint-won = <b>Oui,</b> tu peux gagner d’ici.
hint-lost = <b>Aucun coup ne gagne</b> ici contre un jeu parfait.
hint-heap-won = Il y a un coup gagnant dans le <b>tas { $heap }</b>.
hint-heap-lost = Aucun coup ne gagne, mais le plus coriace est dans le <b>tas { $heap }</b>.
hint-move-won =
    { $heap ->
        [only] Pour gagner, prends-en <b>{ $amount }</b>.
       *[other] Pour gagner, prends-en <b>{ $amount } dans le tas { $heap }</b>.
    }
hint-move-lost =
    { $heap ->
        [only] Aucun coup ne gagne. Le plus coriace : en prendre <b>{ $amount }</b>.
       *[other] Aucun coup ne gagne. Le plus coriace : <b>{ $amount } dans le tas { $heap }</b>.
    }
hint-why-toughest =
    { $heap ->
        [only] En prendre { $amount } laisse la plus petite part de réponses gagnantes.
       *[other]
            En prendre { $amount } dans le tas { $heap } laisse la plus petite part de réponses
            gagnantes.
    }

hint-ask-heap = Quel tas ?
hint-ask-toughest = Quel est le plus coriace ?
hint-ask-amount = Combien ?
hint-ask-why = Pourquoi ?
hint-ask-groups = Voir les paquets
