### The list of puzzles.

puzzles-title = Rätsel
puzzles-climbs = Wie hoch kannst du klettern?
puzzles-today = Das Rätsel des Tages
puzzles-intro =
    Jedes Rätsel kannst du gewinnen. Finde einen Zug, der dem Computer eine Falle stellt: Dann muss
    er verlieren. Der Link zu einem Rätsel zeigt allen dieselben Haufen.
puzzles-easy = Zwei oder drei kleine Haufen, lösbar ohne Gruppen.
puzzles-medium = Drei oder vier Haufen mit bis zu 7 Steinen.
puzzles-hard = Vier oder fünf Haufen mit bis zu 15 Steinen.
puzzles-start = <span class="sr">{ $level }, </span>{ $ending }
puzzles-solved = { $count } gelöst

puzzle-number = Rätsel { $number }
puzzle-shared-title = Nim-Rätsel { $number }: Finde den Gewinnzug
puzzle-open = Finde den Gewinnzug
puzzle-solved = Das gewinnt!
puzzle-counted = ✓ Gelöst
puzzle-not-counted-answer = Zählt nicht: Du kennst die Lösung.
puzzle-not-counted-link = Zählt nicht: ein Link, oder Cookies sind aus.
puzzle-not-counted-full = Zählt nicht: Nur { $most } Rätsel werden gespeichert.
puzzle-answer = Die Lösung
puzzle-failed = Leider nicht
puzzle-refutation = <b class="opp">Der Computer</b> antwortet mit { $amount } von Haufen { $heap }.
puzzle-why-solved = Warum der Computer in der Falle sitzt
puzzle-why-failed = Warum du jetzt in der Falle sitzt
puzzle-next = Nächstes Rätsel
puzzle-show-answer = Lösung zeigen
puzzle-play-out = Weiterspielen
puzzle-skip = Auslassen
puzzle-levels = Stufen
