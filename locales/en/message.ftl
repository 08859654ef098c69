### A game by message.

## On the board.

message-move-or-invite = Make the first move, or send the challenge below.
message-tap-or-paste = Send it below, then tap in or paste their answer.
message-wait = Wait for their move, then tap it in or paste it.
message-proposed = If this is their move, confirm it. Line { $line } reads “<bdi>{ $quote }</bdi>”.
message-or-use-the-board = You can also tap their move in on the board below.
message-known-start = Nothing new: that message shows the starting position.
message-known-sent =
    Nothing new: it shows the piles after your own move. It may be a message you sent.
message-known-played = Nothing new: that move has already been played.
message-next-game = Next game that awaits you
message-name-or-resign = Name or resign
message-name = Opponent’s name

## Below it.

message-send-challenge = Send this challenge
message-send-message = Send this message
message-send-help = One click or long press selects it all. This server sends nothing itself.
message-open-in-email = Open in email
message-plain-text = Plain text
message-paste = Paste the answer
message-paste-if-any = Paste the answer, if one comes
message-accept-resignation = Accept their resignation
message-read = Read it
message-for-another-game = It is for another game
message-as-new-game = Start a new game from it

## The page about the correspondent.

opponent-title = Your opponent
opponent-name = Their name
opponent-save = Save the name
opponent-resigning = End the game early
    .help = A resignation counts in the score. Undo takes it back.
opponent-i-resign = I resign
opponent-they-resigned = They have resigned
