### A game by message.

message-move-or-invite = Haz la primera jugada o envía el desafío de abajo.
message-tap-or-paste = Envía el texto; marca o pega su respuesta.
message-wait = Espera su jugada; luego márcala o pégala.
message-proposed =
    Si esta es su jugada, confírmala. La línea { $line } dice «<bdi>{ $quote }</bdi>».
message-or-use-the-board = También puedes marcar su jugada en el tablero de abajo.
message-known-start = Nada nuevo: ese mensaje muestra la posición inicial.
message-known-sent = Nada nuevo: muestra los montones tras tu propia jugada. Quizá lo enviaste tú.
message-known-played = Nada nuevo: esa jugada ya se hizo.
message-next-game = Siguiente partida en la que te toca
message-name-or-resign = Nombre o rendición
message-name = Nombre de tu rival

message-send-challenge = Envía este desafío
message-send-message = Envía este mensaje
message-send-help =
    El mensaje está en inglés. Haz clic o mantén pulsado para seleccionarlo todo. Este servidor no
    envía nada.
message-open-in-email = Abrir en el correo
message-plain-text = Solo texto
message-paste = Pega la respuesta
message-paste-if-any = Pega la respuesta, si llega
message-accept-resignation = Aceptar su rendición
message-read = Leer
message-for-another-game = Es para otra partida
message-as-new-game = Empezar con él una partida nueva

opponent-title = Tu rival
opponent-name = Su nombre
opponent-save = Guardar el nombre
opponent-resigning = Terminar antes de tiempo
    .help = Una rendición cuenta en el marcador. Se anula con Deshacer.
opponent-i-resign = Me rindo
opponent-they-resigned = Mi rival se rindió
