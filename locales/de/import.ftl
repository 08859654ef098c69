### A game from a message.

import-title = Nachricht einfügen
import-title-refused = Nicht gestartet: Nachricht einfügen
import-title-understood = Prüfe, was erkannt wurde: Nachricht einfügen
import-intro =
    Füge eine Herausforderung ein, eine Antwort, irgendeine Nachricht aus einem laufenden Spiel oder
    den ganzen Text eines Spiels. Bevor es losgeht, siehst du, was erkannt wurde.
    Gelesen wird nur Englisch.
import-help =
    Um jemanden herauszufordern, <a href="{ $new-url }">starte ein Spiel per Nachricht</a>.
import-message = Die Nachricht
import-read = Einlesen
import-read-again = Neu einlesen

import-understood = Das wurde erkannt
import-warning = <b>Prüfe das zuerst.</b>
import-source = Aus Zeile { $line }: „<bdi>{ $quote }</bdi>“
import-ending-assumed =
    Die Nachricht nennt keine Endregel, also wurde der Standard „Letzter verliert“
    <b>angenommen</b>. Gelesen wird nur Englisch.
import-takes-assumed =
    Die Nachricht nennt keine Höchstzahl, also wurde <b>angenommen</b>, dass keine gilt.
    Gelesen wird nur Englisch.
import-history =
    { $count ->
        [one] Start mit { $start }, Stand nach { $count } Zug.
       *[other] Start mit { $start }, Stand nach { $count } Zügen.
    }
import-no-moves = Es wurde noch nicht gezogen.
import-next = Wer jetzt am Zug ist
import-side = Welcher Spieler bist du?
import-goes-first = Fängt an
import-goes-second = Zieht nach
import-no-side = Wähle, welcher Spieler du bist.
import-changed =
    Der Text wurde geändert, daher wurde nichts gestartet. Prüfe die Angaben und starte dann.

import-who = Von wem ist das?
import-none-of-these = Es ist für ein neues Spiel
import-plays-nothing = Für dieses Spiel ergibt die Nachricht keinen Zug.
import-play-it = In diesem Spiel spielen
import-fits-none =
    Das passt zu keinem <a href="{ $games-url }">deiner Spiele</a>. Ändere unten den Text oder
    <a href="{ $new-url }">lege selbst ein Spiel per Nachricht an</a>.
import-open-board = Zum Brett
import-or-apart = Oder starte ein neues Spiel
import-or-mend = Oder ändere den Text
import-start = Neues Spiel starten
