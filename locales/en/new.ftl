### New game.

new-title = New game
new-title-refused = Not started: New game

## A game that a link has filled in.

new-title-of = A game of Nim: { $position }, { $ending }
new-ready = Your game is ready
new-first-or-second = First or second?
new-go-first = I go first
new-go-second = I go second
new-or-change = Change it first

## The form.

new-seating = How you sit
new-beside = Side by side
    .note = Or pass it round
new-opposite = Face to face
    .note = It lies between you
new-heaps = Heaps
new-layout = { $position }
new-one-heap-takes =
    { $most ->
        [2] Take 1 or 2
       *[other] Take 1 to { $most }
    }
new-random = Random
new-custom = Custom
new-extra-fields-help = The last two fields count only if you choose Random or Custom.
new-count = How many heaps
new-custom-heaps = Sizes, like 3 4 5
new-more = More settings
new-starter = Who starts
new-ask = First or second?
    .note = Choose at the board
new-starter-help = 1/3/5/7 and 1/2/3 favour whoever goes second, so let Optimal start those.
new-takes-help =
    Leave both empty to take any amount. 10, 21, the two races and one random heap then get a small
    limit of their own.
new-help = Help
new-help-on = On
    .note = Hints when you ask
new-help-off = Off
    .note = None until the end
new-seed = Seed, which fixes the computer’s replies
