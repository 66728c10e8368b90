### German: pool.

pool-spin = Drall
pool-fine-aim = Fein zielen
pool-lasso = Lasso
pool-follow = Vor
pool-draw = Rück
pool-break-mark = Anstoß
pool-too-soft = Fester!
pool-solids = Volle
pool-stripes = Halbe
pool-either = Egal
pool-eight = Acht

pool-shot = Stoß { $number }
pool-par = Ziel { $number }
pool-shot-and-par = { $shot } · { $par }
pool-you = Du
pool-computer = Computer
pool-open-table = Freie Wahl
pool-winner = Sieg
pool-runner-up = Platz 2

trick-bank = Abpraller
trick-hedge-first = Hecke zuerst
trick-knock-on = Stupskette
trick-two-in-one = Doppeltreffer
trick-long = Langer Stoß

hint-aim = Zieh zum Zielen übers Gras
hint-aim-at-burrow = Zieh, bis ein Bau leuchtet
hint-shoot = Zieh am Griff und lass los
hint-pull-straight = Zieh zum Stoßen gerade zurück
hint-break = Zieh zum Anstoß über die Marke
hint-wheel = Dreh am Rad, um fein zu zielen
hint-spin = Drall lenkt den Heuball
hint-spin-to-stay-out = Drall kann den Heuball retten
hint-spin-dot = Zieh den Punkt rauf oder runter
hint-call = Du sagst den Bau mit Ring an
hint-call-is-lit = So sagst du den leuchtenden Bau an
hint-hurry = Halten spult vor
hint-keys = Links/Rechts zielt, Hoch spannt
hint-space = Leertaste stößt
hint-arrows = Pfeile bewegen, Enter bestätigt
hint-hand = Zieh den Heuball, wohin du willst
hint-throw = Umkreise eine Schlafmütze
hint-tow = Zieh sie an einen besseren Platz

foul-by-you = Dein Foul
foul-by = Foul von { $name }
foul-because = { $foul }: { $reason }
foul-scratch = Heuball weg
foul-nothing-hit = kein Treffer
foul-wrong-ball = falsche Kugel zuerst
foul-no-cushion = keine Hecke berührt
foul-weak-break = lahmer Anstoß
foul-in-your-hand = Du darfst den Heuball versetzen
foul-in-hand = { $name } darf den Heuball versetzen
foul-lost-hay = Heuball weg: kostet einen Stoß

pool-trick-done = Toller Trick!
pool-you-break = Du hast Anstoß
pool-breaks = { $name } hat Anstoß
pool-your-turn = Du bist dran
pool-turn = { $name } ist dran
pool-you-take-solids = Du hast die Vollen
pool-takes-solids = { $name } hat die Vollen
pool-you-take-stripes = Du hast die Halben
pool-takes-stripes = { $name } hat die Halben

pool-cleared = Gute Nacht!
pool-all-in = Alle im Bett
pool-within-par =
    { $count ->
        [one] Mit höchstens { $count } Stoß
       *[other] Mit höchstens { $count } Stößen
    }
pool-trick = Trick: { $trick }
pool-shots =
    { $count ->
        [one] Stoß
       *[other] Stöße
    }
pool-shots-by =
    { $count ->
        [one] Stoß von { $name }
       *[other] Stöße von { $name }
    }
pool-you-win = Gewonnen!
pool-you-sent-eight = Du hast die Acht versenkt
pool-sent-eight = { $name } hat die Acht versenkt
pool-your-eight-too-soon = Deine Acht fiel zu früh
pool-eight-too-soon = { $name } versenkte die Acht zu früh
pool-your-foul-on-eight = Dein Foul bei der Acht
pool-foul-on-eight = Foul von { $name } bei der Acht
pool-your-wrong-burrow = Du hast den falschen Bau erwischt
pool-wrong-burrow = { $name } traf den falschen Bau
