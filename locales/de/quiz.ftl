### The questions of a quiz, and the reason that each answer gets. Many reasons are in why.ftl.

quiz-place = Frage { $number } von { $count }
quiz-right = Richtig!
quiz-wrong = Nicht ganz
quiz-won = Richtig! Quiz gewonnen.
quiz-next = Nächste Frage
quiz-yes = Ja
quiz-no = Nein
quiz-bare-rows = Keine Reihen. Zähle in Dreierschritten.
quiz-bare-groups = Bilde die Gruppen diesmal im Kopf.

quiz-is-trap = Der Computer ist bei { $count } Steinen am Zug. Sitzt er in der Falle?
quiz-is-trap-in-rows = Ist das eine Falle?
quiz-trap = Das ist eine Falle!
quiz-no-trap = Das ist keine Falle.
quiz-extra =
    { $extra ->
        [0] Es gibt keinen Extrastein.
        [one] Es gibt { $extra } Extrastein.
       *[other] Es gibt { $extra } Extrasteine.
    }

quiz-move = Stell dem Computer eine Falle
quiz-left-trap = Damit stellst du eine Falle.
quiz-left-no-trap = Damit stellst du keine Falle.
quiz-computer-leaves-trap =
    Der Computer kann { $amount } nehmen und { $left } übrig lassen, und das ist eine Falle.
quiz-look-at-heap =
    Vor deinem Zug war der { $group }er in Haufen { $heap } die größte Gruppe, die allein war.
quiz-any-move = Versuche, keine Gruppe allein zu lassen
    .tried = Das hat nicht geklappt
    .again = Anderer Zug
    .give-up = Kein Zug klappt. Warum?

quiz-split = Welche Gruppen ergeben { $count }?
quiz-sum = <bdi dir="ltr">{ $sum }</bdi>
quiz-split-right =
    { $rest ->
        [0] { $count } ist schon selbst eine Gruppe.
       *[other]
            Die größte Gruppe, die passt, ist { $group }. Der Rest ist { $rest }, also ist
            { $count } gleich { $sum }.
    }
quiz-split-no-group = { $part } ist keine Gruppe. Gruppen verdoppeln sich: 1, 2, 4, 8.
quiz-split-twice =
    Zwei { $part }er ergeben schon einen { $double }er. Bilde die größte Gruppe, die geht.

quiz-alone = Welche Gruppe ist allein?
quiz-alone-none = Keine
quiz-all-partners = Jede Gruppe hat einen Partner, also ist keine allein.
quiz-count-of-group =
    { $count ->
        [0] Hier gibt es keine { $group }er-Gruppe.
        [1] Es gibt nur eine { $group }er-Gruppe. Sie hat keinen Partner, also ist sie allein.
        [2] Es gibt zwei { $group }er-Gruppen. Sie sind Partner, also ist keine davon allein.
       *[other]
            Die { $group }er-Gruppe gibt es { $count }-mal. Zwei können Partner sein, aber dann ist
            eine allein.
    }

quiz-cover = Welcher Haufen hat die größte Gruppe, die allein ist?
quiz-cover-lead = Hier sind mehrere Gruppen allein. Fang immer mit der größten davon an.
quiz-heap = Haufen { $heap }
quiz-cover-right =
    Die größte Gruppe, die allein ist, ist der { $group }er. Er liegt in Haufen { $heap }.
quiz-cover-wrong =
    Die größte Gruppe, die allein ist, ist der { $group }er. Haufen { $heap } hat keinen
    { $group }er.
quiz-leave = Haufen { $heap } ist abgedeckt. Wie viele musst du darin übrig lassen?
quiz-leave-sum = Den anderen Haufen fehlte { $sum }, also { $needed }.

quiz-value = Welchen Wert hat { $count }?
quiz-value-taken =
    Ein Zug führt zu { $left }, und das hat den Wert { $value }. Also kann { $count } diesen Wert
    nicht haben.
quiz-value-too-big =
    Von { $count } aus erreicht kein Zug den Wert { $missing }. Also ist { $value } nicht die erste
    Zahl, die fehlt.

claim-lead =
    { $claim ->
        [same-groups] Ein Zug ändert nur einen Haufen. Sagen wir, der Computer nimmt von Haufen C.
        [count-changes]
            Zähle jede Sorte: zwei 4er, zwei 2er, keine 1er. Jede Anzahl ist gerade. Kein Haufen hat
            zwei gleiche Gruppen.
        [bigger]
            Reparieren heißt: keine Gruppe allein lassen. Dazu darfst du eine große auflösen und
            kleinere übrig lassen.
        [every-move] Keine Gruppe ist allein, und der Computer ist am Zug.
        [empty-board]
            Keine Gruppe ist allein, und der Computer ist am Zug. Du reparierst das Brett jedes Mal,
            und irgendwann sind alle Steine weg.
        [one-big-heap]
            Jetzt verliert der letzte Stein. Ein Haufen mit mehr als einem Stein heißt groß. Der
            Computer fängt an, und du reparierst das Brett jedes Mal.
        [lower-values]
            5 hat den Wert 3. Ist das wie ein Haufen mit 3 im gewöhnlichen Nim, wo man beliebig
            viele nimmt?
        [keep-value] Denk daran, wie man den Wert eines Haufens findet.
       *[raise-value]
            Im gewöhnlichen Nim wächst ein Haufen nie. Hier haben beide Haufen den Wert 2, und der
            Computer ist am Zug.
    }
claim-question =
    { $claim ->
        [same-groups] Kann Haufen C danach dieselben Gruppen haben?
        [count-changes] Ein Zug ändert eine Anzahl. Ist sie dann gerade oder ungerade?
        [bigger] Was ist mehr?
        [every-move] Lässt er eine Gruppe allein?
        [empty-board] Wer kann den letzten Stein nehmen?
        [one-big-heap] Wer lässt zuerst nur einen großen Haufen übrig?
        [lower-values] Welche Werte kann ein Zug von 5 aus erreichen?
        [keep-value] Kann der Wert eines Haufens gleich bleiben, wenn man davon nimmt?
       *[raise-value] Kann ein Zug einen Wert erhöhen?
    }
claim-answer =
    { $claim ->
        [same-groups-a] Ja
        [same-groups-b] Nein
        [count-changes-a] Immer gerade
        [count-changes-b] Je nachdem
        [count-changes-c] Immer ungerade
        [bigger-a] 8
        [bigger-b] 4 + 2 + 1
        [bigger-c] Gleich viel
        [every-move-a] Nie
        [every-move-b] Manchmal
        [every-move-c] Immer
        [empty-board-a] Nur der Computer
        [empty-board-b] Nur du
        [empty-board-c] Beide
        [one-big-heap-a] Der Computer
        [one-big-heap-b] Du
        [one-big-heap-c] Je nachdem
        [lower-values-a] Nur 2
        [lower-values-b] 0, 1 und 2
        [lower-values-c] 0, 1, 2 und 3
        [keep-value-a] Ja
        [keep-value-b] Nein
        [raise-value-a] Ja
       *[raise-value-b] Nein
    }
claim-reason =
    { $claim ->
        [same-groups-a]
            Dieselben Gruppen ergäben wieder 6. Aber der Haufen hat jetzt weniger Steine.
        [same-groups-b]
            Der Haufen ist kleiner, also ist eine Gruppe weg oder neu. Hier ist der 4er weg und ein
            1er neu.
        [count-changes-a]
            Pro Sorte kommt oder geht nur eine Gruppe. Von zwei 4ern blieb einer, und 1 ist
            ungerade.
        [count-changes-b]
            Um gerade zu bleiben, müsste sich eine Anzahl um zwei ändern. Aber kein Haufen hat zwei
            gleiche Gruppen.
        [count-changes-c]
            Eine gerade Anzahl plus oder minus 1 ist ungerade. Dann ist eine dieser Gruppen allein.
        [bigger-a]
            4 + 2 + 1 ist nur 7. Ein 8er reicht also für alle kleineren Gruppen, die du brauchst.
        [bigger-b] 4 + 2 + 1 ist 7, also weniger als 8. Erst 8 minus 1 ist so viel.
        [bigger-c] Fast, aber 4 + 2 + 1 ist 7. Erst 8 minus 1 ist so viel.
        [every-move-a] Er nahm 2 von Haufen C. Nun ist der 2er in Haufen B allein.
        [every-move-b] Nicht nur manchmal. Jeder Zug macht die Anzahl irgendeiner Gruppe ungerade.
        [every-move-c]
            Jeder Zug macht die Anzahl irgendeiner Gruppe ungerade. Hier ist der 2er allein.
        [empty-board-a]
            Der Computer lässt immer eine Gruppe allein. Also lässt er immer Steine übrig.
        [empty-board-b]
            Auf einem leeren Brett ist keine Gruppe allein. So ein Brett hinterlässt nur du.
        [empty-board-c]
            Auf einem leeren Brett ist keine Gruppe allein. So ein Brett kann der Computer nie
            hinterlassen.
        [one-big-heap-a]
            Die größte Gruppe dort ist allein, und du lässt nie eine allein. Also tut es der
            Computer, und dann bist du am Zug.
        [one-big-heap-b]
            Die größte Gruppe dort wäre allein, wie dieser 2er. Du lässt aber nie eine allein.
        [one-big-heap-c]
            Du nie: Die größte Gruppe dieses Haufens hätte keinen Partner, wie dieser 2er.
        [lower-values-a]
            Nimmst du 1, bleibt 4, mit dem Wert 2. Es können aber auch 2 oder 1 bleiben.
        [lower-values-b]
            Der Wert ist die erste Zahl, die kein Zug erreicht. Jede kleinere ist also erreichbar,
            genau wie bei einem Haufen mit 3.
        [lower-values-c] 4, 2 und 1 haben die Werte 2, 0 und 1. Der Wert 3 ist nicht dabei.
        [keep-value-a]
            5 hat den Wert 3, eben weil kein Zug diesen Wert erreicht. So ist es bei jedem Haufen.
        [keep-value-b]
            Der Wert eines Haufens ist eine Zahl, die kein Zug erreicht. Also ändert ihn jeder Zug,
            so wie einen Haufen im gewöhnlichen Nim.
        [raise-value-a] Nimmt man 1 von 6, bleiben 5. Der Wert steigt von 2 auf 3.
       *[raise-value-b] Schau: Der Computer hat 1 von 6 genommen. So stieg der Wert von 2 auf 3.
    }
