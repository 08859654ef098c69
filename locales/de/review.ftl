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
    Am Anfang hattest du keinen sicheren Sieg. Jede Chance kam also erst beim Weiterspielen.
review-retry = Ab dort neu versuchen
review-retry-help = Ein neuer Versuch ist ein neues Spiel. Dieses bleibt, wie es ist.
review-retry-help-optimal =
    Ein neuer Versuch ist ein neues Spiel, gegen Optimal. Dieses bleibt, wie es ist.

review-no-moves = Noch keine Züge
    .text = Einen Rückblick gibt es erst nach dem ersten Zug.
review-so-far = Bisher keine Fehler
    .text = Niemand hat einen Gewinnzug verpasst.
review-blameless = Du hast nichts falsch gemacht
    .text =
        Bei diesem Start hattest du keinen sicheren Sieg, und der andere hat keinen Fehler gemacht.
        Wenn ihr tauscht, wer anfängt, kannst du gewinnen.
review-wrong-side = Entscheidend war, wer anfängt
    .text =
        { $starter ->
            [me]
                Du hast angefangen, aber dieser Start ist eine Falle. Hätte der andere angefangen, hättest du gewinnen können.
           *[opponent]
                Du hast den anderen anfangen lassen, aber dieser Start ist keine Falle. Hättest du angefangen, hättest du gewinnen können.
        }
review-flawless = Keine Fehler
    .you = Du konntest von Anfang an gewinnen und hast mit jedem Zug eine Falle gestellt.
    .named =
        <bdi>{ $winner }</bdi> konnte von Anfang an gewinnen und hat mit jedem Zug eine Falle
        gestellt. <bdi>{ $loser }</bdi> hätte nichts besser machen können.
    .before-traps = Du konntest von Anfang an gewinnen und hast den Sieg nie hergegeben.
review-rematch = Noch mal, und tauschen, wer anfängt

review-who-was-winning = Wer sicher gewinnen konnte
review-at-start-you = Am Anfang: Du.
review-at-start-named = Am Anfang: <bdi>{ $name }</bdi>.
review-after-move-you = Nach Zug { $number }: Du.
review-after-move-named = Nach Zug { $number }: <bdi>{ $name }</bdi>.
review-changed-hands =
    { $count ->
       *[other] Insgesamt hat sich das Blatt { $count }-mal gewendet.
    }

review-moves = Zug um Zug
review-kept = Falle gestellt
    .before-traps = Sieg gehalten
review-won = Spiel gewonnen
review-threw-away = Sieg verpasst
review-nothing-to-keep = Saß in der Falle
    .before-traps = Kein sicherer Sieg
review-move-better = { $moves } zu nehmen, hätte zum Sieg geführt.
review-analyse = Analyse<span class="sr"> der Stellung bei Zug { $number }</span>
review-retry-move = Zug { $number } neu versuchen
review-earlier = Frühere Züge
review-later = Spätere Züge
review-back = Zurück zum Spiel
