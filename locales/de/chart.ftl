### Charts of won and lost positions.

chart-title = Gewonnen oder verloren?

chart-won = G
chart-lost = V
chart-key =
    <b>G</b>: Wer am Zug ist, kann gewinnen. <b>V</b>: Wer am Zug ist, verliert, wenn die Gegenseite
    keinen Fehler macht.
chart-follow = Wähle eine Stellung, dann siehst du, warum.
chart-task =
    Schreibe <b>G</b>, wenn die Seite am Zug sicher gewinnen kann, sonst <b>V</b>.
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
    Verluststellungen sind Haufen der Größe { $sizes }, auch wenn ein beliebiges Vielfaches von
    { $period } dazukommt.
chart-grid-repeats =
    { $start ->
        [0]
            { $period } Steine mehr auf einem der Haufen ändern nichts. Darum wiederholen sich die
            markierten Blöcke.
       *[other]
            Hat ein Haufen die Größe { $start } oder mehr, ändern { $period } weitere Steine darauf nichts.
            Darum wiederholen sich die markierten Blöcke.
    }
chart-plain-strip =
    { $ending ->
       *[normal]
            Ohne Höchstzahl ist nur der leere Haufen eine Verluststellung: Jeden anderen kann man
            ganz nehmen.
        [misere]
            Ohne Höchstzahl ist nur ein Haufen mit 1 Stein eine Verluststellung: Jeden größeren kann
            man darauf verkleinern.
    }
chart-plain-grid =
    { $ending ->
       *[normal] Die Verluststellungen liegen auf der Diagonale, wo beide Haufen gleich groß sind.
        [misere]
            Ab 2/2 liegen die Verluststellungen auf der Diagonale, wo beide Haufen gleich groß sind.
            Davor ist nur ein Einzelstein ganz allein eine Verluststellung.
    }
chart-no-repeat =
    Irgendwann wiederholt sich das Muster, aber { $most } Steine reichen nicht, um das zu zeigen.
