### Charts of the traps, and of values.

chart-title = Wo sind die Fallen?

chart-won = G
chart-lost = V
chart-key =
    <b>V</b> ist eine Falle: Wer am Zug ist, verliert, wenn der andere keinen Fehler macht.
    <b>G</b>: Wer am Zug ist, kann gewinnen.
chart-follow = Wähle eine Stellung, dann siehst du, warum.
chart-task =
    Schreibe <b>G</b>, wo sicher gewinnen kann, wer am Zug ist, und <b>V</b> bei einer Falle.
    Beginne mit der kleinsten Stellung. Siehst du ein Muster?
chart-axes = Haufen A steht links, Haufen B oben

chart-show-pattern = Muster zeigen
chart-blank = Leer, zum Ausfüllen
chart-another = Andere Tabelle
chart-heaps = Der größte Haufen, z. B. 21, oder zwei, z. B. 10 10
chart-submit = Tabelle zeigen

chart-strip-repeats =
    { $start ->
        [0] Das Muster wiederholt sich alle { $period } Steine. Jede Zeile ist eine Wiederholung.
       *[other]
            Ab { $start } wiederholt sich das Muster alle { $period } Steine. Von da an ist jede
            Zeile eine Wiederholung.
    }
chart-strip-lost =
    Die Fallen liegen bei { $sizes }, auch wenn ein beliebiges Vielfaches von { $period } dazukommt.
chart-strip-lost-early = Bevor die Wiederholung beginnt, liegen die Fallen bei { $sizes }.
chart-grid-repeats =
    { $start ->
        [0]
            { $period } Steine mehr auf einem der Haufen ändern nichts. Darum wiederholen sich die
            markierten Blöcke.
       *[other]
            Hat ein Haufen die Größe { $start } oder mehr, ändern { $period } weitere Steine darauf
            nichts. Darum wiederholen sich die markierten Blöcke.
    }
chart-plain-strip =
    { $ending ->
       *[normal]
            Ohne Höchstzahl ist nur der leere Haufen eine Falle: Jeden anderen kann man ganz nehmen.
        [misere]
            Ohne Höchstzahl ist nur ein Haufen mit 1 Stein eine Falle: Jeden größeren kann man
            darauf verkleinern.
    }
chart-plain-grid =
    { $ending ->
       *[normal] Die Fallen liegen auf der Diagonale, wo beide Haufen gleich groß sind.
        [misere]
            Ab 2/2 liegen die Fallen auf der Diagonale, wo beide Haufen gleich groß sind. Davor ist
            es nur dann eine Falle, wenn ein einziger Stein daliegt.
    }
chart-no-repeat =
    Irgendwann wiederholt sich das Muster, aber { $most } Steine reichen nicht, um das zu zeigen.

chart-values-title = Werte
chart-show-values = Werte zeigen
chart-show-traps = Fallen zeigen
chart-values-key =
    Der Wert eines Haufens ist die erste Zahl ab 0, die kein Zug von dort aus als Wert erreicht. Die
    Fallen haben den Wert 0.
chart-values-grid =
    Bei zwei Haufen zerlegst du ihre Werte in Gruppen und addierst die Gruppen, die allein sind. Das
    heißt Nim-Addition.
chart-values-task = Trage alle Werte ein. Beginne mit der kleinsten Stellung.
chart-no-values =
    Werte helfen nur bei „Letzter gewinnt“. Bei „Letzter verliert“ kann man zwei Haufen nicht
    beurteilen, indem man ihre Werte addiert. Darum zeigt diese Tabelle die Fallen.
