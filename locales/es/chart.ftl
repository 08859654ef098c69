### Charts of the traps, and of values.

chart-title = ¿Dónde están las trampas?

chart-won = G
chart-lost = P
chart-key =
    <b>P</b> es una trampa: quien tiene el turno pierde, si su rival no se equivoca. <b>G</b>: quien
    tiene el turno puede ganar.
chart-follow = Elige una posición para ver por qué.
chart-task =
    Escribe <b>G</b> donde quien tiene el turno puede asegurarse la victoria, y <b>P</b> donde está
    en una trampa. Empieza por la posición más pequeña. ¿Ves algún patrón?
chart-axes = El montón A, a la izquierda; el montón B, arriba

chart-show-pattern = Mostrar el patrón
chart-blank = En blanco, para completar
chart-another = Otra tabla
chart-heaps = El montón más grande, como 21, o dos, como 10 10
chart-submit = Mostrar la tabla

chart-strip-repeats =
    { $start ->
        [0] El patrón se repite cada { $period } piedras. Cada línea es una repetición.
       *[other]
            A partir de { $start }, el patrón se repite cada { $period } piedras. Desde ahí, cada
            línea es una repetición.
    }
chart-strip-lost = Trampas: { $sizes }, más cualquier múltiplo de { $period }.
chart-strip-lost-early = Antes de que empiece la repetición, las trampas son: { $sizes }.
chart-grid-repeats =
    { $start ->
        [0]
            Añadir { $period } piedras a cualquiera de los dos montones no cambia nada, así que los
            bloques marcados se repiten.
       *[other]
            Cuando un montón ya tiene { $start } o más, añadirle { $period } piedras no cambia nada,
            así que los bloques marcados se repiten.
    }
chart-plain-strip =
    { $ending ->
       *[normal]
            Sin límite, solo el montón vacío es una trampa: cualquier otro se puede quitar entero.
        [misere] Sin límite, solo el montón de 1 es una trampa: uno mayor se puede reducir a 1.
    }
chart-plain-grid =
    { $ending ->
       *[normal] Las trampas están en la diagonal, donde los dos montones son iguales.
        [misere]
            Las trampas están en la diagonal, donde los dos montones son iguales, a partir de 2/2.
            Por debajo, la única trampa es una sola piedra.
    }
chart-no-repeat = El patrón acaba por repetirse, pero { $most } piedras no bastan para verlo.

chart-values-title = Valores
chart-show-values = Mostrar los valores
chart-show-traps = Mostrar las trampas
chart-values-key =
    Mira los valores de los montones a los que llegas con una jugada. El valor de tu montón es el
    primer número que falta, contando desde 0. Las trampas tienen el valor 0.
chart-values-grid =
    Con dos montones, divide sus valores en grupos y suma los que queden sin pareja. Eso se llama
    hacer la suma nim.
chart-values-task = Escribe cada valor, empezando por la posición más pequeña.
chart-no-values =
    Los valores solo sirven en «La última gana». En «La última pierde», sumar un valor por cada
    montón no dice quién gana con dos. Por eso esta tabla muestra las trampas.
