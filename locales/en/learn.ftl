### The course, and the lessons in it.

learn-title = Learn
learn-heading = Learn to win
learn-intro =
    { $count ->
       *[other]
            { $count } short games against a computer that never makes a mistake. You can win every
            one, and each takes one new idea.
    }
learn-progress = { $won } of { $count } won
learn-start = Start with lesson { $number }
learn-go-on = Go on with lesson { $number }
learn-finished =
    You have beaten Optimal under both endings. That is all there is to know: you can now win any
    game of Nim that can be won.
learn-won = ✓ Won
learn-more = More ways to learn
learn-puzzles = Find the winning move. There is a new one each day.
learn-analysis = Who wins any position, and why.
learn-charts = Which positions are lost, and the pattern that they make.
learn-worksheets = Positions to print for a class, with the answers.

## On a lesson's board.

lesson-heading = Lesson { $number } of { $count }: { $title }
lesson-show-idea = Show the idea
lesson-see-mistake = See the mistake
lesson-next = Next lesson
lesson-finish = Finish the course

## Each lesson's title, the task that it opens with, and the idea that solves it.

lesson-one-heap = One heap
    .task = You may take as many stones as you like from one heap. Win!
    .idea = <b>With one heap left, take it all.</b> So never leave your opponent a single heap.

lesson-equal-heaps = Two equal heaps
    .task = The heaps began equal, and the computer went first. What did it change?
    .idea =
        <b>Copy every move.</b> When the computer takes from one heap, take as many from the other.
        The heaps are equal again, so you always have an answer, and the last stone is yours.

lesson-make-them-equal = Two unequal heaps
    .task = This time you start. What would you like to leave the computer?
    .idea =
        <b>Make the heaps equal, then copy.</b> Cut the bigger heap down to the size of the
        smaller. Whoever has to move from equal heaps loses.

lesson-single-stones = Single stones
    .task = Single stones can only go one at a time. Count ahead.
    .idea =
        <b>Leave an even number of single stones.</b> They then go in pairs, one to the computer
        and one to you. Here, cut the big heap down to one stone, which makes four singles.

lesson-one-two-three = One, two, three
    .task = Equal heaps are out of reach. Can you leave the computer no good move?
    .idea =
        <b>Leave heaps of 1, 2 and 3.</b> Whatever the computer takes from those, your next move
        can leave just two equal heaps. Then copy.

lesson-groups = Groups of 4, 2 and 1
    .task = One trick solves every position. Try your luck first, or read it now.
    .idea =
        <b>Leave every group with a partner.</b> Split each heap into groups of 4, 2 and 1, largest
        first: 7 is 4 + 2 + 1, and 5 is 4 + 1. Then take so that there is an even number of groups
        of each size. Equal heaps and 1-2-3 were this rule in disguise.

lesson-big-positions = Big positions
    .task = The same trick, with groups of 8 as well. Use it on every turn.
    .idea =
        <b>Start with the largest group that has no partner.</b> Choose a heap that has it. Work
        out which groups that heap needs in order to pair up all the other heaps’ groups, add them
        up, and cut it down to that size.

lesson-misere-twist = The Lose last twist
    .task = Now the last stone loses. When must you change your plan?
    .idea =
        <b>Pair the groups as before, until only one heap has more than one stone.</b> Then cut
        that heap down to one stone or to none, so that an <em>odd</em> number of single stones is
        left. The computer gets the last.
