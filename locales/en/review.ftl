### A game looked back on. $moves is one or more moves, such as "2 from heap A or 1 from heap C".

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
review-earned =
    The start could not be won against perfect play, so every chance you had was one you earned by
    playing on.
review-retry = Retry from there
review-retry-help = A retry is a new game. This one stays as it is.
review-retry-help-optimal = A retry is a new game, against Optimal. This one stays as it is.

## A game with none.

review-no-moves = No moves yet
    .text = There is nothing to review until a move has been played.
review-so-far = No mistakes so far
    .text = No move has changed who stands to win.
review-blameless = You did nothing wrong
    .text =
        This start could not be won against perfect play, and your opponent made no mistake. From
        the other side, it can be won.
review-wrong-side = The choice of side decided it
    .text =
        { $starter ->
            [me] You went first, and this start is won by going second.
           *[opponent] You went second, and this start is won by going first.
        }
review-flawless = No mistakes
    .you = You stood to win from the start, and never let go.
    .named =
        <bdi>{ $winner }</bdi> stood to win from the start, and never let go. There was nothing
        that <bdi>{ $loser }</bdi> could have done better.
review-rematch = Rematch with the other side starting

## Who stood to win.

review-favourites = Who stood to win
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
review-kept = Kept the win
review-threw-away = Threw it away
review-nothing-to-keep = No win to keep
review-move-better = Taking { $moves } would have won.
review-analyse = Analyse<span class="sr"> the position at move { $number }</span>
review-retry-move = Retry move { $number }
review-earlier = Earlier moves
review-later = Later moves
review-back = Back to the game
