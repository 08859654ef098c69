### The page for teachers, who are adults. Each question is put to the class, in a child’s words.

teach-title = Nim unterrichten
teach-intro = Acht Pläne für den Unterricht. Die Klasse braucht Browser, aber keine Konten.
teach-buttons =
    In jedem Plan öffnet <b>Link</b> einen Code für den Beamer, zum Scannen oder Eintippen.
    <b>Zeigen</b> liefert die Lösungen. <b>Drucken</b> öffnet ein Blatt, das du über das Browsermenü
    druckst.
teach-plans = Pläne
teach-length = Ab etwa { $age } Jahren · { $minutes } Minuten
teach-question = Frage:
teach-finding = Erkenntnis:
teach-own = Selbst erstellen
teach-own-game =
    Wähle ein Spiel und drücke „Link für eine Klasse“. Auch Lektionen und Rätsel haben diesen Link.
teach-invent = Eine eigene Regel erfinden
    .note = Wähle, wie viele man pro Zug nehmen darf, und lass die Klasse die Fallen finden.
teach-known = Bekannte Spiele
teach-marienbad = Marienbad
    .note = Haufen aus 1, 3, 5 und 7, wie im Film. Der letzte Stein verliert.
teach-flags = 21 Fahnen
    .note = Man nimmt 1, 2 oder 3 der 21, und die letzte gewinnt.

teach-link-pairs = Link: zu zweit
teach-link-computer = Link: Spiel mit { $position }
teach-link-ending = Link: { $position }, { $ending }
teach-link-race = Link: Wettlauf bis { $target }
teach-link-quiz = Link: Quiz
teach-link-lesson = Link: Lektion
teach-link-course = Link: Kurs für später
teach-link-machine = Link: die Maschine
teach-print-chart = Drucken: leere Tabelle
teach-print-worksheet = Drucken: Arbeitsblatt
teach-print-labels = Drucken: Schilder und Plättchen
teach-show-chart = Zeigen: Tabelle
teach-show-values = Zeigen: Werte
teach-show-analysis = Zeigen: warum
teach-show-proof = Zeigen: Beweis
teach-show-machine = Zeigen: trainierte Maschine

plan-title =
    { $plan ->
        [ten] Wer fängt an?
        [twenty-one] Das Spiel mit 21
        [never-two] Nimm 1, 3 oder 4
        [nim] Nim entdecken
        [proof] Der Beweis
       *[values] Werte und Summen von Spielen
        [race] Wettlauf bis 20
        [machine] Eine Maschine, die lernt
    }

plan-game =
    { $plan ->
        [ten] Zehn Steine. Man nimmt 1 oder 2, der letzte Stein gewinnt.
        [twenty-one] 21 Steine. Man nimmt 1, 2 oder 3, der letzte Stein verliert.
        [never-two] Ein Haufen. Man nimmt 1, 3 oder 4, der letzte Stein gewinnt.
        [nim] Man nimmt beliebig viele von einem Haufen, der letzte Stein gewinnt.
        [proof] Warum ist ein Brett eine Falle, wenn keine Gruppe allein ist? Setzt Plan 4 voraus.
       *[values] Man nimmt 1, 3 oder 4 von einem von mehreren Haufen. Setzt Plan 3 und 4 voraus.
        [race] Start bei 0. Man zählt 1 oder 2 weiter, und wer 20 sagt, gewinnt.
        [machine]
            8 Steine, die Maschine fängt an. Man nimmt 1 oder 2, der letzte gewinnt. Jedes Team
            braucht 8 Becher und 8 Knöpfe.
    }

plan-step =
    { $step ->
        [ten-play] Je zwei spielen ein paar Mal an einem Tablet.
        [ten-sure] Jedes Kind spielt gegen den Computer.
        [ten-nine] Jetzt sind es 9 Steine, und der Computer macht keine Fehler.
        [twenty-one-play] Alle spielen gegen den Computer.
        [twenty-one-chart]
            Sie füllen die Tabelle ab 0 aus: Bei 0 gewinnt man (G). Von einer Falle (V) führt kein
            Zug zu einer Falle.
        [twenty-one-change] Sie lösen das Arbeitsblatt. Ändere dann die Regel.
        [never-two-play] Alle spielen mit 16 Steinen gegen den Computer.
        [never-two-chart]
            Sie füllen die Tabelle ab 0 aus: 0 ist eine Falle (V). Wer zu einer Falle ziehen kann,
            gewinnt (G).
        [never-two-repeat] Sie suchen ein Muster und lösen dann das Arbeitsblatt.
        [nim-two]
            Je zwei spielen mit zwei Haufen. In der Tabelle markieren sie jede Falle (V): Wer dort
            am Zug ist, kann besiegt werden.
        [nim-three] Sie spielen mit Haufen zu 3, 5 und 7 (3/5/7). Der Computer fängt an.
        [nim-groups]
            Zerlege jeden Haufen in Gruppen zu 8, 4, 2 und 1, die größte zuerst. So ist 6 = 4 + 2.
        [proof-stuck] Sie probieren jeden Zug von 2/4/6 aus.
        [proof-mend] Zerlege 3/4/8 in Gruppen: 2 + 1, 4 und 8. Alle sind allein.
        [proof-end] Alle schreiben den Beweis in eigenen Worten auf.
        [values-add]
            Bei einem Haufen mit 4, 5 oder 6 gewinnt, wer am Zug ist. Nun spielen sie mit zweien.
        [values-find]
            Notiere die Werte, zu denen ein Zug führt. Die erste fehlende Zahl ab 0 ist der Wert des
            Haufens. Von 4 erreicht man die Werte 1, 1 und 0, also hat 4 den Wert 2.
       *[values-play] Zeige die Tabelle für zwei Haufen. Sie vergleichen sie mit ihren Werten.
        [race-play] Je zwei spielen ein paar Mal an einem Tablet und sagen jede Zahl laut.
        [race-back]
            Alle spielen gegen den Computer. Sie füllen die Tabelle rückwärts aus, ab der Falle (V)
            bei 20.
        [race-hundred] Jetzt geht es bis 100, und man zählt 1 bis 10 weiter.
        [machine-build]
            Die Teams bauen sie mit dem Blatt. Ein Kind zieht blind ihre Plättchen, die anderen
            spielen gegen sie.
        [machine-train]
            Sie spielen weiter, auch am Bildschirm. Verliert die Maschine, fliegt das zuletzt
            gezogene Plättchen raus.
        [machine-why] Die Teams vergleichen ihre Becher.
    }

plan-question =
    { $step ->
        [ten-play] Wann wusstet ihr, dass ihr gewinnt?
        [ten-sure] Wie schafft ihr es sicher, 3 übrig zu lassen?
        [ten-nine] Anfangen oder nachziehen?
        [twenty-one-play] Bei wie vielen Steinen wusstet ihr, dass ihr verliert?
        [twenty-one-chart] Wo sind die anderen Fallen?
        [twenty-one-change] Und wenn der letzte Stein gewinnt?
        [never-two-play] Wärt ihr bei 2 Steinen gern am Zug?
        [never-two-chart] Welche Zahlen sind Fallen?
        [never-two-repeat] Ist 100 eine Falle?
        [nim-two] Welche Bretter sind Fallen?
        [nim-three] Welche Bretter lässt er euch übrig? Schreibt sie auf.
        [nim-groups] Was haben die Fallen gemeinsam?
        [proof-stuck] Gibt es einen Zug, nach dem keine Gruppe allein ist?
        [proof-mend] Kann ein Zug ein Brett immer so „reparieren“, dass keine allein ist?
        [proof-end] Warum gewinnt man mit diesen zwei Tatsachen?
        [values-add] Ist 4/6 eine Falle? Und 4/5?
        [values-find] Welche Werte findet ihr?
       *[values-play] Wann sind zwei Haufen eine Falle? Und drei?
        [race-play] Wann wusstest du, dass du gewinnst?
        [race-back] Wie kommst du sicher auf die 17?
        [race-hundred] Welche Zahlen musst du jetzt sagen?
        [machine-build] Weiß sie, wie man gewinnt?
        [machine-train] Wie oft kannst du sie besiegen?
        [machine-why] Welche Becher sind leer? Wer hat ihr das gesagt?
    }

plan-finding =
    { $step ->
        [ten-play] Wer 3 übrig lässt, kann gewinnen.
        [ten-sure] 9 übrig lassen, dann 6, dann 3. Also anfangen und 1 nehmen.
        [ten-nine] Nachziehen. Nimmt er 1, nimm 2. Nimmt er 2, nimm 1.
        [twenty-one-play] Bei 1, und davor bei 5. Nenne sie Fallen: Wer am Zug ist, kann besiegt werden.
        [twenty-one-chart]
            Bei 9, 13, 17 und 21. Also nachziehen und jeden Zug des anderen auf 4 ergänzen.
        [twenty-one-change] Die Fallen liegen dann bei 4, 8, 12, 16 und 20. Anfangen und 1 nehmen.
        [never-two-play]
            Nein. Man kann nur 1 nehmen und verliert dann. Nenne 2 eine Falle: Wer am Zug ist, kann besiegt werden.
        [never-two-chart] 0, 2, 7, 9, 14, 16 und so weiter. Bei 16 also nachziehen.
        [never-two-repeat] Ja. Die Fallen wiederholen sich alle 7 Steine, und 100 ist 98 + 2.
        [nim-two] Zwei gleiche Haufen. Mach sie gleich, dann mach jeden Zug nach.
        [nim-three] Fallen wie 1/2/3, 1/4/5 und 2/4/6.
        [nim-groups] Jede Gruppe hat einen gleich großen Partner. Keine ist allein.
        [proof-stuck]
            Nein. Ein Zug ändert nur einen Haufen, also wird bei einer Gruppengröße die gerade
            Anzahl ungerade.
        [proof-mend]
            Ja. Mach aus der größten Gruppe, die allein ist, die fehlenden Partner. Sie reicht: 8
            ist mehr als 4 + 2 + 1.
        [proof-end]
            Die Steine gehen aus. Auf dem leeren Brett ist keine Gruppe allein, also kann es nur
            hinterlassen, wer repariert.
        [values-add]
            4/6 ist eine Falle, 4/5 nicht. Zu wissen, wer jeden Haufen gewinnt, reicht nicht.
        [values-find] Ab 0 Steinen: 0, 1, 0, 1, 2, 3, 2, dann wieder von vorn.
       *[values-play]
            Zwei: wenn ihre Werte gleich sind. Drei: wenn die Werte eine Nim-Falle bilden, etwa
            1/2/3.
        [race-play]
            Wer 17 sagt, kann gewinnen. Die 17 ist eine Falle: Wer dort am Zug ist, kann besiegt
            werden.
        [race-back] Sag vorher 2, 5, 8, 11 und 14. Fang also an.
        [race-hundred] 1, 12, 23 und so weiter bis 89. Man zählt von 100 rückwärts, immer um 11.
        [machine-build] Nein. Sie spielt zufällig und verliert oft.
        [machine-train]
            8-mal, wenn sie ihre Züge variieren. Ohne Fehler dauert das etwa 14 Spiele. Eine Klasse
            braucht länger.
        [machine-why]
            3 und 6, die Fallen: Dort gewinnt kein Zug sicher. Niemand hat es ihr gesagt. Sie hat
            nur Züge verworfen, mit denen sie verlor.
    }
