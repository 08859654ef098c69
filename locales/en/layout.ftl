### What every page has. docs/languages.md says how these files are written.

# ltr or rtl.
language-direction = ltr

site-name = Nim

nav-label = Main
nav-new-game = New game
nav-games = Games
nav-learn = Learn
nav-rules = Rules
nav-puzzles = Puzzles
nav-analysis = Analysis
nav-worksheets = Worksheets
nav-import = Join a game
