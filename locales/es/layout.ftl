### What every page has.

language-name = Español
language-direction = ltr
language-has-spaces = yes

usual-site-name = Nim

usual-site-title = Juega al Nim
site-description = Se quitan piedras por turnos. La última decide la partida.

nav-label = Principal
nav-new-game = Nueva
nav-games = Partidas
nav-learn = Aprender
nav-daily = Diaria
nav-rules = Reglas
nav-puzzles = Acertijos
nav-teach = Enseñar
nav-code = Código de clase
nav-analysis = Análisis
nav-charts = Tablas
nav-worksheets = Hojas de ejercicios
nav-import = Pegar un mensaje
nav-privacy = Privacidad
nav-languages = Idioma
