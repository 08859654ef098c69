### A link for a class, on a projector.

class-share = Lien pour une classe
class-title = Un lien pour ta classe
class-heading = Scanne ou tape le lien pour jouer
class-code = Le lien en code QR
class-help-is-off = Il n’y a pas d’indices.
class-help =
    Chaque personne qui ouvre le lien reçoit son propre plateau.
    <a href="{ $url }">Voir ce que verra la classe</a>.
class-this-machine-only =
    <b>Seule cette machine peut ouvrir ce lien.</b> Pour d’autres appareils, ouvre Nim à l’adresse
    de cette machine sur le réseau, puis recrée le lien. Côté serveur, il faudra peut-être régler
    <code>--listen</code> ou <code>--public-url</code>.

code-title = Tape le code
code-title-refused = Vérifie le code
code-question = On t’a donné un code en classe ?
code-label = Ton code
code-wrong = Ce n’est pas le bon code. Il doit avoir 8 caractères. Vérifie-les un par un.
code-submit = Valider
