### What things are called, wherever they appear.

ending-normal = La última gana
    .meaning = Intenta quitar la última piedra.
    .with-set = Pierde quien no puede jugar.
ending-misere = La última pierde
    .meaning = Evita quitar la última piedra.
    .with-set = Gana quien no puede jugar.
take-limit = Máximo { $most } por turno.
take-set = Quita { $amounts } por turno.

opponent-easy = Máquina Fácil
    .note = Juega al azar
opponent-medium = Máquina Media
    .note = Principiante
opponent-optimal = Máquina Óptima
    .note = Sin errores
opponent-local = Mismo dispositivo
    .note = Dos personas, aquí
opponent-message = Por mensaje
    .note = Tu correo o chat

layout-three = Tres montones
layout-four = Cuatro montones
layout-five = Cinco montones
layout-simple = Sencilla
layout-standard = Estándar
layout-complex = Compleja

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
either = { $first } o { $second }

both = { $first } y { $second }
list-more = { $list }, { $next }
list-number = { $number }
list-range = de { $first } a { $last }
