### A game from a message. A translation adds, here and in fault-nothing-found, that only English
### is read.

import-title = Paste a message
import-title-refused = Not started: Paste a message
import-title-understood = Check what was understood: Paste a message
import-intro =
    Paste a challenge, an answer, any message from a game in progress, or a game’s whole text. You will see
    what was understood before anything starts.
import-help = To challenge someone, <a href="{ $new-url }">start a game by message</a>.
import-message = The message
import-read = Read it
import-read-again = Read it again

import-understood = What was understood
import-warning = <b>Check this first.</b>
import-source = From line { $line }: “<bdi>{ $quote }</bdi>”
import-ending-assumed = The message names no ending, so Lose last, the standard, was <b>assumed</b>.
import-takes-assumed = The message names no limit, so none was <b>assumed</b>.
import-history =
    { $count ->
        [one] From { $start }, after { $count } move.
       *[other] From { $start }, after { $count } moves.
    }
import-no-moves = No move has been made.
import-next = Who moves next
import-side = Which player are you?
import-goes-first = Goes first
import-goes-second = Goes second
import-no-side = Choose which player you are.
import-changed = The text has changed, so nothing was started. Check this, then start.

import-who = Who is this from?
import-none-of-these = It is for a new game
import-plays-nothing = It plays nothing here.
import-play-it = Play it in this game
import-fits-none =
    It fits none of <a href="{ $games-url }">your games</a>. Change the text below, or
    <a href="{ $new-url }">set up a game by message</a> yourself.
import-open-board = Open its board
import-or-apart = Or start a new game
import-or-mend = Or change the text
import-start = Start a new game
