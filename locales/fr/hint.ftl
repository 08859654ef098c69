### The four steps of a hint: where the player can win, and where they are in a trap.

hint-won = <b>Oui,</b> ici, tu peux gagner.
hint-lost = <b>Tu es dans un piège :</b> aucun coup n’assure la victoire.
hint-in-trap = Tu es dans un piège.
hint-no-win = Aucun coup n’assure la victoire.
hint-heap-won = Il y a un coup gagnant dans le <b>tas { $heap }</b>.
hint-heap-lost = Ta meilleure chance est dans le <b>tas { $heap }</b>.
hint-move-won =
    { $heap ->
        [only] Pour gagner, prends-en <b>{ $amount }</b>.
       *[other] Pour gagner, prends-en <b>{ $amount } dans le tas { $heap }</b>.
    }
hint-move-lost =
    { $heap ->
        [only] Ta meilleure chance : en prendre <b>{ $amount }</b>.
       *[other]
            Ta meilleure chance : en prendre <b>{ $amount } dans le tas
            { $heap }</b>.
    }
hint-why-best-try = C’est après ce coup que l’autre risque le plus de se tromper.

hint-ask-heap = Quel tas ?
hint-ask-best-try = Que puis-je tenter ?
hint-ask-amount = Combien ?
hint-ask-why = Pourquoi ?
hint-ask-groups = Voir les paquets
hint-ask-rows = Voir les rangées
