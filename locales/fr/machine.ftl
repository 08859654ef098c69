machine-title = La machine qui apprend
machine-intro = Elle est faite de gobelets, et apprend chaque fois qu’elle perd.
machine-challenge = Combien de fois peux-tu la battre ?
machine-beaten = Victoires : <b class="own">{ $count }</b>
machine-wins = La machine gagne

machine-goes-second = Elle te laisse jouer en premier.
machine-drew =
    Elle a tiré un <b class="opp">{ $amount }</b> du gobelet { $cup } : elle retire donc { $amount }
    du tas.
machine-guessed =
    Le gobelet { $cup } est vide : elle se sait dans un piège. Elle retire
    <b class="opp">{ $amount }</b> du tas, au hasard.
machine-threw-away =
    Elle jette le dernier jeton tiré : <strong>le { $amount } du gobelet { $cup }</strong>.
machine-keeps-tokens = Elle garde ses jetons.
machine-still-beatable = <strong>On peut encore la battre. Essaie d’autres coups.</strong>
machine-practised = Ses victoires à l’entraînement : { $won } sur { $games }.
machine-unbeatable = <b>Plus personne ne peut la battre !</b>
machine-emptied = Gobelets vidés : { $cups }. Le tableau ci-dessous marque les pièges d’un P.

machine-cups = Les gobelets de la machine
machine-cup = <span class="sr">Gobelet </span><b>{ $cup }</b>
machine-cup-empty = vide
machine-token-drawn = (tiré)
machine-token-thrown = (jeté)

machine-practise = La laisser s’entraîner
machine-start-again = Repartir de zéro
machine-results = Ses résultats
machine-results-key = Chaque ligne compte dix parties. ✓ : elle a gagné.
machine-results-row = Parties { $first } à { $last } : elle en a gagné { $won }.
machine-how = Comment elle apprend
machine-how-cups =
    La machine a un gobelet pour chaque nombre de pierres. Au début, il contient un jeton par coup
    possible.
machine-how-draws =
    Elle tire un jeton du gobelet des pierres qui restent, et prend autant de pierres que le jeton
    l’indique. Si le gobelet est vide, elle joue au hasard.
machine-how-learns =
    Quand elle perd, on jette le dernier jeton tiré. Les autres retournent dans leur gobelet.
machine-how-unused = Un gobelet où elle n’arrive plus peut encore contenir de mauvais jetons.
machine-how-kept = Pour garder cette machine, mets cette page dans tes favoris.
machine-see-chart = Voir le tableau des pièges

machine-another = Autre tas, autre règle
machine-stones = Pierres, { $most } au plus
machine-takes-help = Laisse les deux vides pour prendre 1 ou 2.
machine-submit = Créer une nouvelle machine
machine-bad-heap = La machine joue avec un seul tas de 1 à { $most } pierres.
machine-bad-practice = Le nombre de parties d’entraînement doit être un entier, { $most } au plus.
machine-bad-address =
    Cette adresse a été coupée ou modifiée : impossible de lire les gobelets de la machine. Recopie
    l’adresse entière, ou crée une nouvelle machine.

machine-labels = Étiquettes et jetons
machine-labels-task =
    Découpe le long des pointillés. Colle chaque étiquette sur un gobelet, et mets ses jetons
    dedans. Des pions servent de pierres : il en faut { $count }. Laisse chaque jeton tiré près de
    son gobelet jusqu’à la fin de la partie.
machine-labels-first = La machine joue en premier.
machine-labels-second = La machine joue en second.
machine-label = Pierres restantes
machine-token = Prends
