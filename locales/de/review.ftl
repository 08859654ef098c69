### A game looked back on.

review-title = Rückblick

review-decided = Zug { $number } hat das Spiel entschieden
review-turned = Zug { $number } hat das Spiel gedreht
review-slip-you =
    { $heap ->
        [only]
            <b class="own">Du</b> hast { $amount } genommen und damit den Sieg verschenkt.
       *[other]
            <b class="own">Du</b> hast { $amount } von Haufen { $heap } genommen und damit den Sieg
            verschenkt.
    }
review-slip-named =
    { $heap ->
        [only]
            <bdi class="{ $seat }">{ $name }</bdi> hat { $amount } genommen und damit den Sieg
            verschenkt.
       *[other]
            <bdi class="{ $seat }">{ $name }</bdi> hat { $amount } von Haufen { $heap } genommen und
            damit den Sieg verschenkt.
    }
review-better = <b>{ $moves }</b> zu nehmen, hätte zum Sieg geführt.
review-see-why = Warum?
review-earned =
    Die Startstellung war gegen perfektes Spiel nicht zu gewinnen. Jede Chance, die du hattest, hast
    du dir also selbst erspielt.
review-retry = Ab dort neu versuchen
review-retry-help = Ein neuer Versuch ist ein neues Spiel. Dieses bleibt, wie es ist.
review-retry-help-optimal =
    Ein neuer Versuch ist ein neues Spiel, gegen Optimal. Dieses bleibt, wie es ist.

review-no-moves = Noch keine Züge
    .text = Einen Rückblick gibt es erst nach dem ersten Zug.
review-so-far = Bisher keine Fehler
    .text = Kein Zug hat geändert, wer auf Gewinn steht.
review-blameless = Du hast nichts falsch gemacht
    .text =
        Dieser Start war gegen perfektes Spiel nicht zu gewinnen, und die Gegenseite hat keinen
        Fehler gemacht. Mit getauschten Seiten kannst du ihn gewinnen.
review-wrong-side = Die Wahl der Seite hat entschieden
    .text =
        { $starter ->
            [me] Du hast angefangen, aber bei diesem Start gewinnt, wer nachzieht.
           *[opponent] Du hast nachgezogen, aber bei diesem Start gewinnt, wer anfängt.
        }
review-flawless = Keine Fehler
    .you = Du standest von Anfang an auf Gewinn und hast den Sieg nie aus der Hand gegeben.
    .named =
        <bdi>{ $winner }</bdi> stand von Anfang an auf Gewinn und hat den Sieg nie aus der Hand gegeben.
        <bdi>{ $loser }</bdi> hätte nichts besser machen können.
review-rematch = Revanche: Die andere Seite fängt an

review-favourites = Wer auf Gewinn stand
review-at-start-you = Am Anfang: Du.
review-at-start-named = Am Anfang: <bdi>{ $name }</bdi>.
review-after-move-you = Nach Zug { $number }: Du.
review-after-move-named = Nach Zug { $number }: <bdi>{ $name }</bdi>.
review-changed-hands =
    { $count ->
       *[other] Insgesamt hat sich das Blatt { $count }-mal gewendet.
    }

review-moves = Zug um Zug
review-kept = Sieg festgehalten
review-threw-away = Sieg verschenkt
review-nothing-to-keep = Kein Sieg zu halten
review-move-better = { $moves } zu nehmen, hätte zum Sieg geführt.
review-analyse = Analyse<span class="sr"> der Stellung bei Zug { $number }</span>
review-retry-move = Zug { $number } neu versuchen
review-earlier = Frühere Züge
review-later = Spätere Züge
review-back = Zurück zum Spiel
