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
learn-half-played = Started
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
lesson-next = Next lesson
lesson-test = Take the final test
lesson-next-test = Now under Lose last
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
