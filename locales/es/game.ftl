### The page of a game.

game-undone = <strong>Jugada deshecha.</strong>
    .resignation = <strong>Rendición deshecha.</strong>

game-prompt = Escribe una jugada, como B2 para quitar 2 de B, y pulsa Enter:
game-prompt-amount = Escribe cuántas quitas y pulsa Enter:

game-take-on-medium = Retar a Media
game-take-on-optimal = Retar a Óptima
game-play-again = Otra vez
game-new-board = Otro tablero
game-try-again = Reintentar
game-easier = Más fácil
game-learn-the-trick = Aprende el truco
game-why-lost = ¿Por qué perdí?
game-rematch = Revancha
game-review = Repaso

game-sidebar = Esta partida
game-moves = Jugadas
game-left = Quedan
game-undo = Deshacer
game-redo = Rehacer
game-restart = Reiniciar
game-random = Azar
game-hint = Pista
game-groups = Grupos
    .off = Grupos<span class="sr"> activados: desactivarlos</span>
game-rows = Filas
    .off = Filas<span class="sr"> activadas: desactivarlas</span>
game-as-text = Esta partida como texto
game-every-move-as-text = Todas las jugadas como texto
game-how-to-play = Cómo se juega
