### Una ronda de lazo y sus resultados.

field-mixed = ¡No mezcles!
field-more-loops = ¡{ $count } más!
field-not-now = ¡Ahora no!
field-frayed = ¡Cortada!
field-trampled = ¡Plaf!
field-stolen = ¡Robado!
field-out-of-rope = ¡Sin cuerda!
field-too-many = ¡Muchos sueltos!

field-quota-met = ¡Meta lograda!
field-feat-done = ¡Reto logrado!
field-great-haul = ¡Qué jugada!
field-grand-haul = ¡Supertrébol!
field-golden-hour = ¡Hora dorada!
field-regular-home = ¡{ $name } en casa!

goal-points =
    { $count ->
        [one] Gana { $count } punto
       *[other] Gana { $count } puntos
    }
goal-orders =
    { $count ->
        [one] Llena { $count } tarjeta
       *[other] Llena { $count } tarjetas
    }
goal-reunite =
    { $count ->
        [one] Lleva { $count } familia a casa
       *[other] Lleva { $count } familias a casa
    }
goal-riddle =
    { $count ->
        [one] Todos a casa en { $count } jugada
       *[other] Todos a casa en { $count } jugadas
    }
goal-guard = Cuida el pícnic
goal-boss = Atrapa al rey
goal-young-boss = Atrapa al príncipe
goal-bring-home = Lleva { $count } a casa
goal-guard-for =
    { $count ->
        [one] Resiste { $count } segundo
       *[other] Resiste { $count } segundos
    }
goal-quota = Meta: { $points }
goal-score = Suma { $points }
goal-so-far = { $goal } ({ $standing })

trial-chase = Rodéalo cuando pare
trial-escort = Primero, sus guardias
trial-lure = Guíalo con un premio
trial-coil = Rodéalo una y otra vez
trial-parade = Rodea todo el desfile

left-hauls =
    { $count ->
        [one] Queda { $count } jugada
       *[other] Quedan { $count } jugadas
    }
left-snacks =
    { $count ->
        [one] Queda { $count } bocado
       *[other] Quedan { $count } bocados
    }
left-seconds =
    { $count ->
        [one] Queda { $count } segundo
       *[other] Quedan { $count } segundos
    }
left-paid = { $left }: +{ $points }

feat-herd = { $count } en un lazo
feat-combos =
    { $count ->
        [one] { $count } jugada de dos especies
       *[other] { $count } jugadas de dos especies
    }
feat-haul = { $count } en una jugada
feat-kinds =
    { $count ->
        [one] { $count } especie en una jugada
       *[other] { $count } especies en una jugada
    }
feat-streak =
    { $count ->
        [one] { $count } gran jugada
       *[other] { $count } grandes jugadas seguidas
    }
feat-worth = Una jugada de { $points }
feat-lured = { $count } con un premio
feat-frozen = { $count } con el reloj parado
feat-catch = { $species } a casa ×{ $count }

ending-sundown = ¡Atardecer!
ending-overrun = ¡Estampida!
ending-solved = ¡Logrado!
ending-out-of-hauls = ¡Sin jugadas!
ending-picnic-saved = ¡Pícnic a salvo!
ending-picnic-gone = ¡Adiós, pícnic!
ending-caught = ¡Atrapado!

results-passed = ¡En casa!
results-failed = ¡Casi, casi!
results-orders-filled = ¡Tarjetas llenas!
results-reunited = ¡Juntos!
results-drawn = ¡Empate!
results-wins = ¡Gana { $name }!
results-new-best = ¡Récord!
results-best = Récord { $points }
results-feat-kept = Reto guardado hasta que ganes
results-record = Récord { $number }
results-next-rank = Próximo rango: { $points }
player = Jugador { $number }

aid-longer-day = Día más largo
aid-more-snacks = Más bocados
aid-extra-haul = Jugada extra
aid-slower-game = Más despacio
aid-undo = Se quita en Ajustes

rank-1 = Abrepuertas
rank-2 = Cargabaldes
rank-3 = Ayudante
rank-4 = Cuidador
rank-5 = As del lazo
rank-6 = Cuidador jefe
rank-7 = Gran capataz
rank-8 = Leyenda viva
