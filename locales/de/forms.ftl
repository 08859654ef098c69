### The fields that several forms share, and why a field is refused.

field-ending = Endregel
field-opponent = Gegner
field-name = Dein Name (freiwillig)
field-opponent-name = Name der Gegenseite (freiwillig)
field-max-take = Höchstzahl, z. B. 3
field-takes = Oder nur diese, z. B. 1 3 4
field-your-opponent = Dein Gegner
form-start = Spiel starten

field-not-a-choice = Für { $field } ist nur einer dieser Werte möglich: { $keywords }.
field-not-a-computer = Als Gegner ist nur einer dieser Werte möglich: easy, medium, optimal.
field-bad-limit =
    Die Höchstzahl muss eine ganze Zahl von 1 bis { $most } sein. Lass das Feld leer, wenn keine
    gilt.
field-bad-count = Ein zufälliger Start kann 1 bis { $most } Haufen haben.
field-bad-sheet = Die Blattnummer muss eine ganze Zahl sein, z. B. 1.
field-bad-seed =
    Der Startwert muss eine ganze Zahl mit bis zu 19 Ziffern sein, z. B. 7, oder leer bleiben.
field-too-few-positions =
    Mit diesen Anzahlen gibt es zu wenige verschiedene Stellungen für ein Blatt. Erlaube auch eine
    kleinere.
field-too-many-to-chart = Eine Tabelle hat einen Haufen oder zwei, z. B. 21 oder 10 10.
field-bad-typed-move =
    Das ist kein Zug. Gib den Buchstaben des Haufens ein, falls er einen hat, und dann die Anzahl.
field-name-too-long = Ein Name darf höchstens { $most } Zeichen haben.
field-no-move = Es war kein Zug gewählt. Wähle einen Stein und drücke „Nimm“.
field-no-answer = Es war keine Antwort gewählt. Drücke auf eine der Antworten.
field-no-action = Im Formular stand nicht, was zu tun ist, also wurde nichts geändert.

heaps-none = Gib die Haufen als Liste von Zahlen ein, z. B. 3 4 5.
heaps-no-stones = Mindestens ein Haufen braucht einen Stein.
heaps-too-many = Ein Spiel darf höchstens { $most } Haufen haben.
heaps-too-tall = Ein Haufen darf höchstens { $most } Steine haben.
heaps-not-a-number =
    „<bdi>{ $word }</bdi>“ ist keine Anzahl von Steinen. Gib ganze Zahlen ein, z. B. 3 4 5.

takes-none = Gib ein, wie viele man pro Zug nehmen darf, z. B. 1 3 4, oder lass das Feld leer.
takes-zero = Man muss pro Zug mindestens einen Stein nehmen, also ist 0 als Anzahl nicht möglich.
takes-too-large = Keine Anzahl darf über { $most } liegen, denn kein Haufen ist größer.
takes-not-an-amount =
    „<bdi>{ $word }</bdi>“ ist keine Anzahl. Gib ganze Zahlen ein, z. B. 1 3 4, oder einen Bereich,
    z. B. 2-4.
takes-and-limit =
    Höchstzahl und Liste der Anzahlen sind verschiedene Spiele. Leere eines der beiden Felder.
takes-no-move =
    Niemand könnte ziehen: Die kleinste Anzahl ist { $least }, und so viele Steine hat kein Haufen.
    Erlaube eine kleinere Anzahl oder vergrößere einen Haufen.
takes-too-many-heaps =
    Für „Letzter verliert“ mit bestimmten Anzahlen gibt es keine Abkürzung. Die Lösung wird durch
    Probieren gesucht, und das geht nur bis { $most } Haufen. Wähle weniger Haufen oder
    „Letzter gewinnt“.
