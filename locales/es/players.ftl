### The players who share one device.

animal-name =
    { $animal ->
        [fox] Zorro
        [frog] Rana
        [fish] Pez
        [lion] León
        [rabbit] Conejo
        [cat] Gato
        [bear] Oso
       *[panda] Panda
    }

players-title = ¿Quién juega?
players-help = Cada jugador tiene sus propias partidas, lecciones y racha.
players-alone = Tú eres { $name }, y conservas todo lo que has jugado.
players-add = Añadir un jugador
players-added = ¡Hola, { $name }! Toca tu dibujo para jugar.
players-now = Ahora juega { $name }.

players-header = Juega { $name }. Cambiar de jugador
players-offer = ¿Compartes este dispositivo? Añade un jugador
players-change = Cambiar o añadir un jugador

players-remove-one = Quitar un jugador
players-remove-link = Quitar a { $name }
players-remove = ¿Quitar a { $name }?
    .confirm = Quitar
    .cancel = Conservar
players-removed = { $name } ya no está en este dispositivo.

players-full = En un dispositivo caben { $most } jugadores.
players-no-such =
    No hay ningún jugador con ese número: el último de este dispositivo es el { $count }.
players-only =
    No se puede quitar al único jugador. En Partidas puedes borrar todo lo que has jugado.
players-changed = Los jugadores han cambiado, así que eso no se hizo. Estos son los de ahora.

other-players-page = Esa página era de { $name }
other-players-game = Esa partida es de { $name }
other-players-unchanged = No se cambió nada.
other-players-switch = Cambiar a { $name }
other-players-stay = Seguir como { $name }
other-players-refused = Eso es de otro jugador de este dispositivo, así que no se cambió nada.

removed-players = Ese jugador ya no está
    .text =
        Esa página era de un jugador que ya no está en este dispositivo, así que no se cambió nada.
