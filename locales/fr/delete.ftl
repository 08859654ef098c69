### Asking before a game is deleted.

delete-one = Supprimer cette partie ?
    .scored = Son résultat sera aussi retiré de ton score.
    .gives-up = <b>La supprimer, c’est abandonner ce jour.</b> Tu n’as qu’un seul premier essai.
    .warning =
        C’est définitif, mais tu peux d’abord <a href="{ $url }">enregistrer la partie en texte</a>.
    .damaged =
        Cette partie est endommagée : impossible de l’afficher ou de la jouer. La suppression est
        définitive.
    .confirm = La supprimer
    .cancel = La garder

delete-all = Tout supprimer ?
    .of = Supprimer tout ce qui est à { $name } ?
    .spares = Les autres joueurs ne perdent rien.
    .warning =
        Cela efface tout ce qui est enregistré sur toi : toutes tes parties, ton score, tes leçons,
        tes escaliers, tes énigmes et ta série de parties du jour. C’est définitif.
    .warning-of =
        Cela efface tout ce qui est à { $name } : parties, score, leçons, escaliers, énigmes et
        série. Les autres joueurs ne perdent rien. C’est définitif.
    .confirm = Tout supprimer
    .cancel = Tout garder
