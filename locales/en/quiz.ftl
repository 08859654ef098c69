### The questions of a quiz, and the reason that each answer gets. Many reasons are in why.ftl.

quiz-place = Question { $number } of { $count }
quiz-right = Right!
quiz-wrong = Not quite
quiz-won = Right! You won the quiz.
quiz-next = Next question
quiz-yes = Yes
quiz-no = No
quiz-bare-rows = No rows now. Count in threes.
quiz-bare-groups = This time, make the groups in your head.

## Is it a trap?

quiz-is-trap = The computer must move from { $count } stones. Is it in a trap?
quiz-is-trap-in-rows = Is this a trap?
quiz-trap = It is a trap!
quiz-no-trap = It is no trap.
quiz-extra =
    { $extra ->
        [0] No stone is extra.
        [one] { $extra } stone is extra.
       *[other] { $extra } stones are extra.
    }

## A move on the board.

quiz-move = Leave a trap for the computer
quiz-left-trap = That leaves a trap.
quiz-left-no-trap = That does not leave a trap.
quiz-computer-leaves-trap = The computer can take { $amount } and leave { $left }, which is a trap.
quiz-look-at-heap = Before your move, the biggest group alone was the { $group } in heap { $heap }.
quiz-any-move = Try to leave no group alone
    .tried = That did not work
    .again = Try another move
    .give-up = No move works. Why?

## Which groups make a heap? $sum is such as "4 + 1".

quiz-split = Which groups make { $count }?
quiz-sum = <bdi dir="ltr">{ $sum }</bdi>
quiz-split-right =
    { $rest ->
        [0] { $count } is a group all by itself.
       *[other]
            The biggest group that fits is { $group }. The rest is { $rest }, so { $count } is
            { $sum }.
    }
quiz-split-no-group = { $part } is not a group. Groups double: 1, 2, 4, 8.
quiz-split-twice = Two { $part }s make a bigger group, of { $double }. Make the biggest group you can.

## Which group is alone? $count is how many groups of $group there are.

quiz-alone = Which group is alone?
quiz-alone-none = None
quiz-all-partners = Every group has a partner, so none is alone.
quiz-count-of-group =
    { $count ->
        [0] There is no group of { $group } here.
        [1] There is just one { $group }. It has no partner, so it is alone.
        [2] There are two { $group }s. They are partners, so neither is alone.
       *[other] There are { $count } groups of { $group }. Two can be partners, but then one is alone.
    }

## Covering a heap.

quiz-cover = Which heap has the biggest group that is alone?
quiz-cover-lead = Several groups are alone here. Always start with the biggest of them.
quiz-heap = Heap { $heap }
quiz-cover-right = The biggest group that is alone is the { $group }. It is in heap { $heap }.
quiz-cover-wrong = The biggest group that is alone is the { $group }. Heap { $heap } has no { $group }.
quiz-leave = Heap { $heap } is covered. How many should you leave in it?
quiz-leave-sum = The other heaps needed { $sum }, which is { $needed }.

## Values.

quiz-value = What is the value of { $count }?
quiz-value-taken =
    One move leaves { $left }, which has the value { $value }. So { $count } cannot have that value.
quiz-value-too-big =
    No move from { $count } reaches the value { $missing }. So { $value } is not the first that is
    missing.

## Questions about the proof. Each has a name, and its answers are a, b and c. Keep their order.

claim-lead =
    { $claim ->
        [same-groups] A move changes just one heap. Say the computer takes from heap C.
        [count-changes]
            Count each kind of group: two 4s, two 2s and no 1s, all even. No heap ever has two groups
            that match.
        [bigger]
            To mend a board is to leave no group alone. To do that, you may break up a big group,
            and leave smaller ones.
        [every-move] No group is alone, and the computer must move.
        [empty-board]
            No group is alone, and the computer must move. You mend the board on every turn, and the
            stones must run out.
        [one-big-heap]
            Now the last stone loses. Call a heap big if it has more than one stone. The computer
            moves first, and you keep mending the board.
        [lower-values]
            5 has the value 3. Does it play like a heap of 3 in plain Nim, where you may take any
            amount?
        [keep-value] Think about how a heap’s value is found.
       *[raise-value]
            In plain Nim a heap never grows. Here both heaps have the value 2, and the computer must
            move.
    }
claim-question =
    { $claim ->
        [same-groups] Can heap C still have the same groups?
        [count-changes] A move changes a count. Is it then even or odd?
        [bigger] Which is more?
        [every-move] Will it leave a group alone?
        [empty-board] Who can take the last stone?
        [one-big-heap] Who will be first to leave only one big heap?
        [lower-values] Which values can one move from 5 reach?
        [keep-value] Can a move leave a heap’s value the same?
       *[raise-value] Can a move raise a value?
    }
claim-answer =
    { $claim ->
        [same-groups-a] Yes
        [same-groups-b] No
        [count-changes-a] Always even
        [count-changes-b] It depends
        [count-changes-c] Always odd
        [bigger-a] 8
        [bigger-b] 4 + 2 + 1
        [bigger-c] They are equal
        [every-move-a] Never
        [every-move-b] Sometimes
        [every-move-c] Always
        [empty-board-a] Only the computer
        [empty-board-b] Only you
        [empty-board-c] Either
        [one-big-heap-a] The computer
        [one-big-heap-b] You
        [one-big-heap-c] Either
        [lower-values-a] Only 2
        [lower-values-b] 0, 1 and 2
        [lower-values-c] 0, 1, 2 and 3
        [keep-value-a] Yes
        [keep-value-b] No
        [raise-value-a] Yes
       *[raise-value-b] No
    }
claim-reason =
    { $claim ->
        [same-groups-a] The same groups would add up to 6 again. But the heap now has fewer stones.
        [same-groups-b]
            The heap has fewer stones, so some group has gone, or is new. Here the 4 went, and a 1
            came.
        [count-changes-a]
            A heap gains or loses just one of a group. Here two 4s became one, and one is
            odd.
        [count-changes-b]
            To stay even, a count must change by two. But a heap never has two groups that match.
        [count-changes-c]
            An even count goes up or down by one, so it is odd. Then one of those groups is alone.
        [bigger-a]
            4 + 2 + 1 is only 7. So if you break up an 8, you can leave any smaller groups that you
            need.
        [bigger-b] 4 + 2 + 1 is 7, and that is less than 8. You must take 1 from the 8 to get it.
        [bigger-c] Nearly, but 4 + 2 + 1 is 7. You must take 1 from the 8 to get it.
        [every-move-a] Look: it took 2 from heap C. Now the 2 in heap B is alone.
        [every-move-b] Not just sometimes. Every move changes the count of some group from even to odd.
        [every-move-c] Every move changes the count of some group from even to odd. Here the 2 is alone.
        [empty-board-a] The computer always leaves a group alone. So it always leaves some stones.
        [empty-board-b] On an empty board, no group is alone. Only you leave boards like that.
        [empty-board-c]
            On an empty board, no group is alone. The computer can never leave a board like that.
        [one-big-heap-a]
            That heap’s biggest group is alone, and you never leave one alone. So the computer
            leaves it, and then you move.
        [one-big-heap-b]
            That heap’s biggest group would be alone, like this 2. You never leave a group alone.
        [one-big-heap-c] It cannot be you. That heap’s biggest group would have no partner, like this 2.
        [lower-values-a] Taking 1 leaves 4, which has the value 2. But you can also leave 2 or 1.
        [lower-values-b]
            A value is the first number that no move reaches, so a move can reach every smaller one.
            That is just like a heap of 3.
        [lower-values-c] 4, 2 and 1 have the values 2, 0 and 1. None of them has the value 3.
        [keep-value-a]
            5 has the value 3 just because no move reaches that value. It is so for every heap.
        [keep-value-b]
            A heap’s value is a number that no move reaches. So every move changes it, just as it
            changes a heap in plain Nim.
        [raise-value-a] Taking 1 from 6 leaves 5. The value goes up, from 2 to 3.
       *[raise-value-b] Look: the computer took 1 from 6. That raised the value from 2 to 3.
    }
