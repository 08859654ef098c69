### The questions of a quiz, and the reason that each answer gets. Many reasons are in why.ftl.

quiz-place = Frage { $number } von { $count }
quiz-right = Richtig!
quiz-wrong = Nicht ganz
quiz-won = Richtig! Quiz gewonnen.
quiz-next = Nächste Frage
quiz-yes = Ja
quiz-no = Nein
quiz-bare-rows = Diesmal siehst du keine Reihen. Zähle in Dreierschritten.
quiz-bare-groups = Bilde die Gruppen diesmal im Kopf.

quiz-is-trap = Der Computer ist bei { $count } Steinen am Zug. Sitzt er in der Falle?
quiz-trap-in-rows =
    Das ist eine Falle! Der Computer muss eine Reihe anfangen, und du kannst sie leer räumen.
quiz-no-trap-in-rows =
    Das ist keine Falle. Der Computer kann { $amount } nehmen und nur volle Reihen übrig lassen.

quiz-move = Stell dem Computer eine Falle
quiz-left-trap = Damit stellst du eine Falle.
quiz-left-no-trap = Damit stellst du keine Falle.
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
    Zwei { $part }er ergeben eine größere Gruppe, einen { $double }er. Bilde die größte Gruppe, die
    geht.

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
            Jetzt ist jede Anzahl gerade: zwei 4er, zwei 2er und keine 1er. Ein Haufen hat nie zwei
            gleiche Gruppen.
        [bigger]
            Ein Brett reparieren heißt: keine Gruppe allein lassen. Dazu darfst du eine große Gruppe
            auflösen und kleinere übrig lassen.
        [every-move] Keine Gruppe ist allein, und der Computer ist am Zug.
        [empty-board]
            Keine Gruppe ist allein, und der Computer ist am Zug. Du reparierst das Brett jedes Mal,
            und irgendwann sind alle Steine weg.
        [one-big-heap]
            Jetzt verliert der letzte Stein. Ein Haufen mit mehr als einem Stein heißt groß. Der
            Computer fängt an, und du reparierst das Brett jedes Mal.
        [lower-values]
            5 hat den Wert 3. Spielt sich das wie ein Haufen mit 3 im gewöhnlichen Nim, wo man
            beliebig viele nehmen darf?
        [keep-value] Denk daran, wie man den Wert eines Haufens findet.
       *[raise-value]
            Im gewöhnlichen Nim wächst ein Haufen nie. Hier haben beide Haufen den Wert 2, und der
            Computer ist am Zug.
    }
claim-question =
    { $claim ->
        [same-groups] Kann Haufen C danach dieselben Gruppen haben?
        [count-changes] Ein Zug ändert, wie oft es eine Gruppe gibt. Wie ist diese Anzahl dann?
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
            Dieselben Gruppen wären zusammen wieder 6. Aber der Haufen hat jetzt weniger Steine.
        [same-groups-b]
            Der Haufen hat weniger Steine, also ist eine Gruppe weg oder neu. Hier ist der 4er weg,
            und ein 1er ist neu.
        [count-changes-a]
            Von jeder Gruppe bekommt oder verliert ein Haufen höchstens eine. Hier sank die Anzahl
            der 4er von zwei auf eins, und eins ist ungerade.
        [count-changes-b]
            Um gerade zu bleiben, müsste sich die Anzahl um zwei ändern. Aber ein Haufen hat nie
            zwei gleiche Gruppen.
        [count-changes-c]
            Eine gerade Anzahl steigt oder sinkt um eins, also wird sie ungerade. Dann ist eine
            dieser Gruppen allein.
        [bigger-a]
            4 + 2 + 1 ist nur 7. Löst du einen 8er auf, kannst du also alle kleineren Gruppen übrig
            lassen, die du brauchst.
        [bigger-b] 4 + 2 + 1 ist 7, und das ist weniger als 8. Du musst dafür 1 von der 8 wegnehmen.
        [bigger-c] Fast, aber 4 + 2 + 1 ist 7. Du musst dafür 1 von der 8 wegnehmen.
        [every-move-a] Schau: Er hat 2 von Haufen C genommen. Jetzt ist der 2er in Haufen B allein.
        [every-move-b]
            Nicht nur manchmal. Jeder Zug macht bei irgendeiner Gruppe aus der geraden Anzahl eine
            ungerade.
        [every-move-c]
            Jeder Zug macht bei irgendeiner Gruppe aus der geraden Anzahl eine ungerade. Hier ist
            der 2er allein.
        [empty-board-a]
            Der Computer lässt immer eine Gruppe allein. Also lässt er immer Steine übrig.
        [empty-board-b]
            Auf einem leeren Brett ist keine Gruppe allein. So ein Brett hinterlässt nur du.
        [empty-board-c]
            Auf einem leeren Brett ist keine Gruppe allein. So ein Brett kann der Computer nie
            hinterlassen.
        [one-big-heap-a]
            Die größte Gruppe dieses Haufens ist allein, und du lässt nie eine allein. Also bist du
            danach am Zug.
        [one-big-heap-b]
            Die größte Gruppe dieses Haufens wäre allein, wie dieser 2er. Du lässt aber nie eine
            Gruppe allein.
        [one-big-heap-c]
            Du kannst es nicht sein. Die größte Gruppe dieses Haufens hätte keinen Partner, wie
            dieser 2er.
        [lower-values-a]
            Nimmst du 1, bleiben 4, und das hat den Wert 2. Du kannst aber auch 2 oder 1 übrig
            lassen.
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
