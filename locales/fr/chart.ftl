### Charts of won and lost positions. $ending is "normal" for Win last and "misere" for Lose last.

chart-title = Gagnante ou perdante ?

chart-won = G
chart-lost = P
chart-key =
    <b>G</b> : le joueur qui doit jouer peut gagner. <b>P</b> : il perd, si l’autre ne fait aucune
    erreur.
chart-follow = Choisis une position pour voir pourquoi.
chart-task =
    Écris <b>G</b> là où le joueur qui doit jouer peut gagner à coup sûr, et <b>P</b> là où il ne le
    peut pas. Pars de la plus petite position. Vois-tu un motif ?
chart-axes = Le tas A sur le côté, le tas B en haut

chart-show-pattern = Montrer le motif
chart-blank = Vierge, à remplir
chart-another = Un autre tableau
chart-heaps = Le plus grand tas, comme 21, ou deux tas, comme 10 10
chart-submit = Afficher le tableau

chart-strip-repeats =
    { $start ->
        [0] Le motif se répète toutes les { $period } pierres. Chaque ligne le montre une fois.
       *[other]
            À partir de { $start }, le motif se répète toutes les { $period } pierres. De là, chaque
            ligne le montre une fois.
    }
chart-strip-lost =
    Tailles de tas perdantes : { $sizes }, auxquelles on peut ajouter n’importe quel multiple
    de { $period }.
chart-grid-repeats =
    { $start ->
        [0]
            Ajouter { $period } pierres à l’un ou l’autre tas ne change rien : les blocs marqués se
            répètent donc.
       *[other]
            Dès qu’un tas en a { $start } ou plus, lui ajouter { $period } pierres ne change rien :
            les blocs marqués se répètent donc.
    }
chart-plain-strip =
    { $ending ->
       *[normal] Sans limite, seul un tas vide est perdant : tout autre peut être pris en entier.
        [misere] Sans limite, seul un tas de 1 est perdant : un plus grand peut être réduit à 1.
    }
chart-plain-grid =
    { $ending ->
       *[normal] Les positions perdantes sont sur la diagonale, là où les deux tas sont égaux.
        [misere]
            Les positions perdantes sont sur la diagonale, là où les deux tas sont égaux, à partir
            de 2/2. Avant cela, la seule position perdante est une pierre toute seule.
    }
chart-no-repeat =
    Le motif finit par se répéter, mais { $most } pierres ne suffisent pas pour le voir.
