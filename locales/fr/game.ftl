### The page of a game.

game-undone = <strong>Coup annulé.</strong>
    .resignation = <strong>Abandon annulé.</strong>

game-prompt = Tape un coup, par exemple B2 pour prendre 2 dans B, puis Entrée :
game-prompt-amount = Tape le nombre de pierres à prendre, puis Entrée :

game-take-on-medium = Défier Moyen
game-take-on-optimal = Défier Optimal
game-play-again = Encore une
game-new-board = Autre plateau
game-try-again = Réessayer
game-easier = Plus facile
game-learn-the-trick = Apprends l’astuce
game-why-lost = Pourquoi ai-je perdu ?
game-rematch = Revanche
game-review = Bilan

game-sidebar = Cette partie
game-moves = Coups
game-left = Reste
game-undo = Annuler
game-redo = Rétablir
game-restart = Rejouer
game-random = Hasard
game-hint = Indice
game-groups = Paquets
    .off = Paquets<span class="sr"> affichés : les masquer</span>
game-rows = Rangées
    .off = Rangées<span class="sr"> affichées : les masquer</span>
game-as-text = Cette partie en texte
game-every-move-as-text = Tous les coups en texte
game-how-to-play = Comment jouer
