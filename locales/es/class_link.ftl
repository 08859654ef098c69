### A link for a class, on a projector.

class-share = Enlace de clase
class-title = Un enlace para tu clase
class-heading = Escanea o escribe para jugar
class-code = El enlace como código QR
class-help-is-off = No hay pistas.
class-help =
    Cada persona que abra el enlace tendrá su propio tablero.
    <a href="{ $url }">Mira cómo lo verán</a>.
class-this-machine-only =
    <b>Este enlace solo se abre en este equipo.</b> Para otros dispositivos, abre Nim con la
    dirección de este equipo en la red y vuelve a crear el enlace. Puede que quien administra el
    servidor tenga que configurar <code>--listen</code> o <code>--public-url</code>.

code-title = Escribe el código
code-title-refused = Revisa el código
code-question = ¿Te han dado un código en clase?
code-label = Tu código
code-wrong = Ese código no es correcto. Debe tener 8 caracteres. Revísalos uno por uno.
code-submit = Entrar
