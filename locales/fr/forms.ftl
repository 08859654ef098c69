### The fields that several forms share, and why a field is refused.

field-ending = Règle de fin
field-opponent = Adversaire
field-name = Ton nom (facultatif)
field-opponent-name = Nom de ton adversaire (facultatif)
field-max-take = Limite de prise, ex. 3
field-takes = Ou seulement, ex. 1 3 4
field-your-opponent = Ton adversaire
form-start = Commencer

field-not-a-choice = Pour { $field }, il faut choisir parmi : { $keywords }.
field-not-a-computer = Pour l’adversaire, il faut choisir parmi : easy, medium, optimal.
field-bad-limit =
    La limite de prise doit être un nombre entier de 1 à { $most }, ou rester vide s’il n’y en a
    pas.
field-bad-count = Un départ au hasard peut avoir de 1 à { $most } tas.
field-bad-sheet = Le numéro de fiche doit être un nombre entier, par exemple 1.
field-bad-seed =
    La graine doit être un nombre entier de 19 chiffres au plus, par exemple 7, ou rester vide.
field-too-few-positions =
    Ces quantités laissent trop peu de positions différentes pour une fiche. Autorise aussi une
    quantité plus petite.
field-too-many-to-chart = Un tableau porte sur un ou deux tas, par exemple 21 ou 10 10.
field-bad-typed-move =
    Ce n’est pas un coup. Tape le nombre de pierres à prendre, après la lettre du tas s’il en a une.
field-name-too-long = Un nom peut avoir au plus { $most } caractères.
field-no-move = Aucun coup n’a été choisi. Choisis une pierre, puis appuie sur Prendre.
field-no-answer = Aucune réponse n’a été choisie. Appuie sur un des boutons de réponse.
field-no-action = Le formulaire ne disait pas quoi faire, donc rien n’a été modifié.

heaps-none = Indique les tas par une liste de nombres, par exemple 3 4 5.
heaps-no-stones = Il faut une pierre dans au moins un tas.
heaps-too-many = Une partie peut avoir au plus { $most } tas.
heaps-too-tall = Un tas peut avoir au plus { $most } pierres.
heaps-not-a-number =
    « <bdi>{ $word }</bdi> » n’est pas un nombre de pierres. Indique des nombres entiers, par
    exemple 3 4 5.

takes-none =
    Indique les quantités permises à chaque tour, par exemple 1 3 4, ou laisse la case vide.
takes-zero =
    Il faut prendre au moins une pierre par tour : 0 ne peut pas faire partie des quantités.
takes-too-large = Aucune quantité ne peut dépasser { $most }, car aucun tas n’est plus grand.
takes-not-an-amount =
    « <bdi>{ $word }</bdi> » n’est pas une quantité. Indique des nombres entiers, comme 1 3 4, ou un
    intervalle, comme 2-4.
takes-and-limit =
    La limite de prise et la liste de quantités sont deux jeux différents. Efface l’une des deux.
takes-no-move =
    Personne ne pourrait jouer : la plus petite prise est de { $least }, et aucun tas n’a autant de
    pierres. Autorise une quantité plus petite, ou agrandis un tas.
takes-too-many-heaps =
    Avec une liste de quantités, « La dernière perd » n’a pas de raccourci et se résout par une
    recherche, limitée à { $most } tas. Mets moins de tas, ou choisis « La dernière gagne ».
