### A game from a message.

import-title = Coller un message
import-title-refused = Partie non lancée : Coller un message
import-title-understood = Vérifie ce qui a été compris : Coller un message
import-intro =
    Colle un défi, une réponse, n’importe quel message d’une partie en cours, ou le texte entier
    d’une partie. Tu verras ce qui a été compris avant de commencer.
    Seul l’anglais est lu.
import-help = Pour défier quelqu’un, <a href="{ $new-url }">lance une partie par message</a>.
import-message = Le message
import-read = Le lire
import-read-again = Le relire

import-understood = Ce qui a été compris
import-warning = <b>Vérifie d’abord ceci.</b>
import-source = D’après la ligne { $line } : « <bdi>{ $quote }</bdi> »
import-ending-assumed =
    Le message ne donne pas de règle de fin : on a <b>supposé</b> la règle standard,
    « La dernière perd ».
    Seul l’anglais est lu.
import-takes-assumed =
    Le message ne donne pas de limite : on a <b>supposé</b> qu’il n’y en a pas.
    Seul l’anglais est lu.
import-history =
    { $count ->
        [one] À partir de { $start }, après { $count } coup.
       *[other] À partir de { $start }, après { $count } coups.
    }
import-no-moves = Aucun coup n’a été joué.
import-next = À qui de jouer

import-fits =
    { $count ->
        [one] Cela correspond à l’une de tes parties
       *[other] Cela correspond à { $count } de tes parties
    }
import-go-on = Continuer cette partie
import-or-apart = Ou en faire une nouvelle partie :
