### The words of each lesson, by its number. They stand in the order of the three courses.

lesson-title =
    { $lesson ->
        [15] Cuatro piedras
        [9] Filas de 3
        [16] Las que sobran
        [17] ¿Es una trampa?
        [18] Filas de 4
        [10] El juego del 21
        [11] ¿Primero o segundo?
        [19] La última pierde
        [1] Un montón
        [2] Dos montones iguales
        [3] Montones distintos
        [4] Piedras sueltas
        [5] Tres montones
        [20] Grupos
        [21] Parejas
        [22] Uno sin pareja
        [23] Tapa un montón
        [6] Tres, cinco, siete
        [7] Montones grandes
        [8] Si la última pierde
        [13] Prueba: La última gana
        [14] Prueba: La última pierde
        [24] Piensa hacia atrás
        [12] Quita 1, 3 o 4
        [25] Sin salida
        [26] Todo tiene arreglo
        [27] La demostración
        [28] Montones en filas
        [29] Valores
        [30] Valores como montones
        [31] Juega con valores
       *[32] Prueba: Valores
    }

lesson-task =
    { $lesson ->
        [15] Toca 1 o 2, y luego Quitar.
        [9] La piedra de arriba sobra. ¿Y ahora?
        [16] Quita las piedras que sobran.
        [17] Una trampa solo tiene filas completas.
        [18] Ahora una fila completa tiene 4.
        [10] ¡21 piedras! Deja filas completas.
        [11] No sobra ninguna piedra.
        [19] Déjale la ✕ a la máquina.
        [1]
            Quita las que quieras. Al tocar una piedra, se van también las de encima. ¿Puedes ganar
            en un turno?
        [2] En cada turno se quita de un solo montón. Los dos tenían 4. ¿Qué cambió la máquina?
        [3] Esta vez empiezas tú. ¿Cómo dejarás los montones para poder copiar?
        [4]
            Un montón de 1 es una piedra suelta. ¿Puedes dejar solo piedras sueltas? Cuenta cuántas
            necesitas.
        [5] Tres montones piden otra trampa. ¿La encuentras?
        [20]
            Los grupos ayudan a encontrar trampas. Se van duplicando: 1, 2, 4 u 8 piedras. Forma el
            mayor que puedas, y luego el siguiente.
        [21]
            Dos grupos del mismo tamaño se emparejan. Cada grupo se empareja una sola vez. Si no puede, queda sin pareja.
        [22] Hay un grupo sin pareja. Quita esa cantidad de piedras de lo alto de su montón.
        [23]
            Busca el mayor grupo sin pareja y tapa su montón con la mano. Suma los grupos que ahora
            no tienen pareja. Deja esa cantidad en el montón tapado, aunque sea 0.
        [6]
            Hay tres grupos de 1: dos forman pareja y otro queda sin pareja. Deja una trampa en cada
            turno.
        [7] El mismo truco, con grupos de 8 también. ¿Qué montón vas a tapar?
        [8]
            Ahora la última piedra pierde. Juega como antes, hasta que solo un montón tenga más de
            una piedra. ¡Ahí, piénsalo bien!
        [13] Ahora, sin ayuda. <b>Si hay un grupo sin pareja, empieza tú.</b> Si no, juega en segundo lugar.
        [14]
            <b>Si hay un grupo sin pareja, empieza tú.</b> Si no, juega en segundo lugar. Cuando solo un montón
            tenga más de una piedra, deja un número impar de piedras sueltas.
        [24]
            El 0 es una trampa, porque no hay jugada. Un número es una trampa si desde él ninguna
            jugada deja una trampa.
        [12] Nadie puede quitar 2. Usa tu tabla y deja una trampa en cada turno.
        [25] Aquí todos los grupos tienen pareja. ¿Puedes jugar y que sigan así?
        [26]
            Tapa el montón del mayor grupo sin pareja. Por cada grupo que quede sin pareja, deja en
            él un grupo igual.
        [27] La máquina ya jugó, y ahora te toca a ti.
        [28]
            Si la máquina quita 1, 2 o 3, tú puedes completar 4. Por eso las filas completas de 4 no
            importan. ¡Juega al Nim con las que sobran arriba!
        [29]
            Para jugar con varios montones, dale un <b>valor</b> a cada uno: el vacío vale 0. Mira a
            qué valores llegas con una jugada. El valor del montón es el primero que falte de 0, 1,
            2, 3…
        [30] Los dos valores eran iguales. Luego la máquina subió uno. Vuelve a igualarlos.
        [31] Los valores son 3, 2 y 0. Divídelos en grupos, como si fueran montones.
       *[32]
            Busca en la tabla el valor de cada montón. <b>Si los valores tienen un grupo sin pareja,
            empieza tú.</b> Si no, juega en segundo lugar.
    }

lesson-idea =
    { $lesson ->
        [15] <b>Primero deja 3.</b> En tu siguiente turno, quita el resto.
        [9] <b>Deja solo filas completas.</b> Termina cada fila que empiece la máquina.
        [16] Las filas completas son una <b>trampa</b>: quien tiene el turno pierde.
        [17] <b>De tres en tres:</b> 3, 6, 9.
        [18] <b>Deja filas completas.</b> Tu jugada y la de la máquina suman 4.
        [10] <b>De cuatro en cuatro:</b> deja 20, 16, 12, 8 y 4.
        [11] <b>16 es una trampa: que empiece la máquina.</b> Termina cada fila.
        [19] <b>Deja la ✕ y filas completas:</b> 7, luego 4, luego 1.
        [1]
            <b>Si solo queda un montón, quítalo todo.</b> Por eso, nunca le dejes un solo montón a
            la máquina.
        [2]
            <b>Copia cada jugada.</b> Quita tantas como la máquina, pero del otro montón. Siempre
            tienes respuesta, así que la última piedra es tuya.
        [3]
            <b>Iguala los montones y luego copia.</b> Dos montones iguales son una <b>trampa</b>: a
            quien le toca jugar ahí, pierde.
        [4]
            <b>Un número par de piedras sueltas es una trampa.</b> La máquina quita una, tú otra, y
            así hasta el final. Al empezar, deja solo 1 en el montón de 4.
        [5]
            <b>Los montones de 1, 2 y 3 son una trampa.</b> Quite lo que quite la máquina, puedes
            dejar solo dos montones iguales. Luego, copia.
        [20]
            <b>Cada montón se divide en grupos de una sola manera.</b> Nunca tiene dos grupos
            iguales.
        [21] <b>Si todos los grupos tienen pareja, es una trampa.</b>
        [22]
            <b>Ahora la máquina tiene que dejar un grupo sin pareja.</b> Y tú siempre puedes
            <b>arreglarlo</b> con otra trampa.
        [23] <b>Tapa, suma y deja esa cantidad.</b> Funciona siempre que haya un grupo sin pareja.
        [6]
            <b>Deja cada grupo con pareja.</b> Si hay uno sin pareja, quita esa cantidad de su
            montón. Si hay varios, tapa un montón, como antes.
        [7]
            <b>Tapa un montón que tenga el mayor grupo sin pareja.</b> Al principio, es un grupo de
            8. Suma lo que quede sin pareja en los demás y deja esa cantidad.
        [8]
            <b>Ojo cuando solo un montón tenga más de una piedra.</b> Déjalo en 1 o 0, para que
            quede un número <em>impar</em> de piedras sueltas. Hasta entonces, deja cada grupo con
            pareja.
        [24] <b>Pensar hacia atrás da las trampas con cualquier regla.</b>
        [12]
            <b>Deja 9, 7 o 2.</b> Quite lo que quite la máquina, podrás llegar a otro de esos
            números. O podrás quitar todo lo que quede.
        [25] <b>Si cada grupo tiene pareja, toda jugada deja alguno sin ella.</b>
        [26]
            <b>Si hay un grupo sin pareja, alguna jugada deja a todos con pareja.</b> Los grupos
            nuevos suman menos que el que rompes.
        [27]
            <b>Queda demostrado, para los dos finales.</b> <a href="{ $proof-url }">Léelo en una
            página</a>.
        [28]
            <b>Deja con pareja cada grupo de las piedras sobrantes.</b> Si la máquina rompe una fila
            completa, quita de ese montón lo que falte para 4. Así sobran las mismas que antes.
        [29] <b>Las trampas son los montones de valor 0.</b>
        [30]
            <b>Así que un valor es como un montón de Nim.</b> Sprague (1935) y Grundy (1939)
            <a href="{ $proof-url }">lo demostraron</a>.
       *[31]
            <b>Deja con pareja cada grupo de los valores.</b> Busca qué valor necesita un montón y
            déjalo en un número con ese valor. Mira la tabla, porque el valor puede dar saltos.
    }
