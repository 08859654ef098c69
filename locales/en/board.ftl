### The heaps, on a board and in a diagram.

board-how-to-move = Pick a stone to mark how many to take from its heap, then press Take.
board-go-to-heap = Go to a heap
board-heap =
    { $count ->
        [one] Heap { $heap }, { $count } stone
       *[other] Heap { $heap }, { $count } stones
    }
board-heap-button = Heap { $heap }, { $count } left
board-stone = Take { $amount } from heap { $heap }
board-stone-help = For another amount, arrow to it and press Space. Enter takes the selected amount.

# Once a stone is chosen, the styles fill each span with its data-before, its value and its
# data-after, which makes "Take 2 from B". Until then, and in a text browser, both are empty.
board-take =
    Take<span class="chosen-amount" data-before=" " data-after=""></span><span
    class="chosen-heap" data-before=" from " data-after=""></span>

# Only the letter is seen. A screen reader says the rest too.
heap-letter = <span class="sr">Heap </span><b>{ $heap }</b>
