### A sinuca.

pool-spin = Giro
pool-fine-aim = Mira fina
pool-lasso = Laço
pool-follow = Avanço
pool-draw = Recuo
pool-break-mark = Estouro
pool-too-soft = Muito fraco
pool-solids = Lisas
pool-stripes = Listradas
pool-either = Todas
pool-eight = Oito

pool-shot = Tacada { $number }
pool-par = Par { $number }
pool-shot-and-par = { $shot } · { $par }
pool-you = Você
pool-computer = Robô
pool-open-table = Mesa aberta
pool-winner = Campeão
pool-runner-up = Vice

trick-bank = Tabela
trick-hedge-first = Cerca antes
trick-knock-on = De carona
trick-two-in-one = Dois em um
trick-long = De longe

hint-aim = Arraste na grama para mirar
hint-aim-at-burrow = Arraste até uma toca acender
hint-shoot = Puxe a alavanca e solte
hint-pull-straight = Puxe reto para trás e solte
hint-break = Passe da marca para estourar
hint-wheel = Ajuste a mira com a rodinha
hint-spin = O giro guia a bola de feno
hint-spin-to-stay-out = O giro salva a bola de feno
hint-spin-dot = Suba ou desça o pontinho
hint-call = Sua toca é a do anel
hint-call-is-lit = Esta mira escolhe a toca acesa
hint-hurry = Segure: mais rápido
hint-keys = Esquerda e Direita miram, Cima puxa
hint-space = Espaço lança
hint-arrows = As setas movem, Enter confirma
hint-hand = Ponha a bola de feno onde quiser
hint-throw = Lace um dorminhoco
hint-tow = Arraste para um lugar melhor

foul-by-you = Falta sua
foul-by = { $name } fez falta
foul-because = { $foul }: { $reason }
foul-scratch = a bola de feno caiu
foul-nothing-hit = não acertou nada
foul-wrong-ball = tocou na bola errada
foul-no-cushion = nada tocou a cerca
foul-weak-break = estouro fraco
foul-in-your-hand = Você pode mover a bola de feno
foul-in-hand = { $name } pode mover a bola de feno
foul-lost-hay = A bola de feno caiu: uma tacada a mais

pool-trick-done = Que truque!
pool-you-break = Você começa
pool-breaks = { $name } começa
pool-your-turn = Sua vez
pool-turn = { $name } joga
pool-you-take-solids = As lisas são suas
pool-takes-solids = { $name } fica com as lisas
pool-you-take-stripes = As listradas são suas
pool-takes-stripes = { $name } fica com as listradas

pool-cleared = Boa noite!
pool-all-in = Todos na cama
pool-within-par =
    { $count ->
        [one] Em { $count } tacada
       *[other] Em até { $count } tacadas
    }
pool-trick = Truque: { $trick }
pool-shots =
    { $count ->
        [0] tacadas
        [one] tacada
       *[other] tacadas
    }
pool-shots-by =
    { $count ->
        [0] tacadas do { $name }
        [one] tacada do { $name }
       *[other] tacadas do { $name }
    }
pool-you-win = Vitória!
pool-you-sent-eight = Você levou a oito para casa
pool-sent-eight = { $name } levou a oito para casa
pool-your-eight-too-soon = Você derrubou a oito cedo demais
pool-eight-too-soon = { $name } derrubou a oito cedo demais
pool-your-foul-on-eight = Você fez falta na oito
pool-foul-on-eight = { $name } fez falta na oito
pool-your-wrong-burrow = Você errou de toca
pool-wrong-burrow = { $name } errou de toca
