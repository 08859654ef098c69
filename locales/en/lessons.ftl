### The words of each lesson, by its number.

lesson-title =
    { $lesson ->
        [1] One heap
        [2] Two equal heaps
        [3] Two unequal heaps
        [4] Single stones
        [5] One, two, three
        [6] Groups of 4, 2 and 1
        [7] Big positions
        [8] The Lose last twist
        [9] Take 1 or 2
        [10] The game of 21
        [11] First or second?
        [12] Take 1, 3 or 4
        [13] Final test, Win last
       *[14] Final test, Lose last
    }

# What a lesson opens with.
lesson-task =
    { $lesson ->
        [1] You may take as many stones as you like. The ones above your pick go with it. Win!
        [2] A turn takes from one heap only. They began equal. What did the computer change?
        [3] This time you start. What would you like to leave the computer?
        [4] Single stones can only go one at a time. Count ahead.
        [5] Equal heaps are out of reach. Can you leave the computer no good move?
        [6]
            A heap splits into groups, largest first: 7 is 4 + 2 + 1. On each turn, try different
            stones until every size says <b>paired</b>. Then take.
        [7]
            The same trick, with groups of 8 as well. Once the heaps are small, press Groups to hide
            them, and see if you can manage alone.
        [8] Now the last stone loses. Pair the groups as before, but watch for the moment to stop.
        [9] Take 1 stone or 2. Can you get the last one?
        [10] Now you may take 1, 2 or 3. Which numbers would you like to leave?
        [11] There are 16 stones. Who would you like to move from 16?
        [12] This time nobody may take 2. If you leave 2, what happens?
        [13]
            A fresh board, and no help. Split each heap into 4, 2 and 1 in your head. <b>Go first if
            some size is odd,</b> and second if all are paired.
       *[14]
            Choose as before, and pair the groups. <b>Remember the twist:</b> with one big heap
            left, leave an odd number of single stones.
    }

# What solves it. A test has none. A small phone has room for some 200 letters.
lesson-idea =
    { $lesson ->
        [1] <b>With one heap left, take it all.</b> So never leave your opponent a single heap.
        [2]
            <b>Copy every move.</b> When the computer takes from one heap, take as many from the
            other. The heaps are equal again, so you always have an answer, and the last stone is
            yours.
        [3]
            <b>Make the heaps equal, then copy.</b> Cut the bigger heap down to the size of the
            smaller. Whoever has to move from equal heaps loses.
        [4]
            <b>Leave an even number of single stones.</b> They then go in pairs, one to the computer
            and one to you. From 1, 1, 1 and 4, cut the 4 down to one, which makes four singles.
        [5]
            <b>Leave heaps of 1, 2 and 3.</b> Whatever the computer takes from those, your next move
            can leave just two equal heaps. Then copy.
        [6]
            <b>Leave every group with a partner.</b> Any move by the computer then breaks a pair,
            and you can always mend it. It is copying again, group by group, so the last stone is
            yours.
        [7]
            <b>Choose a heap that has the largest odd group.</b> See which groups the other heaps
            leave odd. Add those up, and cut your heap down to that many.
        [8]
            <b>Pair the groups until only one heap has more than one stone.</b> Then cut it down to
            one or none, to leave an <em>odd</em> number of single stones. The computer gets the
            last.
        [9]
            <b>Leave 6, and then 3.</b> If the computer takes 1, you take 2. If it takes 2, you take
            1. Together that always makes 3, so the last stone is yours.
        [10]
            <b>Leave 20, 16, 12, 8 and 4.</b> Count in fours! Whatever the computer takes, take
            enough to make 4 together.
        [11]
            <b>16 is already on the count of fours, so let the computer go first.</b> Then take
            enough to make 4 together, every time.
       *[12]
            <b>Leave 9, 7 or 2.</b> From 2, the computer must take 1, and the last is yours. From 9
            or 7, you can always get to a smaller one of these, or take all that is left.
    }
