### The two courses, and the lessons in them.

learn-title = Lernen
learn-heading = Gewinnen lernen
learn-main-intro =
    Kurze Spiele gegen einen Computer, der nie einen Fehler macht. Du kannst jedes gewinnen, und für
    jedes brauchst du eine neue Idee.
learn-younger = Jüngere können mit einem Haufen anfangen.
learn-main-finished =
    Du hast Optimal mit beiden Endregeln geschlagen, ganz ohne Hilfe. Jetzt kannst du jedes Nim-Spiel
    gewinnen, das zu gewinnen ist. Probiere <a href="{ $url }">das Tagesspiel</a>.
learn-one-heap = Ein Haufen, für Jüngere
    .intro = Du musst nur zählen können. Den Kurs oben brauchst du dafür nicht.
    .finished = Du hast alle Spiele mit einem Haufen gewonnen. Probiere jetzt den Kurs oben.
learn-progress = { $won } von { $count } gewonnen
learn-start = Hier geht es los
learn-go-on = Weiter: { $title }
learn-won = ✓ Gewonnen
learn-more = Mehr zum Lernen
learn-daily = Jeden Tag ein neues Spiel, für alle dasselbe.
learn-puzzles = Finde den Gewinnzug.
learn-analysis = Wer in einer beliebigen Stellung gewinnt und warum.
learn-charts = Die Verluststellungen und das Muster, das sie bilden.
learn-worksheets = Stellungen zum Ausdrucken für die Klasse, mit Lösungen.

lesson-heading = Lektion { $number } von { $count }: { $title }
    .one-heap = Ein Haufen, { $number } von { $count }: { $title }
lesson-show-idea = Idee zeigen
lesson-see-mistake = Fehler ansehen
lesson-next = Nächste Lektion
lesson-test = Zum Abschlusstest
lesson-next-test = Jetzt „Letzter verliert“
lesson-new-board = Neues Brett
lesson-finish = Kurs beenden
lesson-list = Kurs

coach-key-move = <b>Das war der Schlüsselzug!</b>
coach-slipped = <b>Guter Versuch,</b> aber so ist der Sieg weg.
coach-take-back = Zug zurück
coach-slipped-earlier = Der Sieg ging schon bei Zug { $number } verloren.
coach-go-back = Dorthin zurück
coach-wrong-side =
    { $starter ->
        [me] <b>Guter Versuch,</b> aber wer anfängt, verliert hier.
       *[opponent] <b>Guter Versuch,</b> aber wer nachzieht, verliert hier.
    }
coach-choose-again = Neu wählen

lesson-one-heap = Ein Haufen
    .task = Nimm so viele Steine, wie du willst. Alle über dem gewählten kommen mit. Gewinne!
    .idea = <b>Nur noch ein Haufen? Nimm ihn ganz.</b> Lass also nie nur einen Haufen übrig.

lesson-equal-heaps = Zwei gleiche Haufen
    .task = Man nimmt nur von einem Haufen. Erst waren beide gleich. Was hat der Computer geändert?
    .idea =
        <b>Mach jeden Zug nach.</b> Nimmt der Computer von einem Haufen, nimm gleich viele vom
        anderen. Dann sind beide wieder gleich: Du hast immer eine Antwort und bekommst den letzten
        Stein.

lesson-make-them-equal = Zwei ungleiche Haufen
    .task = Diesmal fängst du an. Was möchtest du dem Computer übrig lassen?
    .idea =
        <b>Mach die Haufen gleich, dann mach nach.</b> Verkleinere den größeren auf die Größe des
        kleineren. Wer bei gleichen Haufen am Zug ist, verliert.

lesson-single-stones = Einzelsteine
    .task = Einzelsteine kann man nur einzeln nehmen. Zähle voraus.
    .idea =
        <b>Lass eine gerade Zahl von Einzelsteinen übrig.</b> Dann geht es paarweise: einer für den
        Computer, einer für dich. Mach bei 1, 1, 1 und 4 aus der 4 eine Eins: vier Einzelsteine.

lesson-one-two-three = Eins, zwei, drei
    .task = Gleichmachen geht hier nicht. Wie lässt du dem Computer keinen guten Zug?
    .idea =
        <b>Lass Haufen mit 1, 2 und 3 übrig.</b> Was der Computer auch nimmt, du kannst danach genau
        zwei gleiche Haufen übrig lassen. Dann mach nach.

lesson-groups = 4er-, 2er- und 1er-Gruppen
    .task =
        Ein Haufen zerfällt in Gruppen, die größte zuerst: 7 ist 4 + 2 + 1. Probiere in jedem Zug
        Steine aus, bis überall <b>paarig</b> steht. Dann nimm.
    .idea =
        <b>Gib jeder Gruppe einen Partner.</b> Dann zerstört jeder Zug des Computers ein Paar, und du
        kannst es immer flicken. Du machst wieder nach, Gruppe für Gruppe, und bekommst den
        letzten Stein.

lesson-big-positions = Große Stellungen
    .task =
        Derselbe Trick, jetzt auch mit 8ern. Sind die Haufen klein, blende die Gruppen mit „Gruppen“
        aus. Schaffst du es allein?
    .idea =
        <b>Wähle einen Haufen mit der größten Gruppe ohne Partner.</b> Welche Gruppen haben in den
        anderen Haufen keinen? Addiere sie und lass in deinem so viele übrig.

lesson-misere-twist = Der Kniff bei „Letzter verliert“
    .task = Jetzt verliert der letzte Stein. Bilde Paare wie bisher, aber hör rechtzeitig damit auf.
    .idea =
        <b>Bilde Paare, bis nur ein Haufen mehr als einen Stein hat.</b> Lass dort einen oder keinen,
        sodass eine <em>ungerade</em> Zahl von Einzelsteinen bleibt. Den letzten bekommt der Computer.

lesson-normal-test = Abschlusstest, Letzter gewinnt
    .task =
        Neues Brett, keine Hilfe. Zerlege jeden Haufen im Kopf in 4, 2 und 1. <b>Fang an, wenn eine
        Gruppe ohne Partner ist.</b> Sonst zieh nach.

lesson-misere-test = Abschlusstest, Letzter verliert
    .task =
        Wähle wie zuvor, bilde Paare. <b>Denk an den Kniff:</b> Bei nur einem großen Haufen lass eine
        ungerade Zahl von Einzelsteinen übrig.

lesson-one-or-two = Nimm 1 oder 2
    .task = Nimm 1 oder 2 Steine. Bekommst du den letzten?
    .idea =
        <b>Lass erst 6 übrig, dann 3.</b> Nimmt der Computer 1, nimmst du 2. Nimmt er 2, nimmst du 1.
        Zusammen sind das immer 3, also gehört der letzte Stein dir.

lesson-twenty-one = Das Spiel mit 21
    .task = Jetzt darfst du 1, 2 oder 3 nehmen. Wie viele lässt du am besten übrig?
    .idea =
        <b>Lass 20, 16, 12, 8 und 4 übrig.</b> Das ist die Viererreihe! Was der Computer auch nimmt,
        ergänze es auf 4.

lesson-first-or-second = Wer fängt an?
    .task = Hier liegen 16 Steine. Wer soll bei 16 am Zug sein?
    .idea =
        <b>16 ist schon in der Viererreihe, also lass den Computer anfangen.</b> Nimm dann jedes Mal
        so viele, dass es zusammen 4 sind.

lesson-take-set = Nimm 1, 3 oder 4
    .task = Diesmal darf niemand 2 nehmen. Und wenn du 2 übrig lässt?
    .idea =
        <b>Lass 9, 7 oder 2 übrig.</b> Bei 2 muss der Computer 1 nehmen, der letzte ist deiner. Nach 9
        oder 7 erreichst du immer eine kleinere dieser Zahlen oder nimmst alle.
