### A course’s climb. Its reasons are in why.ftl and quiz.ftl.

climb-title = Escalier : { $course }
climb-intro = Une bonne réponse te fait monter d’une marche. À la troisième erreur, c’est fini.
climb-start = Grimper

## Above the stairs.

climb-height = Hauteur { $height }
climb-lives = Vies : { $lives }.
climb-best = Record { $height }

## A board.

climb-question = Coup gagnant ou piège ?
climb-trap = C’est un piège
climb-right-and-best = Bravo ! Nouveau record !
climb-make-equal =
    Rends les tas égaux : prends-en { $amount } dans le tas { $heap }. Cela laisse un piège.
climb-next = Suivant
climb-see-result = Ton résultat
climb-moved-on = Cette page était ancienne, donc rien n’a changé. Voici où tu en es.

## The result.

climb-result =
    { $height ->
        [0] Aucune marche cette fois
        [one] Tu as monté { $height } marche !
       *[other] Tu as monté { $height } marches !
    }
climb-new-best = Nouveau record !
climb-again = Grimper à nouveau
