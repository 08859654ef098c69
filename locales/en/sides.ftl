### The two sides of a game. The reader is never given as a $name, and has sentences of their own.
### $seat is the class that carries a side's colour.

## These stand in for $name where no name was typed.

name-computer = Computer
name-opponent = Opponent
name-player-a = Player A
name-player-b = Player B

# A label, never part of a sentence.
label-you = You

# Between two labels.
players-against = vs
name-alone = <bdi>{ $name }</bdi>

matchup-shared = <bdi>{ $first }</bdi> against <bdi>{ $second }</bdi>
matchup-by-message = <bdi>{ $name }</bdi>, by message

## Who starts, whose turn it is, or who won.

starts-you = You will start.
starts-named = <bdi>{ $name }</bdi> will start.
starts-by-choice = You choose who starts.
# On a shared device: the question, the line below it, and a button for each side.
who-starts = Who starts?
starts-by-agreement = Decide together.
goes-first-named = <bdi>{ $name }</bdi> starts
turn-you = Your turn
turn-named = <bdi>{ $name }</bdi>’s turn
waiting-named = Waiting for <bdi>{ $name }</bdi>
waiting-unnamed = Waiting for an answer
wins-you = You win!
wins-named = <bdi>{ $name }</bdi> wins
won-you = You won
won-named = <bdi>{ $name }</bdi> won

## Why the game ended as it did.

took-last-you = You took the last stone.
took-last-named = <bdi>{ $name }</bdi> took the last stone.
took-last-and-lost-you = You took the last stone, and lost.
took-last-and-lost-named = <bdi>{ $name }</bdi> took the last stone, and lost.
must-take-last-you = You must take the last stone.
must-take-last-named = <bdi>{ $name }</bdi> must take the last stone.
resigned-you = You resigned.
resigned-named = <bdi>{ $name }</bdi> resigned.
stuck-and-won-you = You have no move left, so you win.
stuck-and-won-named = <bdi>{ $name }</bdi> has no move left, and so wins.
stuck-and-lost-you = You have no move left, so you lose.
stuck-and-lost-named = <bdi>{ $name }</bdi> has no move left, and so loses.

## A move, as news and as an item in a list.

news-you =
    { $heap ->
        [only] <b class="own">You</b> took { $amount }.
       *[other] <b class="own">You</b> took { $amount } from heap { $heap }.
    }
news-named =
    { $heap ->
        [only] <bdi class="{ $seat }">{ $name }</bdi> took { $amount }.
       *[other] <bdi class="{ $seat }">{ $name }</bdi> took { $amount } from heap { $heap }.
    }
listed-move-you =
    { $heap ->
        [only] <b class="own">You</b> took { $amount }
       *[other] <b class="own">You</b> took { $amount } from heap { $heap }
    }
listed-move-named =
    { $heap ->
        [only] <bdi class="{ $seat }">{ $name }</bdi> took { $amount }
       *[other] <bdi class="{ $seat }">{ $name }</bdi> took { $amount } from heap { $heap }
    }
