### The page of a game.

game-undone = <strong>Zug zurückgenommen.</strong>
    .resignation = <strong>Aufgabe zurückgenommen.</strong>

game-prompt = Gib einen Zug ein, etwa B2 für 2 von B, und drücke Enter:
game-prompt-amount = Gib ein, wie viele du nimmst, und drücke Enter:

game-take-on-medium = Gegen Mittel
game-take-on-optimal = Gegen Optimal
game-play-again = Noch mal
game-new-board = Neues Brett
game-try-again = Noch mal
game-easier = Leichter
game-learn-the-trick = Lern den Trick
game-why-lost = Woran lag es?
game-rematch = Revanche
game-review = Rückblick

game-sidebar = Dieses Spiel
game-moves = Züge
game-left = Übrig
game-undo = Zurück
game-redo = Vor
game-restart = Neustart
game-random = Zufall
game-hint = Tipp
game-groups = Gruppen
    .off = Gruppen<span class="sr"> sind an: ausschalten</span>
game-rows = Reihen
    .off = Reihen<span class="sr"> sind an: ausschalten</span>
game-as-text = Dieses Spiel als Text
game-every-move-as-text = Alle Züge als Text
game-how-to-play = So wird gespielt
