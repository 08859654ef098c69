privacy-heading = Ce que nous gardons sur toi
privacy-summary =
    Ici, tu n’as pas besoin de compte. Il n’y a pas de publicité, et ce serveur n’envoie rien sur
    toi à personne d’autre.

privacy-browser = Dans ton navigateur
    .player =
        Un cookie contient un numéro tiré au hasard, pour que le serveur sache quelles parties sont
        à toi. Si tu ne fais que lire, il dure un jour. Dès que tu as joué, il
        dure { $days } jours après ton dernier coup.
    .players =
        Si tu ajoutes des joueurs, un autre cookie contient l’animal et le numéro de chacun. Les deux
        durent alors { $days } jours après le dernier coup joué ou le dernier changement
        de joueur. Toute personne qui utilise ce navigateur peut choisir n’importe lequel des joueurs.
    .marker = Un petit cookie l’accompagne. Il dit seulement que tu as joué ici.
    .language =
        Si tu choisis une langue, ou si un lien le fait, un cookie la retient { $days } jours.

privacy-server = Sur le serveur
    .saved =
        <p>Rien n’est enregistré tant que tu ne joues pas. Ensuite, ceci est enregistré avec ton
        numéro :</p>
        <ul>
        <li>tes parties, avec leurs coups et le moment où tu y as joué pour la dernière fois</li>
        <li>les noms que tu écris</li>
        <li>ton score, tes leçons, tes escaliers, tes énigmes et tes parties du jour</li>
        </ul>
        <p>Ton adresse IP n’est pas enregistrée. Si tu colles un message, seule la partie de Nim qu’il
        contient est enregistrée.</p>
        <p>La personne qui gère ce serveur peut lire ce qui est enregistré. Elle garde peut-être
        aussi des sauvegardes et une liste des visites.</p>

privacy-time = Combien de temps
    .kept = Ce qui est enregistré reste jusqu’à ce que tu le supprimes.
    .forgotten =
        { $days ->
            [one] Si tu ne joues pas pendant un jour, ce qui est enregistré est supprimé.
           *[other] Si tu ne joues pas pendant { $days } jours, ce qui est enregistré est supprimé.
        }
    .delete =
        Tu peux tout supprimer maintenant. Fais-le dans ce navigateur, car lui seul a ton numéro.
