### New game.

new-title = Nueva partida
new-title-refused = Sin empezar: Nueva partida

new-title-of = Una partida de Nim: { $position }, { $ending }
new-ready = Tu partida está lista
new-first-or-second = ¿Primero o segundo?
new-go-first = Empiezo yo
new-go-second = Voy después
new-or-change = Cambiarla antes

new-seating = Cómo sentarse
new-beside = Lado a lado
    .note = O de mano en mano
new-opposite = Cara a cara
    .note = Pantalla en medio
new-heaps = Montones
new-layout = { $position }
new-one-heap-takes =
    { $most ->
        [2] Quita 1 o 2
       *[other] Quita de 1 a { $most }
    }
new-random = Azar
new-custom = A medida
new-extra-fields-help = Los dos últimos campos solo cuentan si eliges «Azar» o «A medida».
new-count = Cuántos montones
new-custom-heaps = Tamaños, como 3 4 5
new-more = Más opciones
new-starter = Quién empieza
new-ask = ¿Primero o segundo?
    .note = Elige en el tablero
new-starter-help = 1/3/5/7 y 1/2/3 favorecen a quien va después: ahí deja que empiece Óptima.
new-takes-help =
    Deja las dos vacías para quitar cualquier cantidad. Entonces 10, 21, las dos carreras y un solo
    montón al azar tienen su propio límite pequeño.
new-help = Ayuda
new-help-on = Sí
    .note = Pistas si las pides
new-help-off = No
    .note = Nada hasta el final
new-seed = Semilla, que fija las respuestas de la máquina
