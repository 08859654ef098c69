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
learn-half-played = Angefangen
learn-more = Mehr zum Lernen
learn-daily = Jeden Tag ein neues Spiel, für alle dasselbe.
learn-puzzles = Finde den Gewinnzug.
learn-analysis = Wer in einer beliebigen Stellung gewinnt und warum.
learn-charts = Die Verluststellungen und das Muster, das sie bilden.
learn-worksheets = Stellungen zum Ausdrucken für die Klasse, mit Lösungen.

lesson-heading = Lektion { $number } von { $count }: { $title }
    .one-heap = Ein Haufen, { $number } von { $count }: { $title }
lesson-show-idea = Idee zeigen
lesson-next = Nächste Lektion
lesson-test = Zum Abschlusstest
lesson-next-test = Jetzt „Letzter verliert“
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
