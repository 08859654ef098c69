### What every page has.

language-name = Deutsch
language-direction = ltr
language-has-spaces = yes

usual-site-name = Nim

usual-site-title = Nim spielen
site-description = Nehmt abwechselnd Steine. Der letzte entscheidet das Spiel.

nav-label = Hauptmenü
nav-new-game = Neues Spiel
nav-games = Spiele
nav-learn = Lernen
nav-daily = Heute
nav-rules = Regeln
nav-puzzles = Rätsel
nav-teach = Unterricht
nav-code = Klassencode
nav-analysis = Analyse
nav-charts = Tabellen
nav-worksheets = Arbeitsblätter
nav-import = Nachricht einfügen
nav-privacy = Deine Daten
nav-languages = Sprache
