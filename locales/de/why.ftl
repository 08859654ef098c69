### Why a position is a trap, or how to leave one. Several of these stand in a row.

why-rows = Ein Zug nimmt höchstens { $most }, also kann der nächste immer auf { $row } ergänzen.
why-last-apart = Der letzte Stein verliert. Ohne ihn sind es { $count }.
why-extra =
    { $extra ->
        [0] Eine volle Reihe hat { $row }, also gibt es bei { $count } keine Extrasteine.
        [one]
            Eine volle Reihe hat { $row }, also gibt es bei { $count } genau { $extra } Extrastein.
       *[other]
            Eine volle Reihe hat { $row }, also gibt es bei { $count } genau { $extra } Extrasteine.
    }
why-take-extra =
    { $ending ->
       *[normal] Nimm { $amount }. So lässt du { $left } übrig, und das ist eine Falle.
        [misere]
            Nimm { $amount }. Zusammen mit dem letzten Stein lässt du { $left } übrig, und das ist eine
            Falle.
    }
why-only-rows = Jeder Zug fängt eine Reihe an, und der nächste kann sie leer räumen.
why-rows-do-not-matter = Volle { $row }er-Reihen zählen also nicht.
why-extras = Die Extrasteine je Haufen: { $extras }.

why-only-heap =
    { $ending ->
       *[normal] Nur ein Haufen ist übrig. Nimm { $amount }, dann hast du den letzten Stein.
        [misere] Nur ein Haufen ist übrig. Nimm { $amount }, dann bleibt nur der letzte Stein.
    }
why-singles =
    { $counting ->
       *[stones] Es gibt nur noch Einzelsteine, und zwar { $count }.
        [extra] Kein Haufen hat mehr als einen Extrastein, und zusammen haben sie { $count }.
    }
why-one-big-heap =
    { $counting ->
       *[stones] Nur Haufen { $heap } hat mehr als einen Stein.
        [extra] Nur Haufen { $heap } hat mehr als einen Extrastein.
    }
why-singles-aim =
    { $ending ->
       *[normal] Bei „Letzter gewinnt“ ist eine gerade Zahl von Einzelsteinen eine Falle.
        [misere] Bei „Letzter verliert“ ist eine ungerade Zahl von Einzelsteinen eine Falle.
    }
why-single-extras-aim =
    Bei „Letzter verliert“ ist eine ungerade Zahl von Haufen mit je einem Extrastein eine Falle.
why-take-to-singles =
    { $heap ->
        [only] Nimm { $amount }, dann gibt es { $count } davon.
       *[other] Nimm { $amount } von Haufen { $heap }, dann gibt es { $count } davon.
    }
why-until-the-end =
    { $counting ->
       *[stones]
            Bei „Letzter verliert“ gilt das nur, bis genau ein Haufen mehr als einen Stein hat. Lass
            dann eine ungerade Zahl von Einzelsteinen übrig.
        [extra]
            Bei „Letzter verliert“ gilt das nur, bis genau ein Haufen mehr als einen Extrastein hat.
            Lass dann eine ungerade Zahl von Haufen mit je einem Extrastein übrig.
    }

why-twins =
    { $counting ->
       *[stones] Die Haufen bilden gleiche Paare. Jeden Zug kann der nächste nachmachen.
        [extra] Die Extrasteine bilden gleiche Paare. Jeden Zug kann der nächste reparieren.
    }
why-two-twos =
    Zwei Haufen mit je 2 sind eine Falle. Nach jedem Zug kann der nächste genau einen Stein übrig
    lassen.
why-one-two-three =
    { $ending ->
       *[normal]
            Haufen mit 1, 2 und 3 sind eine Falle. Nach jedem Zug kann der nächste genau zwei
            gleiche Haufen übrig lassen.
        [misere]
            Haufen mit 1, 2 und 3 sind eine Falle. Nach jedem Zug kann der nächste zwei Haufen mit 2
            oder eine ungerade Zahl von Einzelsteinen lassen.
    }
why-trap =
    { $position } ist eine Falle, wie 1, 2 und 3. Nach jedem Zug kann der nächste eine kleinere
    Falle stellen.

why-split =
    { $counting ->
       *[stones] Zerlege jeden Haufen in Gruppen zu 1, 2, 4, 8 …, die größte zuerst.
        [extra] Zerlege die Extrasteine jedes Haufens in Gruppen zu 1, 2, 4, 8 …, die größte zuerst.
        [values] Zerlege die Werte in Gruppen zu 1, 2, 4, 8 …, die größte zuerst.
    }
why-alone =
    { $count ->
        [one] Eine Gruppe ist allein: { $groups }.
       *[other] Diese Gruppen sind allein: { $groups }.
    }
why-none-alone = Keine Gruppe ist allein.
why-no-way-out = Jeder Zug lässt eine Gruppe allein, und der nächste kann das reparieren.
why-take-alone = Haufen { $heap } hat so eine Gruppe, also nimm { $amount }.
why-cover =
    { $needed ->
        [0] Deckst du Haufen { $heap } ab, ist keine Gruppe allein.
       *[other]
            Decke Haufen { $heap } ab und suche die Partner neu. Was dann allein ist, ergibt
            zusammen { $needed }.
    }
why-mend =
    { $counting ->
       *[stones] Nimm also { $amount } und lass { $left } übrig.
        [extra] Nimm also { $amount } und lass { $left } übrig, davon { $needed } extra.
        [values] Nimm also { $amount } und lass { $left } übrig. Das hat den Wert { $needed }.
    }
why-mended = Danach ist keine Gruppe allein.

why-work-backwards =
    { $ending ->
       *[normal]
            Denke vom Ende aus rückwärts. Eine Stellung ist eine Falle, wenn von ihr kein Zug zu
            einer Falle führt.
        [misere]
            Denke vom Ende aus rückwärts: Wer nicht ziehen kann, hat gewonnen. Jede andere Stellung
            ist eine Falle, wenn von ihr kein Zug zu einer Falle führt.
    }
why-traps = Bis { $count } liegen die Fallen bei { $traps }.
why-leaves-trap =
    { $heap ->
        [only] Nimmt man { $amount }, kommt man zu { $position }, und das ist eine Falle.
       *[other]
            Nimmt man { $amount } von Haufen { $heap }, kommt man zu { $position }, und das ist eine
            Falle.
    }
why-so-no-trap = Also ist { $count } keine Falle.
why-moves-from = Von { $count } führt ein Zug zu { $lefts }.
why-so-trap =
    { $moves ->
        [one] Das ist keine Falle, also ist { $count } eine Falle.
       *[other] Nichts davon ist eine Falle, also ist { $count } eine Falle.
    }
why-leaves-no-trap = Von hier führt kein Zug zu einer Falle, also ist das hier eine Falle.

why-values =
    Bei dieser Regel hat jeder Haufen einen Wert und wirkt wie so viele Steine im gewöhnlichen Nim.
why-values-are = Die Werte sind { $values }.
why-value-found =
    { $moves ->
        [one]
            Das hat den Wert { $values }. Die erste Zahl, die fehlt, ist { $value }. Das ist also
            hier der Wert.
       *[other]
            Diese Zahlen haben die Werte { $values }. Die erste Zahl, die fehlt, ist { $value }. Das
            ist also hier der Wert.
    }
why-value-of-stuck = Bei { $count } gibt es keinen Zug, also ist der Wert 0.

groups-heading = Die Haufen in Gruppen
groups-caption =
    Binär steht 1 für eine Gruppe und 0 für keine. Die Nim-Summe addiert die Gruppen, die allein
    sind.
groups-heap = Haufen
groups-size = { $size }er
groups-binary = Binär
groups-nim-sum = Nim-Summe { $sum }
groups-one-alone = eine allein
groups-none-alone = keine allein

drawn-groups-now = Jetzt
drawn-groups-then = Dann
drawn-groups-alone = { $group }: allein
drawn-groups-trap = Keine Gruppe allein: Du sitzt in der Falle
drawn-groups-stopped = Gruppen helfen nicht mehr. Zähle die Einzelsteine.
drawn-groups-heap =
    { $heap ->
        [only] Der Haufen ist <bdi dir="ltr">{ $sum }</bdi>.
       *[other] Haufen { $heap } ist <bdi dir="ltr">{ $sum }</bdi>.
    }
drawn-groups-stone = Nimm { $amount } von Haufen { $heap }, dann bleibt { $sum }. { $verdict }

drawn-rows =
    { $heap ->
        [only] Volle { $row }er-Reihen: { $rows }. Extrasteine: { $extra }.
       *[other] Haufen { $heap }. Volle { $row }er-Reihen: { $rows }. Extrasteine: { $extra }.
    }
drawn-marked-stone = Darunter liegt der markierte Stein.
drawn-value = Wert { $value }
drawn-extra = { $extra } extra

small-chart-traps = Steine im Haufen. ✕ ist eine Falle, · ist keine.
small-chart-values = Steine im Haufen, darunter sein Wert
small-chart-trap = Falle
small-chart-no-trap = keine Falle
