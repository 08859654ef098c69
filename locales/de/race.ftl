race-name = Wettlauf bis { $target }
race-ending =
    { $ending ->
        [normal] Wer { $target } sagt, gewinnt.
       *[misere] Wer { $target } sagt, verliert.
    }
race-ending-if-stuck =
    { $ending ->
        [normal] Wer nicht ziehen kann, verliert.
       *[misere] Wer nicht ziehen kann, gewinnt.
    }
race-ending-name =
    { $ending ->
        [normal] Letzte Zahl gewinnt
       *[misere] Letzte Zahl verliert
    }
race-adds = Pro Zug plus { $amounts }.
    .brief = Plus { $amounts }
race-now = Jetzt bei { $number }

race-how-to-move = Start bei 0. Wähle eine Zahl, dann „Geh“.
race-keys =
    <kbd>Tab</kbd> zu den Zahlen, dann <kbd>Leertaste</kbd>. <kbd>←</kbd> <kbd>→</kbd> wählen,
    <kbd>Enter</kbd> geht dorthin.
race-prompt = Gib ein, zu welcher Zahl du gehst, und drücke Enter:
race-go = Geh<span class="chosen-amount" data-before=" zur " data-after=""></span>
race-go-to = Geh zur { $number }
    .wins = Geh zur { $number }, das gewinnt
race-counter = Zahl
race-refused = Der Zug wurde nicht gespielt. Von { $number } aus erreichst du { $numbers }.

race-news-you = <b class="own">Du</b> bist zur { $number } gegangen.
race-news-named = <bdi class="{ $seat }">{ $name }</bdi> ist zur { $number } gegangen.
race-said-last-you =
    { $ending ->
        [normal] Du hast { $target } gesagt.
       *[misere] Du hast { $target } gesagt und verloren.
    }
race-said-last-named =
    { $ending ->
        [normal] <bdi>{ $name }</bdi> hat { $target } gesagt.
       *[misere] <bdi>{ $name }</bdi> hat { $target } gesagt und verloren.
    }
race-stuck = Von { $number } aus gibt es keinen Zug.

race-hint-ask = Welche Zahl?
race-hint-win = Um zu gewinnen, geh zur <b>{ $number }</b>.
race-hint-try = Die beste Chance: Geh zur <b>{ $number }</b>.
race-slip-you =
    <b class="own">Du</b> bist zur { $number } gegangen und hast damit den Sieg verschenkt.
race-slip-named =
    <bdi class="{ $seat }">{ $name }</bdi> ist zur { $number } gegangen und hat damit den Sieg
    verschenkt.
race-better = Mit <b>{ $numbers }</b> wäre der Sieg sicher gewesen.

race-why-steps =
    Ein Zug zählt höchstens { $most } weiter. Was einer auch wählt, der andere kann auf zusammen
    { $step } ergänzen.
race-why-aim = Wer { $target } sagt, verliert. Dein Ziel ist also die { $number }.
race-why-count-back = Zähle von { $number } aus rückwärts, immer um { $step }.
race-why-backwards =
    { $ending ->
        [normal]
            Denke vom Ende her. Eine Zahl ist eine Falle, wenn kein Zug von ihr zu einer Falle
            führt.
       *[misere]
            Denke vom Ende her: Wer nicht ziehen kann, hat gewonnen. Jede andere Zahl ist eine
            Falle, wenn kein Zug von ihr zu einer Falle führt.
    }
race-why-traps = Die Fallen liegen bei { $numbers }.
race-why-go = Geh also zur { $number }.
race-why-trapped = { $number } ist eine davon, und kein Zug führt von dort zu einer anderen.

race-analysis-title = Wettlauf bis { $target }, bei { $number }
race-analysis-follow-help = Wähle, wohin du gehst. Ein Stern zeigt eine Falle für den anderen.
race-analysis-play = Ab 0 gegen Optimal spielen
race-analysis-chart = Tabelle aller Zahlen dieses Wettlaufs
race-chart-task =
    { $ending ->
        [normal]
            Schreibe <b>G</b>, wo sicher gewinnen kann, wer am Zug ist, und <b>V</b> bei einer
            Falle. Geh von { $target } aus rückwärts. Dort steht V, denn der andere hat eben
            gewonnen. Siehst du ein Muster?
       *[misere]
            Schreibe <b>G</b>, wo sicher gewinnen kann, wer am Zug ist, und <b>V</b> bei einer
            Falle. Geh von { $target } aus rückwärts. Dort steht G, denn der andere hat eben
            verloren. Siehst du ein Muster?
    }
race-chart-aim = Um zu gewinnen, sag die Zahlen mit <b>V</b>.
race-chart-repeats =
    Von { $number } aus rückwärts wiederholt sich das Muster alle { $period } Zahlen.
race-chart-link = Aufwärts zählen, als Wettlauf

race-field-target = Zielzahl, z. B. 20
race-field-at = Jetzt bei, z. B. 5
race-field-limit = Größter Schritt, z. B. 2
race-field-amounts = Oder nur diese, z. B. 1 3 4
race-counting = Zählrichtung
    .help =
        Für einen Wettlauf bis zu einer anderen Zahl wähle „Aufwärts“. Trag die Zahl unter „Eigene“
        ein und gib eine Höchstzahl an.
race-counting-down = Abwärts
    .note = Steine nehmen
race-counting-up = Aufwärts
    .note = Wettlauf ab 0
race-has-one-heap =
    Ein Wettlauf hat nur einen Haufen, und dessen Größe ist die Zielzahl. Wähle nur einen Haufen
    oder zähle abwärts.
race-needs-limit =
    Gib für einen Wettlauf an, wie viel ein Zug weiterzählen darf. Fülle nur eines aus: eine
    Höchstzahl von 1 bis { $most } oder eine Liste wie 1 3 4.
race-not-by-message =
    Ein Wettlauf geht nicht per Nachricht. Wähle einen Computer oder ein gemeinsames Gerät.
race-bad-target = Ein Wettlauf geht bis zu einer einzigen Zahl von 1 bis { $most }, etwa 20.
race-bad-number = Dieser Wettlauf kann nur bei einer Zahl von 0 bis { $target } stehen.
