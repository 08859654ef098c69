### The questions of a quiz, and the reason that each answer gets. Many reasons are in why.ftl.

quiz-place = Pregunta { $number } de { $count }
quiz-right = ¡Muy bien!
quiz-wrong = No es así
quiz-won = ¡Muy bien! Ganaste el reto.
quiz-next = Siguiente pregunta
quiz-yes = Sí
quiz-no = No
quiz-bare-rows = Sin filas. Cuenta de tres en tres.
quiz-bare-groups = Esta vez, forma los grupos en tu cabeza.

quiz-is-trap =
    { $count ->
        [one] Hay { $count } piedra y le toca a la máquina. ¿Está en una trampa?
       *[other] Hay { $count } piedras y le toca a la máquina. ¿Está en una trampa?
    }
quiz-is-trap-in-rows = ¿Es una trampa?
quiz-trap = ¡Es una trampa!
quiz-no-trap = No es una trampa.
quiz-extra =
    { $extra ->
        [0] No sobra ninguna piedra.
        [one] Sobra { $extra } piedra.
       *[other] Sobran { $extra } piedras.
    }

quiz-move = Déjale una trampa a la máquina
quiz-left-trap = Así le dejas una trampa.
quiz-left-no-trap = Así no le dejas una trampa.
quiz-computer-leaves-trap =
    La máquina puede quitar { $amount } y dejar { $left }, que es una trampa.
quiz-look-at-heap =
    Antes de tu jugada, el mayor grupo sin pareja era el de { $group }, en el montón { $heap }.
quiz-any-move = Intenta dejar cada grupo con pareja
    .tried = No funcionó
    .again = Probar otra jugada
    .give-up = Ninguna sirve. ¿Por qué?

quiz-split = ¿Qué grupos forman el { $count }?
quiz-sum = <bdi dir="ltr">{ $sum }</bdi>
quiz-split-right =
    { $rest ->
        [0] El { $count } ya es un grupo entero.
        [one]
            El mayor grupo que cabe es el de { $group }. Queda { $rest }, así que { $count } es
            { $sum }.
       *[other]
            El mayor grupo que cabe es el de { $group }. Quedan { $rest }, así que { $count } es
            { $sum }.
    }
quiz-split-no-group = No hay grupos de { $part }. Se van duplicando: 1, 2, 4, 8.
quiz-split-twice =
    Dos grupos de { $part } forman uno mayor, de { $double }. Forma el mayor grupo que puedas.

quiz-alone = ¿Qué grupo queda sin pareja?
quiz-alone-none = Ninguno
quiz-all-partners = Cada grupo tiene su pareja: no falta ninguna.
quiz-count-of-group =
    { $count ->
        [0] Aquí no hay ningún grupo de { $group }.
        [1] Solo hay un grupo de { $group }, así que queda sin pareja.
        [2] Hay dos grupos de { $group }, así que forman pareja.
       *[other] Hay { $count } grupos de { $group }. Dos forman pareja, pero queda uno sin pareja.
    }

quiz-cover = ¿Qué montón tiene el mayor grupo sin pareja?
quiz-cover-lead = Aquí hay varios grupos sin pareja. Empieza siempre por el mayor.
quiz-heap = Montón { $heap }
quiz-cover-right = El mayor grupo sin pareja es el de { $group }. Está en el montón { $heap }.
quiz-cover-wrong =
    El mayor grupo sin pareja es el de { $group }. El montón { $heap } no tiene ninguno de
    { $group }.
quiz-leave = El montón { $heap } está tapado. ¿Cuántas piedras debes dejar en él?
quiz-leave-sum =
    { $needed ->
        [0] Los otros montones no necesitaban ningún grupo.
       *[other] Los otros montones necesitaban { $sum }: en total, { $needed }.
    }

quiz-value = ¿Cuál es el valor del { $count }?
quiz-value-taken =
    Una jugada deja { $left }, que tiene el valor { $value }. Por eso el { $count } no puede tener
    ese valor.
quiz-value-too-big =
    Desde el { $count }, ninguna jugada llega al valor { $missing }. Por eso el { $value } no es el
    primero que falta.

claim-lead =
    { $claim ->
        [same-groups] Una jugada cambia un solo montón. Imagina que la máquina quita del montón C.
        [count-changes]
            Cuenta los grupos: dos de 4, dos de 2 y ninguno de 1. Son cantidades pares. Un montón
            nunca tiene dos grupos iguales.
        [bigger]
            Arreglar un tablero es dejar cada grupo con pareja. Para eso, puedes romper un grupo
            grande y dejar otros más pequeños.
        [every-move] Todos los grupos tienen pareja, y le toca a la máquina.
        [empty-board]
            Todos los grupos tienen pareja, y le toca a la máquina. Tú arreglas el tablero en cada
            turno, y las piedras tienen que acabarse.
        [one-big-heap]
            Ahora la última piedra pierde. Un montón es grande si tiene más de una piedra. Empieza
            la máquina, y tú vas arreglando el tablero.
        [lower-values]
            El 5 tiene el valor 3. ¿Funciona como un montón de 3 en el Nim de siempre, donde quitas
            las que quieras?
        [keep-value] Piensa cómo se halla el valor de un montón.
       *[raise-value]
            En el Nim de siempre, un montón nunca crece. Aquí los dos montones tienen el valor 2, y
            le toca a la máquina.
    }
claim-question =
    { $claim ->
        [same-groups] ¿Puede el montón C seguir con los mismos grupos?
        [count-changes] Una jugada cambia una cantidad. ¿Queda par o impar?
        [bigger] ¿Qué es más?
        [every-move] ¿Dejará algún grupo sin pareja?
        [empty-board] ¿Quién puede quitar la última piedra?
        [one-big-heap] ¿Quién dejará primero un solo montón grande?
        [lower-values] ¿A qué valores llega una jugada desde el 5?
        [keep-value] ¿Puede una jugada dejar igual el valor de un montón?
       *[raise-value] ¿Puede una jugada subir un valor?
    }
claim-answer =
    { $claim ->
        [same-groups-a] Sí
        [same-groups-b] No
        [count-changes-a] Siempre par
        [count-changes-b] Depende
        [count-changes-c] Siempre impar
        [bigger-a] 8
        [bigger-b] 4 + 2 + 1
        [bigger-c] Son iguales
        [every-move-a] Nunca
        [every-move-b] A veces
        [every-move-c] Siempre
        [empty-board-a] Solo la máquina
        [empty-board-b] Solo tú
        [empty-board-c] Cualquiera
        [one-big-heap-a] La máquina
        [one-big-heap-b] Tú
        [one-big-heap-c] Cualquiera
        [lower-values-a] Solo 2
        [lower-values-b] 0, 1 y 2
        [lower-values-c] 0, 1, 2 y 3
        [keep-value-a] Sí
        [keep-value-b] No
        [raise-value-a] Sí
       *[raise-value-b] No
    }
claim-reason =
    { $claim ->
        [same-groups-a]
            Los mismos grupos volverían a sumar 6. Pero ahora el montón tiene menos piedras.
        [same-groups-b]
            El montón tiene menos piedras, así que algún grupo se fue o es nuevo. Aquí se fue el de
            4 y llegó uno de 1.
        [count-changes-a]
            Un montón gana o pierde solo un grupo por tamaño. Aquí, de dos de 4 quedó uno, y uno es
            impar.
        [count-changes-b]
            Para seguir par, la cantidad debe cambiar en dos. Pero un montón nunca tiene dos grupos
            iguales.
        [count-changes-c]
            Una cantidad par sube o baja en uno, y se vuelve impar. Entonces uno de esos grupos
            queda sin pareja.
        [bigger-a]
            4 + 2 + 1 es solo 7. Por eso, si rompes un grupo de 8, puedes dejar los grupos menores
            que necesites.
        [bigger-b] 4 + 2 + 1 es 7, que es menos que 8. Para tener 7, hay que quitarle 1 al 8.
        [bigger-c] Casi, pero 4 + 2 + 1 es 7. Para tener 7, hay que quitarle 1 al 8.
        [every-move-a] Mira: quitó 2 del montón C. El 2 del montón B queda sin pareja.
        [every-move-b]
            No solo a veces. Toda jugada cambia de par a impar la cantidad de algún grupo.
        [every-move-c]
            Toda jugada cambia de par a impar la cantidad de algún grupo. Aquí el de 2 queda sin
            pareja.
        [empty-board-a]
            La máquina siempre deja un grupo sin pareja. Así que siempre deja alguna piedra.
        [empty-board-b]
            En un tablero vacío no hay ningún grupo sin pareja. Solo tú dejas tableros así.
        [empty-board-c]
            En un tablero vacío no hay ningún grupo sin pareja. La máquina nunca puede dejar un
            tablero así.
        [one-big-heap-a]
            El mayor grupo de ese montón queda sin pareja, y tú nunca dejas uno así. Lo deja la
            máquina, y luego juegas tú.
        [one-big-heap-b]
            El mayor grupo de ese montón quedaría sin pareja, como este de 2. Tú nunca dejas un
            grupo sin pareja.
        [one-big-heap-c]
            No puedes ser tú. El mayor grupo de ese montón quedaría sin pareja, como este de 2.
        [lower-values-a] Quitar 1 deja 4, que tiene el valor 2. Pero también puedes dejar 2 o 1.
        [lower-values-b]
            El valor es el primer número al que no llega ninguna jugada, así que puedes llegar a
            todos los menores. Es igual que con un montón de 3.
        [lower-values-c] El 4, el 2 y el 1 tienen los valores 2, 0 y 1. Ninguno tiene el valor 3.
        [keep-value-a]
            El 5 tiene el valor 3 justo porque ninguna jugada llega a ese valor. Es así con todo
            montón.
        [keep-value-b]
            El valor es un número al que no llega ninguna jugada. Por eso toda jugada lo cambia,
            como cambia un montón en el Nim de siempre.
        [raise-value-a] Quitar 1 de 6 deja 5. El valor sube de 2 a 3.
       *[raise-value-b] Mira: la máquina quitó 1 de 6. Así el valor subió de 2 a 3.
    }
