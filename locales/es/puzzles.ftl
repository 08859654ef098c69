### The list of puzzles.

puzzles-title = Acertijos
puzzles-climbs = ¿Hasta qué escalón subirás?
puzzles-today = El acertijo de hoy
puzzles-intro =
    En cada acertijo puedes ganar. Busca una jugada que le deje una trampa a la máquina, para que
    tenga que perder. El enlace de un acertijo muestra los mismos montones a todo el mundo.
puzzles-easy = Dos o tres montones pequeños, sin necesidad de grupos.
puzzles-medium = Tres o cuatro montones de hasta 7.
puzzles-hard = Cuatro o cinco montones de hasta 15.
puzzles-start = <span class="sr">{ $level }, </span>{ $ending }
puzzles-solved = Resueltos: { $count }

puzzle-number = Acertijo { $number }
puzzle-shared-title = Acertijo de Nim { $number }: busca la jugada ganadora
puzzle-open = Busca la jugada ganadora
puzzle-solved = ¡Esa gana!
puzzle-counted = ✓ Resuelto
puzzle-not-counted-answer = No cuenta: ya viste la solución.
puzzle-not-counted-link = No cuenta: es un enlace, o no hay cookies.
puzzle-not-counted-full = No cuenta: solo se guardan { $most } acertijos.
puzzle-answer = La solución
puzzle-failed = Esa no es
puzzle-refutation =
    <b class="opp">La máquina</b> responde quitando { $amount } del montón { $heap }.
puzzle-why-solved = Por qué la máquina está en una trampa
puzzle-why-failed = Por qué ahora estás en una trampa
puzzle-next = Otro acertijo
puzzle-show-answer = Ver la solución
puzzle-play-out = Seguir jugando
puzzle-skip = Saltar
puzzle-levels = Niveles
