privacy-heading = Qué guardamos sobre ti
privacy-summary =
    Aquí no necesitas una cuenta. No hay anuncios, y este servidor no envía nada sobre ti a nadie
    más.

privacy-browser = En tu navegador
    .player =
        Una cookie guarda un número al azar, para que el servidor sepa qué partidas son tuyas. Si
        solo lees, dura un día. Cuando ya has jugado, dura { $days } días desde tu última
        jugada.
    .players =
        Si añades jugadores, otra cookie guarda el animal y el número de cada uno. Las dos duran
        entonces { $days } días desde la última jugada de cualquiera o el último cambio de jugador.
        Quien use este navegador puede entrar como cualquiera de sus jugadores.
    .marker = La acompaña una cookie pequeña. Solo dice que has jugado aquí.
    .language = Si eliges un idioma, o lo elige un enlace, una cookie lo recuerda { $days } días.

privacy-server = En el servidor
    .saved =
        <p>No se guarda nada hasta que juegas. Entonces se guarda esto con tu número:</p>
        <ul>
        <li>tus partidas, con sus jugadas y cuándo las jugaste por última vez</li>
        <li>los nombres que escribas</li>
        <li>tu marcador, tus lecciones, tus escaleras, tus acertijos y tus partidas diarias</li>
        </ul>
        <p>Tu dirección IP no se guarda. Si pegas un mensaje, solo se guarda la partida que
        contiene.</p>
        <p>Quien lleva este servidor puede leer lo guardado. Quizá tenga también copias de seguridad
        y una lista de visitas.</p>

privacy-time = Por cuánto tiempo
    .kept = Lo guardado se queda hasta que tú lo borres.
    .forgotten =
        { $days ->
            [one] Si pasas un día sin jugar, lo guardado se borra.
           *[other] Si pasas { $days } días sin jugar, lo guardado se borra.
        }
    .delete = Puedes borrarlo todo ahora. Hazlo en este navegador, porque solo él tiene tu número.
