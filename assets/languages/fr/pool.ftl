### French: pool.

pool-spin = Effet
pool-fine-aim = Visée fine
pool-lasso = Lasso
pool-follow = Avance
pool-draw = Recul
pool-break-mark = Casse
pool-too-soft = Trop doux
pool-solids = Pleines
pool-stripes = Rayées
pool-either = Au choix
pool-eight = La 8

pool-shot = Coup { $number }
pool-par = Idéal { $number }
pool-shot-and-par = { $shot } · { $par }
pool-you = Toi
pool-computer = Robot
pool-open-table = Table ouverte
pool-winner = Victoire
pool-runner-up = Deuxième

trick-bank = Rebond
trick-hedge-first = Haie d’abord
trick-knock-on = Ricochet
trick-two-in-one = Deux en un
trick-long = De loin

hint-aim = Glisse sur l’herbe pour viser
hint-aim-at-burrow = Glisse pour allumer un terrier
hint-shoot = Tire la poignée et lâche
hint-pull-straight = Tire tout droit en arrière
hint-break = Dépasse le repère pour casser
hint-wheel = Tourne la roue pour bien viser
hint-spin = L’effet guide la balle
hint-spin-to-stay-out = L’effet peut sauver la balle
hint-spin-dot = Monte ou descends le point
hint-call = Tu annonces le terrier entouré
hint-call-is-lit = Tu annonces le terrier allumé
hint-hurry = Appuie{"\u00A0"}: plus vite
hint-keys = Gauche/Droite{"\u00A0"}: viser, Haut{"\u00A0"}: tendre
hint-space = Espace{"\u00A0"}: tirer
hint-arrows = Flèches{"\u00A0"}: bouger, Entrée{"\u00A0"}: finir
hint-hand = Place la balle où tu veux
hint-throw = Entoure un dormeur
hint-tow = Trouve-lui une meilleure place

foul-by-you = Faute
foul-by = Faute de { $name }
foul-because = { $foul }{"\u00A0"}: { $reason }
foul-scratch = balle tombée
foul-nothing-hit = rien touché
foul-wrong-ball = mauvaise boule
foul-no-cushion = aucune haie touchée
foul-weak-break = casse faible
foul-in-your-hand = Tu peux déplacer la balle
foul-in-hand = { $name } peut déplacer la balle
foul-lost-hay = Balle tombée{"\u00A0"}: un coup de pénalité

pool-trick-done = Défi réussi{"\u00A0"}!
pool-you-break = Tu commences
pool-breaks = { $name } commence
pool-your-turn = À toi
pool-turn = Au tour de { $name }
pool-you-take-solids = À toi les pleines
pool-takes-solids = { $name } a les pleines
pool-you-take-stripes = À toi les rayées
pool-takes-stripes = { $name } a les rayées

pool-cleared = Bonne nuit{"\u00A0"}!
pool-all-in = Tous au lit
pool-within-par =
    { $count ->
        [one] En { $count } coup au plus
       *[other] En { $count } coups au plus
    }
pool-trick = Défi{"\u00A0"}: { $trick }
pool-shots =
    { $count ->
        [one] coup
       *[other] coups
    }
pool-shots-by =
    { $count ->
        [one] coup de { $name }
       *[other] coups de { $name }
    }
pool-you-win = Gagné{"\u00A0"}!
pool-you-sent-eight = Tu as mis la 8 au lit
pool-sent-eight = { $name } a mis la 8 au lit
pool-your-eight-too-soon = Tu as rentré la 8 trop tôt
pool-eight-too-soon = { $name } a rentré la 8 trop tôt
pool-your-foul-on-eight = Tu as fait faute sur la 8
pool-foul-on-eight = { $name } a fait faute sur la 8
pool-your-wrong-burrow = Tu as pris le mauvais terrier
pool-wrong-burrow = { $name } a pris le mauvais terrier
