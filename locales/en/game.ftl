### The page of a game.

game-undone = <strong>Move undone.</strong>
    .resignation = <strong>Resignation undone.</strong>

# Only a text browser shows these.
game-prompt = Type a move, such as B2 for 2 from B, and press Enter:
game-prompt-amount = Type how many to take, and press Enter:

## At the end.

game-take-on-medium = Play Medium
game-take-on-optimal = Play Optimal
game-play-again = Play again
game-new-board = New board
game-try-again = Try again
game-easier = Easier
game-learn-the-trick = Learn the trick
game-why-lost = Why did I lose?
game-rematch = Rematch
game-review = Review

## Beside the board.

game-sidebar = This game
game-moves = Moves
game-left = Left
game-undo = Undo
game-redo = Redo
game-restart = Restart
game-random = Random
game-hint = Hint
game-groups = Groups
    .off = Groups<span class="sr"> are on: turn them off</span>
game-rows = Rows
    .off = Rows<span class="sr"> are on: turn them off</span>
game-as-text = This game as text
game-every-move-as-text = Every move as text
game-how-to-play = How to play
