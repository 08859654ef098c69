### The fields that several forms share, and why a field is refused.

field-ending = Final
field-opponent = Rival
field-name = Tu nombre (opcional)
field-opponent-name = Nombre de tu rival (opcional)
field-max-take = Límite por turno, como 3
field-takes = O solo estas cantidades, como 1 3 4
field-your-opponent = Tu rival
form-start = Empezar

field-not-a-choice = El valor de { $field } debe ser uno de estos: { $keywords }.
field-not-a-computer = El rival debe ser uno de estos: easy, medium, optimal.
field-bad-limit =
    El límite por turno debe ser un número entero de 1 a { $most }, o quedar en blanco si no hay.
field-bad-count = Una posición inicial al azar puede tener de 1 a { $most } montones.
field-bad-sheet = El número de hoja debe ser un número entero, como 1.
field-bad-seed =
    La semilla debe ser un número entero de hasta 19 cifras, como 7, o quedar en blanco si no hay.
field-too-few-positions =
    Con estas cantidades no hay suficientes posiciones distintas para una hoja. Permite también una
    más pequeña.
field-too-many-to-chart = Una tabla tiene uno o dos montones, como 21 o 10 10.
field-bad-typed-move =
    Eso no es una jugada. Escribe cuántas quitas, después de la letra del montón si la tiene.
field-name-too-long = Un nombre puede tener como máximo { $most } caracteres.
field-no-move = No elegiste ninguna jugada. Elige una piedra y pulsa Quitar.
field-no-answer = No elegiste ninguna respuesta. Pulsa uno de los botones de respuesta.
field-no-action = El formulario no indicaba qué hacer, así que no se cambió nada.

heaps-none = Escribe los montones como una lista de números, por ejemplo 3 4 5.
heaps-no-stones = Al menos un montón debe tener alguna piedra.
heaps-too-many = Una partida puede tener como máximo { $most } montones.
heaps-too-tall = Un montón puede tener como máximo { $most } piedras.
heaps-not-a-number =
    «<bdi>{ $word }</bdi>» no es un número de piedras. Escribe números enteros, como 3 4 5.

takes-none =
    Escribe las cantidades que se pueden quitar por turno, como 1 3 4, o deja el campo en blanco.
takes-zero =
    En cada turno hay que quitar al menos una piedra, así que 0 no puede ser una de las cantidades.
takes-too-large = Ninguna cantidad puede pasar de { $most }, porque ningún montón tiene más.
takes-not-an-amount =
    «<bdi>{ $word }</bdi>» no es una cantidad. Escribe números enteros, como 1 3 4, o un intervalo,
    como 2-4.
takes-and-limit =
    El límite por turno y la lista de cantidades son juegos distintos. Borra uno de los dos.
takes-no-move =
    Nadie podría jugar: lo mínimo que se puede quitar es { $least }, y ningún montón tiene tantas
    piedras. Permite una cantidad menor o agranda un montón.
takes-too-many-heaps =
    «La última pierde» con una lista de cantidades no tiene atajo: se resuelve con una búsqueda que
    llega hasta { $most } montones. Usa menos montones o elige «La última gana».
