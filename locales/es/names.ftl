### What things are called, wherever they appear.

ending-normal = La última gana
    .meaning = Quita la última piedra.
    .with-set = Pierde quien no puede jugar.
    .brief = La última piedra gana
ending-misere = La última pierde
    .meaning = Evita la última piedra.
    .with-set = Gana quien no puede jugar.
    .brief = La última piedra pierde
take-limit = Máximo { $most } por turno.
take-set = Quita { $amounts } por turno.

opponent-easy = Máquina Fácil
    .note = Juega al azar
opponent-medium = Máquina Media
    .note = Principiante
opponent-optimal = Máquina Óptima
    .note = Sin errores
opponent-local = Dos personas
    .note = En este dispositivo
opponent-message = Por mensaje
    .note = Tu correo o chat

level-easy = Fácil
level-medium = Media
level-hard = Difícil

move-count =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }

amount-from-heap =
    { $heap ->
        [only] { $amount }
       *[other] { $amount } del montón { $heap }
    }
either =
    { $number ->
        [8] { $first } u { $second }
        [11] { $first } u { $second }
        [80] { $first } u { $second }
        [81] { $first } u { $second }
        [82] { $first } u { $second }
        [83] { $first } u { $second }
        [84] { $first } u { $second }
        [85] { $first } u { $second }
        [86] { $first } u { $second }
        [87] { $first } u { $second }
        [88] { $first } u { $second }
        [89] { $first } u { $second }
       *[other] { $first } o { $second }
    }

both = { $first } y { $second }
list-more = { $list }, { $next }
list-number = { $number }
list-range = de { $first } a { $last }
