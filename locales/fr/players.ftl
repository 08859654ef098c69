### The players who share one device.

animal-name =
    { $animal ->
        [fox] Renard
        [frog] Grenouille
        [fish] Poisson
        [lion] Lion
        [rabbit] Lapin
        [cat] Chat
        [bear] Ours
       *[panda] Panda
    }

players-title = Qui joue ?
players-help = Chaque joueur a ses propres parties, ses leçons et sa série.
players-alone = Tu es { $name }, et tu gardes tout ce que tu as joué.
players-add = Ajouter un joueur
players-added = Bonjour, { $name } ! Appuie sur ton image pour jouer.
players-now = C’est { $name } qui joue maintenant.

players-header = { $name } joue. Changer de joueur
players-offer = Tu partages cet appareil ? Ajoute un joueur
players-change = Changer de joueur ou en ajouter un

players-remove-one = Retirer un joueur
players-remove-link = Retirer { $name }
players-remove = Retirer { $name } ?
    .confirm = Retirer
    .cancel = Garder
players-removed = { $name } n’est plus sur cet appareil.

players-full = Un appareil peut avoir { $most } joueurs au plus.
players-no-such = Aucun joueur n’a ce numéro : le dernier de cet appareil est le { $count }.
players-only =
    Le seul joueur ne peut pas être retiré. Dans Parties, tu peux effacer tout ce que tu as joué.
players-changed = La liste des joueurs a changé, donc rien n’a été fait. Voici la nouvelle liste.

other-players-page = Cette page était à { $name }
other-players-game = Cette partie est à { $name }
other-players-unchanged = Rien n’a été modifié.
other-players-switch = Passer à { $name }
other-players-stay = Continuer avec { $name }
other-players-refused =
    Cela appartient à un autre joueur de cet appareil, donc rien n’a été modifié.

removed-players = Ce joueur n’est plus là
    .text = Cette page était à un joueur qui n’est plus sur cet appareil, donc rien n’a été modifié.
