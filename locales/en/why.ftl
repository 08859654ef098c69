### Why a position is a trap, or how to leave one. Several of these stand in a row.
###
### $ending is "normal" for Win last and "misere" for Lose last. $counting is what the heaps count
### for: "stones", or "extra" for their extra stones under a take limit, or "values" under a take set.

## Rows, under a take limit.

why-rows = A turn takes at most { $most }, so the next turn can always make it { $row } together.
why-last-apart = The last stone loses, so set it aside. That leaves { $count }.
why-extra =
    { $extra ->
        [0] A full row is { $row }, so { $count } has no extra stones.
        [one] A full row is { $row }, so { $count } has { $extra } extra stone.
       *[other] A full row is { $row }, so { $count } has { $extra } extra stones.
    }
why-take-extra =
    { $ending ->
       *[normal] Take { $amount }. That leaves { $left }, which is a trap.
        [misere] Take { $amount }. Counting the last stone, that leaves { $left }, which is a trap.
    }
why-only-rows = Any move starts a row, and the next move can finish it.
why-rows-do-not-matter = So full rows of { $row } do not matter.
# $extras is a list, such as "3, 0 and 2".
why-extras = The extra stones are { $extras }.

## The end of a game.

why-only-heap =
    { $ending ->
       *[normal] Only one heap is left. Take { $amount }, and the last stone is yours.
        [misere] Only one heap is left. Take { $amount }, and leave just the last stone.
    }
why-singles =
    { $counting ->
       *[stones] Only single stones are left, and their number is { $count }.
        [extra] No heap has more than one extra stone, and together they have { $count }.
    }
why-one-big-heap =
    { $counting ->
       *[stones] Only heap { $heap } has more than one stone.
        [extra] Only heap { $heap } has more than one extra stone.
    }
why-singles-aim =
    { $ending ->
       *[normal] Under Win last, an even number of single stones is a trap.
        [misere] Under Lose last, an odd number of single stones is a trap.
    }
why-single-extras-aim = Under Lose last, an odd number of heaps with one extra stone each is a trap.
why-take-to-singles =
    { $heap ->
        [only] Take { $amount }, and there will be { $count } of those.
       *[other] Take { $amount } from heap { $heap }, and there will be { $count } of those.
    }
why-until-the-end =
    { $counting ->
       *[stones]
            Under Lose last, this works until just one heap has more than one stone. Then leave an
            odd number of single stones.
        [extra]
            Under Lose last, this works until just one heap has more than one extra stone. Then leave
            an odd number of heaps with one extra stone each.
    }

## Traps that need no groups.

why-twins =
    { $counting ->
       *[stones] The heaps come in equal pairs. Whatever is taken, the next move can copy it.
        [extra] The extra stones come in equal pairs. Whatever is taken, the next move can mend that.
    }
# Only under Lose last.
why-two-twos = Two heaps of 2 are a trap. Whatever is taken, the next move can leave just one stone.
why-one-two-three =
    { $ending ->
       *[normal]
            Heaps of 1, 2 and 3 are a trap. Whatever is taken, the next move can leave just two equal
            heaps.
        [misere]
            Heaps of 1, 2 and 3 are a trap. Whatever is taken, the next move can leave two heaps of
            2, or an odd number of single stones.
    }
why-trap =
    { $position } is a trap, like 1, 2 and 3. Whatever is taken, the next move can leave a smaller
    trap.

## Groups. $groups is a list, such as "4 and 1".

why-split =
    { $counting ->
       *[stones] Split each heap into groups of 1, 2, 4, 8…, the biggest first.
        [extra] Split each heap’s extra stones into groups of 1, 2, 4, 8…, the biggest first.
        [values] Split the values into groups of 1, 2, 4, 8…, the biggest first.
    }
why-alone =
    { $count ->
        [one] One group is alone: { $groups }.
       *[other] These groups are alone: { $groups }.
    }
why-none-alone = No group is alone.
why-no-way-out = Any move leaves a group alone, and the next move can mend that.
why-take-alone = Heap { $heap } has such a group, so take { $amount }.
why-cover =
    { $needed ->
        [0] Cover heap { $heap }, and no group is alone.
       *[other]
            Cover heap { $heap }, and find the partners again. What is alone then adds up to
            { $needed }.
    }
why-mend =
    { $counting ->
       *[stones] So take { $amount }, and leave { $left }.
        [extra] So take { $amount }, and leave { $left }. That has { $needed } extra.
        [values] So take { $amount }, and leave { $left }, which has the value { $needed }.
    }
why-mended = After that, no group is alone.

## With a take set. $traps, $lefts and $values are lists, such as "0, 2 and 7".

why-work-backwards =
    { $ending ->
       *[normal]
            Work backwards from the end. A position is a trap when no move from it leaves a trap.
        [misere]
            Work backwards from the end, where whoever cannot move has won. Any other position is a
            trap when no move from it leaves a trap.
    }
why-traps = Up to { $count }, the traps are at { $traps }.
why-leaves-trap =
    { $heap ->
        [only] Taking { $amount } leaves { $position }, which is a trap.
       *[other] Taking { $amount } from heap { $heap } leaves { $position }, which is a trap.
    }
why-so-no-trap = So { $count } is no trap.
why-moves-from = From { $count }, a move leaves { $lefts }.
why-so-trap =
    { $moves ->
        [one] That is no trap, so { $count } is a trap.
       *[other] None of those is a trap, so { $count } is a trap.
    }
why-leaves-no-trap = No move from here leaves a trap, so this is a trap.

why-values = Under this rule each heap has a value, and plays like that many stones in plain Nim.
why-values-are = The values are { $values }.
why-value-found =
    { $moves ->
        [one]
            That has the value { $values }. The first number missing is { $value }, so that is the
            value here.
       *[other]
            Those have the values { $values }. The first number missing is { $value }, so that is
            the value here.
    }
why-value-of-stuck = There is no move from { $count }, so its value is 0.

## The table of groups.

groups-heading = The heaps in groups
groups-caption =
    Binary writes 1 for a group, and 0 for none. The nim-sum adds up the groups that are alone.
groups-heap = Heap
groups-size = { $size }s
groups-binary = Binary
groups-nim-sum = Nim-sum { $sum }
groups-one-alone = one alone
groups-none-alone = none alone

## What is drawn on the stones. $sum is such as "4 + 1".

# Before each line of the tally: as the heaps stand, and as the chosen move would leave them.
drawn-groups-now = Now
drawn-groups-then = After
drawn-groups-alone = { $group }: alone
drawn-groups-trap = No group is alone, so you are in a trap
drawn-groups-stopped = Groups do not help now. Count the single stones.
drawn-groups-heap =
    { $heap ->
        [only] The heap is <bdi dir="ltr">{ $sum }</bdi>.
       *[other] Heap { $heap } is <bdi dir="ltr">{ $sum }</bdi>.
    }
drawn-groups-stone = Take { $amount } from heap { $heap }, leaving { $sum }. { $verdict }

# For a screen reader.
drawn-rows =
    { $heap ->
        [only] Full rows of { $row }: { $rows }. Extra stones: { $extra }.
       *[other] Heap { $heap }. Full rows of { $row }: { $rows }. Extra stones: { $extra }.
    }
drawn-marked-stone = Below them is the marked stone.
drawn-value = value { $value }
drawn-extra = { $extra } extra

## The small chart on a lesson's board.

small-chart-traps = Stones in the heap. ✕ is a trap, and · is not.
small-chart-values = Stones in a heap, with its value below
small-chart-trap = trap
small-chart-no-trap = no trap
