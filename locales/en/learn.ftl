### The three courses, and the lessons in them. $course is "count", "win" or "why".

learn-title = Learn
learn-heading = Learn to win

course-title =
    { $course ->
        [count] Count to win
        [win] Win at Nim
       *[why] Why it works
    }
course-age = From about age { $age }
course-intro =
    { $course ->
        [count] One heap, and a trick that always wins. If you can count, you can do it.
        [win] Several heaps. Learn to beat a computer that never makes a mistake.
       *[why] Prove that the trick of “Win at Nim” always works. Then use it on new games.
    }
# $url is the next course, or after the last one the daily game.
course-finished =
    { $course ->
        [count]
            <b>You can count to win!</b> Play 21 with a friend, and leave full rows. Next comes
            <a href="{ $url }">Win at Nim</a>.
        [win]
            <b>You can win at Nim!</b> You beat the best computer with no help. Next, find out
            <a href="{ $url }">why it works</a>.
       *[why]
            <b>You know why it works!</b> You have proved it, and won with values. Now try
            <a href="{ $url }">the daily game</a>.
    }
course-progress = { $won } of { $count } won
course-start = Start
course-go-on = Go on
course-go-on-with = Go on: { $title }
course-all = All the courses
course-climb = Now climb as high as you can

learn-won = ✓ Won
learn-half-played = Started
learn-quiz = Quiz
learn-more = More ways to learn
learn-race = Count up in turn. Who can be sure to say 20?
learn-daily = One new game each day, the same for everyone.
learn-puzzles = Three climbs, and puzzles to solve.
learn-analysis = Who wins any position, and why.
learn-charts = Where the traps are, and the pattern that they make.
learn-worksheets = Positions to print for a class, with the answers.
learn-proof = Why the trick always works, on one page.
learn-teach = For teachers: eight plans for a class, and sheets to print.

learn-reset-link = Start my lessons again
learn-reset = Forget your lessons?
    .of = Forget { $name }’s lessons?
    .or-add =
        Is it someone else’s turn to learn? <a href="{ $url }">Add a player</a>, and keep yours.
    .warning =
        Every lesson that you won or started will be new again. Your other games, your climbs,
        your puzzles and your daily streak stay. This cannot be undone.
    .confirm = Forget them
    .cancel = Keep them
    .done = The lessons are new again.

## On a lesson's board.

lesson-heading = Lesson { $number } of { $count }: { $title }
lesson-place = Lesson { $number } of { $count }
lesson-show-idea = Show the idea
lesson-next = Next lesson
lesson-test = Take the test
lesson-finish = Finish the course
lesson-list = Lessons

## The coach. $starter is "me" if the learner went first.

coach-key-move = <b>Good move!</b>
coach-slipped = <b>Good try,</b> but that loses.
coach-take-back = Take it back
coach-slipped-earlier = Move { $number } was the mistake.
coach-go-back = Go back there
coach-wrong-side =
    { $starter ->
        [me] <b>Good try,</b> but going first loses.
       *[opponent] <b>Good try,</b> but going second loses.
    }
coach-choose-again = Choose again
