### Charts of won and lost positions.

chart-title = ¿Ganadora o perdedora?

chart-won = G
chart-lost = P
chart-key =
    <b>G</b>: quien tiene el turno puede ganar. <b>P</b>: pierde, si su rival no se equivoca.
chart-follow = Elige una posición para ver por qué.
chart-task =
    Escribe <b>G</b> donde quien tiene el turno puede asegurarse la victoria, y <b>P</b> donde no.
    Empieza por la posición más pequeña. ¿Ves algún patrón?
chart-axes = El montón A, en las filas; el montón B, en las columnas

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
chart-strip-lost = Tamaños perdedores: { $sizes }, más cualquier múltiplo de { $period }.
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
       *[normal] Sin límite, solo el montón vacío es perdedor: cualquier otro se puede quitar entero.
        [misere] Sin límite, solo el montón de 1 es perdedor: uno mayor se puede reducir a 1.
    }
chart-plain-grid =
    { $ending ->
       *[normal] Las posiciones perdedoras están en la diagonal, donde los dos montones son iguales.
        [misere]
            Las posiciones perdedoras están en la diagonal, donde los dos montones son iguales, a
            partir de 2/2. Entre las más pequeñas, solo es perdedora la de una única piedra.
    }
chart-no-repeat = El patrón acaba por repetirse, pero { $most } piedras no bastan para verlo.
