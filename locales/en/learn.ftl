### The two courses, and the lessons in them.

learn-title = Learn
learn-heading = Learn to win
learn-main-intro =
    Short games against a computer that never makes a mistake. You can win every one, and each takes
    one new idea.
learn-younger = Younger players can start with one heap.
learn-main-finished =
    You have beaten Optimal under both endings, with no help. You can now win any game of Nim that
    can be won. Try <a href="{ $url }">the daily game</a>.
learn-one-heap = One heap, for younger players
    .intro = Counting is all that it takes. This path does not need the one above.
    .finished = You have won every game with one heap. Try the path above next.
learn-progress = { $won } of { $count } won
learn-start = Start here
learn-go-on = Go on: { $title }
learn-won = ✓ Won
learn-more = More ways to learn
learn-daily = One new game each day, the same for everyone.
learn-puzzles = Find the winning move.
learn-analysis = Who wins any position, and why.
learn-charts = Which positions are lost, and the pattern that they make.
learn-worksheets = Positions to print for a class, with the answers.

## On a lesson's board.

lesson-heading = Lesson { $number } of { $count }: { $title }
    .one-heap = One heap, { $number } of { $count }: { $title }
lesson-show-idea = Show the idea
lesson-see-mistake = See the mistake
lesson-next = Next lesson
lesson-test = Take the final test
lesson-next-test = Now under Lose last
lesson-new-board = Try a new board
lesson-finish = Finish the course
lesson-list = Lessons

## The coach. $starter is "me" if the learner went first.

coach-key-move = <b>That was the key move!</b>
coach-slipped = <b>Good try,</b> but that move let the win slip away.
coach-take-back = Take it back
coach-slipped-earlier = The win slipped away earlier, at move { $number }.
coach-go-back = Go back there
coach-wrong-side =
    { $starter ->
        [me] <b>Good try,</b> but going first cannot win this one.
       *[opponent] <b>Good try,</b> but going second cannot win this one.
    }
coach-choose-again = Choose again

## Each lesson's title, the task that it opens with, and the idea that solves it. A small phone has
## room for an idea of some 200 letters.

lesson-one-heap = One heap
    .task = You may take as many stones as you like. The ones above your pick go with it. Win!
    .idea = <b>With one heap left, take it all.</b> So never leave your opponent a single heap.

lesson-equal-heaps = Two equal heaps
    .task = A turn takes from one heap only. They began equal. What did the computer change?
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
        and one to you. From 1, 1, 1 and 4, cut the 4 down to one, which makes four singles.

lesson-one-two-three = One, two, three
    .task = Equal heaps are out of reach. Can you leave the computer no good move?
    .idea =
        <b>Leave heaps of 1, 2 and 3.</b> Whatever the computer takes from those, your next move
        can leave just two equal heaps. Then copy.

lesson-groups = Groups of 4, 2 and 1
    .task =
        A heap splits into groups, largest first: 7 is 4 + 2 + 1. On each turn, try different stones
        until every size says <b>paired</b>. Then take.
    .idea =
        <b>Leave every group with a partner.</b> Any move by the computer then breaks a pair, and
        you can always mend it. It is copying again, group by group, so the last stone is yours.

lesson-big-positions = Big positions
    .task =
        The same trick, with groups of 8 as well. Once the heaps are small, press Groups to hide
        them, and see if you can manage alone.
    .idea =
        <b>Choose a heap that has the largest odd group.</b> See which groups the other heaps leave
        odd. Add those up, and cut your heap down to that many.

lesson-misere-twist = The Lose last twist
    .task = Now the last stone loses. Pair the groups as before, but watch for the moment to stop.
    .idea =
        <b>Pair the groups until only one heap has more than one stone.</b> Then cut it down to one
        or none, to leave an <em>odd</em> number of single stones. The computer gets the last.

lesson-normal-test = Final test, Win last
    .task =
        A fresh board, and no help. Split each heap into 4, 2 and 1 in your head. <b>Go first if
        some size is odd,</b> and second if all are paired.

lesson-misere-test = Final test, Lose last
    .task =
        Choose as before, and pair the groups. <b>Remember the twist:</b> with one big heap left,
        leave an odd number of single stones.

lesson-one-or-two = Take 1 or 2
    .task = Take 1 stone or 2. Can you get the last one?
    .idea =
        <b>Leave 6, and then 3.</b> If the computer takes 1, you take 2. If it takes 2, you take 1.
        Together that always makes 3, so the last stone is yours.

lesson-twenty-one = The game of 21
    .task = Now you may take 1, 2 or 3. Which numbers would you like to leave?
    .idea =
        <b>Leave 20, 16, 12, 8 and 4.</b> Count in fours! Whatever the computer takes, take enough
        to make 4 together.

lesson-first-or-second = First or second?
    .task = There are 16 stones. Who would you like to move from 16?
    .idea =
        <b>16 is already on the count of fours, so let the computer go first.</b> Then take enough
        to make 4 together, every time.

lesson-take-set = Take 1, 3 or 4
    .task = This time nobody may take 2. If you leave 2, what happens?
    .idea =
        <b>Leave 9, 7 or 2.</b> From 2, the computer must take 1, and the last is yours. From 9 or
        7, you can always get to a smaller one of these, or take all that is left.
