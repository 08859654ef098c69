### A link for a class, on a projector.

class-share = Link for a class
class-title = A link for your class
class-heading = Scan or type to play
class-code = The link as a QR code
class-help-is-off = There are no hints.
class-help =
    Everyone who opens the link gets a board of their own. <a href="{ $url }">See it as they
    will</a>.
class-this-machine-only =
    <b>Only this machine can open this link.</b> For other devices, open Nim at this machine’s
    address on the network, and make the link again. Whoever hosts it may need to set
    <code>--listen</code> or <code>--public-url</code>.

## Where a pupil types the code of a short link, or puts it right.

code-title = Type the code
code-title-refused = Check the code
code-question = Did your teacher give you a code?
code-label = Your code
code-wrong = That code is not right. It should have 8 characters. Look at each one again.
code-submit = Go
