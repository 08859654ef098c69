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

import-fits =
    { $count ->
        [one] Coincide con una de tus partidas
       *[other] Coincide con { $count } de tus partidas
    }
import-go-on = Continuar esa partida
import-or-apart = O úsalo para empezar una partida aparte:
