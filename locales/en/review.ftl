### A game looked back on. $moves is one or more moves, such as "2 from heap A or 1 from heap C".
### .before-traps is for the first lessons, whose learner has not met that word.

review-title = Review

## A game with a mistake in it.

review-decided = Move { $number } decided the game
review-turned = Move { $number } turned the game
review-slip-you =
    { $heap ->
        [only]
            <b class="own">You</b> took { $amount }, which threw the win away.
       *[other]
            <b class="own">You</b> took { $amount } from heap { $heap }, which threw the win away.
    }
review-slip-named =
    { $heap ->
        [only]
            <bdi class="{ $seat }">{ $name }</bdi> took { $amount }, which threw the win away.
       *[other]
            <bdi class="{ $seat }">{ $name }</bdi> took { $amount } from heap { $heap }, which threw
            the win away.
    }
review-better = Taking <b>{ $moves }</b> would have won.
review-see-why = See why
review-earned = You started out with no sure win. So every chance that you had came from playing on.
review-retry = Retry from there
review-retry-help = A retry is a new game. This one stays as it is.
review-retry-help-optimal = A retry is a new game, against Optimal. This one stays as it is.

## A game with none.

review-no-moves = No moves yet
    .text = There is nothing to review until a move has been played.
review-so-far = No mistakes so far
    .text = Nobody has missed a winning move.
review-blameless = You did nothing wrong
    .text =
        You had no sure win from this start, and the other player made no mistake. If you swap who
        goes first, you can win.
review-wrong-side = Who went first decided it
    .text =
        { $starter ->
            [me] You went first, but this start is a trap. Going second could have won.
           *[opponent] You went second, but this start is no trap. Going first could have won.
        }
review-flawless = No mistakes
    .you = You could win from the start, and left a trap on every turn.
    .named =
        <bdi>{ $winner }</bdi> could win from the start, and left a trap on every turn. There was
        nothing that <bdi>{ $loser }</bdi> could have done better.
    .before-traps = You could win from the start, and you never let go.
review-rematch = Play again, and swap who goes first

## Who could be sure to win.

review-who-was-winning = Who could be sure to win
review-at-start-you = At the start: You.
review-at-start-named = At the start: <bdi>{ $name }</bdi>.
review-after-move-you = After move { $number }: You.
review-after-move-named = After move { $number }: <bdi>{ $name }</bdi>.
review-changed-hands =
    { $count ->
       *[other] In all, the win changed hands { $count } times.
    }

## Each move.

review-moves = Move by move
review-kept = Left a trap
    .before-traps = Kept the win
review-won = Won the game
review-threw-away = Missed a win
review-nothing-to-keep = Was in a trap
    .before-traps = Had no sure win
review-move-better = Taking { $moves } would have won.
review-analyse = Analyse<span class="sr"> the position at move { $number }</span>
review-retry-move = Retry move { $number }
review-earlier = Earlier moves
review-later = Later moves
review-back = Back to the game
