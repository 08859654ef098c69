### The words of each lesson, by its number. They stand in the order of the three courses.

lesson-title =
    { $lesson ->
        [15] Four stones
        [9] Rows of 3
        [16] Extra stones
        [17] Is it a trap?
        [18] Rows of 4
        [10] The game of 21
        [11] First or second?
        [19] The last stone loses
        [1] One heap
        [2] Two equal heaps
        [3] Two unequal heaps
        [4] Single stones
        [5] Three heaps
        [20] Groups
        [21] Partners
        [22] One group alone
        [23] Cover a heap
        [6] Three, five, seven
        [7] Big heaps
        [8] The Lose last twist
        [13] Test, Win last
        [14] Test, Lose last
        [24] Work backwards
        [12] Take 1, 3 or 4
        [25] No way out
        [26] Mend any board
        [27] The proof
        [28] Heaps in rows
        [29] Values
        [30] A value is like a heap
        [31] Play with values
       *[32] Test, with values
    }

# A game shows it until the learner has moved. A quiz shows it with each question. The first course
# has room for about eight words here, and eleven in an idea.
lesson-task =
    { $lesson ->
        [15] Tap 1 or 2, then Take.
        [9] The top stone is extra. What now?
        [16] Take the extra stones.
        [17] A trap has only full rows.
        [18] Now a full row is 4.
        [10] 21 stones! Leave full rows.
        [11] No stone is extra.
        [19] Leave ✕ for the computer.
        [1]
            Take as many as you like. Tap a stone, and all those above it go too. Can you win in one
            turn?
        [2] A turn takes from one heap only. Both heaps began with 4. What did the computer change?
        [3] This time you start. Can you leave heaps that let you copy?
        [4]
            A heap of 1 is a single stone. Can you leave only single stones? Count how many you
            need.
        [5] Three heaps need a new trap. Can you find it?
        [20]
            Groups help you find traps. They double: 1, 2, 4 or 8 stones. Make the biggest group you
            can, then the next.
        [21]
            Two groups with as many stones as each other are partners. Each can have only one
            partner. A group with none is alone.
        [22] One group is alone. Take that many stones from the top of its heap.
        [23]
            Find the biggest group that is alone, and cover its heap with your hand. Add up the
            groups that are alone then. Leave that many in the covered heap, even if it is 0.
        [6] There are three 1s: two are partners, and one is alone. Leave a trap on every turn.
        [7] The same trick, with groups of 8 too. Which heap will you cover?
        [8]
            Now the last stone loses. Play as before, until just one heap has more than one stone.
            Then think again!
        [13] No help now. <b>If a group is alone, go first.</b> If none is, go second.
        [14]
            <b>If a group is alone, go first.</b> If none is, go second. When just one heap has more
            than one stone, leave an odd number of single stones.
        [24] 0 is a trap, since there is no move. A number is a trap when no move from it leaves a trap.
        [12] Nobody may take 2. Use your chart, and leave a trap on every turn.
        [25] No group is alone here. Can you move, and keep it that way?
        [26]
            Cover the heap with the biggest group that is alone. In it, leave a partner for each
            group that is alone then.
        [27] The computer has moved, and it is your turn.
        [28]
            If the computer takes 1, 2 or 3, you can make it 4 together. So full rows of 4 do not
            matter. Play Nim with the extra stones on top!
        [29]
            To play several heaps, give each a <b>value</b>, starting with 0 for an empty one. Find
            the values that one move can reach. The heap’s value is the first of 0, 1, 2, 3… that is
            missing.
        [30] The two values were equal. Then the computer raised one. Make them equal again.
        [31] The values are 3, 2 and 0. Split them into groups, as if they were heaps.
       *[32]
            Find each heap’s value on the chart. <b>If a group of the values is alone, go first.</b>
            If none is, go second.
    }

# What solves a game, or what a quiz has shown. A test has none. It stays beside every later
# position of the game. A small phone has room for some 200 letters.
lesson-idea =
    { $lesson ->
        [15] <b>First leave 3.</b> On your next turn, take the rest.
        [9] <b>Leave only full rows.</b> Finish each row that the computer starts.
        [16] Full rows are a <b>trap</b>: whoever must move from them loses.
        [17] <b>Count in threes:</b> 3, 6, 9.
        [18] <b>Leave full rows.</b> The computer’s take and yours make 4.
        [10] <b>Count in fours:</b> leave 20, 16, 12, 8 and 4.
        [11] <b>16 is a trap, so go second.</b> Finish each row.
        [19] <b>Leave ✕ and full rows:</b> 7, then 4, then 1.
        [1] <b>With one heap left, take it all.</b> So never leave the computer just one heap.
        [2]
            <b>Copy every move.</b> Take as many as the computer did, from the other heap. You
            always have an answer, so the last stone is yours.
        [3]
            <b>Make the heaps equal, then copy.</b> Two equal heaps are a <b>trap</b>: whoever must
            move from them loses.
        [4]
            <b>An even number of single stones is a trap.</b> The computer takes one, you take one,
            and so on. At the start, cut the 4 down to 1.
        [5]
            <b>Heaps of 1, 2 and 3 are a trap.</b> Whatever the computer takes from them, you can
            leave just two equal heaps. Then copy.
        [20] <b>Each heap splits into groups in just one way.</b> No two of its groups match.
        [21] <b>When no group is alone, it is a trap.</b>
        [22]
            <b>Now the computer must leave a group alone.</b> And you can always <b>mend</b> that,
            with a new trap.
        [23] <b>Cover, add up, and leave that many.</b> It works whenever a group is alone.
        [6]
            <b>Leave every group a partner.</b> If one is alone, take that many from its heap. If
            several are, cover a heap as before.
        [7]
            <b>Cover a heap with the biggest group that is alone.</b> At the start, that is an 8.
            Add up what is alone in the others, and leave that many.
        [8]
            <b>Stop when just one heap has more than one stone.</b> Cut that heap to 1 or 0, to
            leave an <em>odd</em> number of single stones. Until then, leave no group alone.
        [24] <b>Working backwards finds the traps under any rule.</b>
        [12]
            <b>Leave 9, 7 or 2.</b> Whatever the computer takes from those, you can reach another of
            them. Or you can take all that is left.
        [25] <b>When no group is alone, every move leaves one alone.</b>
        [26]
            <b>When a group is alone, some move leaves none alone.</b> The new partners add up to
            less than the group that you break.
        [27]
            <b>That is the proof, for both endings.</b> <a href="{ $proof-url }">Read it on one
            page</a>.
        [28]
            <b>Leave no group of the extra stones alone.</b> If the computer breaks a full row, take
            enough from that heap to make 4 together. Then the extra stones are as before.
        [29] <b>The traps are the heaps with the value 0.</b>
        [30]
            <b>So a value plays like a Nim heap.</b> Sprague (1935) and Grundy (1939)
            <a href="{ $proof-url }">proved it</a>.
       *[31]
            <b>Leave no group of the values alone.</b> Find the value that a heap needs, and move to
            a number that has it. Check the chart, since a move can make a value jump.
    }
