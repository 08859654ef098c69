### The page for teachers, who are adults. Each question is put to the class, in a child’s words.

teach-title = Enseñar Nim
teach-intro = Ocho planes de clase. Los alumnos necesitan un navegador, pero no una cuenta.
teach-buttons =
    En un plan, <b>Enlace</b> abre un código para proyectar, que los alumnos escanean o escriben.
    <b>Ver</b> da las soluciones. <b>Imprimir</b> abre una hoja, que imprimes desde el menú del
    navegador.
teach-plans = Planes
teach-length = Desde unos { $age } años · { $minutes } minutos
teach-question = Pregunta:
teach-finding = Deben descubrir:
teach-own = Crea el tuyo
teach-own-game =
    Elige cualquier partida y pulsa «Enlace de clase». Las lecciones y los acertijos también tienen
    ese enlace.
teach-invent = Inventa tu propia regla
    .note = Elige las cantidades que se pueden quitar, y que la clase busque las trampas.
teach-known = Juegos que quizá conozcas
teach-marienbad = Marienbad
    .note = Montones de 1, 3, 5 y 7, como en la película. La última piedra pierde.
teach-flags = 21 banderas
    .note = Se quitan 1, 2 o 3 de las 21 por turno, y la última gana.

teach-link-pairs = Enlace: jugar de dos en dos
teach-link-computer = Enlace: juego del { $position }
teach-link-ending = Enlace: { $position }, { $ending }
teach-link-race = Enlace: carrera al { $target }
teach-link-quiz = Enlace: reto
teach-link-lesson = Enlace: lección
teach-link-course = Enlace: curso para después
teach-link-machine = Enlace: la máquina de vasos
teach-print-chart = Imprimir: tabla vacía
teach-print-worksheet = Imprimir: ejercicios
teach-print-labels = Imprimir: etiquetas y fichas
teach-show-chart = Ver: tabla
teach-show-values = Ver: valores
teach-show-analysis = Ver: por qué
teach-show-proof = Ver: demostración
teach-show-machine = Ver: máquina entrenada

plan-title =
    { $plan ->
        [ten] ¿Primero o segundo?
        [twenty-one] El juego del 21
        [never-two] Quita 1, 3 o 4
        [nim] Descubrir el Nim
        [proof] La demostración
       *[values] Valores y suma de juegos
        [race] Carrera al 20
        [machine] Una máquina que aprende
    }

plan-game =
    { $plan ->
        [ten] Diez piedras. Se quitan 1 o 2 por turno, y la última gana.
        [twenty-one] 21 piedras. Se quitan 1, 2 o 3 por turno, y la última pierde.
        [never-two] Un montón. Se quitan 1, 3 o 4 piedras por turno, y la última gana.
        [nim] Se quitan las piedras que se quiera de un solo montón, y la última gana.
        [proof] ¿Por qué es una trampa si todos los grupos tienen pareja? Enseña antes el plan 4.
       *[values] Se quitan 1, 3 o 4 de uno de varios montones. Enseña antes los planes 3 y 4.
        [race] Se sale del 0. Cada turno suma 1 o 2, y gana quien dice 20.
        [machine]
            8 piedras, y empieza la máquina de vasos. Se quitan 1 o 2 por turno, y la última gana.
            Cada equipo necesita 8 vasos y 8 botones.
    }

plan-step =
    { $step ->
        [ten-play] Juegan unas partidas, dos por tableta.
        [ten-sure] Cada uno juega contra la máquina.
        [ten-nine] Ahora hay 9 piedras, y la máquina no se equivoca.
        [twenty-one-play] Todos juegan contra la máquina.
        [twenty-one-chart]
            Completan la tabla desde el 0, que gana (G). Desde una trampa (P), ninguna jugada lleva
            a otra.
        [twenty-one-change] Hacen los ejercicios. Luego cambia la regla.
        [never-two-play] Todos juegan contra la máquina, con 16 piedras.
        [never-two-chart]
            Completan la tabla desde el 0, que es una trampa (P). Un número gana (G) si una jugada
            lleva a una trampa.
        [never-two-repeat] Buscan un patrón y luego hacen los ejercicios.
        [nim-two]
            Juegan de dos en dos, con dos montones. Marcan en la tabla cada trampa (P): ahí se puede
            vencer a quien tiene el turno.
        [nim-three] Juegan con montones de 3, 5 y 7 (3/5/7), y dejan empezar a la máquina.
        [nim-groups] Divide cada montón en grupos de 8, 4, 2 y 1, de mayor a menor. Así, 6 es 4 + 2.
        [proof-stuck] Prueban todas las jugadas desde 2/4/6.
        [proof-mend] Divide 3/4/8 en grupos: 2 + 1, 4 y 8. Ninguno tiene pareja.
        [proof-end] Cada uno escribe la demostración con sus palabras.
        [values-add] Con un montón de 4, 5 o 6, gana quien tiene el turno. Ahora juegan con dos.
        [values-find]
            Anota los valores que están a una jugada. El primer número que falta, desde 0, es el
            valor del montón. El de 4 llega a los valores 1, 1 y 0, así que vale 2.
       *[values-play] Muestra la tabla de dos montones. La comparan con sus valores.
        [race-play]
            De dos en dos, juegan varias carreras en una tableta y dicen cada número en voz alta.
        [race-back]
            Todos juegan contra la máquina. Rellenan la tabla hacia atrás desde el 20, que es una
            trampa (P).
        [race-hundred] Ahora la carrera es al 100, y cada turno suma de 1 a 10.
        [machine-build]
            Los equipos la montan con la hoja. Un alumno saca las fichas de la máquina sin mirar, y
            los demás juegan contra ella.
        [machine-train]
            Siguen con vasos o en pantalla. Cada vez que la máquina pierde, descarta la última ficha
            que sacó.
        [machine-why] Los equipos comparan sus vasos.
    }

plan-question =
    { $step ->
        [ten-play] ¿Cuándo supiste que ibas a ganar?
        [ten-sure] ¿Cómo te aseguras de dejar 3?
        [ten-nine] ¿Primero o segundo?
        [twenty-one-play] ¿Cuántas piedras quedaban cuando supiste que ibas a perder?
        [twenty-one-chart] ¿Dónde están las otras trampas?
        [twenty-one-change] ¿Y si la última gana?
        [never-two-play] ¿Quieres que te toque cuando quedan 2?
        [never-two-chart] ¿Qué números son trampas?
        [never-two-repeat] ¿Es 100 una trampa?
        [nim-two] ¿Qué tableros son trampas?
        [nim-three] ¿Qué tableros te deja? Anótalos.
        [nim-groups] ¿Qué tienen en común las trampas?
        [proof-stuck] ¿Alguna deja todos los grupos con pareja?
        [proof-mend] ¿Siempre hay una jugada que «arregla» el tablero y deja cada grupo con pareja?
        [proof-end] ¿Por qué se gana con estos dos hechos?
        [values-add] ¿Es 4/6 una trampa? ¿Y 4/5?
        [values-find] ¿Cuáles son los valores?
       *[values-play] ¿Cuándo son una trampa dos montones? ¿Y tres?
        [race-play] ¿Cuándo supiste que ibas a ganar?
        [race-back] ¿Cómo te aseguras de decir 17?
        [race-hundred] ¿Qué números debes decir ahora?
        [machine-build] ¿Sabe cómo ganar?
        [machine-train] ¿Cuántas veces puedes ganarle?
        [machine-why] ¿Qué vasos están vacíos? ¿Quién se lo dijo?
    }

plan-finding =
    { $step ->
        [ten-play] Quien deja 3 puede ganar.
        [ten-sure] Deja 9, luego 6 y luego 3. Así que empieza y quita 1.
        [ten-nine] Segundo. Si quita 1, tú quitas 2. Si quita 2, tú quitas 1.
        [twenty-one-play] 1, y antes 5. Llámalas trampas: se puede vencer a quien tiene el turno.
        [twenty-one-chart]
            En 9, 13, 17 y 21. Así que juega en segundo lugar y haz que su turno y el tuyo sumen 4.
        [twenty-one-change] Las trampas pasan a 4, 8, 12, 16 y 20. Empieza y quita 1.
        [never-two-play]
            No. Solo puedes quitar 1, y pierdes. Llama trampa al 2: se puede vencer a quien tiene el
            turno.
        [never-two-chart] 0, 2, 7, 9, 14, 16, etc. Así que, con 16, juega en segundo lugar.
        [never-two-repeat] Sí. Las trampas se repiten cada 7, y 100 es 98 más 2.
        [nim-two] Dos montones iguales. Déjalos iguales y copia cada jugada.
        [nim-three] Trampas como 1/2/3, 1/4/5 y 2/4/6.
        [nim-groups] Cada grupo tiene una pareja de su tamaño. Ninguno queda sin pareja.
        [proof-stuck]
            No. Una jugada cambia un solo montón, así que la cantidad de grupos de algún tamaño pasa
            de par a impar.
        [proof-mend]
            Sí. Divide el mayor grupo sin pareja en los grupos que faltan. Alcanza: 8 es más que 4 +
            2 + 1.
        [proof-end]
            Las piedras se acaban. El tablero vacío no tiene grupos sin pareja, así que solo puede
            dejarlo quien arregla.
        [values-add] 4/6 es una trampa, y 4/5 no. No basta con saber quién gana cada montón.
        [values-find] Desde 0 piedras: 0, 1, 0, 1, 2, 3, 2, y luego se repiten.
       *[values-play]
            Dos: si sus valores son iguales. Tres: si sus valores forman una trampa del Nim, como
            1/2/3.
        [race-play]
            Quien dice 17 puede ganar. El 17 es una trampa: se le puede ganar a quien juega desde
            ahí.
        [race-back] Di antes 2, 5, 8, 11 y 14. Así que empieza tú.
        [race-hundred]
            1, 12, 23, y así hasta el 89. Se cuenta hacia atrás desde el 100, de 11 en 11.
        [machine-build] No. Juega al azar y pierde a menudo.
        [machine-train]
            8 veces, si varían sus jugadas. Sin errores hacen falta unas 14 partidas. Una clase
            necesitará más.
        [machine-why]
            El 3 y el 6, que son trampas: desde ahí ninguna jugada asegura ganar. Nadie se lo dijo:
            solo descartó las jugadas que perdían.
    }
