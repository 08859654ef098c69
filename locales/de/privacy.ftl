privacy-heading = Was wir über dich speichern
privacy-summary =
    Du brauchst hier kein Konto. Es gibt keine Werbung, und dieser Server gibt nichts über dich an
    andere weiter.

privacy-browser = In deinem Browser
    .player =
        Ein Cookie enthält eine zufällige Nummer. So weiß der Server, welche Spiele deine sind. Wenn
        du nur liest, bleibt es einen Tag. Sobald du gespielt hast, bleibt es { $days } Tage
        ab deinem letzten Zug.
    .players =
        Wenn du Spieler hinzufügst, enthält ein zweites Cookie das Tier und die Nummer von jedem. Beide
        bleiben dann { $days } Tage ab dem letzten Zug oder Spielerwechsel.
        Wer diesen Browser benutzt, kann zu jedem dieser Spieler wechseln.
    .marker = Dazu kommt ein kleines Cookie. Es sagt nur, dass du hier gespielt hast.
    .language =
        Wenn du eine Sprache wählst oder ein Link das tut, merkt ein Cookie sie sich { $days } Tage
        lang.

privacy-server = Auf dem Server
    .saved =
        <p>Bevor du spielst, wird nichts gespeichert. Danach wird Folgendes mit deiner Nummer
        gespeichert:</p>
        <ul>
        <li>deine Spiele mit ihren Zügen, und wann du sie zuletzt gespielt hast</li>
        <li>Namen, die du eintippst</li>
        <li>dein Punktestand, deine Lektionen, Treppen, Rätsel und Tagesspiele</li>
        </ul>
        <p>Deine IP-Adresse wird nicht gespeichert. Wenn du eine Nachricht einfügst, wird nur das
        Spiel darin gespeichert.</p>
        <p>Wer diesen Server betreibt, kann das Gespeicherte lesen und hat vielleicht auch
        Sicherungskopien und eine Liste der Besuche.</p>

privacy-time = Wie lange
    .kept = Das Gespeicherte bleibt, bis du es löschst.
    .forgotten =
        { $days ->
            [one] Wenn du einen Tag lang nicht spielst, wird das Gespeicherte gelöscht.
           *[other] Wenn du { $days } Tage lang nicht spielst, wird das Gespeicherte gelöscht.
        }
    .delete = Du kannst jetzt alles löschen. Tu das in diesem Browser, denn nur er hat deine Nummer.
