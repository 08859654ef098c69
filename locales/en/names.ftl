### What things are called, wherever they appear.
###
### In every file, $heap is a letter, or "only" in a game of one heap.

ending-normal = Win last
    .meaning = Taking the last stone wins.
    .with-set = Whoever cannot move loses.
    .brief = Last stone wins
ending-misere = Lose last
    .meaning = Taking the last stone loses.
    .with-set = Whoever cannot move wins.
    .brief = Last stone loses
take-limit = At most { $most } a turn.
take-set = Take { $amounts } a turn.

opponent-easy = Easy computer
    .note = Moves at random
opponent-medium = Medium computer
    .note = Like a beginner
opponent-optimal = Optimal computer
    .note = No mistakes
opponent-local = Shared device
    .note = Two people, here
opponent-message = By message
    .note = Your own email or chat

level-easy = Easy
level-medium = Medium
level-hard = Hard

move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }

## One of several moves, any of which would do.

amount-from-heap =
    { $heap ->
        [only] { $amount }
       *[other] { $amount } from heap { $heap }
    }
# $number is the number that $second begins with, for a language whose “or” depends on its sound.
either =
    { $number ->
       *[other] { $first } or { $second }
    }

## Lists, such as "1, 3 to 5 and 8". `either` closes one too.

both = { $first } and { $second }
list-more = { $list }, { $next }
list-number = { $number }
list-range = { $first } to { $last }
