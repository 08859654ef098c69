### The four steps of a hint, in a position that is won and in one that is lost.

hint-won = <b>Yes,</b> you can win from here.
hint-lost = <b>No move wins</b> here against perfect play.
hint-heap-won = There is a win in <b>heap { $heap }</b>.
hint-heap-lost = No move wins, but the toughest try is in <b>heap { $heap }</b>.
hint-move-won =
    { $heap ->
        [only] To win, take <b>{ $amount }</b>.
       *[other] To win, take <b>{ $amount } from heap { $heap }</b>.
    }
hint-move-lost =
    { $heap ->
        [only] No move wins. The toughest try is <b>{ $amount }</b>.
       *[other] No move wins. The toughest try is <b>{ $amount } from heap { $heap }</b>.
    }
hint-why-toughest =
    { $heap ->
        [only] Taking { $amount } leaves the smallest share of winning replies.
       *[other] Taking { $amount } from heap { $heap } leaves the smallest share of winning replies.
    }

## The links to the next step.

hint-ask-heap = Which heap?
hint-ask-toughest = What is the toughest try?
hint-ask-amount = How many?
hint-ask-why = Why?
hint-ask-groups = Show the groups
