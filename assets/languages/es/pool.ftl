### El billar.

pool-spin = Giro
pool-fine-aim = Precisión
pool-lasso = Lazo
pool-follow = Avance
pool-draw = Retro
pool-break-mark = Saque
pool-too-soft = Muy suave
pool-solids = Lisas
pool-stripes = Rayadas
pool-either = Todas
pool-eight = Ocho

pool-shot = Tiro { $number }
pool-par = Par { $number }
pool-shot-and-par = { $shot } · { $par }
pool-you = Tú
pool-computer = Robot
pool-open-table = Mesa abierta
pool-winner = Campeón
pool-runner-up = Subcampeón

trick-bank = De rebote
trick-hedge-first = Seto primero
trick-knock-on = En cadena
trick-two-in-one = Dos en uno
trick-long = Tiro largo

hint-aim = Arrastra el dedo para apuntar
hint-aim-at-burrow = Apunta hasta encender una cueva
hint-shoot = Desliza la palanca y suelta
hint-pull-straight = Estira recto hacia atrás
hint-break = Pasa la marca para sacar
hint-wheel = Afina el tiro con la rueda
hint-spin = El giro guía la bola de heno
hint-spin-to-stay-out = El giro salva la bola de heno
hint-spin-dot = Sube o baja el punto
hint-call = Tu cueva es la del aro
hint-call-is-lit = Así eliges la cueva encendida
hint-hurry = Mantén: más rápido
hint-keys = Izquierda/Derecha apunta, Arriba tensa
hint-space = Espacio lanza
hint-arrows = Mueve con flechas, fija con Enter
hint-hand = Pon la bola de heno donde quieras
hint-throw = Rodea a un dormilón con el lazo
hint-tow = Llévalo a un lugar mejor

foul-by-you = Falta tuya
foul-by = Falta de { $name }
foul-because = { $foul }: { $reason }
foul-scratch = bola de heno caída
foul-nothing-hit = no tocó nada
foul-wrong-ball = tocó antes otra bola
foul-no-cushion = nada tocó el seto
foul-weak-break = saque flojo
foul-in-your-hand = Puedes mover la bola de heno
foul-in-hand = { $name } puede mover la bola de heno
foul-lost-hay = Bola de heno caída: cuenta otro tiro

pool-trick-done = ¡Qué truco!
pool-you-break = Sacas tú
pool-breaks = Saca { $name }
pool-your-turn = Te toca
pool-turn = Juega { $name }
pool-you-take-solids = Vas con las lisas
pool-takes-solids = { $name } va con las lisas
pool-you-take-stripes = Vas con las rayadas
pool-takes-stripes = { $name } va con las rayadas

pool-cleared = ¡Buenas noches!
pool-all-in = Todos duermen
pool-within-par =
    { $count ->
        [one] En { $count } tiro
       *[other] En { $count } tiros o menos
    }
pool-trick = Truco: { $trick }
pool-shots =
    { $count ->
        [one] tiro
       *[other] tiros
    }
pool-shots-by =
    { $count ->
        [one] tiro de { $name }
       *[other] tiros de { $name }
    }
pool-you-win = ¡Ganaste!
pool-you-sent-eight = Llevaste la ocho a casa
pool-sent-eight = { $name } llevó la ocho a casa
pool-your-eight-too-soon = Metiste la ocho antes de tiempo
pool-eight-too-soon = { $name } metió la ocho antes de tiempo
pool-your-foul-on-eight = Cometiste falta con la ocho
pool-foul-on-eight = { $name } cometió falta con la ocho
pool-your-wrong-burrow = Te equivocaste de cueva
pool-wrong-burrow = { $name } se equivocó de cueva
