### A game from a message.

import-title = Paste a message
import-title-refused = Not started: Paste a message
import-title-understood = Check what was understood: Paste a message
import-intro =
    Paste a challenge, any message from a game in progress, or a game’s whole text. You will see
    what was understood before anything starts.
import-help =
    To continue a game that is already here, paste the answer on
    <a href="{ $games-url }">that game’s page</a>. To challenge someone,
    <a href="{ $new-url }">start a game by message</a>.
import-message = The message
import-read = Read it
import-read-again = Read it again

import-understood = What was understood
import-ending-assumed =
    The message names no ending, so this one was assumed. The standard is Lose last. You can change
    it below.
import-history =
    { $count ->
        [one] From { $start }, after { $count } move.
       *[other] From { $start }, after { $count } moves.
    }
import-no-moves = No move has been made.
import-next = Who moves next
