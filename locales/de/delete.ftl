### Asking before a game is deleted.

delete-one = Dieses Spiel löschen?
    .scored = Sein Ergebnis verschwindet auch aus deinem Punktestand.
    .gives-up =
        <b>Wenn du es löschst, gibst du diesen Tag auf.</b> Du hast nur einen ersten Versuch.
    .warning =
        Das lässt sich nicht rückgängig machen, aber du kannst vorher <a href="{ $url }">das Spiel
        als Text speichern</a>.
    .damaged =
        Dieses Spiel ist beschädigt und lässt sich weder anzeigen noch spielen. Das Löschen ist
        endgültig.
    .confirm = Löschen
    .cancel = Behalten

delete-all = Alles löschen?
    .of = Alles von { $name } löschen?
    .spares = Die anderen Spieler behalten alles.
    .warning =
        Das löscht alles, was über dich gespeichert ist: alle deine Spiele, deinen Punktestand, deine
        Lektionen, deine Treppen, deine Rätsel und deine Serie im Tagesspiel. Es lässt sich nicht
        rückgängig machen.
    .warning-of =
        Das löscht alles von { $name }: Spiele, Punktestand, Lektionen, Treppen, Rätsel und Serie.
        Die anderen behalten alles. Es lässt sich nicht rückgängig machen.
    .confirm = Alles löschen
    .cancel = Behalten
