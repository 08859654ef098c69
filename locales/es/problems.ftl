### Why a request failed: a heading, and what the player is told.

problem-back = Volver al tablero

problem-not-found = Esa página no existe
    .text = No hay nada en esta dirección.

problem-no-such-game = Esa partida no está aquí
    .text =
        Las partidas quedan asociadas al navegador en el que empezaron. Esta es de otro navegador,
        o se borró.

problem-not-yet = Ese día aún no ha llegado
    .text = Cada partida diaria se abre en su día. La de hoy está en «Diaria».

problem-damaged = Esa partida no se puede leer
    .text =
        Esta partida está dañada en la base de datos del servidor. Las demás siguen como estaban.
    .advice = Puedes <a href="{ $url }">borrar esta partida</a>.

problem-wrong-method = Eso no funciona aquí
    .text = Esta dirección no acepta ese tipo de solicitud.

problem-malformed = No se pudo leer
    .text = La solicitud llegó incompleta o repite un campo, así que no se cambió nada.

problem-not-a-form = No se pudo leer
    .text = No se cambió nada. Envía los campos como application/x-www-form-urlencoded.

problem-needs-cookie = Nim necesita una cookie
    .text =
        Tus partidas se asocian a este navegador con una cookie, y el navegador no la envió.
    .advice =
        Si este navegador bloquea las cookies, permítelas para este sitio y empieza de nuevo. Una
        partida que empezó otra persona solo se abre en su navegador.
    .address = La cookie es para <a href="{ $url }">{ $url }</a>, así que juega en esa dirección.

problem-cross-site = Eso vino de otro sitio
    .text = El formulario no se envió desde las páginas de este servidor, así que no se cambió nada.
    .for-hosts = Si administras este servidor
    .advice =
        Detrás de un proxy, pon en <code>--public-url</code> (o <code>NIM_PUBLIC_URL</code>) la
        dirección que abren los jugadores, con su puerto y su subruta.
    .set = Su valor actual es <code>{ $url }</code>.
    .unset = Ahora no tiene ningún valor.

problem-too-slow = Tardó demasiado
    .text = La solicitud no llegó a tiempo, así que no se cambió nada.

problem-too-large = Es demasiado largo
    .text =
        Una solicitud puede ocupar como máximo { $kib } KiB, así que envía solo el último mensaje.
    .advice = El botón Atrás del navegador te lleva al formulario. No se cambió ninguna partida.

problem-stale = La partida ya avanzó
    .text =
        Eso no se jugó porque la partida había cambiado desde que se cargó la página, quizá en otra
        pestaña. Así está ahora el tablero.

problem-too-many-games = Demasiadas partidas
    .text =
        { $most ->
            [one] Puedes guardar { $most } partida. Bórrala en «Partidas» para empezar otra.
           *[other] Puedes guardar { $most } partidas. Borra alguna en «Partidas» para empezar otra.
        }

problem-too-fast = Demasiadas partidas nuevas
    .text =
        { $most ->
            [one]
                Esta dirección llegó a su límite de { $most } partida nueva por minuto. Inténtalo de
                nuevo en { $seconds } s.
           *[other]
                Esta dirección llegó a su límite de { $most } partidas nuevas por minuto. Inténtalo
                de nuevo en { $seconds } s.
        }

problem-too-many-answers = Demasiadas respuestas a la vez
    .text =
        Llegan demasiadas respuestas desde tu red, así que esta no se guardó. Espera unos segundos e
        inténtalo de nuevo.

problem-not-saved = No se guardó
    .text =
        No se guardó porque ahora mismo el servidor no puede escribir en su base de datos. Tus
        partidas siguen como estaban. Inténtalo de nuevo en un momento.

problem-closed = Hay que reiniciar el servidor
    .text =
        El servidor cerró su base de datos, así que no puede mostrar ni guardar partidas. Quien lo
        administra encontrará el motivo en el registro.

problem-busy = El servidor está ocupado
    .text = El servidor no da abasto. Inténtalo de nuevo en un momento.

problem-internal = Algo salió mal
    .text = El servidor no pudo responder y anotó la causa en su registro.

problem-refused = Eso no se puede hacer

refused-opponents-turn = Es el turno de tu rival. Pega su respuesta para continuar.
refused-own-turn = Es tu turno, así que no hay jugada de tu rival que anotar.
refused-already-over = La partida ya terminó.
refused-undo = No hay ninguna jugada que deshacer.
refused-undo-is-off = En la partida diaria y en la prueba final no se deshacen jugadas.
refused-redo = No hay ninguna jugada que rehacer.
refused-not-by-message = Esta partida no se juega por mensaje.
refused-nothing-to-send = Ahora mismo esta partida no tiene ningún mensaje que enviar.
refused-help = Una partida por mensaje se puede repasar cuando termina. Antes, sería una pista.
refused-help-is-off = Esta partida es sin ayuda. Podrás repasarla cuando termine.
refused-stronger = En esta partida no hay una máquina más fuerte a la que retar.
refused-weaker = En esta partida no hay una máquina más fácil.
refused-retry = Esa jugada no existe en esta partida, así que no se puede reintentar.
refused-no-revision = El formulario no traía número de revisión, así que no se cambió nada.

illegal-game-over = Esa jugada no se hizo: la partida ya terminó.
illegal-no-such-heap = Esa jugada no se hizo: no existe el montón { $heap }.
illegal-takes-nothing = Esa jugada no se hizo: hay que quitar al menos una piedra.
illegal-too-few =
    { $count ->
        [0] Esa jugada no se hizo: el montón { $heap } está vacío.
       *[other] Esa jugada no se hizo: el montón { $heap } solo tiene { $count }.
    }
illegal-over-limit =
    Esa jugada no se hizo: en esta partida puedes quitar como máximo { $most } por turno.
illegal-not-in-set = Esa jugada no se hizo: en esta partida hay que quitar { $amounts } por turno.
