### The page of a game.

game-undone = <strong>Move undone.</strong>
    .resignation = <strong>Resignation undone.</strong>

# Only a text browser shows these.
game-prompt = Type a move, such as B2 for 2 from B, and press Enter:
game-prompt-amount = Type how many to take, and press Enter:

## At the end.

game-take-on-medium = Take on Medium
game-take-on-optimal = Take on Optimal
game-see-what-happened = Review: see what happened
game-try-again = Try again
game-rematch-you = Rematch: you start
game-rematch-named = Rematch: <bdi>{ $name }</bdi> starts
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
game-you-are-player-a = You are Player A.
game-as-text = This game as text
game-every-move-as-text = Every move as text
game-how-to-play = How to play
