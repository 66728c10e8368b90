### German: a round of roping, and its results.

field-mixed = Eine Art!
field-more-loops = Noch { $count }!
field-not-now = Warte noch!
field-frayed = Ratsch!
field-trampled = Stampf!
field-stolen = Geklaut!
field-out-of-rope = Seil zu kurz!
field-too-many = Zu viele frei!

field-quota-met = Ziel erreicht!
field-feat-done = Bonus geholt!
field-great-haul = Toller Fang!
field-grand-haul = Glücksklee!
field-golden-hour = Goldene Stunde!
field-regular-home = { $name } ist daheim!

goal-points =
    { $count ->
        [one] Hol { $count } Punkt
       *[other] Hol { $count } Punkte
    }
goal-orders =
    { $count ->
        [one] Erfülle { $count } Auftrag
       *[other] Erfülle { $count } Aufträge
    }
goal-reunite =
    { $count ->
        [one] Bring { $count } Familie heim
       *[other] Bring { $count } Familien heim
    }
goal-riddle =
    { $count ->
        [one] Alle heim in { $count } Zug
       *[other] Alle heim in { $count } Zügen
    }
goal-guard = Bewach das Picknick
goal-boss = Fang den König
goal-young-boss = Fang den Prinzen
goal-bring-home = Bring { $count } heim
goal-guard-for =
    { $count ->
        [one] Halte { $count } Sekunde durch
       *[other] Halte { $count } Sekunden durch
    }
goal-quota = Ziel { $points }
goal-score = { $points } Punkte
goal-so-far = { $goal } ({ $standing })

trial-chase = Fang ihn, wenn er steht
trial-escort = Fang erst seine Wachen
trial-lure = Lock ihn mit einem Apfel
trial-coil = Umkreise ihn ganz oft
trial-parade = Fang die ganze Parade

left-hauls =
    { $count ->
        [one] { $count } Zug übrig
       *[other] { $count } Züge übrig
    }
left-snacks = { $count } Happen übrig
left-seconds =
    { $count ->
        [one] { $count } Sekunde übrig
       *[other] { $count } Sekunden übrig
    }
left-paid = { $left }: +{ $points }

feat-herd = { $count } in einem Ring
feat-combos =
    { $count ->
        [one] { $count } Fang mit zwei Arten
       *[other] { $count } Fänge mit zwei Arten
    }
feat-haul = { $count } in einem Fang
feat-kinds =
    { $count ->
        [one] { $count } Art in einem Fang
       *[other] { $count } Arten in einem Fang
    }
feat-streak =
    { $count ->
        [one] { $count } großer Fang in Folge
       *[other] { $count } große Fänge in Folge
    }
feat-worth = { $points } für einen Fang
feat-lured = { $count } an einem Apfel
feat-frozen = { $count } im Zeitstopp
feat-catch = { $species } daheim ×{ $count }

ending-sundown = Feierabend!
ending-overrun = Ansturm!
ending-solved = Gelöst!
ending-out-of-hauls = Kein Zug mehr!
ending-picnic-saved = Picknick gerettet!
ending-picnic-gone = Picknick futsch!
ending-caught = Gefangen!

results-passed = Alle daheim!
results-failed = Fast!
results-orders-filled = Aufträge erfüllt!
results-reunited = Vereint!
results-drawn = Gleichstand!
results-wins = { $name } gewinnt!
results-new-best = Rekord!
results-best = Rekord { $points }
results-feat-kept = Bonus zählt, sobald du gewinnst
results-record = Platz { $number }
results-next-rank = Nächster Rang ab { $points }
player = Spieler { $number }

aid-longer-day = Längerer Tag
aid-more-snacks = Mehr Happen
aid-extra-haul = Ein Zug mehr
aid-slower-game = Weniger Tempo
aid-undo = In den Optionen abschaltbar

rank-1 = Torwache
rank-2 = Eimerträger
rank-3 = Stallhilfe
rank-4 = Pfleger
rank-5 = Lasso-Ass
rank-6 = Chefpfleger
rank-7 = Herdenchef
rank-8 = Zoo-Legende
