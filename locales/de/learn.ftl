### The three courses, and the lessons in them.

learn-title = Lernen
learn-heading = Gewinnen lernen

course-title =
    { $course ->
        [count] Zählen und gewinnen
        [win] Bei Nim gewinnen
       *[why] Warum es klappt
    }
course-age = Ab etwa { $age } Jahren
course-intro =
    { $course ->
        [count] Ein Haufen und ein Trick, der immer gewinnt. Wenn du zählen kannst, schaffst du das.
        [win] Mehrere Haufen. Lerne, einen Computer zu schlagen, der nie einen Fehler macht.
       *[why]
            Beweise, dass der Trick aus „Bei Nim gewinnen“ immer klappt. Nutze ihn dann für neue
            Spiele.
    }
course-finished =
    { $course ->
        [count]
            <b>Du kannst zählen und gewinnen!</b> Spiele 21 mit jemandem und lass volle Reihen
            übrig. Weiter geht es mit <a href="{ $url }">„Bei Nim gewinnen“</a>.
        [win]
            <b>Du kannst bei Nim gewinnen!</b> Du hast den besten Computer ohne Hilfe geschlagen.
            Finde jetzt heraus, <a href="{ $url }">warum es klappt</a>.
       *[why]
            <b>Du weißt, warum es klappt!</b> Du hast es bewiesen und mit Werten gewonnen. Probiere
            jetzt <a href="{ $url }">das Tagesspiel</a>.
    }
course-progress = { $won } von { $count } gewonnen
course-start = Start
course-go-on = Weiter
course-go-on-with = Weiter: { $title }
course-all = Alle Kurse
course-climb = Jetzt klettere, so hoch du kannst

learn-won = ✓ Gewonnen
learn-half-played = Begonnen
learn-quiz = Quiz
learn-more = Mehr zum Lernen
learn-race = Zählt abwechselnd weiter. Wer kann sicher die 20 sagen?
learn-daily = Jeden Tag ein neues Spiel, für alle dasselbe.
learn-puzzles = Drei Treppen zum Klettern und Rätsel zum Lösen.
learn-analysis = Wer in einer beliebigen Stellung gewinnt und warum.
learn-charts = Wo die Fallen liegen und welches Muster sie bilden.
learn-worksheets = Stellungen zum Ausdrucken für die Klasse, mit Lösungen.
learn-proof = Warum der Trick immer klappt, auf einer Seite.
learn-teach = Für Lehrkräfte: acht Unterrichtspläne und Blätter zum Ausdrucken.

learn-reset-link = Meine Lektionen neu anfangen
learn-reset = Deine Lektionen zurücksetzen?
    .of = Die Lektionen von { $name } zurücksetzen?
    .or-add =
        Will jemand anderes lernen? <a href="{ $url }">Füge einen Spieler hinzu</a>, und behalte deine Lektionen.
    .warning =
        Jede Lektion, die du gewonnen oder begonnen hast, ist dann wieder neu. Deine anderen
        Spiele, deine Treppen, deine Rätsel und deine Serie im Tagesspiel bleiben. Das lässt sich
        nicht rückgängig machen.
    .confirm = Zurücksetzen
    .cancel = Behalten
    .done = Die Lektionen sind wieder neu.

lesson-heading = Lektion { $number } von { $count }: { $title }
lesson-place = Lektion { $number } von { $count }
lesson-show-idea = Idee zeigen
lesson-next = Nächste Lektion
lesson-test = Zum Test
lesson-finish = Kurs beenden
lesson-list = Lektionen

coach-key-move = <b>Guter Zug!</b>
coach-slipped = <b>Guter Versuch,</b> aber so verlierst du.
coach-take-back = Zug zurück
coach-slipped-earlier = Der Fehler war Zug { $number }.
coach-go-back = Dorthin zurück
coach-wrong-side =
    { $starter ->
        [me] <b>Guter Versuch,</b> aber wer anfängt, verliert.
       *[opponent] <b>Guter Versuch,</b> aber wer anfängt, gewinnt.
    }
coach-choose-again = Neu wählen
