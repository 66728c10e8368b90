### The words of a round of roping, and of its results.

## Words that pop up for a second. They must be very short.

# A loop held two kinds of animal, and so caught none.
field-mixed = One kind!
# An elephant needs this many more loops.
field-more-loops = { $count } more!
field-not-now = Not now!
# A porcupine broke the rope.
field-frayed = Frayed!
# An elephant broke the rope.
field-trampled = Stomp!
# A loop took animals out of the other player's loop.
field-stolen = Stolen!
field-out-of-rope = Out of rope!
field-too-many = Too many loose!

## Ribbons that call out good news

field-quota-met = Quota met!
field-feat-done = Feat done!
field-great-haul = Great haul!
field-grand-haul = Grand clover!
field-golden-hour = Golden hour!
field-regular-home = { $name } is home!

## What a day asks

goal-points =
    { $count ->
        [one] Get { $count } point
       *[other] Get { $count } points
    }
goal-orders =
    { $count ->
        [one] Fill { $count } card
       *[other] Fill { $count } cards
    }
goal-reunite =
    { $count ->
        [one] Bring { $count } family home
       *[other] Bring { $count } families home
    }
goal-riddle =
    { $count ->
        [one] All home in { $count } haul
       *[other] All home in { $count } hauls
    }
goal-guard = Guard the picnic
goal-boss = Catch the king
goal-young-boss = Catch the prince
# A riddle and a picnic that were lost, beside how far the player got. The first counts animals.
goal-bring-home = Bring { $count } home
goal-guard-for = Guard for { $count } seconds
goal-quota = Quota { $points }
goal-score = Score { $points }
# Something to do, and how it stands.
goal-so-far = { $goal } ({ $standing })

## What each phase of a boss asks

trial-chase = Ring him when he stops
trial-escort = Rope his guards first
trial-lure = Lead him with a treat
trial-coil = Go round and round him
trial-parade = Ring the whole parade

## What is left

left-hauls =
    { $count ->
        [one] { $count } haul left
       *[other] { $count } hauls left
    }
left-snacks =
    { $count ->
        [one] { $count } snack left
       *[other] { $count } snacks left
    }
left-seconds =
    { $count ->
        [one] { $count } second left
       *[other] { $count } seconds left
    }
# The snacks or the seconds that were left, and the points that they paid.
left-paid = { $left }: +{ $points }

## A day's feat, which earns its third star. Where no noun is given, the count is of animals.

feat-herd = { $count } in one loop
feat-combos = { $count } hauls of two kinds
feat-haul = { $count } in one haul
feat-kinds = { $count } kinds in one haul
feat-streak = { $count } big hauls in a row
feat-worth = A haul worth { $points }
feat-lured = { $count } at one treat
feat-frozen = { $count } in stopped time
feat-catch = { $species } home ×{ $count }

## How a round ends

ending-sundown = Sundown!
ending-overrun = Stampede!
ending-solved = Solved!
ending-out-of-hauls = Out of hauls!
ending-picnic-saved = Picnic saved!
ending-picnic-gone = Picnic gone!
ending-caught = Caught!

## The results

results-passed = All home!
results-failed = Not quite!
results-orders-filled = Cards filled!
results-reunited = Together!
results-drawn = A draw!
results-wins = { $name } wins!
results-new-best = New best
results-best = Best { $points }
results-feat-kept = Feat kept for when you pass
# The first, second and third best scores in Stampede.
results-record = Record { $number }
results-next-rank = Next rank at { $points }
player = Player { $number }

## Small buttons that offer an easier try, and a note under them

aid-longer-day = Longer day
aid-more-snacks = More snacks
aid-extra-haul = Extra haul
aid-slower-game = Slower game
aid-undo = Turn off in Settings

## The ranks of Stampede, from the lowest

rank-1 = Gate holder
rank-2 = Bucket carrier
rank-3 = Stable hand
rank-4 = Keeper
rank-5 = Wrangler
rank-6 = Head keeper
rank-7 = Trail boss
rank-8 = Zoo legend
