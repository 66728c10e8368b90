### The words of pool, in which a ball of hay rolls sleeping armadillos into their burrows.

## Captions under small controls, and on the dial of spin

pool-spin = Spin
pool-fine-aim = Fine aim
pool-lasso = Lasso
# Topspin and backspin.
pool-follow = Follow
pool-draw = Draw
# The mark that the handle must pass for a fair break.
pool-break-mark = Break
pool-too-soft = Too soft
# What the player must hit next.
pool-solids = Solids
pool-stripes = Stripes
pool-either = Either
pool-eight = Eight

## The two small panels of the score

pool-shot = Shot { $number }
pool-par = Par { $number }
pool-shot-and-par = { $shot } · { $par }
pool-you = You
pool-computer = Computer
# Nobody has solids or stripes yet.
pool-open-table = Open table
pool-winner = Winner
pool-runner-up = Runner-up

## The trick that earns a table's third star

trick-bank = Bank shot
trick-hedge-first = Hedge first
trick-knock-on = Knock-on
trick-two-in-one = Two in one
trick-long = Long shot

## Hints

hint-aim = Drag on the green to aim
hint-aim-at-burrow = Drag until a burrow lights up
hint-shoot = Pull the handle and let go
hint-pull-straight = Pull straight back to shoot
hint-break = Pull past the mark to break
hint-wheel = Roll the wheel to aim finely
hint-spin = Spin steers the hay ball
hint-spin-to-stay-out = Spin can save the hay ball
hint-spin-dot = Drag the dot up or down
hint-call = The ringed burrow is your call
hint-call-is-lit = This aim calls the lit burrow
hint-hurry = Hold to hurry
# These three name keys of a keyboard. Up draws the handle back.
hint-keys = Left and Right aim, Up draws
hint-space = Space shoots
hint-arrows = Arrows move it, Enter is done
hint-hand = Drag the hay ball anywhere
hint-throw = Draw a loop round a sleeper
hint-tow = Drag it to a better spot

## Fouls. A lone player is spoken to, and any other has a $name: Computer, Player 1 or Player 2.

foul-by-you = You fouled
foul-by = { $name } fouled
foul-because = { $foul }: { $reason }
foul-scratch = hay ball lost
foul-nothing-hit = nothing hit
foul-wrong-ball = wrong ball first
foul-no-cushion = no hedge reached
foul-weak-break = weak break
foul-in-your-hand = You may move the hay ball
foul-in-hand = { $name } may move the hay ball
foul-lost-hay = Hay ball lost: one extra shot

## News between shots

pool-trick-done = Trick shot!
pool-you-break = You break
pool-breaks = { $name } breaks
pool-your-turn = Your turn
pool-turn = { $name }'s turn
pool-you-take-solids = You take solids
pool-takes-solids = { $name } takes solids
pool-you-take-stripes = You take stripes
pool-takes-stripes = { $name } takes stripes

## The results

pool-cleared = Good night!
pool-all-in = All in bed
pool-within-par = In { $count } shots or fewer
pool-trick = Trick: { $trick }
# These two go under the number, which is written large.
pool-shots =
    { $count ->
        [one] shot
       *[other] shots
    }
pool-shots-by =
    { $count ->
        [one] shot by { $name }
       *[other] shots by { $name }
    }
pool-you-win = You win!
pool-you-sent-eight = You sent the eight home
pool-sent-eight = { $name } sent the eight home
pool-your-eight-too-soon = You sank the eight too soon
pool-eight-too-soon = { $name } sank the eight too soon
pool-your-foul-on-eight = You fouled on the eight
pool-foul-on-eight = { $name } fouled on the eight
pool-your-wrong-burrow = You took the wrong burrow
pool-wrong-burrow = { $name } took the wrong burrow
