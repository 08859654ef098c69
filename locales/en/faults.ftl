### Why a pasted message is refused. Messages call a heap a pile. What stands in quotation marks is
### the format itself, which is English in every language.

## It cannot be read.

fault-nothing-found =
    The message cannot be used: it has no move or position that can be read, so write a move as
    “Pile B: remove 2” and each pile as “Pile B: ||| (3)”.
fault-unreadable-move = Line { $line }: the move cannot be read, so write it as “Pile B: remove 2”.
fault-uncertain-move =
    Line { $line }: it is not clear which move is meant, so give just the move, as in
    “Pile B: remove 2”.
fault-unreadable-pile =
    Line { $line }: pile { $pile } cannot be read, so write it as “Pile { $pile }: ||| (3)”, or a
    move as “Pile B: remove 2”.
fault-unreadable-limit =
    Line { $line }: the take limit must be one number from 1 to { $most }, or a whole list on one
    line, as in “Take limit: exactly 1, 3 or 4 a turn.”
fault-too-many-piles = Line { $line }: a game may have at most { $most } piles, lettered from A.
fault-too-many-stones = Line { $line }: a pile may have at most { $most } stones.
fault-too-many-messages =
    Line { $line }: a thread may hold at most { $most } messages, so send only the latest.
fault-denied-ending =
    Line { $line }: the ending is not clear, so write “last to take wins” or “last to take loses”.

## It contradicts itself.

fault-tally-disagrees =
    { $marks ->
        [one] Line { $line }: pile { $pile } shows { $marks } mark but says { $count }.
       *[other] Line { $line }: pile { $pile } shows { $marks } marks but says { $count }.
    }
fault-total-disagrees = Line { $line }: the piles add up to { $sum }, but the total says { $total }.
fault-state-disagrees =
    Line { $line }: taking { $amount } from { $pile } leaves { $leaves }, but the message shows
    { $shows }.
fault-pile-disagrees = Line { $line }: pile { $pile } has { $has }, but the message shows { $shows }.
fault-skips-pile = Line { $line }: pile { $pile } is missing, and even an empty pile must be listed.
fault-repeats-pile = Line { $line }: pile { $pile } is listed twice.
fault-extra-pile = Line { $line }: this game has no pile { $pile }.
fault-both-endings = Line { $line }: both endings are named, normal play and misère, so keep one.
fault-two-limits = Line { $line }: two different take limits are given, so keep one.
fault-two-starters = Line { $line }: both sides are said to go first, so keep one.
fault-two-moves =
    Line { $line }: there are two moves, { $first-amount } from { $first-pile } and
    { $second-amount } from { $second-pile }, and a turn is one.
fault-two-positions =
    Line { $line }: it is not clear which position is the latest, so keep only that one.

## Its move is illegal.

fault-game-over = Line { $line }: the game is over.
fault-no-such-pile = Line { $line }: there is no pile { $pile }.
fault-takes-nothing = Line { $line }: a move must take at least one stone.
fault-too-few =
    { $count ->
        [0] Line { $line }: pile { $pile } is empty.
       *[other] Line { $line }: pile { $pile } has only { $count }.
    }
fault-over-limit = Line { $line }: a move may take at most { $most } in this game.
fault-not-in-set = Line { $line }: a move must take { $amounts } in this game.

## It is not enough to play from.

fault-no-position =
    The message cannot be used: it has a move but no position, so list every pile after it, as in
    “Pile A: ||| (3)”.
fault-state-above-move =
    Line { $line }: the piles come before the move, so list them below it, as they stand after it.
fault-sender-goes-first = Line { $line }: you go first, so add your move, as in “Pile B: remove 2”.

## It contradicts the game.

fault-other-ending =
    { $ending ->
       *[normal] Line { $line }: it names the other ending, and this game is Win last.
        [misere] Line { $line }: it names the other ending, and this game is Lose last.
    }
fault-unwanted-limit = Line { $line }: it gives a take limit, and this game has none.
fault-other-limit = Line { $line }: it gives another take limit, and this game’s is { $most }.
fault-other-set = Line { $line }: it allows other amounts, and in this game a move takes { $amounts }.
fault-two-piles-changed =
    Line { $line }: both pile { $first } and pile { $second } changed, and a move takes from one.
fault-not-their-turn = Line { $line }: it does not match this game, in which the next move is yours.
