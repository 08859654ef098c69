### The four steps of a hint: where the player can win, and where they are in a trap.

hint-won = <b>Yes,</b> you can win from here.
hint-lost = <b>You are in a trap:</b> no move is sure to win.
# One of these two stands before the best try. The second is for a learner who has not met traps.
hint-in-trap = You are in a trap.
hint-no-win = No move is sure to win.
hint-heap-won = There is a win in <b>heap { $heap }</b>.
hint-heap-lost = Your best try is in <b>heap { $heap }</b>.
hint-move-won =
    { $heap ->
        [only] To win, take <b>{ $amount }</b>.
       *[other] To win, take <b>{ $amount } from heap { $heap }</b>.
    }
hint-move-lost =
    { $heap ->
        [only] Your best try is to take <b>{ $amount }</b>.
       *[other] Your best try is <b>{ $amount } from heap { $heap }</b>.
    }
hint-why-best-try = This move gives the most room for a mistake in reply.

## The links to the next step.

hint-ask-heap = Which heap?
hint-ask-best-try = What is my best try?
hint-ask-amount = How many?
hint-ask-why = Why?
hint-ask-groups = Show the groups
hint-ask-rows = Show the rows
