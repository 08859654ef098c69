### A race: one heap, counted up from 0. No sentence here speaks of heaps, stones or taking.
### $ending is "normal" if the last number wins, and "misere" if it loses.

race-name = Race to { $target }
race-ending =
    { $ending ->
        [normal] Whoever says { $target } wins.
       *[misere] Whoever says { $target } loses.
    }
# Where a turn may not add 1, the race can stop short.
race-ending-if-stuck =
    { $ending ->
        [normal] Whoever cannot move loses.
       *[misere] Whoever cannot move wins.
    }
race-ending-name =
    { $ending ->
        [normal] Last number wins
       *[misere] Last number loses
    }
# $amounts is a list, such as "1 or 2" or "1 to 10".
race-adds = Add { $amounts } a turn.
    .brief = Add { $amounts }
race-now = Now at { $number }

## The track.

race-how-to-move = Start at 0. Pick a number, then press Go.
race-keys =
    <kbd>Tab</kbd> to the numbers and press <kbd>Space</kbd>. <kbd>←</kbd> <kbd>→</kbd> choose one,
    and <kbd>Enter</kbd> goes there.
# Only a text browser shows this.
race-prompt = Type the number to go to, and press Enter:
# Once a number is chosen, the styles fill the span, which makes "Go to 7".
race-go = Go<span class="chosen-amount" data-before=" to " data-after=""></span>
race-go-to = Go to { $number }
    .wins = Go to { $number }, which wins
race-counter = Number
race-refused = That move was not played. From { $number } you can go to { $numbers }.

## What has happened.

race-news-you = <b class="own">You</b> went to { $number }.
race-news-named = <bdi class="{ $seat }">{ $name }</bdi> went to { $number }.
race-said-last-you =
    { $ending ->
        [normal] You said { $target }.
       *[misere] You said { $target }, and lost.
    }
race-said-last-named =
    { $ending ->
        [normal] <bdi>{ $name }</bdi> said { $target }.
       *[misere] <bdi>{ $name }</bdi> said { $target }, and lost.
    }
race-stuck = There is no move from { $number }.

## Hints and the review. $numbers is a list, such as "5 or 7".

race-hint-ask = Which number?
race-hint-win = To win, go to <b>{ $number }</b>.
race-hint-try = Your best try is to go to <b>{ $number }</b>.
race-slip-you = <b class="own">You</b> went to { $number }, which threw the win away.
race-slip-named =
    <bdi class="{ $seat }">{ $name }</bdi> went to { $number }, which threw the win away.
race-better = Going to <b>{ $numbers }</b> would have won.

## Why. Several of these stand in a row.

race-why-steps =
    A turn adds at most { $most }. Whatever one player adds, the other can make the two turns add up
    to { $step }.
race-why-aim = Whoever says { $target } loses, so aim for { $number }.
race-why-count-back = Count back from { $number } in steps of { $step }.
race-why-backwards =
    { $ending ->
        [normal]
            Work backwards from the end. A number is a trap when no move from it reaches a trap.
       *[misere]
            Work backwards from the end, where whoever cannot move has won. Any other number is a
            trap when no move from it reaches a trap.
    }
race-why-traps = The traps are at { $numbers }.
race-why-go = So go to { $number }.
race-why-trapped = { $number } is one of them, and no move from it reaches another.

## Analysis and the chart.

race-analysis-title = Race to { $target }, at { $number }
race-analysis-follow-help = Choose where to go. A star marks a trap for the other player.
race-analysis-play = Race Optimal from 0
race-analysis-chart = Chart every number of this race
race-chart-task =
    { $ending ->
        [normal]
            Write <b>W</b> where whoever moves can be sure to win, and <b>L</b> where they are in a
            trap. Work backwards from { $target }. It gets L, since the other player has just won.
            Do you see a pattern?
       *[misere]
            Write <b>W</b> where whoever moves can be sure to win, and <b>L</b> where they are in a
            trap. Work backwards from { $target }. It gets W, since the other player has just lost.
            Do you see a pattern?
    }
race-chart-aim = To win, say the numbers marked <b>L</b>.
race-chart-repeats = Counting back from { $number }, the pattern repeats every { $period }.
# On the chart of one heap.
race-chart-link = Count up, as a race

## Setting one up. These are read before there is a race, and may speak of heaps.

race-field-target = Race to, such as 20
race-field-at = Now at, such as 5
race-field-limit = Add at most, such as 2
race-field-amounts = Or only these, such as 1 3 4
race-counting = Counting
    .help =
        To race to another number, choose Up. Type that number under Custom, and give a take limit.
race-counting-down = Down
    .note = Take stones
race-counting-up = Up
    .note = A race from 0
race-has-one-heap =
    A race has just one heap, whose size is the number to reach. Choose one heap, or count down.
race-needs-limit =
    For a race, say what a turn may add. Fill in just one of the two: a limit from 1 to { $most },
    or a list such as 1 3 4.
race-not-by-message = A race cannot be played by message. Choose a computer, or a shared device.
race-bad-target = A race goes to one number from 1 to { $most }, such as 20.
race-bad-number = This race can only be at a number from 0 to { $target }.
