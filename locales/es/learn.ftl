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
learn-half-played = Empezada
learn-more = Más formas de aprender
learn-daily = Una partida nueva cada día, la misma para todo el mundo.
learn-puzzles = Busca la jugada ganadora.
learn-analysis = Quién gana en cualquier posición, y por qué.
learn-charts = Qué posiciones son perdedoras y qué patrón forman.
learn-worksheets = Posiciones para imprimir y usar en clase, con las soluciones.

lesson-heading = Lección { $number } de { $count }: { $title }
    .one-heap = Un montón, { $number } de { $count }: { $title }
lesson-show-idea = Ver la idea
lesson-next = Siguiente lección
lesson-test = Ir a la prueba final
lesson-next-test = Ahora, «La última pierde»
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
