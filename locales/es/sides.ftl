### The two sides of a game.

name-computer = La máquina
name-opponent = Rival
name-player-a = Jugador A
name-player-b = Jugador B

label-you = Tú

players-against = vs.
name-alone = <bdi>{ $name }</bdi>

matchup-shared = <bdi>{ $first }</bdi> contra <bdi>{ $second }</bdi>
matchup-by-message = <bdi>{ $name }</bdi>, por mensaje

starts-you = Empiezas tú.
starts-named = <bdi>{ $name }</bdi> empieza.
starts-by-choice = Tú eliges quién empieza.
who-starts = ¿Quién empieza?
starts-by-agreement = Hay que ponerse de acuerdo.
goes-first-named = Empieza <bdi>{ $name }</bdi>
turn-you = Tu turno
turn-named = Turno: <bdi>{ $name }</bdi>
waiting-named = Esperando a <bdi>{ $name }</bdi>
waiting-unnamed = Esperando respuesta
wins-you = ¡Ganaste!
wins-named = <bdi>{ $name }</bdi> gana
won-you = Ganaste
won-named = <bdi>{ $name }</bdi> ganó

took-last-you = Quitaste la última piedra.
took-last-named = <bdi>{ $name }</bdi> quitó la última piedra.
took-last-and-lost-you = Quitaste la última piedra y perdiste.
took-last-and-lost-named = <bdi>{ $name }</bdi> quitó la última piedra y perdió.
must-take-last-you = Tienes que quitar la última piedra.
must-take-last-named = <bdi>{ $name }</bdi> debe quitar la última piedra.
resigned-you = Te rendiste.
resigned-named = <bdi>{ $name }</bdi> se rindió.
stuck-and-won-you = Ya no puedes jugar, así que ganas.
stuck-and-won-named = <bdi>{ $name }</bdi> ya no puede jugar, así que gana.
stuck-and-lost-you = Ya no puedes jugar, así que pierdes.
stuck-and-lost-named = <bdi>{ $name }</bdi> ya no puede jugar, así que pierde.

news-you =
    { $heap ->
        [only] <b class="own">Tú</b> quitaste { $amount }.
       *[other] <b class="own">Tú</b> quitaste { $amount } del montón { $heap }.
    }
news-named =
    { $heap ->
        [only] <bdi class="{ $seat }">{ $name }</bdi> quitó { $amount }.
       *[other] <bdi class="{ $seat }">{ $name }</bdi> quitó { $amount } del montón { $heap }.
    }
listed-move-you =
    { $heap ->
        [only] <b class="own">Tú</b> quitaste { $amount }
       *[other] <b class="own">Tú</b> quitaste { $amount } del montón { $heap }
    }
listed-move-named =
    { $heap ->
        [only] <bdi class="{ $seat }">{ $name }</bdi> quitó { $amount }
       *[other] <bdi class="{ $seat }">{ $name }</bdi> quitó { $amount } del montón { $heap }
    }
