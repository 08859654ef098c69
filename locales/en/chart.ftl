### Charts of won and lost positions. $ending is "normal" for Win last and "misere" for Lose last.

chart-title = Won or lost?

# One letter each. chart-key and chart-task name them.
chart-won = W
chart-lost = L
chart-key =
    <b>W</b>: the player to move can win. <b>L</b>: they lose, if the other side makes no mistake.
chart-follow = Choose a position to see why.
chart-task =
    Write <b>W</b> where the player to move can be sure to win, and <b>L</b> where they cannot.
    Start from the smallest position. Do you see a pattern?
chart-axes = Heap A down the side, heap B along the top

chart-show-pattern = Show the pattern
chart-blank = Blank, to fill in
chart-another = Another chart
chart-heaps = The largest heap, such as 21, or two, such as 10 10
chart-submit = Show the chart

## The pattern.

chart-strip-repeats =
    { $start ->
        [0] The pattern repeats every { $period } stones. Each line here is one repeat.
       *[other]
            From { $start } on, the pattern repeats every { $period } stones. Each line from there
            is one repeat.
    }
# $sizes is a list, such as "0 and 2".
chart-strip-lost = A heap is lost at { $sizes }, plus any multiple of { $period }.
chart-grid-repeats =
    { $start ->
        [0] Adding { $period } stones to either heap changes nothing, so the marked blocks repeat.
       *[other]
            Once a heap has { $start } or more, adding { $period } stones to it changes nothing, so
            the marked blocks repeat.
    }
chart-plain-strip =
    { $ending ->
       *[normal] With no limit, only an empty heap is lost: any other can be taken whole.
        [misere] With no limit, only a heap of 1 is lost: a larger one can be cut down to it.
    }
chart-plain-grid =
    { $ending ->
       *[normal] The lost positions lie on the diagonal, where the two heaps are equal.
        [misere]
            The lost positions lie on the diagonal, where the two heaps are equal, from 2/2 on.
            Below that, only a single stone by itself is lost.
    }
chart-no-repeat = The pattern repeats in the end, but { $most } stones are too few to show it.
