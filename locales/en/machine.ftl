### The machine that learns. It is not the computer: it has only a cup for each number of stones,
### with a token in it for each move.

machine-title = The machine that learns
machine-intro = It is made of cups, and learns each time that it loses.
machine-challenge = How many times can you beat it?
machine-beaten = So far: <b class="own">{ $count }</b>
machine-wins = The machine wins

## What it has just done.

machine-goes-second = It lets you go first.
machine-drew = From cup { $cup } it drew a <b class="opp">{ $amount }</b>, so it took { $amount }.
machine-guessed =
    Cup { $cup } is empty, so it knows that it is in a trap. It took <b class="opp">{ $amount }</b>
    by chance.
machine-threw-away =
    It throws away the last token that it drew: <strong>the { $amount } from cup { $cup }</strong>.
machine-keeps-tokens = It keeps its tokens.
machine-still-beatable = <strong>It can still be beaten. Try other moves.</strong>
machine-practised = In practice it won { $won } of { $games }.
machine-unbeatable = <b>Now nobody can beat it!</b>
# $cups is a list, such as "3 and 6". The chart stands below the cups.
machine-emptied = Cups that it emptied: { $cups }. The chart below marks the traps with L.

## The cups. Only a screen reader or a text browser gives the words round the numbers.

machine-cups = The machine’s cups
machine-cup = <span class="sr">Cup </span><b>{ $cup }</b>
machine-cup-empty = empty
machine-token-drawn = (drawn)
machine-token-thrown = (thrown away)

## Beside the board.

machine-practise = Let it practise
machine-start-again = Start again
machine-results = Its results
machine-results-key = Each row has ten games. ✓ is a game that it won.
machine-results-row = Games { $first } to { $last }: it won { $won }.
machine-how = How it learns
machine-how-cups =
    The machine has a cup for each number of stones. A cup starts with one token for each move.
machine-how-draws =
    It draws a token from the cup for the stones that are left, and takes as many as it says. With an
    empty cup it makes any move.
machine-how-learns = When it loses, the last token that it drew is thrown away. The others go back.
machine-how-unused = A cup that it no longer reaches may still hold bad tokens.
machine-how-kept = To keep this machine, bookmark this page.
machine-see-chart = See the chart of traps

## Another machine.

machine-another = Another heap or rule
machine-stones = Stones, up to { $most }
machine-takes-help = Leave both empty to take 1 or 2.
machine-submit = Make a new machine
machine-bad-heap = The machine plays with one heap of 1 to { $most } stones.
machine-bad-practice = The number of practice games must be a whole number, up to { $most }.
machine-bad-address =
    This address was cut short or changed, so the machine’s cups cannot be read. Copy the whole
    address again, or make a new machine.

## The sheet to print.

machine-labels = Cup labels and tokens
machine-labels-task =
    Cut along the dashed lines. Stick each label on a cup, and put its tokens inside. Use counters
    as stones, and start with { $count }. Keep each drawn token beside its cup until the game ends.
machine-labels-first = The machine goes first.
machine-labels-second = The machine goes second.
machine-label = Stones left
machine-token = Take
