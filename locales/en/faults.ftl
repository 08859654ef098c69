### Why a pasted message is refused. Messages call a heap a pile. What stands in quotation marks is
### the format itself, which is English in every language.

# Most causes are half a sentence, which goes in here and so can hold no tags. $quote is the line.
fault-at = Line { $line }: { $cause } (the line reads “<bdi>{ $quote }</bdi>”).

## It cannot be read.

fault-nothing-found =
    The message cannot be used: it has no move or position that can be read, so write a move as
    “Pile B: remove 2” and each pile as “Pile B: ||| (3)”.
fault-unreadable-move = no move can be read here, so write it as “Pile B: remove 2”
fault-uncertain-move =
    it is not clear which move is meant, so give just the move, as in
    “Pile B: remove 2”
fault-unreadable-pile =
    pile { $pile } cannot be read, so write it as “Pile { $pile }: ||| (3)”, or a
    move as “Pile B: remove 2”
fault-numbered-piles =
    piles need letters, as in “Pile A: ||| (3)”, since some people count from 0 and some from 1
fault-piles-in-columns = piles cannot be columns, so give each a line, as in “Pile A: ||| (3)”
fault-unreadable-limit =
    the take limit must be one number from 1 to { $most }, or a whole list on one
    line, as in “Take limit: exactly 1, 3 or 4 a turn.”
fault-too-many-piles = a game may have at most { $most } piles, lettered from A
fault-too-many-stones = a pile may have at most { $most } stones
fault-too-many-messages = a thread may hold at most { $most } messages, so send only the latest
fault-too-many-lines =
    The message cannot be used: it has more than { $most } lines, so send only the latest part.
fault-escaped-line-break = “\n” is not a line break, so give each pile a line of its own
fault-unreadable-ending = the ending is not clear, so write “last to take wins” or “last to take loses”
fault-undecoded =
    a character was lost through the wrong text encoding, so save the message as UTF-8 or type the
    line again

## It contradicts itself.

fault-tally-disagrees =
    { $marks ->
        [one] pile { $pile } shows { $marks } mark but says { $count }
       *[other] pile { $pile } shows { $marks } marks but says { $count }
    }
fault-total-disagrees = the piles add up to { $sum }, but the total says { $total }
fault-state-disagrees =
    taking { $amount } from { $pile } leaves { $leaves }, but the message shows
    { $shows }
fault-pile-disagrees = pile { $pile } has { $has }, but the message shows { $shows }
fault-skips-pile = pile { $pile } is missing, and even an empty pile must be listed
fault-repeats-pile = pile { $pile } is listed twice
fault-extra-pile = this game has no pile { $pile }
fault-both-endings = both endings are named, normal play and misère, so keep one
fault-two-limits = two different take limits are given, so keep one
fault-two-starters = both sides are said to go first, so keep one
fault-two-moves =
    there are two moves, { $first-amount } from { $first-pile } and
    { $second-amount } from { $second-pile }, and a turn is one
fault-two-positions = it is not clear which position is the latest, so keep only that one

fault-pile-grew = pile { $pile } has grown since the quoted position, where it had { $was }

## Its move is illegal.

fault-game-over = the game is over
fault-no-such-pile = there is no pile { $pile }
fault-takes-nothing = a move must take at least one stone
fault-too-few =
    { $count ->
        [0] pile { $pile } is empty
       *[other] pile { $pile } has only { $count }
    }
fault-over-limit = a move may take at most { $most } in this game
fault-not-in-set = a move must take { $amounts } in this game

## It is not enough to play from.

fault-no-position =
    The message cannot be used: it has a move but no position, so list every pile after it, as in
    “Pile A: ||| (3)”.
fault-state-above-move =
    the piles come before the move, so list them below it, as they stand after it
fault-sender-goes-first = you go first, so add your move, as in “Pile B: remove 2”

fault-sender-resigns = the sender resigns, so there is no move to play

## It contradicts the game.

fault-other-ending =
    { $ending ->
       *[normal] it names the other ending, and this game is Win last
        [misere] it names the other ending, and this game is Lose last
    }
fault-unwanted-limit = it gives a take limit, and this game has none
fault-other-limit = it gives another take limit, and this game’s is { $most }
fault-other-set = it allows other amounts, and in this game a move takes { $amounts }
fault-two-piles-changed =
    both pile { $first } and pile { $second } changed, and a move takes from one
fault-not-their-turn = it does not match this game, in which the next move is yours
fault-starts-another-game =
    The message starts a new game, with other piles than this one began with.
fault-resigns-another-game =
    the sender resigns, but the piles shown are not this game’s, so check which game it is for
fault-after-the-end = This game is over, so the message plays nothing here.
