### Why a request failed: a heading, and what the player is told.

problem-back = Zurück zum Brett

problem-not-found = Seite nicht gefunden
    .text = Unter dieser Adresse gibt es nichts.

problem-no-such-game = Dieses Spiel ist nicht hier
    .text =
        Spiele bleiben bei dem Browser, in dem sie begonnen wurden. Dieses gehört zu einem anderen
        Browser oder wurde gelöscht.

problem-not-yet = Dieser Tag kommt erst noch
    .text =
        Ein Tagesspiel öffnet an seinem Tag. Das aktuelle findest du unter
        „Heute“.

problem-damaged = Dieses Spiel ist nicht lesbar
    .text =
        Das Spiel ist in der Datenbank des Servers beschädigt. Deine anderen Spiele sind
        unverändert.
    .advice = Du kannst <a href="{ $url }">dieses Spiel löschen</a>.

problem-wrong-method = Das geht hier nicht
    .text = Diese Adresse nimmt solche Anfragen nicht an.

problem-malformed = Das war nicht lesbar
    .text =
        Die Anfrage war unvollständig oder enthielt ein Feld doppelt, also wurde nichts geändert.

problem-not-a-form = Das war nicht lesbar
    .text = Es wurde nichts geändert. Sende die Felder als application/x-www-form-urlencoded.

problem-needs-cookie = Nim braucht ein Cookie
    .text =
        Ein Cookie verbindet deine Spiele mit diesem Browser, und der Browser hat es nicht gesendet.
    .advice =
        Falls dieser Browser Cookies blockiert, erlaube sie für diese Website und fang neu an. Ein
        Spiel, das jemand anderes begonnen hat, öffnet sich nur in dessen Browser.
    .address =
        Das Cookie gilt für <a href="{ $url }">{ $url }</a>, spiele also unter dieser Adresse.

problem-cross-site = Das kam von einer anderen Website
    .text = Das Formular kam nicht von den Seiten dieses Servers, also wurde nichts geändert.
    .for-hosts = Falls du diesen Server betreibst
    .advice =
        Setze hinter einem Proxy <code>--public-url</code> (oder <code>NIM_PUBLIC_URL</code>) auf
        die Adresse, die zum Spielen geöffnet wird, mit Port und Unterpfad.
    .set = Zurzeit ist es <code>{ $url }</code>.
    .unset = Zurzeit ist es nicht gesetzt.

problem-too-slow = Das hat zu lange gedauert
    .text = Die Anfrage kam nicht rechtzeitig an, also wurde nichts geändert.

problem-too-large = Das ist zu lang
    .text =
        Eine Anfrage darf höchstens { $kib } KiB groß sein, sende also nur die neueste Nachricht.
    .advice =
        Mit der Zurück-Taste deines Browsers kommst du zum Formular. Kein Spiel wurde geändert.

problem-stale = Das Spiel ist schon weiter
    .text =
        Das wurde nicht gespielt, weil sich das Spiel seit dem Laden der Seite geändert hat,
        vielleicht in einem anderen Tab. So sieht das Brett jetzt aus.

problem-too-many-games = Zu viele Spiele
    .text =
        Du kannst { $most } Spiele behalten. Lösche einige unter „Spiele“, um ein neues zu starten.

problem-too-fast = Zu viele neue Spiele
    .text =
        { $most ->
            [one]
                Diese Adresse hat ihre Grenze von { $most } neuen Spiel pro Minute erreicht.
                Versuche es in { $seconds } s noch einmal.
           *[other]
                Diese Adresse hat ihre Grenze von { $most } neuen Spielen pro Minute erreicht.
                Versuche es in { $seconds } s noch einmal.
        }

problem-too-many-answers = Zu viele Antworten auf einmal
    .text =
        Aus deinem Netz kommen gerade zu viele Antworten. Deshalb wurde diese nicht gespeichert.
        Warte ein paar Sekunden und versuche es noch einmal.

problem-not-saved = Nicht gespeichert
    .text =
        Das wurde nicht gespeichert, weil der Server gerade nicht in seine Datenbank schreiben kann.
        Deine Spiele sind unverändert. Versuche es gleich noch einmal.

problem-closed = Der Server braucht einen Neustart
    .text =
        Der Server hat seine Datenbank geschlossen und kann Spiele weder zeigen noch speichern. Wer
        ihn betreibt, findet den Grund im Protokoll.

problem-busy = Der Server ist ausgelastet
    .text = Der Server hat gerade zu viel zu tun. Versuche es gleich noch einmal.

problem-internal = Etwas ist schiefgegangen
    .text = Der Server konnte nicht antworten und hat die Ursache in sein Protokoll geschrieben.

problem-refused = Das geht nicht

refused-opponents-turn = Die Gegenseite ist am Zug. Füge ihre Antwort ein, um weiterzuspielen.
refused-own-turn = Du bist selbst am Zug, also ist für die Gegenseite kein Zug einzutragen.
refused-already-over = Das Spiel ist schon aus.
refused-undo = Es gibt keinen Zug zum Zurücknehmen.
refused-undo-is-off = Im Tagesspiel und im Test wird kein Zug zurückgenommen.
refused-redo = Es gibt keinen Zug zum Wiederherstellen.
refused-not-by-message = Dieses Spiel wird nicht per Nachricht gespielt.
refused-nothing-to-send = In diesem Spiel gibt es gerade keine Nachricht zu senden.
refused-help =
    Bei einem Spiel per Nachricht gibt es den Rückblick erst am Ende. Vorher wäre er ein Tipp.
refused-help-is-off = In diesem Spiel ist die Hilfe aus. Den Rückblick gibt es erst am Ende.
refused-stronger = Für dieses Spiel gibt es keinen stärkeren Computer.
refused-weaker = Für dieses Spiel gibt es keinen leichteren Computer.
refused-retry = Den Zug, ab dem du es neu versuchen willst, gibt es in diesem Spiel nicht.
refused-no-revision = Im Formular fehlte die Revisionsnummer, also wurde nichts geändert.

illegal-game-over = Der Zug wurde nicht gespielt: Das Spiel ist aus.
illegal-no-such-heap = Der Zug wurde nicht gespielt: Es gibt keinen Haufen { $heap }.
illegal-takes-nothing = Der Zug wurde nicht gespielt: Man muss mindestens einen Stein nehmen.
illegal-too-few =
    { $count ->
        [0] Der Zug wurde nicht gespielt: Haufen { $heap } ist leer.
       *[other] Der Zug wurde nicht gespielt: Haufen { $heap } hat nur { $count }.
    }
illegal-over-limit =
    Der Zug wurde nicht gespielt: In diesem Spiel darf man höchstens { $most } nehmen.
illegal-not-in-set = Der Zug wurde nicht gespielt: In diesem Spiel muss man { $amounts } nehmen.
