### The daily game.

daily-title = Partie du jour
daily-of = Partie du jour, { $date }
daily-practice-of = Entraînement, { $date }
daily-shared-title = Nim, la partie du jour : premier ou second ?
daily-task =
    L’ordinateur ne se trompe jamais, mais choisis bien et tu peux le battre. Ton premier essai
    compte.
daily-practice = C’est un entraînement : il ne compte pas pour ta série.
daily-late = Ce jour est passé : sa partie ne compte pas pour ta série.
daily-ended = Ce jour est terminé, donc sa partie n’a pas commencé. Voici celle d’aujourd’hui.
daily-going = Ton premier essai est en cours
daily-go-on = Le continuer
daily-won = Tu as gagné au premier essai
daily-lost = Tu as perdu au premier essai
daily-given-up = Tu as abandonné ton premier essai
daily-see-result = Voir ton résultat
daily-copy-help = Un clic ou un appui long sélectionne tout. Ce texte ne dévoile rien.
daily-lesson = L’astuce pour cette partie est dans <a href="{ $url }">la leçon « { $title } »</a>.
daily-analysis =
    Aucune leçon n’a la règle de cette partie. <a href="{ $url }">Découvre qui gagne, et
    pourquoi</a>.

daily-result-title = Nim du jour { $date }
daily-result-won = Gagné au premier essai
daily-result-lost = L’ordinateur a gagné cette fois
daily-result-given-up = J’ai abandonné cette fois
daily-result-streak = Série : { $count }

daily-streak =
    { $count ->
        [0] Pas encore de série
        [one] Une série de { $count } jour
       *[other] Une série de { $count } jours
    }
daily-best-streak = Ta meilleure série : { $count }
daily-finish-yesterday =
    <a href="{ $url }">Termine la partie d’hier.</a> Si tu gagnes, elle compte encore pour ta série.
daily-streak-help =
    Ton essai commence quand tu choisis de jouer en premier ou en second. Commence le jour même et
    gagne : ta série s’allonge. Si tu commences plus tard, ta victoire reçoit (✓) et ne compte pas.
    La partie du lundi est la plus facile, celle du dimanche la plus difficile.
daily-learn = Tu découvres Nim ? <a href="{ $url }">Apprends d’abord à gagner</a>.
daily-next = La prochaine partie arrive dans { $hours } h { $minutes } min.
daily-today = La partie d’aujourd’hui
daily-day-won = { $date } : gagnée
daily-day-won-late = { $date } : gagnée un autre jour
daily-day-lost = { $date } : perdue
daily-day-given-up = { $date } : abandonnée
daily-day-going = { $date } : en cours

whole-date =
    { $day ->
        [1] { $weekday } 1er { $month } { $year }
       *[other] { $weekday } { $day } { $month } { $year }
    }
weekday =
    { $number ->
        [0] lundi
        [1] mardi
        [2] mercredi
        [3] jeudi
        [4] vendredi
        [5] samedi
       *[6] dimanche
    }
weekday-short =
    { $number ->
        [0] lun.
        [1] mar.
        [2] mer.
        [3] jeu.
        [4] ven.
        [5] sam.
       *[6] dim.
    }
month =
    { $number ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
