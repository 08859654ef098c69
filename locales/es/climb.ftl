### A course’s climb. Its reasons are in why.ftl and quiz.ftl.

climb-title = Escalera: { $course }
climb-intro = Con cada acierto subes un escalón. El tercer fallo termina la subida.
climb-start = Subir

## Above the stairs.

climb-height = Altura { $height }
climb-lives = Vidas: { $lives }.
climb-best = Récord { $height }

## A board.

climb-question = ¿Jugada ganadora o trampa?
climb-trap = Es una trampa
climb-right-and-best = ¡Muy bien! ¡Nuevo récord!
climb-make-equal =
    Iguala los montones: quita { $amount } del montón { $heap }. Así dejas una trampa.
climb-next = Seguir
climb-see-result = Tu resultado
climb-moved-on = Esa página era antigua, así que nada cambió. Así va tu subida.

## The result.

climb-result =
    { $height ->
        [0] Esta vez, ningún escalón
        [one] ¡Subiste { $height } escalón!
       *[other] ¡Subiste { $height } escalones!
    }
climb-new-best = ¡Nuevo récord!
climb-again = Subir otra vez
