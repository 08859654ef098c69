### What every page has. docs/languages.md says how these files are written.

# As the language calls itself, for the switch.
language-name = English
# ltr or rtl.
language-direction = ltr
# yes or no: whether a space stands between two sentences.
language-has-spaces = yes

# Unless the host has given a name. Neither this nor the title may hold tags.
usual-site-name = Nim

# What a chat or a search engine shows of a link.
usual-site-title = Play Nim
site-description = Take turns taking stones. The last one decides the game.

nav-label = Main
nav-new-game = New game
nav-games = Games
nav-learn = Learn
nav-daily = Daily
nav-rules = Rules
nav-puzzles = Puzzles
nav-teach = Teach
nav-code = Class code
nav-analysis = Analysis
nav-charts = Charts
nav-worksheets = Worksheets
nav-import = Paste a message
nav-privacy = Privacy
nav-languages = Language
