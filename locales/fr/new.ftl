### New game.

new-title = Nouvelle partie
new-title-refused = Partie non lancée : Nouvelle partie

new-title-of = Une partie de Nim : { $position }, { $ending }
new-ready = Ta partie est prête
new-first-or-second = Premier ou second ?
new-go-first = Je joue en premier
new-go-second = Je joue en second
new-or-change = La modifier d’abord

new-seating = Vos places
new-beside = Côte à côte
    .note = Ou on se le passe
new-opposite = Face à face
    .note = Écran entre vous
new-heaps = Tas
new-layout = { $position }
new-one-heap-takes =
    { $most ->
        [2] Prends 1 ou 2
       *[other] Prends 1 à { $most }
    }
new-random = Hasard
new-custom = Au choix
new-extra-fields-help =
    Les deux derniers champs ne comptent que si tu choisis « Hasard » ou « Au choix ».
new-count = Nombre de tas
new-custom-heaps = Tailles, ex. 3 4 5
new-more = Autres réglages
new-starter = Qui commence
new-ask = Premier ou second ?
    .note = Choix sur le plateau
new-starter-help = 1/3/5/7 et 1/2/3 favorisent qui joue en second : laisse alors Optimal commencer.
new-takes-help =
    Laisse les deux vides pour prendre autant que tu veux. 10, 21, les deux courses et un seul tas
    au hasard ont alors leur propre petite limite.
new-help = Aide
new-help-on = Oui
    .note = Indices sur demande
new-help-off = Non
    .note = Rien avant la fin
new-seed = Graine, qui fixe les réponses de l’ordinateur
