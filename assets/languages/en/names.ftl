### The names of animals, gifts and places.

## Each species, and its line in the album

species-zebra = Zebra
species-zebra-line = Bunches up and grazes. One wide loop takes the whole herd.
species-flamingo = Flamingo
species-flamingo-line = Stands on one leg. When the other comes down, off it strides.
species-armadillo = Armadillo
species-armadillo-line = Curls up and rolls away at the brush of a rope.
species-tortoise = Tortoise
species-tortoise-line = Fits in any loop. Bring him home and the clock stands still.
species-monkey = Monkey
species-monkey-line = Hides in other herds, but is first to any treat.
species-lion = Lion
species-lion-line = Naps, wakes and roars. Everyone else scatters.
species-porcupine = Porcupine
species-porcupine-line = When his quills are up, they fray any rope they touch.
species-penguin = Penguin
species-penguin-line = Walks in single file. Draw a long, thin loop.
species-elephant = Elephant
species-elephant-line = Takes three loops, and tramples any rope in his lane.

## Each regular's pet name, and its line in the album. A name is short, and may be swapped for a good one of the language's own.

# A zebra.
regular-dozy = Dozy
regular-dozy-line = Up at first light, but never out of his nightcap.
# A flamingo.
regular-petal = Petal
regular-petal-line = Wears all the blossom that falls on her.
# An armadillo.
regular-bolt = Bolt
regular-bolt-line = Mends the keeper's hut, mostly by bumping into it.
# A lion.
regular-tulip = Tulip
regular-tulip-line = Has the biggest bow and the smallest roar.
# A zebra.
regular-peggy = Peggy
regular-peggy-line = Hangs out the washing. Her own stripes never dry.
# A flamingo.
regular-bubbles = Bubbles
regular-bubbles-line = Never takes a bath without her duck.
# A tortoise.
regular-skipper = Skipper
regular-skipper-line = Sails the river, once he gets there.
# A monkey.
regular-crumble = Crumble
regular-crumble-line = Bakes for every picnic, and eats most of it.
# A penguin.
regular-splash = Splash
regular-splash-line = Wears his snorkel even on the sand.
# An armadillo.
regular-sunny = Sunny
regular-sunny-line = Thinks that she is a sunflower.
# A monkey.
regular-hocus = Hocus
regular-hocus-line = Can make any banana disappear.
# A zebra.
regular-scout = Scout
regular-scout-line = Has explored every bush, twice.
# A flamingo.
regular-maple = Maple
regular-maple-line = Paints the leaves red when nobody is looking.
# A porcupine.
regular-stamp = Stamp
regular-stamp-line = Brings the post, with only a few holes in it.
# A lion.
regular-pippin = Pippin
regular-pippin-line = Is still looking for his apple.
# A zebra.
regular-dusty = Dusty
regular-dusty-line = The fastest hooves in the hayfield.
# A penguin.
regular-jack = Jack
regular-jack-line = Tried on a pumpkin, and it fitted.
# An armadillo.
regular-puddle = Puddle
regular-puddle-line = Hopes that it will rain all day.
# A penguin.
regular-twirl = Twirl
regular-twirl-line = Spins on the ice until the lake goes round.
# A monkey.
regular-topper = Topper
regular-topper-line = Borrowed the snowman's hat, and kept it.
# An elephant.
regular-bobble = Bobble
regular-bobble-line = Loves sledging. The sledge does not.
# A penguin.
regular-glimmer = Glimmer
regular-glimmer-line = Lights the way home for everybody.
# A tortoise.
regular-wick = Wick
regular-wick-line = Is a hundred today, and every day.
# A lion.
regular-thora = Thora
regular-thora-line = Guards the ice palace, between naps.

## Gifts, which are toys for the pens and new ropes

gift-ball = Beach ball
gift-fountain = Fountain
gift-daisy-chain = Daisy chain
gift-pinwheel = Pinwheel
gift-yarn = Ball of wool
gift-bubbles = Bubble wand
gift-skateboard = Skateboard
gift-drum = Drum
gift-candy = Candy rope
gift-trampoline = Trampoline
gift-balloon = Balloon
gift-vine = Jungle vine
gift-rainbow = Rainbow rope
gift-starlight = Starlight rope

## A built-in level's file gives its name or its tip in just these English words.

level-day-1 = First light
level-day-2 = Blossom walk
level-day-3 = Keeper's hut
level-day-4 = Tulip tangle
level-day-5 = Mum's washing day
level-day-6 = Bath time
level-day-7 = The river
level-day-8 = Picnic raid
level-day-9 = Busy beach
level-day-10 = Sunflower strays
level-day-11 = Stone circle
level-day-12 = The lion's rock
level-day-13 = Leaf drifts
level-day-14 = Narrow lanes
level-day-15 = Apple market
level-day-16 = Haystacks
level-day-17 = Pumpkin puzzle
level-day-18 = Thunderstorm
level-day-19 = Frozen lake
level-day-20 = Snowman family
level-day-21 = Sledge run
level-day-22 = Lantern night
level-day-23 = Midnight feast
level-day-24 = The ice palace
level-stampede = { game-stampede }
level-stroll = { game-stroll }
level-team = { game-team }
level-versus = { game-rivals }
level-paddock = Paddock

level-table-1 = Lights out
level-table-1-tip = Pull the handle and let go
level-table-2 = Long way home
level-table-2-tip = Drag until a far burrow lights up
level-table-3 = Piggyback
level-table-3-tip = Knock one sleeper into another
level-table-4 = Off the hedge
level-table-4-tip = Bounce one across and back
level-table-5 = Wallflowers
level-table-5-tip = The lasso tows one off the hedge
level-table-6 = Round the back
level-table-6-tip = Use a hedge to get past the wall
level-table-7 = There and back
level-table-7-tip = Draw spins the hay ball back
level-table-8 = Six doorsteps
level-table-8-tip = Keep the hay ball out of bed
level-table-9 = Conga line
level-table-9-tip = A nudge at the tail moves the head
level-table-10 = The huddle
level-table-10-tip = Break them up, hard
level-table-11 = Ring o' roses
level-table-11-tip = Find the way out of the ring
level-table-12 = The Great Bear
level-table-12-tip = Seven stars, and no shot to spare

## The places of the daily roundup, as daily.ron names them

level-venue-dawn = Dewy meadow
level-venue-blossom = The orchard
level-venue-hut = Keeper's garden
level-venue-tulips = Windmill fields
level-venue-washing = Drying green
level-venue-bath = The bathhouse
level-venue-river = Willow bank
level-venue-picnic = The park
level-venue-beach = Sandy bay
level-venue-sunflowers = Sunflower farm
level-venue-stones = Old stones
level-venue-savanna = The waterhole
level-venue-woods = Maple wood
level-venue-lanes = Cottage lane
level-venue-market = Market square
level-venue-hay = The barnyard
level-venue-pumpkins = Pumpkin patch
level-venue-storm = Rainy moor
level-venue-lake = Skaters' lake
level-venue-snowmen = Snowman hill
level-venue-sledges = The slopes
level-venue-lanterns = Lantern walk
level-venue-feast = Moonlit lawn
level-venue-palace = Palace court
