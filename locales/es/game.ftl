### The page of a game.

game-undone = <strong>Jugada deshecha.</strong>
    .resignation = <strong>Rendición deshecha.</strong>

game-prompt = Escribe una jugada, como B2 para quitar 2 de B, y pulsa Enter:
game-prompt-amount = Escribe cuántas quitas y pulsa Enter:

game-take-on-medium = Retar a Media
game-take-on-optimal = Retar a Óptima
game-see-what-happened = Repaso: mira qué pasó
game-try-again = Reintentar
game-rematch-you = Revancha: empiezas tú
game-rematch-named = <bdi>{ $name }</bdi> abre la revancha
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
game-you-are-player-a = Juegas como Jugador A.
game-as-text = Esta partida como texto
game-every-move-as-text = Todas las jugadas como texto
game-how-to-play = Cómo se juega
