### The proof. A picture follows most of these messages. Every step must stay exact.

proof-title = La demostración
proof-heading = Por qué el truco siempre funciona

proof-claim =
    <p>Una <b>trampa</b> es una posición en la que pierdes, si te toca jugar y tu rival no se
      equivoca. En esta página encontramos todas las trampas y lo demostramos. Empezamos con <b>«La
      última gana»</b>: gana quien quita la última piedra.</p>
    <h2>El truco</h2>
    <p>Divide cada montón en <b>grupos</b> de 1, 2, 4, 8, etc. Forma el mayor grupo que puedas, y
      luego el siguiente. Un montón nunca tiene dos grupos iguales, porque habrían formado uno
      mayor. No hay otra forma de dividir un montón en grupos distintos: los grupos menores juntos
      siempre suman menos que el mayor que cabe, así que hay que usar ese.</p>
    <p>Ahora cuenta los grupos de 1 de todo el tablero, luego los de 2, y así con todos. Si una
      cantidad es par, cada uno de esos grupos tiene <b>pareja</b>. Si es impar, uno queda <b>sin
      pareja</b>.</p>
    <p class="note"><b>En «La última gana», una posición es una trampa si no hay ningún grupo sin
      pareja, y solo en ese caso.</b></p>

proof-step-one =
    <h2>Paso 1: si todos los grupos tienen pareja, cualquier jugada deja alguno sin pareja</h2>
    <p>Al principio todos los grupos tienen pareja, así que todas las cantidades son pares. Una
      jugada cambia un solo montón. Ese montón tiene ahora menos piedras, así que sus grupos no
      pueden ser los de antes: alguno se fue o es nuevo.</p>
    <p>Un montón nunca tiene dos grupos iguales, así que la cantidad de grupos de ese tamaño cambia
      justo en uno. Era par y ahora es impar. Hay un grupo sin pareja.</p>
proof-step-one-before = Montones de 2, 4 y 6. Todos los grupos tienen pareja.
proof-step-one-after =
    Quita 3 del montón C. Se va un grupo de 4 y llega uno de 1, así que quedan sin pareja uno de 4 y
    uno de 1.

proof-step-two =
    <h2>Paso 2: eso siempre se puede arreglar</h2>
    <p>Al principio hay grupos sin pareja: busca el mayor. De ese tamaño hay una cantidad impar, así
      que algún montón tiene uno. Cambia ese montón así:</p>
    <ol>
      <li>Conserva sus grupos mayores que ese. Sus cantidades ya son pares.</li>
      <li>Deshaz el grupo que encontraste. Su cantidad se vuelve par.</li>
      <li>Tapa el montón y mira qué grupos menores quedan sin pareja en los demás. Dale a cada uno
        una pareja en este montón, y no conserves ningún otro grupo menor. Esas cantidades también
        se vuelven pares.</li>
    </ol>
    <p>Ahora todos los grupos tienen pareja. Pero ¿es una jugada de verdad? Sí, porque un grupo es
      más que todos los menores juntos: 8 es más que 4 + 2 + 1. (Suma 1 a los menores y se irán
      duplicando hasta alcanzarlo: 1 + 1 = 2, 2 + 2 = 4, 4 + 4 = 8). Así que el montón tiene menos
      piedras que antes, y solo tienes que quitar la diferencia.</p>
proof-step-two-before = Montones de 2, 9 y 12. El mayor grupo sin pareja es el de 4, en el montón C.
proof-step-two-after =
    El montón C conserva su grupo de 8, pierde el de 4 y forma uno de 2 y uno de 1. Eso da 11, así
    que quita 1.

proof-step-three =
    <h2>Paso 3: la última piedra es tuya</h2>
    <p>Imagina que dejas cada grupo con pareja. Por el paso 1, tu rival tiene que dejar alguno sin
      pareja, así que tiene que dejar alguna piedra. Por el paso 2, tú puedes arreglarlo. Y así una
      y otra vez.</p>
    <p>Cada jugada quita piedras, así que tienen que acabarse. Tu rival nunca deja el tablero vacío,
      así que lo haces tú. Ganas.</p>
    <p>Por tanto, una posición en la que no hay ningún grupo sin pareja es una trampa. Las demás no
      lo son, porque el paso 2 da una jugada que deja una trampa. Esa es toda la demostración.</p>

proof-names =
    <h2>Cómo se llama en matemáticas</h2>
    <p>Dividir un número en grupos es escribirlo en <b>binario</b>: 13 es 8 + 4 + 1, es decir, 1101.
      Los grupos sin pareja, sumados, dan la <b>suma nim</b>, que en programación se llama XOR. Una
      trampa se llama posición P. Así que las posiciones P son las que tienen suma nim 0, como
      demostró Charles Bouton en 1901. Aquí tienes <a href="{ $url }">una tabla de sumas
      nim</a>.</p>

proof-lose-last =
    <h2>Cuando la última piedra pierde</h2>
    <p>Diremos que un montón es <b>grande</b> si tiene más de una piedra. Hay tres casos.</p>
    <ol>
      <li><b>Ningún montón grande.</b> En cada turno se quita una piedra. Así que es una trampa si
        el número de piedras es impar, y solo entonces.</li>
      <li><b>Un solo montón grande.</b> Nunca es una trampa. Deja ese montón en 1 o en 0: una de las
        dos opciones deja un número impar de piedras sueltas.</li>
      <li><b>Dos o más montones grandes.</b> Como antes, es una trampa si no hay ningún grupo sin
        pareja, y solo entonces.</li>
    </ol>
    <p>¿Por qué se cumple el caso 3? Una jugada cambia un solo montón, así que los montones grandes
      se acaban de uno en uno. Si hay un solo montón grande, su mayor grupo siempre queda sin
      pareja. Así que, si partes de dos o más y dejas cada grupo con pareja, dejas dos o más
      montones grandes. El paso 2 te permite hacerlo siempre que haya un grupo sin pareja, y el paso
      1 dice que entonces tu rival no puede.</p>
    <p>Tiene que llegar un momento en que quede un solo montón grande. No lo dejaste tú, así que es
      tu turno, y ganas por el caso 2. Por tanto, gana quien deja cada grupo con pareja, y eso es el
      caso 3.</p>
proof-lose-last-before = Solo el montón C es grande. Su grupo de 4 no puede tener pareja.
proof-lose-last-after = Déjalo en 1. Tres piedras sueltas son una trampa.

proof-values =
    <h2>Otras reglas: los valores</h2>
    <p>Volvamos a «La última gana». Imagina que en un turno solo se pueden quitar algunas
      cantidades, como 1, 3 o 4, y que pierde quien no puede jugar. Dale un <b>valor</b> a cada
      montón, empezando por el más pequeño. Mira los valores de los montones a los que llegas con
      una jugada. Cuenta desde 0: el primer número que no esté entre ellos es el valor.</p>
proof-values-example =
    Se quitan 1, 3 o 4. Desde el 6, una jugada deja 5, 3 o 2, cuyos valores son 3, 1 y 0. Así que el
    6 tiene el valor 2.
proof-values-work =
    <p>De ahí salen enseguida dos cosas. <b>Toda jugada cambia el valor de su montón.</b> Y <b>con
      una jugada se puede llegar a cualquier valor menor.</b> Eso es todo lo que hacía falta saber
      de un montón en los pasos 1 y 2.</p>
    <p>Así que divide los valores en grupos. Si todos tienen pareja, cualquier jugada sube o baja un
      valor y deja un grupo sin pareja, como en el paso 1. Si alguno no la tiene, el paso 2 indica
      un valor menor para un montón, y hay una jugada que llega a él.</p>
    <p>Por eso, después de dejar cada grupo con pareja, tienes respuesta para cualquier jugada. Cada
      jugada quita piedras, así que las jugadas se acaban, y es tu rival quien se queda sin
      jugada.</p>
    <p class="note"><b>En «La última gana», una posición es una trampa si sus valores no tienen
      ningún grupo sin pareja, y solo en ese caso.</b></p>
    <p>Roland Sprague (1935) y Patrick Grundy (1939) lo descubrieron por separado, y a los valores
      se les suele llamar valores de Grundy.</p>
    <p>Con un límite por turno, coloca el montón en filas de una piedra más que el límite. Una
      jugada puede dejar arriba cualquier número menor de piedras sobrantes, y nunca el mismo. Así
      que el valor de un montón es su número de piedras sobrantes.</p>
    <p>Mira <a href="{ $chart-url }">más valores en una tabla</a>, o descubre todo esto por tu
      cuenta en <a href="{ $course-url }">el curso «Por qué funciona»</a>.</p>
