### A link for a class, on a projector.

class-title = A link for your class
class-heading = Scan or type to play
class-code = The link as a QR code
class-help-is-off = There are no hints.
class-help =
    Everyone who opens the link gets this game, on a board of their own.
    <a href="{ $url }">See it as they will</a>.
class-this-machine-only =
    <b>Only this machine can open this link.</b> For other devices, open Nim at this machine’s
    address on the network, and make the link again. Whoever hosts it may need to set
    <code>--listen</code> or <code>--public-url</code>.
