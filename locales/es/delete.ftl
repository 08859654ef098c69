### Asking before a game is deleted.

delete-one = ¿Borrar esta partida?
    .scored = Su resultado también desaparecerá de tu marcador.
    .gives-up = <b>Si la borras, abandonas este día.</b> Solo tienes un primer intento.
    .warning =
        No se puede deshacer, pero antes puedes <a href="{ $url }">guardar la partida como
        texto</a>.
    .damaged =
        Esta partida está dañada, así que no se puede ver ni jugar. Si la borras, no podrás
        recuperarla.
    .confirm = Borrarla
    .cancel = Conservarla

delete-all = ¿Borrarlo todo?
    .of = ¿Borrar todo lo de { $name }?
    .spares = Los demás jugadores conservan todo lo suyo.
    .warning =
        Se borrará todo lo guardado sobre ti: todas tus partidas, tu marcador, tus lecciones, tus
        escaleras, tus acertijos y tu racha diaria. No se puede deshacer.
    .warning-of =
        Se borrará todo lo de { $name }: partidas, marcador, lecciones, escaleras, acertijos y
        racha. Los demás jugadores conservan lo suyo. No se puede deshacer.
    .confirm = Borrarlo todo
    .cancel = Conservarlo
