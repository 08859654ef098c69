### The proof. A picture follows most of these messages. Every step must stay exact.

proof-title = Der Beweis
proof-heading = Warum der Trick immer klappt

proof-claim =
    <p>Eine <b>Falle</b> ist eine Stellung, in der du verlierst, wenn du am Zug bist und der andere
      keinen Fehler macht. Hier finden wir alle Fallen, mit Beweis. Wir beginnen mit <b>„Letzter
      gewinnt“</b>: Wer den letzten Stein nimmt, gewinnt.</p>
    <h2>Der Trick</h2>
    <p>Zerlege jeden Haufen in <b>Gruppen</b> zu 1, 2, 4, 8 und so weiter. Bilde die größte Gruppe,
      die geht, dann die nächste. Ein Haufen bekommt nie zwei gleiche Gruppen, denn sie hätten eine
      größere ergeben. Anders lässt sich ein Haufen nicht in lauter verschiedene Gruppen zerlegen:
      Die kleineren Gruppen sind zusammen immer weniger als die größte, die passt. Also muss sie
      dabei sein.</p>
    <p>Zähle nun auf dem ganzen Brett die 1er-Gruppen, die 2er-Gruppen und so weiter. Ist eine
      Anzahl gerade, hat jede dieser Gruppen einen <b>Partner</b>. Ist sie ungerade, ist eine Gruppe
      <b>allein</b>.</p>
    <p class="note"><b>Bei „Letzter gewinnt“ ist eine Stellung genau dann eine Falle, wenn keine
      Gruppe allein ist.</b></p>

proof-step-one =
    <h2>Schritt 1: Ist keine Gruppe allein, lässt jeder Zug eine allein</h2>
    <p>Am Anfang ist keine Gruppe allein, jede Anzahl ist also gerade. Ein Zug ändert nur einen
      Haufen. Der hat nun weniger Steine, also kann er nicht dieselben Gruppen haben wie vorher:
      Irgendeine Gruppe ist weg oder neu.</p>
    <p>Ein Haufen hat nie zwei gleiche Gruppen, also ändert sich die Anzahl dieser Gruppen um genau
      eins. Sie war gerade, jetzt ist sie ungerade. Eine Gruppe ist allein.</p>
proof-step-one-before = Haufen mit 2, 4 und 6. Keine Gruppe ist allein.
proof-step-one-after =
    Nimm 3 von Haufen C. Ein 4er ist weg und ein 1er ist neu, also sind ein 4er und ein 1er allein.

proof-step-two =
    <h2>Schritt 2: Das lässt sich immer reparieren</h2>
    <p>Jetzt ist mindestens eine Gruppe allein. Suche die größte, die allein ist. Ihre Anzahl ist
      ungerade, also kommt sie in einem Haufen vor. Ändere diesen Haufen so:</p>
    <ol>
      <li>Behalte seine größeren Gruppen. Ihre Anzahlen sind schon gerade.</li>
      <li>Löse die gefundene Gruppe auf. Ihre Anzahl wird gerade.</li>
      <li>Decke den Haufen ab und schau, welche kleineren Gruppen in den anderen Haufen allein sind.
        Gib jeder davon einen Partner in diesem Haufen, und behalte sonst keine kleinere Gruppe. So
        werden auch diese Anzahlen gerade.</li>
    </ol>
    <p>Jetzt ist keine Gruppe allein. Aber ist das ein echter Zug? Ja, denn eine Gruppe ist mehr als
      alle kleineren zusammen: 8 ist mehr als 4 + 2 + 1. (Gib 1 zu den kleineren dazu, dann kommst
      du durch Verdoppeln genau hin: 1 + 1 = 2, 2 + 2 = 4, 4 + 4 = 8.) Der Haufen hat also weniger
      Steine als vorher, und du nimmst einfach den Unterschied weg.</p>
proof-step-two-before =
    Haufen mit 2, 9 und 12. Die größte Gruppe, die allein ist, ist der 4er in Haufen C.
proof-step-two-after =
    Haufen C behält den 8er, verliert den 4er und bekommt einen 2er und einen 1er. Das sind 11, also
    nimm 1.

proof-step-three =
    <h2>Schritt 3: Der letzte Stein gehört dir</h2>
    <p>Sagen wir, du lässt keine Gruppe allein. Nach Schritt 1 muss der andere eine allein lassen,
      also auch Steine übrig lassen. Nach Schritt 2 kannst du das reparieren. Und so geht es
      weiter.</p>
    <p>Jeder Zug nimmt Steine, also sind irgendwann alle weg. Der andere räumt das Brett nie leer,
      also tust du es. Du gewinnst.</p>
    <p>Eine Stellung, in der keine Gruppe allein ist, ist also eine Falle. Jede andere ist keine,
      denn Schritt 2 liefert dort einen Zug, der eine Falle stellt. Das ist der ganze Beweis.</p>

proof-names =
    <h2>Wie es in der Mathematik heißt</h2>
    <p>Wer eine Zahl in Gruppen zerlegt, schreibt sie <b>binär</b>: 13 ist 8 + 4 + 1, also 1101. Die
      Gruppen, die allein sind, ergeben zusammen die <b>Nim-Summe</b>. Beim Programmieren heißt sie
      XOR. Eine Falle heißt P-Position. Die P-Positionen sind also die Stellungen mit der Nim-Summe
      0, wie Charles Bouton 1901 bewiesen hat. Hier ist <a href="{ $url }">eine Tabelle mit
      Nim-Summen</a>.</p>

proof-lose-last =
    <h2>Wenn der letzte Stein verliert</h2>
    <p>Ein Haufen mit mehr als einem Stein heißt <b>groß</b>. Es gibt drei Fälle.</p>
    <ol>
      <li><b>Kein großer Haufen.</b> Beide nehmen abwechselnd einen Stein. Das ist also genau dann
        eine Falle, wenn die Zahl der Steine ungerade ist.</li>
      <li><b>Genau ein großer Haufen.</b> Das ist nie eine Falle. Lass von diesem Haufen 1 oder 0
        übrig: Eins von beiden ergibt eine ungerade Zahl von Einzelsteinen.</li>
      <li><b>Zwei oder mehr große Haufen.</b> Das ist wie bisher genau dann eine Falle, wenn keine
        Gruppe allein ist.</li>
    </ol>
    <p>Warum stimmt Fall 3? Ein Zug ändert nur einen Haufen, also verschwinden die großen Haufen
      einer nach dem anderen. Gibt es genau einen großen Haufen, ist seine größte Gruppe immer
      allein. Wenn du also bei zwei oder mehr großen Haufen ziehst und keine Gruppe allein lässt,
      bleiben zwei oder mehr übrig. Nach Schritt 2 kannst du das immer, wenn eine Gruppe allein ist.
      Nach Schritt 1 kann der andere es dann nicht.</p>
    <p>Irgendwann gibt es also genau einen großen Haufen. Diese Stellung stammt nicht von dir, also
      bist du am Zug und gewinnst nach Fall 2. Wer keine Gruppe allein lässt, gewinnt also, und das
      ist Fall 3.</p>
proof-lose-last-before = Nur Haufen C ist groß. Sein 4er kann keinen Partner haben.
proof-lose-last-after = Lass dort 1 übrig. Drei Einzelsteine sind eine Falle.

proof-values =
    <h2>Andere Regeln: Werte</h2>
    <p>Zurück zu „Letzter gewinnt“. Sagen wir, man darf nur bestimmte Anzahlen nehmen, etwa 1, 3
      oder 4, und wer nicht ziehen kann, verliert. Gib jedem Haufen einen <b>Wert</b>, vom kleinsten
      an aufwärts. Sieh dir die Werte der Haufen an, zu denen ein Zug führt. Zähle von 0 an: Die
      erste Zahl, die nicht dabei ist, ist der Wert.</p>
proof-values-example =
    Nimm 1, 3 oder 4. Von 6 führt ein Zug zu 5, 3 oder 2, mit den Werten 3, 1 und 0. Also hat 6 den
    Wert 2.
proof-values-work =
    <p>Daraus folgt sofort zweierlei. <b>Jeder Zug ändert den Wert seines Haufens.</b> Und: <b>Jeder
      kleinere Wert ist mit einem Zug erreichbar.</b> Mehr mussten wir in Schritt 1 und 2 über einen
      Haufen nicht wissen.</p>
    <p>Zerlege also die Werte in Gruppen. Ist keine allein, ändert jeder Zug einen Wert, nach oben
      oder unten, und lässt eine Gruppe allein, wie in Schritt 1. Ist mindestens eine allein, nennt
      Schritt 2 für einen Haufen einen kleineren Wert, und ein Zug erreicht ihn.</p>
    <p>Hast du keine Gruppe allein gelassen, hast du also auf jeden Zug eine Antwort. Jeder Zug
      nimmt Steine weg, also gehen die Züge aus, und am Ende kann der andere nicht mehr ziehen.</p>
    <p class="note"><b>Bei „Letzter gewinnt“ ist eine Stellung genau dann eine Falle, wenn keine
      Gruppe ihrer Werte allein ist.</b></p>
    <p>Roland Sprague (1935) und Patrick Grundy (1939) haben das jeder für sich entdeckt. Die Werte
      heißen oft Grundy-Werte.</p>
    <p>Gibt es eine Höchstzahl, lege den Haufen in Reihen, die um eins länger sind als sie. Ein Zug
      kann oben jede kleinere Zahl von Extrasteinen übrig lassen, aber nie dieselbe. Der Wert eines
      Haufens ist also die Zahl seiner Extrasteine.</p>
    <p>Sieh dir <a href="{ $chart-url }">mehr Werte in einer Tabelle</a> an, oder entdecke das alles
      selbst <a href="{ $course-url }">im Kurs „Warum es klappt“</a>.</p>
