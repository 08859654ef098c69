### A worksheet and its key.

worksheet-title = Hoja de ejercicios { $number }: { $level }, { $ending }
worksheet-heading = Ejercicios de Nim, hoja { $number }: { $level }
worksheet-level = Dificultad
worksheet-number = Número de hoja
worksheet-submit = Mostrar la hoja
worksheet-help =
    Imprime desde el navegador: las soluciones salen en una página aparte. El mismo enlace da
    siempre la misma hoja. Para tus estudiantes, tienes
    <a href="{ $url }">esta hoja sin las soluciones</a>.

worksheet-task =
    Es tu turno. Quita las piedras que quieras de un solo montón, para asegurarte la victoria. Tres
    de estas posiciones son trampas, y ninguna jugada gana: escribe ahí «trampa».
worksheet-task-restricted =
    Es tu turno. Busca una jugada que cumpla la regla de arriba y te asegure la victoria. Tres de
    estas posiciones son trampas, y ninguna jugada gana: escribe ahí «trampa».
worksheet-pupil-name = Nombre
worksheet-blank = Quita _____ del montón _____
    .one-heap = Quita _____

worksheet-key = Soluciones de la hoja { $number }: { $level }, { $ending }
worksheet-solution = <a href="{ $url }">{ $position }</a>: quita <b>{ $moves }</b>
worksheet-no-solution = <a href="{ $url }">{ $position }</a>: <b>trampa</b>
