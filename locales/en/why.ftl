### Why a position is won or lost.
###
### $ending is "normal" for Win last and "misere" for Lose last. A message that ends in -counted is
### for a take limit, under which a heap counts only for what is left over after whole rounds.

why-rounds =
    A turn takes at most { $most }, so whatever one side takes from a heap, the other can make it
    up to { $round }. Whole rounds of { $round } cancel out, and a heap counts only for what is
    left over.
why-one-left-over = With one left over, it is as good as a single stone.

## One heap under a take limit.

why-lone-heap =
    { $ending ->
       *[normal] So under Win last, you win by always leaving a multiple of { $round }.
        [misere] So under Lose last, you win by always leaving one more than a multiple of { $round }.
    }
why-lone-heap-won = The player to move can do that.
why-lone-heap-lost = The player to move has been left just that.

## Single stones only.

why-singles = No heap has more than one stone, so it comes down to odd or even.
why-singles-counted = No heap counts for more than one stone, so it comes down to odd or even.
why-singles-aim =
    { $ending ->
       *[normal] Under Win last, you win by leaving an even number of single stones.
        [misere] Under Lose last, you win by leaving an odd number of single stones.
    }
why-singles-lost =
    { $count ->
        [0] The player to move has been left just that: none, which is even.
       *[other] The player to move has been left just that: { $count }.
    }
why-singles-won = The player to move has { $count }, and takes one.
why-singles-none-yet = There are none yet, but taking { $most } from any heap makes one.

## One heap of more than one stone.

why-only-heap = Only one heap has any stones, and the player to move can take them all.
why-only-heap-counted =
    Only one heap counts for any stones, and the player to move can take all that it counts for.
why-one-big-heap =
    { $count ->
        [0] Only one heap has more than one stone.
        [one] Only one heap has more than one stone, beside { $count } single stone.
       *[other] Only one heap has more than one stone, beside { $count } single stones.
    }
why-one-big-heap-counted =
    { $count ->
        [0] Only one heap counts for more than one stone.
        [one] Only one heap counts for more than one stone, beside { $count } single stone.
       *[other] Only one heap counts for more than one stone, beside { $count } single stones.
    }
why-cut-it-down =
    { $ending ->
       *[normal]
            The player to move can cut it down to one or to none, whichever leaves an even number
            of single stones. Under Win last, that wins.
        [misere]
            The player to move can cut it down to one or to none, whichever leaves an odd number
            of single stones. Under Lose last, that wins.
    }

## Lost positions with several big heaps.

why-twins = The heaps come in equal pairs, so every move has an answer.
why-twins-reply =
    { $ending ->
       *[normal] The other side makes the pair equal again, and so takes the last stone.
        [misere]
            If only one big heap remains, the other side leaves an odd number of single stones.
            Until then it makes the pair equal again.
    }
why-one-two-three =
    { $ending ->
       *[normal]
            Heaps of 1, 2 and 3 are a trap. Whatever is taken, the other side can leave just two
            equal heaps, and then copy every move.
        [misere]
            Heaps of 1, 2 and 3 are a trap. Whatever is taken, the other side can leave two heaps
            of 2, or an odd number of single stones.
    }
why-trap =
    { $position } is a trap, like 1, 2 and 3. Whatever is taken, the other side can leave a smaller
    trap, or a plainer win such as two equal heaps.
why-paired =
    Split each heap into groups such as 8, 4, 2 and 1, largest first. Every group has a partner,
    and any move breaks a pair.
why-paired-reply =
    { $ending ->
       *[normal] The other side pairs everything up again, and so takes the last stone.
        [misere]
            If only one big heap remains, the other side leaves an odd number of single stones.
            Until then it pairs everything up again.
    }

## Won positions with several big heaps.

# $sizes is a list of the message below: "the 4s, the 2s and the 1s".
why-unpaired =
    Split each heap into groups such as 8, 4, 2 and 1, largest first: { $sizes } do not pair up.
    A heap that has the largest unpaired group can mend that.
why-size = the { $size }s

why-needs-no-groups = To pair up the other heaps, heap { $heap } needs no groups, so take { $amount }.
why-needs-one-group =
    To pair up the other heaps, heap { $heap } needs just { $size }, so take { $amount }.
# $sum is such as "4 + 1 = 5".
why-needs-groups = To pair up the other heaps, heap { $heap } needs { $sum }, so take { $amount }.
why-until-the-endgame =
    Under Lose last, pair up only until one big heap is left. Then leave an odd number of single
    stones.

## With a take set.

why-no-shortcut = Under Lose last a set of amounts has no shortcut, so every smaller position is tried.
why-work-up =
    { $ending ->
       *[normal]
            Work up from the end, where whoever cannot move has lost. A position is won if some
            move leaves a lost one, and lost if every move leaves a won one.
        [misere]
            Work up from the end, where whoever cannot move has won. Any other position is won if
            some move leaves a lost one, and lost if every move leaves a won one.
    }
# $sizes is a list, such as "0, 2 and 7".
why-lost-heaps = Up to { $size }, a heap is lost at { $sizes }.
why-leaves-lost =
    { $heap ->
        [only] Taking { $amount } leaves { $position }, which is lost.
       *[other] Taking { $amount } from heap { $heap } leaves { $position }, which is lost.
    }
why-all-leave-won = Every move from here leaves a won position.

why-values =
    With a set of amounts, a heap counts for its value, and not for its size. A heap with no move
    has the value 0. Any other has the smallest value that one move cannot leave it with. The table
    shows each heap’s size → value, where the two differ.
why-values-split = Split each value into groups such as 4, 2 and 1, largest first.
why-values-paired = Every group has a partner, and any move changes one value, and so breaks a pair.
why-values-unpaired =
    Some group has no partner. Taking { $amount } from heap { $heap } leaves { $size }, whose value
    is { $value }, and then they all pair up.

## The table of groups.

groups-heading = The heaps in groups
groups-caption = Binary writes 1 for a group, and 0 for none. The nim-sum adds up the unpaired sizes.
groups-caption-endgame = The heaps in groups. Pairing does not decide this endgame.
groups-heap = Heap
groups-size = { $size }s
groups-binary = Binary
groups-nim-sum = Nim-sum { $sum }
groups-odd = odd
groups-paired = paired

## The groups on the stones. $sum is such as "4 + 1".

# Before the tally: as the heaps stand, and as the chosen move would leave them.
drawn-groups-now = Now
drawn-groups-now-paired = All paired on your turn, so any move breaks a pair
drawn-groups-then = After
drawn-groups-paired = { $size }s paired
drawn-groups-odd = { $size }s odd
drawn-groups-heap = Heap { $heap } is { $sum }.
drawn-groups-some-odd = Odd: { $sizes }.
drawn-groups-all-paired = Every group has a partner.
drawn-groups-stone = Take { $amount } from heap { $heap }, leaving { $sum }. { $verdict }
