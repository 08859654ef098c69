### What things are called, wherever they appear.

ending-normal = Win last
    .meaning = Taking the last stone wins.
ending-misere = Lose last
    .meaning = Taking the last stone loses.
take-limit = At most { $most } a turn.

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

layout-three = Three heaps
layout-four = Four heaps
layout-five = Five heaps
layout-simple = Simple
layout-standard = Standard
layout-complex = Complex

level-easy = Easy
level-medium = Medium
level-hard = Hard

move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }

## One of several moves, any of which would do.

amount-from-heap = { $amount } from heap { $heap }
either = { $first } or { $second }
