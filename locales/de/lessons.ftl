### The words of each lesson, by its number.

lesson-title =
    { $lesson ->
        [1] Ein Haufen
        [2] Zwei gleiche Haufen
        [3] Zwei ungleiche Haufen
        [4] Einzelsteine
        [5] Eins, zwei, drei
        [6] 4er-, 2er- und 1er-Gruppen
        [7] Große Stellungen
        [8] Der Kniff bei „Letzter verliert“
        [9] Nimm 1 oder 2
        [10] Das Spiel mit 21
        [11] Wer fängt an?
        [12] Nimm 1, 3 oder 4
        [13] Abschlusstest, Letzter gewinnt
       *[14] Abschlusstest, Letzter verliert
    }

lesson-task =
    { $lesson ->
        [1] Nimm so viele Steine, wie du willst. Alle über dem gewählten kommen mit. Gewinne!
        [2] Man nimmt nur von einem Haufen. Erst waren beide gleich. Was hat der Computer geändert?
        [3] Diesmal fängst du an. Was möchtest du dem Computer übrig lassen?
        [4] Einzelsteine kann man nur einzeln nehmen. Zähle voraus.
        [5] Gleichmachen geht hier nicht. Wie lässt du dem Computer keinen guten Zug?
        [6]
            Ein Haufen zerfällt in Gruppen, die größte zuerst: 7 ist 4 + 2 + 1. Probiere in jedem
            Zug Steine aus, bis überall <b>paarig</b> steht. Dann nimm.
        [7]
            Derselbe Trick, jetzt auch mit 8ern. Sind die Haufen klein, blende die Gruppen mit
            „Gruppen“ aus. Schaffst du es allein?
        [8] Jetzt verliert der letzte Stein. Bilde Paare wie bisher, aber hör rechtzeitig damit auf.
        [9] Nimm 1 oder 2 Steine. Bekommst du den letzten?
        [10] Jetzt darfst du 1, 2 oder 3 nehmen. Wie viele lässt du am besten übrig?
        [11] Hier liegen 16 Steine. Wer soll bei 16 am Zug sein?
        [12] Diesmal darf niemand 2 nehmen. Und wenn du 2 übrig lässt?
        [13]
            Neues Brett, keine Hilfe. Zerlege jeden Haufen im Kopf in 4, 2 und 1. <b>Fang an, wenn
            eine Gruppe ohne Partner ist.</b> Sonst zieh nach.
       *[14]
            Wähle wie zuvor, bilde Paare. <b>Denk an den Kniff:</b> Bei nur einem großen Haufen lass
            eine ungerade Zahl von Einzelsteinen übrig.
    }

lesson-idea =
    { $lesson ->
        [1] <b>Nur noch ein Haufen? Nimm ihn ganz.</b> Lass also nie nur einen Haufen übrig.
        [2]
            <b>Mach jeden Zug nach.</b> Nimmt der Computer von einem Haufen, nimm gleich viele vom
            anderen. Dann sind beide wieder gleich: Du hast immer eine Antwort und bekommst den
            letzten Stein.
        [3]
            <b>Mach die Haufen gleich, dann mach nach.</b> Verkleinere den größeren auf die Größe
            des kleineren. Wer bei gleichen Haufen am Zug ist, verliert.
        [4]
            <b>Lass eine gerade Zahl von Einzelsteinen übrig.</b> Dann geht es paarweise: einer für
            den Computer, einer für dich. Mach bei 1, 1, 1 und 4 aus der 4 eine Eins: vier
            Einzelsteine.
        [5]
            <b>Lass Haufen mit 1, 2 und 3 übrig.</b> Was der Computer auch nimmt, du kannst danach
            genau zwei gleiche Haufen übrig lassen. Dann mach nach.
        [6]
            <b>Gib jeder Gruppe einen Partner.</b> Dann zerstört jeder Zug des Computers ein Paar,
            und du kannst es immer flicken. Du machst wieder nach, Gruppe für Gruppe, und bekommst
            den letzten Stein.
        [7]
            <b>Wähle einen Haufen mit der größten Gruppe ohne Partner.</b> Welche Gruppen haben in
            den anderen Haufen keinen? Addiere sie und lass in deinem so viele übrig.
        [8]
            <b>Bilde Paare, bis nur ein Haufen mehr als einen Stein hat.</b> Lass dort einen oder
            keinen, sodass eine <em>ungerade</em> Zahl von Einzelsteinen bleibt. Den letzten bekommt
            der Computer.
        [9]
            <b>Lass erst 6 übrig, dann 3.</b> Nimmt der Computer 1, nimmst du 2. Nimmt er 2, nimmst
            du 1. Zusammen sind das immer 3, also gehört der letzte Stein dir.
        [10]
            <b>Lass 20, 16, 12, 8 und 4 übrig.</b> Das ist die Viererreihe! Was der Computer auch
            nimmt, ergänze es auf 4.
        [11]
            <b>16 ist schon in der Viererreihe, also lass den Computer anfangen.</b> Nimm dann jedes
            Mal so viele, dass es zusammen 4 sind.
       *[12]
            <b>Lass 9, 7 oder 2 übrig.</b> Bei 2 muss der Computer 1 nehmen, der letzte ist deiner.
            Nach 9 oder 7 erreichst du immer eine kleinere dieser Zahlen oder nimmst alle.
    }
