### French: a round of roping, and its results.

field-mixed = Pas pareils{"\u00A0"}!
field-more-loops = Encore { $count }{"\u00A0"}!
field-not-now = Attends{"\u00A0"}!
field-frayed = Coupée{"\u00A0"}!
field-trampled = Boum{"\u00A0"}!
field-stolen = Chipé{"\u00A0"}!
field-out-of-rope = Plus de corde{"\u00A0"}!
field-too-many = Trop d’animaux{"\u00A0"}!

field-quota-met = But atteint{"\u00A0"}!
field-feat-done = Défi réussi{"\u00A0"}!
field-great-haul = Belle prise{"\u00A0"}!
field-grand-haul = Super trèfle{"\u00A0"}!
field-golden-hour = Heure dorée{"\u00A0"}!
field-regular-home = { $name } est là{"\u00A0"}!

goal-points =
    { $count ->
        [one] Marque { $count } point
       *[other] Marque { $count } points
    }
goal-orders =
    { $count ->
        [one] Remplis { $count } carte
       *[other] Remplis { $count } cartes
    }
goal-reunite =
    { $count ->
        [one] Ramène { $count } famille
       *[other] Ramène { $count } familles
    }
goal-riddle =
    { $count ->
        [one] Tous au zoo en { $count } prise
       *[other] Tous au zoo en { $count } prises
    }
goal-guard = Garde le pique-nique
goal-boss = Attrape le roi
goal-young-boss = Attrape le prince
goal-bring-home = Ramènes-en { $count }
goal-guard-for =
    { $count ->
        [one] Tiens bon { $count } seconde
       *[other] Tiens bon { $count } secondes
    }
goal-quota = But{"\u00A0"}: { $points }
goal-score = Score{"\u00A0"}: { $points }
goal-so-far = { $goal } ({ $standing })

trial-chase = Entoure-le quand il s’arrête
trial-escort = Attrape d’abord ses gardes
trial-lure = Guide-le avec une pomme
trial-coil = Tourne autour de lui
trial-parade = Entoure tout le défilé

left-hauls =
    { $count ->
        [one] Reste { $count } prise
       *[other] Reste { $count } prises
    }
left-snacks =
    { $count ->
        [one] Reste { $count } goûter
       *[other] Reste { $count } goûters
    }
left-seconds =
    { $count ->
        [one] Reste { $count } seconde
       *[other] Reste { $count } secondes
    }
left-paid = { $left }{"\u00A0"}: +{ $points }

feat-herd = { $count } en une boucle
feat-combos =
    { $count ->
        [one] { $count } prise de deux espèces
       *[other] { $count } prises de deux espèces
    }
feat-haul = { $count } en une prise
feat-kinds =
    { $count ->
        [one] { $count } espèce en une prise
       *[other] { $count } espèces en une prise
    }
feat-streak =
    { $count ->
        [one] { $count } belle prise de suite
       *[other] { $count } belles prises de suite
    }
feat-worth = Une prise qui vaut { $points }
feat-lured = { $count } avec une pomme
feat-frozen = { $count } en temps figé
feat-catch = { $species } au zoo ×{ $count }

ending-sundown = Bonsoir{"\u00A0"}!
ending-overrun = Cavalcade{"\u00A0"}!
ending-solved = Résolu{"\u00A0"}!
ending-out-of-hauls = Plus de prises{"\u00A0"}!
ending-picnic-saved = Goûters sauvés{"\u00A0"}!
ending-picnic-gone = Tout est mangé{"\u00A0"}!
ending-caught = Attrapé{"\u00A0"}!

results-passed = Tous là{"\u00A0"}!
results-failed = Presque{"\u00A0"}!
results-orders-filled = Cartes remplies{"\u00A0"}!
results-reunited = Réunis{"\u00A0"}!
results-drawn = Égalité{"\u00A0"}!
results-wins = { $name } gagne{"\u00A0"}!
results-new-best = Record{"\u00A0"}!
results-best = Record { $points }
results-feat-kept = Défi gardé pour ta victoire
results-record = Record { $number }
results-next-rank = Prochain rang à { $points }
player = Joueur { $number }

aid-longer-day = Jour plus long
aid-more-snacks = Goûters en plus
aid-extra-haul = Prise en plus
aid-slower-game = Jeu plus lent
aid-undo = Modifiable dans Réglages

rank-1 = Portier
rank-2 = Porteur de seau
rank-3 = Aide d’écurie
rank-4 = Gardien
rank-5 = As du lasso
rank-6 = Gardien en chef
rank-7 = Grand meneur
rank-8 = Légende du zoo
