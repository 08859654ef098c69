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
import-side = Quel joueur es-tu ?
import-goes-first = Joue en premier
import-goes-second = Joue en second
import-no-side = Choisis quel joueur tu es.
import-changed =
    Le texte a changé : la partie n’a pas été lancée. Vérifie ce qui suit, puis lance-la.

import-who = De qui vient ce message ?
import-none-of-these = C’est pour une nouvelle partie
import-plays-nothing = Ce message ne donne aucun coup pour cette partie.
import-play-it = Jouer ce coup dans cette partie
import-fits-none =
    Cela ne correspond à aucune de <a href="{ $games-url }">tes parties</a>. Modifie le texte
    ci-dessous, ou <a href="{ $new-url }">prépare toi-même une partie par message</a>.
import-open-board = Voir le plateau
import-or-apart = Ou lancer une nouvelle partie
import-or-mend = Ou modifier le texte
import-start = Lancer une nouvelle partie
