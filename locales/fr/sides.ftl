### The two sides of a game.

name-computer = L’ordinateur
name-opponent = L’adversaire
name-player-a = Joueur A
name-player-b = Joueur B

label-you = Toi

players-against = contre
name-alone = <bdi>{ $name }</bdi>

matchup-shared = <bdi>{ $first }</bdi> contre <bdi>{ $second }</bdi>
matchup-by-message = <bdi>{ $name }</bdi>, par message

starts-you = C’est toi qui commences.
starts-named = <bdi>{ $name }</bdi> commence.
starts-by-choice = Tu choisis qui commence.
who-starts = Qui commence ?
starts-by-agreement = Décidez ensemble.
goes-first-named = <bdi>{ $name }</bdi> commence
turn-you = À toi de jouer
turn-named = <bdi>{ $name }</bdi> doit jouer
waiting-named = <bdi>{ $name }</bdi> va répondre
waiting-unnamed = En attente de réponse
wins-you = Tu as gagné !
wins-named = <bdi>{ $name }</bdi> gagne
won-you = Tu as gagné
won-named = <bdi>{ $name }</bdi> a gagné

took-last-you = Tu as pris la dernière pierre.
took-last-named = <bdi>{ $name }</bdi> a pris la dernière pierre.
took-last-and-lost-you = Tu as pris la dernière pierre, et tu perds.
took-last-and-lost-named = <bdi>{ $name }</bdi> a pris la dernière, et perd.
must-take-last-you = Tu dois prendre la dernière pierre.
must-take-last-named = <bdi>{ $name }</bdi> doit prendre la dernière pierre.
resigned-you = Tu as abandonné.
resigned-named = <bdi>{ $name }</bdi> a abandonné.
stuck-and-won-you = Tu ne peux plus jouer, donc tu gagnes.
stuck-and-won-named = <bdi>{ $name }</bdi> ne peut plus jouer, donc gagne.
stuck-and-lost-you = Tu ne peux plus jouer, donc tu perds.
stuck-and-lost-named = <bdi>{ $name }</bdi> ne peut plus jouer, donc perd.

news-you =
    { $heap ->
        [only] <b class="own">Tu</b> en as pris { $amount }.
       *[other] <b class="own">Tu</b> en as pris { $amount } dans le tas { $heap }.
    }
news-named =
    { $heap ->
        [only] <bdi class="{ $seat }">{ $name }</bdi> en a pris { $amount }.
       *[other] <bdi class="{ $seat }">{ $name }</bdi> en a pris { $amount } dans le tas { $heap }.
    }
listed-move-you =
    { $heap ->
        [only] <b class="own">Tu</b> en as pris { $amount }
       *[other] <b class="own">Tu</b> en as pris { $amount } dans le tas { $heap }
    }
listed-move-named =
    { $heap ->
        [only] <bdi class="{ $seat }">{ $name }</bdi> en a pris { $amount }
       *[other] <bdi class="{ $seat }">{ $name }</bdi> en a pris { $amount } dans le tas { $heap }
    }
