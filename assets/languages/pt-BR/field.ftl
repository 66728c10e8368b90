### Uma rodada de laço e seus resultados.

field-mixed = Não misture!
field-more-loops = Mais { $count }!
field-not-now = Agora não!
field-frayed = Desfiou!
field-trampled = Pisão!
field-stolen = Roubou!
field-out-of-rope = Sem corda!
field-too-many = Muitos soltos!

field-quota-met = Meta batida!
field-feat-done = Missão feita!
field-great-haul = Que jogada!
field-grand-haul = Supertrevo!
field-golden-hour = Hora dourada!
field-regular-home = { $name } em casa!

goal-points =
    { $count ->
        [one] Faça { $count } ponto
       *[other] Faça { $count } pontos
    }
goal-orders =
    { $count ->
        [one] Complete { $count } cartão
       *[other] Complete { $count } cartões
    }
goal-reunite =
    { $count ->
        [one] Leve { $count } família para casa
       *[other] Leve { $count } famílias para casa
    }
goal-riddle =
    { $count ->
        [one] Leve todos em { $count } jogada
       *[other] Leve todos em { $count } jogadas
    }
goal-guard = Vigie o piquenique
goal-boss = Pegue o rei
goal-young-boss = Pegue o príncipe
goal-bring-home = Leve { $count } para casa
goal-guard-for =
    { $count ->
        [one] Vigie por { $count } segundo
       *[other] Vigie por { $count } segundos
    }
goal-quota = Meta: { $points }
goal-score = Faça { $points }
goal-so-far = { $goal } ({ $standing })

trial-chase = Lace quando ele parar
trial-escort = Lace os guardas antes
trial-lure = Atraia com um petisco
trial-coil = Dê várias voltas nele
trial-parade = Lace o desfile inteiro

left-hauls =
    { $count ->
        [0] Restam { $count } jogadas
        [one] Resta { $count } jogada
       *[other] Restam { $count } jogadas
    }
left-snacks =
    { $count ->
        [0] Restam { $count } lanches
        [one] Resta { $count } lanche
       *[other] Restam { $count } lanches
    }
left-seconds =
    { $count ->
        [0] Restam { $count } segundos
        [one] Resta { $count } segundo
       *[other] Restam { $count } segundos
    }
left-paid = { $left }: +{ $points }

feat-herd = { $count } num laço só
feat-combos =
    { $count ->
        [one] { $count } jogada de duas espécies
       *[other] { $count } jogadas de duas espécies
    }
feat-haul = { $count } numa jogada
feat-kinds =
    { $count ->
        [one] { $count } espécie numa jogada
       *[other] { $count } espécies numa jogada
    }
feat-streak =
    { $count ->
        [one] { $count } jogadona
       *[other] { $count } jogadonas seguidas
    }
feat-worth = Uma jogada de { $points }
feat-lured = { $count } com um petisco
feat-frozen = { $count } com o tempo parado
feat-catch = { $species } em casa ×{ $count }

ending-sundown = Pôr do sol!
ending-overrun = Correria!
ending-solved = Resolvido!
ending-out-of-hauls = Sem jogadas!
ending-picnic-saved = Piquenique salvo!
ending-picnic-gone = Comeram tudo!
ending-caught = Pegou!

results-passed = Em casa!
results-failed = Foi quase!
results-orders-filled = Cartões prontos!
results-reunited = Juntinhos!
results-drawn = Empate!
results-wins = { $name } venceu!
results-new-best = Recorde!
results-best = Recorde { $points }
results-feat-kept = Missão guardada até você passar
results-record = Recorde { $number }
results-next-rank = Próximo título: { $points }
player = Jogador { $number }

aid-longer-day = Dia mais longo
aid-more-snacks = Mais lanches
aid-extra-haul = Jogada extra
aid-slower-game = Mais devagar
aid-undo = Desligue em Ajustes

rank-1 = Abre-porteira
rank-2 = Carrega-balde
rank-3 = Ajudante
rank-4 = Tratador
rank-5 = Ás do laço
rank-6 = Tratador-chefe
rank-7 = Rei do rodeio
rank-8 = Lenda do zoo
