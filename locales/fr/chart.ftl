### Charts of the traps, and of values. $ending is "normal" for Win last and "misere" for Lose last.

chart-title = Où sont les pièges ?

chart-won = G
chart-lost = P
chart-key =
    <b>P</b> est un piège : celui qui doit jouer perd, si l’autre ne fait aucune erreur. <b>G</b> :
    celui qui doit jouer peut gagner.
chart-follow = Choisis une position pour voir pourquoi.
chart-task =
    Écris <b>G</b> là où celui qui doit jouer peut gagner à coup sûr, et <b>P</b> là où il est dans
    un piège. Pars de la plus petite position. Vois-tu un motif ?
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
chart-strip-lost = Les pièges : { $sizes }, plus n’importe quel multiple de { $period }.
chart-strip-lost-early = Avant le début de la répétition, les pièges sont : { $sizes }.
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
       *[normal] Sans limite, seul un tas vide est un piège : tout autre peut être pris en entier.
        [misere] Sans limite, seul un tas de 1 est un piège : un plus grand peut être réduit à 1.
    }
chart-plain-grid =
    { $ending ->
       *[normal] Les pièges sont sur la diagonale, là où les deux tas sont égaux.
        [misere]
            Les pièges sont sur la diagonale, là où les deux tas sont égaux, à partir de 2/2. Avant
            cela, il n’y a de piège que s’il reste une pierre en tout.
    }
chart-no-repeat =
    Le motif finit par se répéter, mais { $most } pierres ne suffisent pas pour le voir.

chart-values-title = Valeurs
chart-show-values = Montrer les valeurs
chart-show-traps = Montrer les pièges
chart-values-key =
    La valeur d’un tas est le premier nombre, à partir de 0, qui n’est pas la valeur d’un tas qu’on
    atteint en un coup. Les pièges ont la valeur 0.
chart-values-grid =
    Pour deux tas, découpe leurs valeurs en paquets, et additionne ceux qui sont seuls. Cela
    s’appelle l’addition de Nim.
chart-values-task = Écris chaque valeur, en partant de la plus petite position.
chart-no-values =
    Les valeurs ne marchent qu’avec « La dernière gagne ». Avec « La dernière perd », on ne peut pas
    juger deux tas en additionnant leurs valeurs. Ce tableau montre donc les pièges.
