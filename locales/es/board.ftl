### The heaps, on a board and in a diagram.

board-how-to-move = Elige una piedra y pulsa Quitar.
    .numbered = Elige una piedra con número y pulsa Quitar.
board-keys =
    <kbd>Tab</kbd> hasta un montón y <kbd>Enter</kbd>. <kbd>↓</kbd> <kbd>↑</kbd> van de piedra en
    piedra y pasan a otro montón. <kbd>Enter</kbd> quita las iluminadas.
board-keys-one-heap =
    Ve a las piedras con <kbd>Tab</kbd> y pulsa <kbd>Espacio</kbd>. <kbd>↓</kbd> <kbd>↑</kbd> eligen
    cuántas y <kbd>Enter</kbd> las quita.
board-go-to-heap = Ir a un montón
board-heap =
    { $count ->
        [one] Montón { $heap }, { $count } piedra
       *[other] Montón { $heap }, { $count } piedras
    }
board-only-heap =
    { $count ->
        [one] { $count } piedra
       *[other] { $count } piedras
    }
board-heap-button =
    { $count ->
        [one] Montón { $heap }, queda { $count }
       *[other] Montón { $heap }, quedan { $count }
    }
board-stone =
    { $heap ->
        [only] Quitar { $amount }
       *[other] Quitar { $amount } del montón { $heap }
    }
board-stone-help =
    Para otra cantidad, ve a ella con las flechas y pulsa Espacio. Enter quita la cantidad
    seleccionada.

board-take =
    Quitar<span class="chosen-amount" data-before=" " data-after=""></span><span
    class="chosen-heap" data-before=" de " data-after=""></span>
board-take-amount = Quitar<span class="chosen-amount" data-before=" " data-after=""></span>
board-took =
    Tu rival quitó<span class="chosen-amount" data-before=" " data-after=""></span><span
    class="chosen-heap" data-before=" de " data-after=""></span>
board-took-amount = Tu rival quitó<span class="chosen-amount" data-before=" " data-after=""></span>

heap-letter = <span class="sr">Montón </span><b>{ $heap }</b>
