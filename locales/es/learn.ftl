### The two courses, and the lessons in them.

learn-title = Aprender
learn-heading = Aprende a ganar
learn-main-intro =
    Partidas cortas contra una máquina que nunca se equivoca. Puedes ganarlas todas, y para cada
    una hace falta una idea nueva.
learn-younger = Los más pequeños pueden empezar con un solo montón.
learn-main-finished =
    Venciste a Óptima con los dos finales y sin ayuda. Ya puedes ganar cualquier partida de Nim que
    se pueda ganar. Prueba <a href="{ $url }">la partida diaria</a>.
learn-one-heap = Un solo montón, para los más pequeños
    .intro = Basta con saber contar. No hace falta haber hecho el curso de arriba.
    .finished = Ganaste todas las partidas de un solo montón. Ahora prueba el curso de arriba.
learn-progress = Ganadas: { $won } de { $count }
learn-start = Empieza aquí
learn-go-on = Continuar: { $title }
learn-won = ✓ Ganada
learn-more = Más formas de aprender
learn-daily = Una partida nueva cada día, la misma para todo el mundo.
learn-puzzles = Busca la jugada ganadora.
learn-analysis = Quién gana en cualquier posición, y por qué.
learn-charts = Qué posiciones son perdedoras y qué patrón forman.
learn-worksheets = Posiciones para imprimir y usar en clase, con las soluciones.

lesson-heading = Lección { $number } de { $count }: { $title }
    .one-heap = Un montón, { $number } de { $count }: { $title }
lesson-show-idea = Ver la idea
lesson-see-mistake = Ver el error
lesson-next = Siguiente lección
lesson-test = Ir a la prueba final
lesson-next-test = Ahora, «La última pierde»
lesson-new-board = Otro tablero
lesson-finish = Terminar el curso
lesson-list = Curso

coach-key-move = <b>¡Esa fue la jugada clave!</b>
coach-slipped = <b>Buen intento,</b> pero así se te escapó la victoria.
coach-take-back = Deshacer
coach-slipped-earlier = La victoria se escapó antes, en la jugada { $number }.
coach-go-back = Volver ahí
coach-wrong-side =
    { $starter ->
        [me] <b>Buen intento,</b> pero esta no se gana empezando.
       *[opponent] <b>Buen intento,</b> pero esta no se gana yendo después.
    }
coach-choose-again = Elegir de nuevo

lesson-one-heap = Un montón
    .task = Quita las piedras que quieras. Con la que elijas se van las de encima. ¡A ganar!
    .idea = <b>Si solo queda un montón, quítalo todo.</b> Nunca dejes un solo montón a tu rival.

lesson-equal-heaps = Dos montones iguales
    .task = Por turno se quita de un solo montón. Eran iguales. ¿Qué cambió la máquina?
    .idea =
        <b>Copia cada jugada.</b> Si la máquina quita de un montón, quita lo mismo del otro. Vuelven
        a ser iguales, así que siempre tienes respuesta y la última piedra es tuya.

lesson-make-them-equal = Dos montones distintos
    .task = Esta vez empiezas tú. ¿Qué te gustaría dejarle a la máquina?
    .idea =
        <b>Iguala los montones y luego copia.</b> Reduce el mayor al tamaño del menor. Pierde quien
        tiene que jugar con los montones iguales.

lesson-single-stones = Piedras sueltas
    .task = Las piedras sueltas se van de una en una. Cuenta antes.
    .idea =
        <b>Deja un número par de piedras sueltas.</b> Se irán por parejas: una para la máquina y
        otra para ti. Con 1, 1, 1 y 4, reduce el 4 a una piedra y quedarán cuatro sueltas.

lesson-one-two-three = Uno, dos, tres
    .task = No puedes igualar montones. ¿Y dejar a la máquina sin jugadas buenas?
    .idea =
        <b>Deja montones de 1, 2 y 3.</b> Quite lo que quite la máquina, en tu turno podrás dejar
        solo dos montones iguales. Luego, copia.

lesson-groups = Grupos de 4, 2 y 1
    .task =
        Un montón se divide en grupos, de mayor a menor: 7 es 4 + 2 + 1. En cada turno, prueba
        piedras hasta ver <b>en par</b> en cada tamaño. Luego, quita.
    .idea =
        <b>Deja cada grupo con pareja.</b> Así, toda jugada de la máquina rompe una pareja, y tú
        siempre puedes arreglarlo. Es copiar otra vez, grupo a grupo: la última piedra es tuya.

lesson-big-positions = Posiciones grandes
    .task =
        El mismo truco, con grupos de 8 también. Cuando los montones sean pequeños, pulsa Grupos
        para ocultarlos y prueba sin ayuda.
    .idea =
        <b>Elige un montón que tenga el mayor grupo sin pareja.</b> Mira qué grupos quedan sin
        pareja entre los demás montones. Súmalos y deja esa cantidad en el tuyo.

lesson-misere-twist = El giro de «La última pierde»
    .task = Ahora la última piedra pierde. Empareja los grupos como antes, pero ojo con cuándo parar.
    .idea =
        <b>Empareja los grupos hasta que solo un montón tenga más de una piedra.</b> Redúcelo a una
        o ninguna, para dejar un número <em>impar</em> de piedras sueltas. La última le toca a la
        máquina.

lesson-normal-test = Prueba final: La última gana
    .task =
        Tablero nuevo, sin ayuda. Divide mentalmente cada montón en 4, 2 y 1. <b>Empieza si hay
        algún grupo sin pareja;</b> si todos la tienen, ve después.

lesson-misere-test = Prueba final: La última pierde
    .task =
        Elige como antes y empareja los grupos. <b>Recuerda el giro:</b> con un solo montón grande,
        deja un número impar de piedras sueltas.

lesson-one-or-two = Quita 1 o 2
    .task = Quita 1 o 2 piedras. ¿Te llevarás la última?
    .idea =
        <b>Deja 6, y luego 3.</b> Si la máquina quita 1, tú quitas 2. Si quita 2, tú quitas 1. En
        total siempre son 3, así que la última piedra es tuya.

lesson-twenty-one = El juego del 21
    .task = Ahora puedes quitar 1, 2 o 3. ¿Qué números te conviene dejar?
    .idea =
        <b>Deja 20, 16, 12, 8 y 4.</b> ¡Cuenta de cuatro en cuatro! A lo que quite la máquina,
        responde con lo que falte para 4.

lesson-first-or-second = ¿Primero o segundo?
    .task = Hay 16 piedras. ¿Quién prefieres que juegue con 16?
    .idea =
        <b>El 16 ya sale al contar de cuatro en cuatro: deja que empiece la máquina.</b> Luego quita
        siempre lo que falte para sumar 4.

lesson-take-set = Quita 1, 3 o 4
    .task = Esta vez nadie puede quitar 2. ¿Qué pasa si dejas 2?
    .idea =
        <b>Deja 9, 7 o 2.</b> Con 2, la máquina tiene que quitar 1 y la última es tuya. Tras dejar 9
        o 7, siempre podrás bajar a otro de estos números o quitar todo lo que quede.
