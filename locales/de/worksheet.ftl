### A worksheet and its key.

worksheet-title = Arbeitsblatt { $number }: { $level }, { $ending }
worksheet-heading = Nim-Arbeitsblatt { $number }: { $level }
worksheet-level = Stufe
worksheet-number = Blattnummer
worksheet-submit = Blatt zeigen
worksheet-help =
    Drucke aus dem Browser: Die Lösungen kommen auf eine eigene Seite. Derselbe Link ergibt immer
    dasselbe Blatt. Für die Klasse gibt es <a href="{ $url }">dieses Blatt ohne Lösungen</a>.

worksheet-task =
    Du bist am Zug. Nimm von einem Haufen so viele Steine, dass du sicher gewinnen kannst. Drei
    Stellungen sind Fallen, in denen kein Zug gewinnt: Schreibe dort „Falle“.
worksheet-task-restricted =
    Du bist am Zug. Finde einen Zug, den die Regel oben erlaubt und mit dem du sicher gewinnen
    kannst. Drei Stellungen sind Fallen, in denen kein Zug gewinnt: Schreibe dort „Falle“.
worksheet-pupil-name = Name
worksheet-blank = Nimm _____ von Haufen _____
    .one-heap = Nimm _____

worksheet-key = Lösungen zu Arbeitsblatt { $number }: { $level }, { $ending }
worksheet-solution = <a href="{ $url }">{ $position }</a>: Nimm <b>{ $moves }</b>
worksheet-no-solution = <a href="{ $url }">{ $position }</a>: <b>Falle</b>
