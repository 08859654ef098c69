### The words of each lesson, by its number. They stand in the order of the three courses.

lesson-title =
    { $lesson ->
        [15] Vier Steine
        [9] 3er-Reihen
        [16] Extrasteine
        [17] Ist das eine Falle?
        [18] 4er-Reihen
        [10] Das Spiel mit 21
        [11] Wer fängt an?
        [19] Der letzte Stein verliert
        [1] Ein Haufen
        [2] Zwei gleiche Haufen
        [3] Zwei ungleiche Haufen
        [4] Einzelsteine
        [5] Drei Haufen
        [20] Gruppen
        [21] Partner
        [22] Eine Gruppe allein
        [23] Haufen abdecken
        [6] Drei, fünf, sieben
        [7] Große Haufen
        [8] Letzter verliert: der Kniff
        [13] Test: Letzter gewinnt
        [14] Test: Letzter verliert
        [24] Rückwärts denken
        [12] Nimm 1, 3 oder 4
        [25] Kein Ausweg
        [26] Jedes Brett reparieren
        [27] Der Beweis
        [28] Haufen in Reihen
        [29] Werte
        [30] Ein Wert ist wie ein Haufen
        [31] Mit Werten spielen
       *[32] Test mit Werten
    }

lesson-task =
    { $lesson ->
        [15] Tippe auf 1 oder 2, dann auf „Nimm“.
        [9] Oben liegt ein Extrastein. Und nun?
        [16] Nimm die Extrasteine.
        [17] Eine Falle hat nur volle Reihen.
        [18] Jetzt hat eine volle Reihe 4 Steine.
        [10] 21 Steine! Lass volle Reihen übrig.
        [11] Es gibt keinen Extrastein.
        [19] Lass ✕ für den Computer übrig.
        [1]
            Nimm, so viele du willst. Tippst du einen Stein an, kommen alle darüber mit. Gewinnst du
            mit einem Zug?
        [2]
            Pro Zug nimmt man nur von einem Haufen. Beide Haufen hatten anfangs 4. Was hat der
            Computer geändert?
        [3] Diesmal fängst du an. Was lässt du übrig, damit du nachmachen kannst?
        [4]
            Ein Haufen mit 1 heißt Einzelstein. Kannst du nur solche übrig lassen? Zähle, wie viele
            du brauchst.
        [5] Für drei Haufen brauchst du eine neue Falle. Findest du sie?
        [20]
            Fallen findest du mit Gruppen. Die verdoppeln sich: 1, 2, 4 oder 8 Steine. Bilde die
            größte, die geht, dann die nächste.
        [21]
            Zwei Gruppen mit gleich vielen Steinen sind Partner. Jede kann nur einen Partner haben.
            Eine Gruppe ohne Partner ist allein.
        [22] Eine Gruppe ist allein. Nimm so viele Steine oben von ihrem Haufen.
        [23]
            Suche die größte Gruppe, die allein ist, und decke ihren Haufen mit der Hand ab. Rechne
            zusammen, was dann allein ist. Lass so viele im abgedeckten Haufen, auch wenn es 0 sind.
        [6] Es gibt drei 1er: Zwei sind Partner, einer ist allein. Stell mit jedem Zug eine Falle.
        [7] Derselbe Trick, jetzt auch mit 8er-Gruppen. Welchen Haufen deckst du ab?
        [8]
            Jetzt verliert der letzte Stein. Spiele wie bisher, bis nur ein Haufen mehr als einen
            Stein hat. Dann überlege neu!
        [13] Ohne Hilfe! <b>Ist eine Gruppe allein, fang an.</b> Sonst lass den anderen anfangen.
        [14]
            <b>Ist eine Gruppe allein, fang an.</b> Sonst lass den anderen anfangen. Hat nur ein
            Haufen mehr als 1, lass eine ungerade Zahl von Einzelsteinen übrig.
        [24]
            0 ist eine Falle: Es gibt keinen Zug. Eine Zahl ist eine Falle, wenn von ihr aus kein
            Zug zu einer Falle führt.
        [12] Niemand darf 2 nehmen. Nutze die Tabelle und stell immer eine Falle.
        [25] Hier ist keine Gruppe allein. Kannst du so ziehen, dass das so bleibt?
        [26]
            Decke den Haufen mit der größten Gruppe ab, die allein ist. Lass darin einen Partner für
            jede Gruppe, die dann allein ist.
        [27] Der Computer hat gezogen, jetzt bist du dran.
        [28]
            Nimmt der Computer 1, 2 oder 3, kannst du auf 4 ergänzen. Volle 4er-Reihen zählen also
            nicht. Spiele Nim mit den Extrasteinen oben!
        [29]
            Bei mehreren Haufen bekommt jeder einen <b>Wert</b>, ein leerer die 0. Suche die Werte,
            die ein Zug erreichen kann. Die erste Zahl von 0, 1, 2, 3 …, die fehlt, ist der Wert des
            Haufens.
        [30] Beide Werte waren gleich. Dann hat der Computer einen erhöht. Mach sie wieder gleich.
        [31] Die Werte sind 3, 2 und 0. Zerlege sie in Gruppen, als wären es Haufen.
       *[32]
            Suche die Werte in der Tabelle. <b>Ist eine Gruppe der Werte allein, fang an.</b> Sonst
            lass den anderen anfangen.
    }

lesson-idea =
    { $lesson ->
        [15] <b>Lass zuerst 3 übrig.</b> Im nächsten Zug nimmst du den Rest.
        [9] <b>Lass nur volle Reihen übrig.</b> Räume jede angefangene Reihe leer.
        [16] Volle Reihen sind eine <b>Falle</b>: Wer am Zug ist, verliert.
        [17] <b>Zähle in Dreierschritten:</b> 3, 6, 9.
        [18] <b>Lass volle Reihen übrig.</b> Der Computer und du nehmt zusammen 4.
        [10] <b>Zähle in Viererschritten:</b> Lass 20, 16, 12, 8 und 4 übrig.
        [11] <b>16 ist eine Falle: Lass den Computer anfangen.</b> Räume jede Reihe leer.
        [19] <b>Lass ✕ und volle Reihen übrig:</b> 7, dann 4, dann 1.
        [1]
            <b>Ist nur noch ein Haufen da, nimm ihn ganz.</b> Lass dem Computer also nie nur einen
            Haufen.
        [2]
            <b>Mach jeden Zug nach.</b> Nimm so viele wie der Computer, aber vom anderen Haufen. So
            hast du immer eine Antwort und bekommst den letzten Stein.
        [3]
            <b>Lass gleich große Haufen übrig, dann mach alles nach.</b> Zwei gleiche sind eine
            <b>Falle</b>: Wer dann am Zug ist, verliert.
        [4]
            <b>Eine gerade Zahl von Einzelsteinen ist eine Falle.</b> Der Computer nimmt einen, du
            nimmst einen und so weiter. Mach am Anfang aus der 4 eine 1.
        [5]
            <b>Haufen mit 1, 2 und 3 sind eine Falle.</b> Was der Computer auch nimmt: Du kannst
            genau zwei gleiche übrig lassen. Dann mach alles nach.
        [20] <b>Jeder Haufen teilt sich nur auf eine Art in Gruppen.</b> Keine hat er doppelt.
        [21] <b>Ist keine Gruppe allein, ist es eine Falle.</b>
        [22]
            <b>Jetzt muss der Computer eine Gruppe allein lassen.</b> Das kannst du immer
            <b>reparieren</b>: eine neue Falle!
        [23]
            <b>Decke ab, rechne, lass so viele übrig.</b> Das geht immer, wenn eine Gruppe allein
            ist.
        [6]
            <b>Gib jeder Gruppe einen Partner.</b> Ist eine allein, nimm so viele von ihrem Haufen.
            Sind mehrere allein, decke wieder einen Haufen ab.
        [7]
            <b>Decke einen Haufen mit der größten Gruppe ab, die allein ist.</b> Am Anfang ist das
            ein 8er. Addiere, was in den anderen allein ist, und lass so viele übrig.
        [8]
            <b>Stopp, wenn nur ein Haufen mehr als einen Stein hat.</b> Lass dort 1 oder 0, sodass
            eine <em>ungerade</em> Zahl von Einzelsteinen bleibt. Bis dahin lass keine Gruppe
            allein.
        [24] <b>Wer rückwärts denkt, findet bei jeder Regel die Fallen.</b>
        [12]
            <b>Lass 9, 7 oder 2 übrig.</b> Egal, was der Computer dann nimmt: Du erreichst wieder
            eine dieser Zahlen. Oder du kannst den ganzen Rest nehmen.
        [25] <b>Ist keine Gruppe allein, lässt jeder Zug eine allein.</b>
        [26]
            <b>Ist eine Gruppe allein, gibt es einen Zug, der keine allein lässt.</b> Die neuen
            Partner sind zusammen kleiner als die aufgelöste Gruppe.
        [27]
            <b>Das ist der Beweis, für beide Endregeln.</b> <a href="{ $proof-url }">Lies ihn auf
            einer Seite</a>.
        [28]
            <b>Lass bei den Extrasteinen keine Gruppe allein.</b> Fängt der Computer eine volle
            Reihe an, ergänze seinen Zug im selben Haufen auf 4. Dann sind die Extrasteine wie
            vorher.
        [29] <b>Die Fallen sind die Haufen mit dem Wert 0.</b>
        [30]
            <b>Ein Wert wirkt also wie ein Nim-Haufen.</b> Sprague (1935) und Grundy (1939)
            <a href="{ $proof-url }">bewiesen es</a>.
       *[31]
            <b>Lass bei den Werten keine Gruppe allein.</b> Finde den Wert, den ein Haufen braucht,
            und zieh zu einer Zahl mit diesem Wert. Schau in die Tabelle, denn Werte können
            springen.
    }
