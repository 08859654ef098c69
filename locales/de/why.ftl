### Why a position is won or lost.

why-rounds =
    Pro Zug nimmt man höchstens { $most }. Was eine Seite auch von einem Haufen nimmt, die andere kann
    es auf { $round } ergänzen. Volle Runden zu { $round } heben sich auf, und von jedem Haufen zählt
    nur der Rest.
why-one-left-over = Ist der Rest 1, zählt der Haufen wie ein Einzelstein.

why-lone-heap =
    { $ending ->
       *[normal]
            Bei „Letzter gewinnt“ siegst du also, wenn du immer ein Vielfaches von { $round } übrig
            lässt.
        [misere]
            Bei „Letzter verliert“ siegst du also, wenn du immer einen Stein mehr als ein Vielfaches
            von { $round } übrig lässt.
    }
why-lone-heap-won = Wer am Zug ist, kann das tun.
why-lone-heap-lost = Wer am Zug ist, hat genau das vor sich.

why-singles = Kein Haufen hat mehr als einen Stein, also geht es nur um gerade oder ungerade.
why-singles-counted =
    Kein Haufen hat mehr als 1 als Rest, also geht es nur um gerade oder ungerade.
why-singles-aim =
    { $ending ->
       *[normal]
            Bei „Letzter gewinnt“ siegst du, wenn du eine gerade Zahl von Einzelsteinen übrig lässt.
        [misere]
            Bei „Letzter verliert“ siegst du, wenn du eine ungerade Zahl von Einzelsteinen übrig lässt.
    }
why-singles-lost =
    { $count ->
        [0] Wer am Zug ist, hat genau das vor sich: null, und null ist gerade.
       *[other] Wer am Zug ist, hat genau das vor sich: { $count }.
    }
why-singles-won = Wer am Zug ist, hat { $count } vor sich und nimmt einen.
why-singles-none-yet =
    Noch gibt es keinen, aber nimmt man { $most } von irgendeinem Haufen, entsteht einer.

why-only-heap = Nur ein Haufen hat noch Steine, und wer am Zug ist, kann sie alle nehmen.
why-only-heap-counted =
    Nur ein Haufen hat einen Rest, und wer am Zug ist, kann diesen Rest ganz nehmen.
why-one-big-heap =
    { $count ->
        [0] Nur ein Haufen hat mehr als einen Stein.
        [one] Nur ein Haufen hat mehr als einen Stein, dazu kommt { $count } Einzelstein.
       *[other] Nur ein Haufen hat mehr als einen Stein, dazu kommen { $count } Einzelsteine.
    }
why-one-big-heap-counted =
    { $count ->
        [0] Nur ein Haufen hat mehr als 1 als Rest.
        [one] Nur ein Haufen hat mehr als 1 als Rest, dazu kommt { $count } Einzelstein.
       *[other] Nur ein Haufen hat mehr als 1 als Rest, dazu kommen { $count } Einzelsteine.
    }
why-cut-it-down =
    { $ending ->
       *[normal]
            Wer am Zug ist, kann von diesem Haufen einen Stein oder keinen übrig lassen, sodass eine
            gerade Zahl von Einzelsteinen bleibt. Bei „Letzter gewinnt“ bringt das den Sieg.
        [misere]
            Wer am Zug ist, kann von diesem Haufen einen Stein oder keinen übrig lassen, sodass eine
            ungerade Zahl von Einzelsteinen bleibt. Bei „Letzter verliert“ bringt das den Sieg.
    }

why-twins = Jeder Haufen hat einen gleich großen Partner, also hat jeder Zug eine Antwort.
why-twins-reply =
    { $ending ->
       *[normal] Die Gegenseite gleicht das Paar wieder an und bekommt so den letzten Stein.
        [misere]
            Bleibt nur ein großer Haufen, lässt die Gegenseite eine ungerade Zahl von Einzelsteinen
            übrig. Bis dahin gleicht sie das Paar wieder an.
    }
why-one-two-three =
    { $ending ->
       *[normal]
            Haufen mit 1, 2 und 3 sind eine Falle. Was man auch nimmt, die Gegenseite kann genau zwei
            gleiche Haufen übrig lassen und dann jeden Zug nachmachen.
        [misere]
            Haufen mit 1, 2 und 3 sind eine Falle. Was man auch nimmt, die Gegenseite kann zwei Haufen
            mit je 2 oder eine ungerade Zahl von Einzelsteinen übrig lassen.
    }
why-trap =
    { $position } ist eine Falle, wie 1, 2 und 3. Was man auch nimmt, die Gegenseite kann eine
    kleinere Falle stellen oder einfacher gewinnen, etwa mit zwei gleichen Haufen.
why-paired =
    Zerlege jeden Haufen in Gruppen wie 8, 4, 2 und 1, die größte zuerst. Jede Gruppe hat einen
    Partner, und jeder Zug zerstört ein Paar.
why-paired-reply =
    { $ending ->
       *[normal] Die Gegenseite ordnet alles wieder paarweise und bekommt so den letzten Stein.
        [misere]
            Bleibt nur ein großer Haufen, lässt die Gegenseite eine ungerade Zahl von Einzelsteinen
            übrig. Bis dahin ordnet sie alles wieder paarweise.
    }

why-unpaired =
    Zerlege jeden Haufen in Gruppen wie 8, 4, 2 und 1, die größte zuerst. Hier gehen { $sizes } nicht
    paarweise auf. Ein Haufen mit der größten Gruppe ohne Partner kann das in Ordnung bringen.
why-size = die { $size }er

why-needs-no-groups =
    Damit alles paarweise aufgeht, braucht Haufen { $heap } keine Gruppe, also nimm { $amount }.
why-needs-one-group =
    Damit alles paarweise aufgeht, braucht Haufen { $heap } nur { $size }, also nimm { $amount }.
why-needs-groups =
    Damit alles paarweise aufgeht, braucht Haufen { $heap } genau { $sum }, also nimm { $amount }.
why-until-the-endgame =
    Bilde bei „Letzter verliert“ nur so lange Paare, bis ein einziger großer Haufen bleibt. Lass dann
    eine ungerade Zahl von Einzelsteinen übrig.

why-no-shortcut =
    Für „Letzter verliert“ mit bestimmten Anzahlen gibt es keine Abkürzung, also wird jede kleinere
    Stellung durchprobiert.
why-work-up =
    { $ending ->
       *[normal]
            Geh vom Ende aus: Wer nicht ziehen kann, hat verloren. Eine Stellung ist eine
            Gewinnstellung, wenn mindestens ein Zug zu einer Verluststellung führt, und eine
            Verluststellung, wenn jeder Zug zu einer Gewinnstellung führt.
        [misere]
            Geh vom Ende aus: Wer nicht ziehen kann, hat gewonnen. Jede andere Stellung ist eine
            Gewinnstellung, wenn mindestens ein Zug zu einer Verluststellung führt, und eine
            Verluststellung, wenn jeder Zug zu einer Gewinnstellung führt.
    }
why-lost-heaps = Verluststellungen bis { $size }: Haufen der Größe { $sizes }.
why-leaves-lost =
    { $heap ->
        [only] Nimmt man { $amount }, bleibt die Verluststellung { $position }.
       *[other] Nimmt man { $amount } von Haufen { $heap }, bleibt die Verluststellung { $position }.
    }
why-all-leave-won = Von hier führt jeder Zug zu einer Gewinnstellung für die Gegenseite.

why-values =
    Sind nur bestimmte Anzahlen erlaubt, zählt nicht die Größe eines Haufens, sondern sein Wert. Ein
    Haufen ohne möglichen Zug hat den Wert 0. Jeder andere hat den kleinsten Wert, auf den ihn kein
    einzelner Zug bringen kann. Die Tabelle zeigt für jeden Haufen Größe → Wert, wo sich beide
    unterscheiden.
why-values-split = Zerlege jeden Wert in Gruppen wie 4, 2 und 1, die größte zuerst.
why-values-paired =
    Jede Gruppe hat einen Partner. Jeder Zug ändert einen Wert und zerstört damit ein Paar.
why-values-unpaired =
    Mindestens eine Gruppe ist ohne Partner. Nimmt man { $amount } von Haufen { $heap }, hat er die
    Größe { $size } und den Wert { $value }. Dann gehen alle paarweise auf.

groups-heading = Die Haufen in Gruppen
groups-caption =
    Binär steht 1 für eine Gruppe und 0 für keine. Die Nim-Summe addiert die Größen ohne Partner.
groups-caption-endgame = Die Haufen in Gruppen. In diesem Endspiel entscheiden nicht die Paare.
groups-heap = Haufen
groups-size = { $size }er
groups-binary = Binär
groups-nim-sum = Nim-Summe { $sum }
groups-odd = übrig
groups-paired = paarig

drawn-groups-now = Jetzt
drawn-groups-now-paired = Alles paarig: Jeder Zug von dir zerstört ein Paar
drawn-groups-then = Dann
drawn-groups-paired = { $size }er paarig
drawn-groups-odd = { $size }er übrig
drawn-groups-heap = Haufen { $heap } ist { $sum }.
drawn-groups-some-odd = Ohne Partner: { $sizes }.
drawn-groups-all-paired = Jede Gruppe hat einen Partner.
drawn-groups-stone = Nimm { $amount } von Haufen { $heap }, dann bleibt { $sum }. { $verdict }
