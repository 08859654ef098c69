### A course’s climb. Its reasons are in why.ftl and quiz.ftl.

climb-title = Escalera: { $course }
climb-intro = Con cada acierto subes un escalón. El tercer fallo termina la subida.
climb-start = Subir

## Above the stairs.

climb-height = Altura { $height }
climb-lives = Vidas: { $lives }.
climb-best = Récord { $height }

## A board.

climb-question = Gana, o descubre la trampa
climb-trap = Es una trampa
climb-right-and-best = ¡Muy bien! ¡Nuevo récord!
climb-make-equal =
    Dos montones iguales son una trampa. Así que quita { $amount } del montón { $heap }.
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
