### The heaps, on a board and in a diagram.

board-how-to-move = Pick a stone, then press Take.
    .numbered = Pick a stone with a number, then press Take.
board-keys =
    <kbd>Tab</kbd> to a heap, then <kbd>Enter</kbd>. <kbd>↓</kbd> <kbd>↑</kbd> go from stone to
    stone, and on to the next heap. <kbd>Enter</kbd> takes what is lit.
board-keys-one-heap =
    <kbd>Tab</kbd> to the stones and press <kbd>Space</kbd>. <kbd>↓</kbd> <kbd>↑</kbd> set how many,
    and <kbd>Enter</kbd> takes them.
board-go-to-heap = Go to a heap
board-heap =
    { $count ->
        [one] Heap { $heap }, { $count } stone
       *[other] Heap { $heap }, { $count } stones
    }
board-only-heap =
    { $count ->
        [one] { $count } stone
       *[other] { $count } stones
    }
board-heap-button = Heap { $heap }, { $count } left
board-stone =
    { $heap ->
        [only] Take { $amount }
       *[other] Take { $amount } from heap { $heap }
    }
board-stone-help = For another amount, arrow to it and press Space. Enter takes the selected amount.

# Once a stone is chosen, the styles fill each span with its data-before, its value and its
# data-after, which makes "Take 2 from B". Until then, and in a text browser, both are empty.
board-take =
    Take<span class="chosen-amount" data-before=" " data-after=""></span><span
    class="chosen-heap" data-before=" from " data-after=""></span>
board-take-amount = Take<span class="chosen-amount" data-before=" " data-after=""></span>
board-took =
    They took<span class="chosen-amount" data-before=" " data-after=""></span><span
    class="chosen-heap" data-before=" from " data-after=""></span>
board-took-amount = They took<span class="chosen-amount" data-before=" " data-after=""></span>

# Only the letter is seen. A screen reader says the rest too.
heap-letter = <span class="sr">Heap </span><b>{ $heap }</b>
