### The words of each lesson, by its number.

lesson-title =
    { $lesson ->
        [1] Un montón
        [2] Dos montones iguales
        [3] Dos montones distintos
        [4] Piedras sueltas
        [5] Uno, dos, tres
        [6] Grupos de 4, 2 y 1
        [7] Posiciones grandes
        [8] El giro de «La última pierde»
        [9] Quita 1 o 2
        [10] El juego del 21
        [11] ¿Primero o segundo?
        [12] Quita 1, 3 o 4
        [13] Prueba final: La última gana
       *[14] Prueba final: La última pierde
    }

lesson-task =
    { $lesson ->
        [1] Quita las piedras que quieras. Con la que elijas se van las de encima. ¡A ganar!
        [2] Por turno se quita de un solo montón. Eran iguales. ¿Qué cambió la máquina?
        [3] Esta vez empiezas tú. ¿Qué te gustaría dejarle a la máquina?
        [4] Las piedras sueltas se van de una en una. Cuenta antes.
        [5] No puedes igualar montones. ¿Y dejar a la máquina sin jugadas buenas?
        [6]
            Un montón se divide en grupos, de mayor a menor: 7 es 4 + 2 + 1. En cada turno, prueba
            piedras hasta ver <b>en par</b> en cada tamaño. Luego, quita.
        [7]
            El mismo truco, con grupos de 8 también. Cuando los montones sean pequeños, pulsa Grupos
            para ocultarlos y prueba sin ayuda.
        [8]
            Ahora la última piedra pierde. Empareja los grupos como antes, pero ojo con cuándo
            parar.
        [9] Quita 1 o 2 piedras. ¿Te llevarás la última?
        [10] Ahora puedes quitar 1, 2 o 3. ¿Qué números te conviene dejar?
        [11] Hay 16 piedras. ¿Quién prefieres que juegue con 16?
        [12] Esta vez nadie puede quitar 2. ¿Qué pasa si dejas 2?
        [13]
            Tablero nuevo, sin ayuda. Divide mentalmente cada montón en 4, 2 y 1. <b>Empieza si hay
            algún grupo sin pareja;</b> si todos la tienen, ve después.
       *[14]
            Elige como antes y empareja los grupos. <b>Recuerda el giro:</b> con un solo montón
            grande, deja un número impar de piedras sueltas.
    }

lesson-idea =
    { $lesson ->
        [1] <b>Si solo queda un montón, quítalo todo.</b> Nunca dejes un solo montón a tu rival.
        [2]
            <b>Copia cada jugada.</b> Si la máquina quita de un montón, quita lo mismo del otro.
            Vuelven a ser iguales, así que siempre tienes respuesta y la última piedra es tuya.
        [3]
            <b>Iguala los montones y luego copia.</b> Reduce el mayor al tamaño del menor. Pierde
            quien tiene que jugar con los montones iguales.
        [4]
            <b>Deja un número par de piedras sueltas.</b> Se irán por parejas: una para la máquina y
            otra para ti. Con 1, 1, 1 y 4, reduce el 4 a una piedra y quedarán cuatro sueltas.
        [5]
            <b>Deja montones de 1, 2 y 3.</b> Quite lo que quite la máquina, en tu turno podrás
            dejar solo dos montones iguales. Luego, copia.
        [6]
            <b>Deja cada grupo con pareja.</b> Así, toda jugada de la máquina rompe una pareja, y tú
            siempre puedes arreglarlo. Es copiar otra vez, grupo a grupo: la última piedra es tuya.
        [7]
            <b>Elige un montón que tenga el mayor grupo sin pareja.</b> Mira qué grupos quedan sin
            pareja entre los demás montones. Súmalos y deja esa cantidad en el tuyo.
        [8]
            <b>Empareja los grupos hasta que solo un montón tenga más de una piedra.</b> Redúcelo a
            una o ninguna, para dejar un número <em>impar</em> de piedras sueltas. La última le toca
            a la máquina.
        [9]
            <b>Deja 6, y luego 3.</b> Si la máquina quita 1, tú quitas 2. Si quita 2, tú quitas 1.
            En total siempre son 3, así que la última piedra es tuya.
        [10]
            <b>Deja 20, 16, 12, 8 y 4.</b> ¡Cuenta de cuatro en cuatro! A lo que quite la máquina,
            responde con lo que falte para 4.
        [11]
            <b>El 16 ya sale al contar de cuatro en cuatro: deja que empiece la máquina.</b> Luego
            quita siempre lo que falte para sumar 4.
       *[12]
            <b>Deja 9, 7 o 2.</b> Con 2, la máquina tiene que quitar 1 y la última es tuya. Tras
            dejar 9 o 7, siempre podrás bajar a otro de estos números o quitar todo lo que quede.
    }
