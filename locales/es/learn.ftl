### The three courses, and the lessons in them.

learn-title = Aprender
learn-heading = Aprende a ganar

course-title =
    { $course ->
        [count] Cuenta y gana
        [win] Gana al Nim
       *[why] Por qué funciona
    }
course-age = Desde los { $age } años, más o menos
course-intro =
    { $course ->
        [count] Un montón y un truco que siempre gana. Si sabes contar, puedes hacerlo.
        [win] Varios montones. Aprende a ganarle a una máquina que nunca se equivoca.
       *[why]
            Demuestra que el truco de «Gana al Nim» siempre funciona. Luego úsalo en juegos nuevos.
    }
course-finished =
    { $course ->
        [count]
            <b>¡Ya sabes contar para ganar!</b> Juega al 21 con alguien y déjale filas completas.
            Ahora sigue con <a href="{ $url }">Gana al Nim</a>.
        [win]
            <b>¡Ya sabes ganar al Nim!</b> Venciste a la mejor máquina sin ayuda. Ahora descubre
            <a href="{ $url }">por qué funciona</a>.
       *[why]
            <b>¡Ya sabes por qué funciona!</b> Lo demostraste y ganaste con los valores. Ahora
            prueba <a href="{ $url }">la partida diaria</a>.
    }
course-progress = Ganadas: { $won } de { $count }
course-start = Empezar
course-go-on = Seguir
course-go-on-with = Seguir: { $title }
course-all = Todos los cursos
course-climb = Ahora sube todo lo que puedas

learn-won = ✓ Ganada
learn-half-played = Empezada
learn-quiz = Reto
learn-more = Más formas de aprender
learn-race = Se cuenta por turnos. ¿Quién puede asegurarse el 20?
learn-daily = Una partida nueva cada día, la misma para todo el mundo.
learn-puzzles = Tres escaleras que subir y acertijos que resolver.
learn-analysis = Quién gana en cualquier posición, y por qué.
learn-charts = Dónde están las trampas y qué patrón forman.
learn-worksheets = Posiciones para imprimir y usar en clase, con las soluciones.
learn-proof = Por qué el truco siempre funciona, en una sola página.
learn-teach = Para docentes: ocho planes de clase y hojas para imprimir.

learn-reset-link = Empezar mis lecciones de cero
learn-reset = ¿Borrar tu progreso en las lecciones?
    .of = ¿Borrar el progreso de { $name } en las lecciones?
    .or-add =
        ¿Le toca aprender a otra persona? <a href="{ $url }">Añade un jugador</a> y conserva lo tuyo.
    .warning =
        Todas las lecciones que ganaste o empezaste quedarán como nuevas. Se conservan tus otras
        partidas, tus escaleras, tus acertijos y tu racha diaria. No se puede deshacer.
    .confirm = Borrarlo
    .cancel = Conservarlo
    .done = Las lecciones están como nuevas.

lesson-heading = Lección { $number } de { $count }: { $title }
lesson-place = Lección { $number } de { $count }
lesson-show-idea = Ver la idea
lesson-next = Siguiente lección
lesson-test = Ir a la prueba final
lesson-finish = Terminar el curso
lesson-list = Lecciones

coach-key-move = <b>¡Buena jugada!</b>
coach-slipped = <b>Buen intento,</b> pero así pierdes.
coach-take-back = Deshacer
coach-slipped-earlier = El error fue la jugada { $number }.
coach-go-back = Volver ahí
coach-wrong-side =
    { $starter ->
        [me] <b>Buen intento,</b> pero quien empieza pierde.
       *[opponent] <b>Buen intento,</b> pero quien empieza gana.
    }
coach-choose-again = Elegir de nuevo
