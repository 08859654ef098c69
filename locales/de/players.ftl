### The players who share one device.

animal-name =
    { $animal ->
        [fox] Fuchs
        [frog] Frosch
        [fish] Fisch
        [lion] Löwe
        [rabbit] Hase
        [cat] Katze
        [bear] Bär
       *[panda] Panda
    }

players-title = Wer spielt?
players-help = Jeder hat seine eigenen Spiele, seine Lektionen und seine Serie.
players-alone = Du bist { $name } und behältst alles, was du gespielt hast.
players-add = Spieler hinzufügen
players-added = Hallo, { $name }! Tippe auf dein Bild, um zu spielen.
players-now = Gerade spielt { $name }.

players-header = { $name } spielt. Spieler wechseln
players-offer = Spielt hier noch jemand? Füge einen Spieler hinzu
players-change = Spieler wechseln oder hinzufügen

players-remove-one = Spieler entfernen
players-remove-link = { $name } entfernen
players-remove = { $name } entfernen?
    .confirm = Entfernen
    .cancel = Behalten
players-removed = { $name } wurde entfernt.

players-full = Auf einem Gerät ist Platz für { $most } Spieler.
players-no-such =
    Es gibt keinen Spieler mit dieser Nummer: Der letzte auf diesem Gerät hat die Nummer { $count }.
players-only =
    Der einzige Spieler lässt sich nicht entfernen. Unter Spiele kannst du alles löschen, was du
    gespielt hast.
players-changed =
    Die Liste der Spieler hat sich geändert, darum ist nichts passiert. So sieht sie jetzt aus.

other-players-page = Diese Seite war für { $name }
other-players-game = Dieses Spiel gehört { $name }
other-players-unchanged = Nichts wurde geändert.
other-players-switch = Zu { $name } wechseln
other-players-stay = Weiter als { $name }
other-players-refused =
    Das gehört einem anderen Spieler auf diesem Gerät, darum wurde nichts geändert.

removed-players = Dieser Spieler ist nicht mehr da
    .text =
        Diese Seite war für einen Spieler, der nicht mehr auf diesem Gerät ist, darum wurde nichts
        geändert.
