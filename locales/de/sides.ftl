### The two sides of a game.

name-computer = Der Computer
name-opponent = Gegner
name-player-a = Spieler A
name-player-b = Spieler B

label-you = Du

players-against = gegen
name-alone = <bdi>{ $name }</bdi>

matchup-shared = <bdi>{ $first }</bdi> gegen <bdi>{ $second }</bdi>
matchup-by-message = <bdi>{ $name }</bdi>, per Nachricht

starts-you = Du fängst an.
starts-named = <bdi>{ $name }</bdi> fängt an.
starts-by-choice = Du wählst, wer anfängt.
who-starts = Wer fängt an?
starts-by-agreement = Entscheidet gemeinsam.
goes-first-named = <bdi>{ $name }</bdi> fängt an
turn-you = Du bist am Zug
turn-named = <bdi>{ $name }</bdi> ist dran
waiting-named = Warten auf <bdi>{ $name }</bdi>
waiting-unnamed = Warten auf Antwort
wins-you = Du gewinnst!
wins-named = <bdi>{ $name }</bdi> gewinnt
won-you = Du hast gewonnen
won-named = <bdi>{ $name }</bdi> hat gewonnen

took-last-you = Du hast den letzten Stein genommen.
took-last-named = <bdi>{ $name }</bdi> hat den letzten Stein genommen.
took-last-and-lost-you = Du hast den letzten Stein genommen: verloren.
took-last-and-lost-named = <bdi>{ $name }</bdi> nahm den letzten Stein und verlor.
must-take-last-you = Du musst den letzten Stein nehmen.
must-take-last-named = <bdi>{ $name }</bdi> muss den letzten Stein nehmen.
resigned-you = Du hast aufgegeben.
resigned-named = <bdi>{ $name }</bdi> hat aufgegeben.
stuck-and-won-you = Du kannst nicht mehr ziehen und gewinnst.
stuck-and-won-named = <bdi>{ $name }</bdi> kann nicht mehr ziehen und gewinnt.
stuck-and-lost-you = Du kannst nicht mehr ziehen und verlierst.
stuck-and-lost-named = <bdi>{ $name }</bdi> kann nicht mehr ziehen und verliert.

news-you =
    { $heap ->
        [only] <b class="own">Du</b> hast { $amount } genommen.
       *[other] <b class="own">Du</b> hast { $amount } von Haufen { $heap } genommen.
    }
news-named =
    { $heap ->
        [only] <bdi class="{ $seat }">{ $name }</bdi> hat { $amount } genommen.
       *[other]
            <bdi class="{ $seat }">{ $name }</bdi> hat { $amount } von Haufen { $heap } genommen.
    }
listed-move-you =
    { $heap ->
        [only] <b class="own">Du</b> nahmst { $amount }
       *[other] <b class="own">Du</b> nahmst { $amount } von { $heap }
    }
listed-move-named =
    { $heap ->
        [only] <bdi class="{ $seat }">{ $name }</bdi> nahm { $amount }
       *[other] <bdi class="{ $seat }">{ $name }</bdi> nahm { $amount } von { $heap }
    }
