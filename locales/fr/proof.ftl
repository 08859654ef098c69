### The proof. A picture follows most of these messages. Every step must stay exact.

proof-title = La preuve
proof-heading = Pourquoi l’astuce marche toujours

proof-claim =
    <p>Un <b>piège</b> est une position où tu perds, si c’est ton tour et que l’autre joueur ne fait
      aucune erreur. Cette page trouve tous les pièges, preuve à l’appui. Elle commence par <b>« La
      dernière gagne »</b> : celui qui prend la dernière pierre gagne.</p>
    <h2>L’astuce</h2>
    <p>Découpe chaque tas en <b>paquets</b> de 1, 2, 4, 8 et ainsi de suite. Fais le plus grand
      paquet possible, puis continue. Un tas n’a jamais deux paquets pareils, car ils en auraient
      formé un plus grand. Il n’y a pas d’autre façon de découper un tas en paquets tous
      différents : ensemble, les petits paquets font toujours moins que le plus grand possible,
      qu’il faut donc utiliser.</p>
    <p>Compte maintenant les paquets de 1 sur tout le plateau, puis ceux de 2, et ainsi de suite.
      Quand un compte est pair, chacun de ces paquets a un <b>jumeau</b>. Quand il est impair, l’un
      d’eux est <b>seul</b>.</p>
    <p class="note"><b>Avec « La dernière gagne », les pièges sont exactement les positions où aucun
      paquet n’est seul.</b></p>

proof-step-one =
    <h2>Étape 1 : si aucun paquet n’est seul, chaque coup en laisse un tout seul</h2>
    <p>Au départ, aucun paquet n’est seul : tous les comptes sont pairs. Un coup ne change qu’un
      tas. Ce tas a maintenant moins de pierres, donc ses paquets ne peuvent pas être les mêmes
      qu’avant : un paquet a disparu ou est apparu.</p>
    <p>Un tas n’a jamais deux paquets pareils, donc le compte de ces paquets-là change d’exactement
      un. Il était pair, il est maintenant impair. Un paquet est seul.</p>
proof-step-one-before = Des tas de 2, 4 et 6. Aucun paquet n’est seul.
proof-step-one-after =
    Prends 3 pierres dans le tas C. Un 4 a disparu et un 1 est apparu, donc un 4 et un 1 sont seuls.

proof-step-two =
    <h2>Étape 2 : on peut toujours réparer cela</h2>
    <p>Au départ, il y a des paquets seuls. Trouve le plus grand d’entre eux. Son compte est impair,
      donc au moins un tas a ce paquet. Change ce tas ainsi :</p>
    <ol>
      <li>Garde ses paquets plus grands. Leurs comptes sont déjà pairs.</li>
      <li>Retire ce paquet. Son compte devient pair.</li>
      <li>Cache le tas, et regarde quels paquets plus petits sont seuls dans les autres tas. Donne à
        chacun un jumeau dans ce tas, et n’y garde aucun autre petit paquet. Ces comptes deviennent
        pairs aussi.</li>
    </ol>
    <p>Plus aucun paquet n’est seul. Mais est-ce un vrai coup ? Oui, car un paquet fait plus que
      tous les paquets plus petits réunis : 8, c’est plus que 4 + 2 + 1. (Ajoute 1 aux plus petits,
      et le total double jusqu’à ce paquet : 1 + 1 = 2, 2 + 2 = 4, 4 + 4 = 8.) Le tas a donc moins
      de pierres qu’avant, et il te suffit de prendre la différence.</p>
proof-step-two-before = Des tas de 2, 9 et 12. Le plus grand paquet seul est le 4 du tas C.
proof-step-two-after =
    Le tas C garde son 8, perd son 4, et forme un 2 et un 1. Cela fait 11 : prends donc 1 pierre.

proof-step-three =
    <h2>Étape 3 : la dernière pierre est à toi</h2>
    <p>Disons que tu ne laisses aucun paquet seul. D’après l’étape 1, l’autre joueur est obligé de
      laisser un paquet seul, donc de laisser des pierres. D’après l’étape 2, tu peux réparer cela.
      Et ainsi de suite.</p>
    <p>Chaque coup enlève des pierres, donc elles finissent par s’épuiser. L’autre joueur ne vide
      jamais le plateau : c’est donc toi qui le vides. Tu gagnes.</p>
    <p>Une position sans paquet seul est donc un piège. Aucune autre n’en est un, car l’étape 2 y
      donne un coup qui laisse un piège à l’autre joueur. Voilà toute la preuve.</p>

proof-names =
    <h2>Les mots des mathématiciens</h2>
    <p>Découper un nombre en paquets, c’est l’écrire en <b>binaire</b> : 13, c’est 8 + 4 + 1, soit
      1101. Le total des paquets seuls est la <b>somme de Nim</b>, qu’on appelle XOR en
      programmation. Un piège s’appelle une P-position. Les P-positions sont donc celles dont la
      somme de Nim vaut 0, comme Charles Bouton l’a prouvé en 1901. Voici <a href="{ $url }">un
      tableau des sommes de Nim</a>.</p>

proof-lose-last =
    <h2>Quand la dernière pierre fait perdre</h2>
    <p>Disons qu’un tas est <b>grand</b> s’il a plus d’une pierre. Il y a trois cas.</p>
    <ol>
      <li><b>Aucun grand tas.</b> Les joueurs prennent une pierre chacun leur tour. C’est donc un
        piège si le nombre de pierres est impair, et seulement dans ce cas.</li>
      <li><b>Un seul grand tas.</b> Ce n’est jamais un piège. Réduis ce tas à 1 ou à 0 : l’un de ces
        deux coups laisse un nombre impair de pierres isolées.</li>
      <li><b>Au moins deux grands tas.</b> Comme avant, c’est un piège si aucun paquet n’est seul,
        et seulement dans ce cas.</li>
    </ol>
    <p>Pourquoi le cas 3 est-il vrai ? Un coup ne change qu’un tas, donc les grands tas
      disparaissent un par un. Quand il n’y a qu’un grand tas, son plus grand paquet est toujours
      seul. Donc, si tu pars d’au moins deux grands tas et que tu ne laisses aucun paquet seul, il
      reste au moins deux grands tas. L’étape 2 te permet de le faire dès qu’un paquet est seul, et
      l’étape 1 dit que l’autre joueur ne le peut pas ensuite.</p>
    <p>Il vient forcément un moment où il ne reste qu’un grand tas. Ce n’est pas toi qui as laissé
      cette position : c’est donc ton tour, et tu gagnes d’après le cas 2. Ainsi, celui qui ne
      laisse aucun paquet seul gagne, et c’est le cas 3.</p>
proof-lose-last-before = Seul le tas C est grand. Son 4 ne peut pas avoir de jumeau.
proof-lose-last-after = Réduis-le à 1. Trois pierres isolées sont un piège.

proof-values =
    <h2>D’autres règles : les valeurs</h2>
    <p>Revenons à « La dernière gagne ». Disons qu’on ne peut prendre que certaines quantités, comme
      1, 3 ou 4, et que celui qui ne peut plus jouer perd. Donne à chaque tas une <b>valeur</b>, en
      commençant par le plus petit. Regarde les valeurs des tas qu’on atteint en un coup. Compte à
      partir de 0 : le premier nombre qui n’en fait pas partie est la valeur.</p>
proof-values-example =
    On prend 1, 3 ou 4. À partir de 6, un coup laisse 5, 3 ou 2, dont les valeurs sont 3, 1 et 0.
    Donc 6 a la valeur 2.
proof-values-work =
    <p>On en tire aussitôt deux choses. <b>Chaque coup change la valeur d’un tas.</b> Et <b>toute
      valeur plus petite peut être atteinte en un coup.</b> C’est tout ce que les étapes 1 et 2
      avaient besoin de savoir sur un tas.</p>
    <p>Découpe donc les valeurs en paquets. Si aucun n’est seul, tout coup fait monter ou baisser
      une valeur, et laisse un paquet seul, comme à l’étape 1. S’il y a des paquets seuls, l’étape 2
      donne une valeur plus petite pour un des tas, et un coup permet de l’atteindre.</p>
    <p>Une fois que tu n’as laissé aucun paquet seul, tu as donc une réponse à chaque coup. Chaque
      coup retire des pierres, donc les coups s’épuisent, et c’est l’autre joueur qui se retrouve
      bloqué.</p>
    <p class="note"><b>Avec « La dernière gagne », les pièges sont exactement les positions où aucun
      paquet des valeurs n’est seul.</b></p>
    <p>Roland Sprague (1935) et Patrick Grundy (1939) l’ont découvert chacun de leur côté, et les
      valeurs sont souvent appelées valeurs de Grundy.</p>
    <p>Avec une limite de prise, dispose un tas en rangées qui ont une pierre de plus que la limite.
      Un coup peut laisser n’importe quel nombre plus petit de pierres en trop, et jamais le même
      nombre. La valeur d’un tas est donc son nombre de pierres en trop.</p>
    <p>Regarde <a href="{ $chart-url }">d’autres valeurs dans un tableau</a>, ou découvre tout cela
      par toi-même dans <a href="{ $course-url }">le parcours « Pourquoi ça marche »</a>.</p>
