### Charts of the traps, and of values. $ending is "normal" for Win last and "misere" for Lose last.

chart-title = Where are the traps?

# One letter each. chart-key and chart-task name them.
chart-won = W
chart-lost = L
chart-key =
    <b>L</b> is a trap: whoever has to move loses, if the other player makes no mistake. <b>W</b>:
    whoever moves can win.
chart-follow = Choose a position to see why.
chart-task =
    Write <b>W</b> where whoever moves can be sure to win, and <b>L</b> where they are in a trap.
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
chart-strip-lost = The traps are at { $sizes }, plus any multiple of { $period }.
chart-strip-lost-early = Before the repeat begins, the traps are at { $sizes }.
chart-grid-repeats =
    { $start ->
        [0] Adding { $period } stones to either heap changes nothing, so the marked blocks repeat.
       *[other]
            Once a heap has { $start } or more, adding { $period } stones to it changes nothing, so
            the marked blocks repeat.
    }
chart-plain-strip =
    { $ending ->
       *[normal] With no limit, only an empty heap is a trap: any other can be taken whole.
        [misere] With no limit, only a heap of 1 is a trap: a larger one can be cut down to it.
    }
chart-plain-grid =
    { $ending ->
       *[normal] The traps lie on the diagonal, where the two heaps are equal.
        [misere]
            The traps lie on the diagonal, where the two heaps are equal, from 2/2 on. Below that,
            the only trap is one stone by itself.
    }
chart-no-repeat = The pattern repeats in the end, but { $most } stones are too few to show it.

## Values.

chart-values-title = Values
chart-show-values = Show the values
chart-show-traps = Show the traps
chart-values-key =
    A heap’s value is the first number, counting from 0, that is not the value of a heap one move
    away. The traps have the value 0.
chart-values-grid =
    For two heaps, split their values into groups, and add up those that are alone. That is called
    nim-addition.
chart-values-task = Write in each value, starting from the smallest position.
chart-no-values =
    Values work only under Win last. Under Lose last, two heaps cannot be judged by adding a value
    for each. So this chart shows the traps.
