### A link for a class, on a projector.

class-share = Link für eine Klasse
class-title = Ein Link für deine Klasse
class-heading = Scannen oder eintippen und losspielen
class-code = Der Link als QR-Code
class-help-is-off = Es gibt keine Tipps.
class-help =
    Alle, die den Link öffnen, bekommen ein eigenes Brett.
    <a href="{ $url }">So sieht es für sie aus</a>.
class-this-machine-only =
    <b>Nur dieser Rechner kann den Link öffnen.</b> Für andere Geräte öffne Nim unter der
    Netzwerkadresse dieses Rechners und erstelle den Link neu. Wer den Server betreibt, muss
    vielleicht <code>--listen</code> oder <code>--public-url</code> setzen.

code-title = Tippe den Code ein
code-title-refused = Prüfe den Code
code-question = Hast du in der Klasse einen Code bekommen?
code-label = Dein Code
code-wrong = Der Code stimmt nicht. Er muss 8 Zeichen haben. Sieh dir jedes noch einmal an.
code-submit = Los
