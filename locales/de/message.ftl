### A game by message.

message-move-or-invite = Zieh zuerst oder sende die Herausforderung unten.
message-tap-or-paste = Unten senden, dann Antwort antippen/einfügen.
message-wait = Zug abwarten, dann antippen oder einfügen.
message-proposed =
    Ist das der Zug der Gegenseite? Dann bestätige ihn. In Zeile { $line } steht
    „<bdi>{ $quote }</bdi>“.
message-or-use-the-board = Du kannst den Zug der Gegenseite auch unten auf dem Brett antippen.
message-known-start = Nichts Neues: Diese Nachricht zeigt die Startstellung.
message-known-sent =
    Nichts Neues: Die Nachricht zeigt die Haufen nach deinem eigenen Zug. Vielleicht ist sie von
    dir.
message-known-played = Nichts Neues: Dieser Zug wurde schon gespielt.
message-next-game = Nächstes wartendes Spiel
message-name-or-resign = Name oder Aufgeben
message-name = Name der Gegenseite

message-send-challenge = Sende diese Herausforderung
message-send-message = Sende diese Nachricht
message-send-help =
    Ein Klick oder langes Drücken markiert alles. Die Nachricht ist auf Englisch. Dieser Server
    verschickt selbst nichts.
message-open-in-email = Als E-Mail öffnen
message-plain-text = Nur Text
message-paste = Füge die Antwort ein
message-paste-if-any = Füge die Antwort ein, falls eine kommt
message-accept-resignation = Aufgeben akzeptieren
message-read = Einlesen
message-for-another-game = Es ist für ein anderes Spiel
message-as-new-game = Damit ein neues Spiel starten

opponent-title = Dein Gegner
opponent-name = Name
opponent-save = Namen speichern
opponent-resigning = Spiel vorzeitig beenden
    .help = Aufgeben zählt im Punktestand. Mit „Zurück“ machst du es rückgängig.
opponent-i-resign = Ich gebe auf
opponent-they-resigned = Die Gegenseite hat aufgegeben
