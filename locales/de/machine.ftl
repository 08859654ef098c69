machine-title = Die Maschine, die lernt
machine-intro = Sie besteht aus Bechern und lernt aus jeder Niederlage.
machine-challenge = Wie oft kannst du sie besiegen?
machine-beaten = Bisher: <b class="own">{ $count }</b>
machine-wins = Die Maschine gewinnt

machine-goes-second = Sie lässt dich anfangen.
machine-drew =
    Aus Becher { $cup } zog sie eine <b class="opp">{ $amount }</b>, also nahm sie { $amount }.
machine-guessed =
    Becher { $cup } ist leer: Sie weiß, dass sie in der Falle sitzt. Sie nahm zufällig
    <b class="opp">{ $amount }</b>.
machine-threw-away =
    Sie wirft das zuletzt gezogene Plättchen weg: <strong>die { $amount } aus Becher
    { $cup }</strong>.
machine-keeps-tokens = Sie behält ihre Plättchen.
machine-still-beatable = <strong>Sie ist noch besiegbar. Probier andere Züge.</strong>
machine-practised = Beim Üben gewann sie { $won } von { $games }.
machine-unbeatable = <b>Jetzt ist sie unbesiegbar!</b>
machine-emptied = Geleerte Becher: { $cups }. Die Tabelle unten zeigt Fallen mit V.

machine-cups = Die Becher der Maschine
machine-cup = <span class="sr">Becher </span><b>{ $cup }</b>
machine-cup-empty = leer
machine-token-drawn = (gezogen)
machine-token-thrown = (weggeworfen)

machine-practise = Üben lassen
machine-start-again = Von vorn
machine-results = Ergebnisse der Maschine
machine-results-key = Jede Zeile hat zehn Spiele. ✓ heißt: Sie hat gewonnen.
machine-results-row = Spiele { $first } bis { $last }: Sie gewann { $won }.
machine-how = So lernt sie
machine-how-cups =
    Die Maschine hat einen Becher für jede Anzahl von Steinen. Darin liegt am Anfang für jeden Zug
    ein Plättchen.
machine-how-draws =
    Sie zieht ein Plättchen aus dem Becher für die übrigen Steine und nimmt so viele, wie darauf steht. Ist der Becher
    leer, macht sie irgendeinen Zug.
machine-how-learns =
    Verliert sie, wird das zuletzt gezogene Plättchen weggeworfen. Die anderen kommen zurück.
machine-how-unused =
    In einem Becher, zu dem sie nicht mehr kommt, können noch schlechte Plättchen liegen.
machine-how-kept = Willst du diese Maschine behalten, setz ein Lesezeichen auf diese Seite.
machine-see-chart = Zur Tabelle der Fallen

machine-another = Anderer Haufen, andere Regel
machine-stones = Steine, bis zu { $most }
machine-takes-help = Lass beide leer, um 1 oder 2 zu nehmen.
machine-submit = Neue Maschine bauen
machine-bad-heap = Die Maschine spielt mit einem einzigen Haufen aus 1 bis { $most } Steinen.
machine-bad-practice = Die Zahl der Übungsspiele muss eine ganze Zahl bis { $most } sein.
machine-bad-address =
    Diese Adresse wurde gekürzt oder verändert, daher sind die Becher der Maschine nicht lesbar.
    Kopiere die ganze Adresse noch einmal oder bau eine neue Maschine.

machine-labels = Becherschilder und Plättchen
machine-labels-task =
    Schneide an den gestrichelten Linien. Kleb jedes Schild auf einen Becher und leg seine Plättchen
    hinein. Nimm Knöpfe als Steine, am Anfang { $count }. Lass jedes gezogene Plättchen bis zum
    Spielende neben seinem Becher liegen.
machine-labels-first = Die Maschine fängt an.
machine-labels-second = Die Maschine lässt den anderen anfangen.
machine-label = Übrige Steine
machine-token = Nimm
