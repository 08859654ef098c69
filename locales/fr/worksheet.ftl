### A worksheet and its key.

worksheet-title = Fiche { $number } : { $level }, { $ending }
worksheet-heading = Jeu de Nim, fiche { $number } : { $level }
worksheet-level = Niveau
worksheet-number = Numéro de fiche
worksheet-submit = Afficher la fiche
worksheet-help =
    Imprime depuis ton navigateur : le corrigé sort sur une page à part. Le même lien donne toujours
    la même fiche. Pour les élèves, voici <a href="{ $url }">cette fiche sans le corrigé</a>.

worksheet-task =
    C’est ton tour. Prends autant de pierres que tu veux dans un seul tas, de façon à pouvoir gagner
    à coup sûr. Trois de ces positions sont des pièges, où aucun coup ne gagne : écris alors
    « piège ».
worksheet-task-restricted =
    C’est ton tour. Trouve un coup permis par la règle ci-dessus, de façon à pouvoir gagner à coup
    sûr. Trois de ces positions sont des pièges, où aucun coup ne gagne : écris alors « piège ».
worksheet-pupil-name = Nom
worksheet-blank = Prendre _____ dans le tas _____
    .one-heap = Prendre _____

worksheet-key = Corrigé de la fiche { $number } : { $level }, { $ending }
worksheet-solution = <a href="{ $url }">{ $position }</a> : prendre <b>{ $moves }</b>
worksheet-no-solution = <a href="{ $url }">{ $position }</a> : <b>piège</b>
