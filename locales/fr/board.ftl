### The heaps, on a board and in a diagram.

board-how-to-move = Choisis une pierre, puis appuie sur Prendre.
    .numbered = Choisis une pierre numérotée, puis Prendre.
board-keys =
    <kbd>Tab</kbd> jusqu’à un tas, puis <kbd>Entrée</kbd>. <kbd>↓</kbd> <kbd>↑</kbd> vont de pierre
    en pierre, puis au tas voisin. <kbd>Entrée</kbd> prend ce qui est allumé.
board-keys-one-heap =
    <kbd>Tab</kbd> jusqu’aux pierres, puis <kbd>Espace</kbd>. <kbd>↓</kbd> <kbd>↑</kbd> règlent la
    quantité, <kbd>Entrée</kbd> la prend.
board-go-to-heap = Aller à un tas
board-heap =
    { $count ->
        [one] Tas { $heap }, { $count } pierre
       *[other] Tas { $heap }, { $count } pierres
    }
board-only-heap =
    { $count ->
        [one] { $count } pierre
       *[other] { $count } pierres
    }
board-heap-button = Tas { $heap }, il en reste { $count }
board-stone =
    { $heap ->
        [only] Prendre { $amount }
       *[other] Prendre { $amount } dans le tas { $heap }
    }
board-stone-help =
    Pour une autre quantité, utilise les flèches, puis Espace. Entrée prend la quantité choisie.

board-take =
    Prendre<span class="chosen-amount" data-before=" " data-after=""></span><span
    class="chosen-heap" data-before=" dans " data-after=""></span>
board-take-amount = Prendre<span class="chosen-amount" data-before=" " data-after=""></span>
board-took =
    Son coup<span class="chosen-amount" data-before=" : " data-after=""></span><span
    class="chosen-heap" data-before=" dans " data-after=""></span>
board-took-amount = Son coup<span class="chosen-amount" data-before=" : " data-after=""></span>

heap-letter = <span class="sr">Tas </span><b>{ $heap }</b>
