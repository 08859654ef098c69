### A game by message.

message-move-or-invite = Joue le premier coup, ou envoie le défi ci-dessous.
message-tap-or-paste = Envoie ton message, puis saisis sa réponse.
message-wait = Attends son coup, puis saisis-le ou colle-le.
message-proposed =
    Si c’est bien son coup, confirme-le. La ligne { $line } dit « <bdi>{ $quote }</bdi> ».
message-or-use-the-board = Tu peux aussi jouer son coup sur le plateau ci-dessous.
message-known-start = Rien de nouveau : ce message montre la position de départ.
message-known-sent =
    Rien de nouveau : ce message montre les tas après ton propre coup. C’est peut-être toi qui l’as
    envoyé.
message-known-played = Rien de nouveau : ce coup a déjà été joué.
message-next-game = Prochaine partie qui t’attend
message-name-or-resign = Nommer ou abandonner
message-name = Nom de l’adversaire

message-send-challenge = Envoie ce défi
message-send-message = Envoie ce message
message-send-help =
    Le message est en anglais. Un clic ou un appui long sélectionne tout. Ce serveur n’envoie rien
    lui-même.
message-open-in-email = Ouvrir dans un e-mail
message-plain-text = Texte brut
message-paste = Colle la réponse
message-paste-if-any = Colle la réponse, s’il y en a une
message-accept-resignation = Accepter son abandon
message-read = Lire
message-for-another-game = C’est pour une autre partie
message-as-new-game = En faire une nouvelle partie

opponent-title = Ton adversaire
opponent-name = Son nom
opponent-save = Enregistrer le nom
opponent-resigning = Arrêter la partie avant la fin
    .help = Un abandon compte dans le score. Le bouton Annuler permet de revenir dessus.
opponent-i-resign = J’abandonne
opponent-they-resigned = L’adversaire a abandonné
