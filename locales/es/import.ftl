### A game from a message.

import-title = Pegar un mensaje
import-title-refused = Sin empezar: Pegar un mensaje
import-title-understood = Comprueba lo que se entendió: Pegar un mensaje
import-intro =
    Pega un desafío, una respuesta, cualquier mensaje de una partida en curso o el texto completo
    de una partida. Antes de empezar, verás lo que se entendió.
    Solo se lee el inglés.
import-help = Para desafiar a alguien, <a href="{ $new-url }">empieza una partida por mensaje</a>.
import-message = El mensaje
import-read = Leer
import-read-again = Leer de nuevo

import-understood = Lo que se entendió
import-warning = <b>Primero comprueba esto.</b>
import-source = De la línea { $line }: «<bdi>{ $quote }</bdi>»
import-ending-assumed =
    El mensaje no indica el final, así que <b>se supuso</b> el estándar: «La última pierde».
    Solo se lee el inglés.
import-takes-assumed =
    El mensaje no indica ningún límite, así que <b>se supuso</b> que no lo hay.
    Solo se lee el inglés.
import-history =
    { $count ->
        [one] Desde { $start }, tras { $count } jugada.
       *[other] Desde { $start }, tras { $count } jugadas.
    }
import-no-moves = Aún no hay ninguna jugada.
import-next = A quién le toca
import-side = ¿Qué jugador eres?
import-goes-first = Empieza
import-goes-second = Va después
import-no-side = Elige qué jugador eres.
import-changed = El texto cambió, así que no se inició nada. Revisa lo siguiente y empieza.

import-who = ¿De quién es?
import-none-of-these = Es para una partida nueva
import-plays-nothing = No da ninguna jugada para esta partida.
import-play-it = Jugarla en esta partida
import-fits-none =
    No coincide con ninguna de <a href="{ $games-url }">tus partidas</a>. Cambia el texto de abajo o
    <a href="{ $new-url }">prepara tú una partida por mensaje</a>.
import-open-board = Abrir su tablero
import-or-apart = O empieza una partida nueva
import-or-mend = O cambia el texto
import-start = Empezar una partida nueva
