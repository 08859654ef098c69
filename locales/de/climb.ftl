### A course’s climb. Its reasons are in why.ftl and quiz.ftl.

climb-title = Treppe: { $course }
climb-intro =
    Jede richtige Antwort bringt dich eine Stufe höher. Nach der dritten falschen ist Schluss.
climb-start = Klettern

## Above the stairs.

climb-height = Höhe { $height }
climb-lives = Leben: { $lives }.
climb-best = Rekord { $height }

## A board.

climb-question = Gewinnzug oder Falle?
climb-trap = Eine Falle
climb-right-and-best = Richtig! Neuer Rekord!
climb-make-equal =
    Lass gleich große Haufen übrig: Nimm { $amount } von Haufen { $heap }. So stellst du eine Falle.
climb-next = Weiter
climb-see-result = Dein Ergebnis
climb-moved-on = Die Seite war alt, darum hat sich nichts geändert. Hier stehst du jetzt.

## The result.

climb-result =
    { $height ->
        [0] Diesmal keine Stufe
        [one] Du hast { $height } Stufe geschafft!
       *[other] Du hast { $height } Stufen geschafft!
    }
climb-new-best = Neuer Rekord!
climb-again = Noch einmal klettern
