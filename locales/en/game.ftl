### The page of a game.

game-undone = <strong>Move undone.</strong>
game-send-challenge-below = Send the challenge below.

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

## By message.

game-send-challenge = Send this challenge
game-send-message = Send this message
game-send-help = One click or long press selects it all. This server sends nothing itself.
game-open-in-email = Open in email
game-plain-text = Plain text
game-paste = Paste the answer
game-paste-if-any = Paste the answer, if one comes
game-check-and-play = Check and play it
game-known-start = Nothing changed: that message shows the starting position.
game-known-sent = Nothing changed: that is a message you sent. Paste the answer to it.
game-known-played = Nothing changed: that move has already been played.
