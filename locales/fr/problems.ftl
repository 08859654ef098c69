### Why a request failed: a heading, and what the player is told.

problem-back = Retour au plateau

problem-not-found = Page introuvable
    .text = Il n’y a rien à cette adresse.

problem-no-such-game = Cette partie n’est pas ici
    .text =
        Les parties restent liées au navigateur qui les a lancées. Celle-ci appartient à un autre
        navigateur, ou elle a été supprimée.

problem-not-yet = Ce jour n’est pas encore arrivé
    .text =
        Chaque partie du jour s’ouvre à sa date. Celle d’aujourd’hui est dans
        « Défi ».

problem-damaged = Cette partie est illisible
    .text =
        Cette partie est endommagée dans la base de données du serveur. Tes autres parties sont
        intactes.
    .advice = Tu peux <a href="{ $url }">supprimer cette partie</a>.

problem-wrong-method = Cela ne marche pas ici
    .text = Cette adresse n’accepte pas ce type de requête.

problem-malformed = Lecture impossible
    .text = La requête est incomplète ou répète un champ, donc rien n’a été modifié.

problem-not-a-form = Lecture impossible
    .text = Rien n’a été modifié. Envoie les champs au format application/x-www-form-urlencoded.

problem-needs-cookie = Nim a besoin d’un cookie
    .text =
        Un seul cookie relie tes parties à ce navigateur, et le navigateur ne l’a pas envoyé.
    .advice =
        Si ce navigateur bloque les cookies, autorise-les pour ce site et recommence. Une partie
        commencée par quelqu’un d’autre ne s’ouvre que dans son navigateur.
    .address = Le cookie est prévu pour <a href="{ $url }">{ $url }</a> : joue à cette adresse.

problem-cross-site = Cela vient d’un autre site
    .text =
        Le formulaire n’a pas été envoyé depuis une page de ce serveur, donc rien n’a été modifié.
    .for-hosts = Pour qui héberge ce serveur
    .advice =
        Derrière un proxy, régler <code>--public-url</code> (ou <code>NIM_PUBLIC_URL</code>) sur
        l’adresse qu’ouvrent les joueurs, avec son port et son sous-chemin.
    .set = Sa valeur actuelle est <code>{ $url }</code>.
    .unset = Aucune valeur n’est définie pour l’instant.

problem-too-slow = Cela a pris trop de temps
    .text = La requête n’est pas arrivée à temps, donc rien n’a été modifié.

problem-too-large = C’est trop long
    .text = Une requête peut contenir au plus { $kib } Kio : envoie seulement le dernier message.
    .advice =
        Le bouton Retour de ton navigateur ramène au formulaire. Aucune partie n’a été modifiée.

problem-stale = La partie a avancé
    .text =
        Cela n’a pas été joué, car la partie a changé depuis l’affichage de la page, peut-être dans
        un autre onglet. Voici le plateau actuel.

problem-too-many-games = Trop de parties
    .text =
        { $most ->
            [one]
                Chacun peut garder { $most } partie. Supprime-la dans « Parties » pour en lancer une
                autre.
           *[other]
                Chacun peut garder { $most } parties. Supprimes-en dans « Parties » pour en lancer
                une autre.
        }

problem-too-fast = Trop de nouvelles parties
    .text =
        { $most ->
            [one]
                Cette adresse a atteint sa limite de { $most } nouvelle partie par minute. Réessaie
                dans { $seconds } s.
           *[other]
                Cette adresse a atteint sa limite de { $most } nouvelles parties par minute.
                Réessaie dans { $seconds } s.
        }

problem-too-many-answers = Trop de réponses à la fois
    .text =
        Trop de réponses viennent de ton réseau, donc celle-ci n’a pas été enregistrée. Attends
        quelques secondes et réessaie.

problem-not-saved = Non enregistré
    .text =
        Cela n’a pas été enregistré, car le serveur ne peut pas écrire dans sa base de données pour
        le moment. Tes parties sont intactes. Réessaie dans un instant.

problem-closed = Le serveur doit être redémarré
    .text =
        Le serveur a fermé sa base de données : il ne peut ni afficher ni enregistrer de parties. La
        personne qui l’héberge trouvera la raison dans le journal.

problem-busy = Le serveur est occupé
    .text = Le serveur est débordé. Réessaie dans un instant.

problem-internal = Un problème est survenu
    .text = Le serveur n’a pas pu répondre, et en a noté la cause dans son journal.

problem-refused = Ce n’est pas possible

refused-opponents-turn = C’est au tour de ton adversaire. Colle sa réponse pour continuer.
refused-own-turn = C’est ton tour : il n’y a donc pas de coup adverse à saisir.
refused-already-over = La partie est déjà finie.
refused-undo = Il n’y a aucun coup à annuler.
refused-undo-is-off = Dans la partie du jour et le test final, on n’annule aucun coup.
refused-redo = Il n’y a aucun coup à rétablir.
refused-not-by-message = Cette partie ne se joue pas par message.
refused-nothing-to-send = Cette partie n’a aucun message à envoyer pour l’instant.
refused-help = Le bilan d’une partie par message s’ouvre à la fin. Avant, ce serait un indice.
refused-help-is-off = L’aide est désactivée dans cette partie. Tu pourras voir son bilan à la fin.
refused-stronger = Il n’y a pas d’ordinateur plus fort à défier pour cette partie.
refused-weaker = Il n’y a pas d’ordinateur plus facile pour cette partie.
refused-retry = Impossible de réessayer depuis ce coup : il n’existe pas dans cette partie.
refused-no-revision = Le formulaire n’avait pas de numéro de révision, donc rien n’a été modifié.

illegal-game-over = Ce coup n’a pas été joué : la partie est finie.
illegal-no-such-heap = Ce coup n’a pas été joué : il n’y a pas de tas { $heap }.
illegal-takes-nothing = Ce coup n’a pas été joué : il faut prendre au moins une pierre.
illegal-too-few =
    { $count ->
        [0] Ce coup n’a pas été joué : le tas { $heap } est vide.
        [one] Ce coup n’a pas été joué : le tas { $heap } n’a que { $count } pierre.
       *[other] Ce coup n’a pas été joué : le tas { $heap } n’a que { $count } pierres.
    }
illegal-over-limit =
    Ce coup n’a pas été joué : dans cette partie, on peut prendre au plus { $most }.
illegal-not-in-set = Ce coup n’a pas été joué : dans cette partie, il faut prendre { $amounts }.
