### What every page has. docs/languages.md says how these files are written.

language-name = Français
language-direction = ltr
language-has-spaces = yes

usual-site-name = Nim

usual-site-title = Jouer au jeu de Nim
site-description = Chacun son tour, on prend des pierres. La dernière décide de la partie.

nav-label = Menu principal
nav-new-game = Jouer
nav-games = Parties
nav-learn = Apprendre
nav-daily = Défi
nav-rules = Règles
nav-puzzles = Énigmes
nav-teach = Enseigner
nav-code = Code de classe
nav-analysis = Analyse
nav-charts = Tableaux
nav-worksheets = Fiches
nav-import = Coller un message
nav-privacy = Vie privée
nav-languages = Langue
