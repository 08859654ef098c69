machine-title = La máquina que aprende
machine-intro = Está hecha de vasos y aprende cada vez que pierde.
machine-challenge = ¿Cuántas veces puedes ganarle?
machine-beaten = Llevas <b class="own">{ $count }</b>
machine-wins = Gana la máquina de vasos

machine-goes-second = Te deja empezar.
machine-drew = Del vaso { $cup } sacó un <b class="opp">{ $amount }</b>, así que quitó { $amount }.
machine-guessed =
    El vaso { $cup } está vacío: sabe que está en una trampa. Quitó <b class="opp">{ $amount }</b>
    al azar.
machine-threw-away =
    La máquina descarta la última ficha que sacó: <strong>el { $amount } del vaso { $cup }</strong>.
machine-keeps-tokens = Se queda con sus fichas.
machine-still-beatable = <strong>Aún puedes ganarle. Prueba otras jugadas.</strong>
machine-practised = Al practicar ganó { $won } de { $games }.
machine-unbeatable = <b>¡Ahora nadie puede ganarle!</b>
machine-emptied = Vasos que vació: { $cups }. La tabla de abajo marca las trampas con P.

machine-cups = Los vasos de la máquina
machine-cup = <span class="sr">Vaso </span><b>{ $cup }</b>
machine-cup-empty = vacío
machine-token-drawn = (sacada)
machine-token-thrown = (descartada)

machine-practise = Dejar que practique
machine-start-again = Empezar de cero
machine-results = Sus resultados
machine-results-key = Cada fila tiene diez partidas. ✓ es una que ganó la máquina.
machine-results-row = Partidas { $first } a { $last }: ganó { $won }.
machine-how = Cómo aprende
machine-how-cups =
    La máquina tiene un vaso para cada número de piedras. Cada vaso empieza con una ficha por
    jugada.
machine-how-draws =
    Saca una ficha del vaso de las piedras que quedan, y quita lo que dice la ficha. Con el vaso vacío hace
    una jugada cualquiera.
machine-how-learns =
    Cuando pierde, se descarta la última ficha que sacó. Las demás vuelven a su vaso.
machine-how-unused = Un vaso al que ya no llega puede seguir teniendo fichas malas.
machine-how-kept = Para guardar esta máquina, añade esta página a tus marcadores.
machine-see-chart = Ver la tabla de trampas

machine-another = Otro montón u otra regla
machine-stones = Piedras, hasta { $most }
machine-takes-help = Deja las dos vacías para quitar 1 o 2.
machine-submit = Crear una máquina nueva
machine-bad-heap = La máquina juega con un solo montón de 1 a { $most } piedras.
machine-bad-practice = El número de partidas de práctica debe ser un entero, hasta { $most }.
machine-bad-address =
    Esta dirección se cortó o se cambió, y no se pueden leer los vasos de la máquina. Vuelve a
    copiarla entera o crea una máquina nueva.

machine-labels = Etiquetas y fichas para los vasos
machine-labels-task =
    Recorta por las líneas de puntos. Pega cada etiqueta en un vaso y mete dentro sus fichas. Usa
    botones como piedras, y empieza con { $count }. Deja cada ficha que salga junto a su vaso hasta
    el final de la partida.
machine-labels-first = Empieza la máquina.
machine-labels-second = La máquina juega en segundo lugar.
machine-label = Piedras que quedan
machine-token = Quita
