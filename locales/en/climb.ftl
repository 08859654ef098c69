### A course’s climb. Its reasons are in why.ftl and quiz.ftl.

climb-title = Climb: { $course }
climb-intro = A right answer goes one step up. The third wrong one ends the climb.
climb-start = Climb

## Above the stairs.

climb-height = Height { $height }
climb-lives = Lives: { $lives }.
climb-best = Best { $height }

## A board.

climb-question = Take to win, or spot the trap
climb-trap = It’s a trap
climb-right-and-best = Right! A new best!
climb-make-equal = Make the heaps equal: take { $amount } from heap { $heap }. That leaves a trap.
climb-next = Next
climb-see-result = Your result
climb-moved-on = That page was old, so nothing has changed. Here is your climb now.

## The result.

climb-result =
    { $height ->
        [0] No steps this time
        [one] You climbed { $height } step!
       *[other] You climbed { $height } steps!
    }
climb-new-best = A new best!
climb-again = Climb again
