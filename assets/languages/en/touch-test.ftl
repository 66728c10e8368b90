### The words of the touch test, which grown-ups use to find a screen's faults. "pt" is a point on the screen.

test-title = Touch test

## Tabs and small buttons

test-page-fingers = Fingers
# The pause pen, where the animals' pen is meant and not a stylus.
test-page-pen = Pen
test-page-dials = Dials
test-page-check = Check
test-page-strokes = Strokes
test-page-grid = Grid
test-page-steady = Steady
test-page-report = Report
test-live = Live
test-record = Record
test-stop = Stop
test-more = More
test-again = Again
test-export-report = Export report
test-export-recording = Export recording

## Notices

test-recorded = Recorded to { $path }
test-not-recorded = The recording could not be saved: { $cause }
test-exported = Exported as { $file }
test-not-exported = The file could not be exported: { $cause }

## Live figures

test-absent = -
test-milliseconds = { $number } ms
test-points = { $number } pt
test-hertz = { $number } Hz
test-range = { $least }-{ $most }
test-draw-here = Draw anywhere
test-graph = Time between samples
# Each is the caption of a narrow tile.
test-tile-sampling = sampling
test-tile-worst-gap = worst gap
test-tile-lag = lag
test-tile-frame = frame
test-tile-fingers = fingers
test-tile-dropped = dropped
test-tile-cancelled = cancelled
test-tile-loops = loops
# Each heads a narrow column, of about five letters.
test-column-speed = pt/s
test-column-pressure = press
test-column-size = size
test-column-tool = tool
test-tool-finger = finger
test-tool-stylus = stylus
test-tool-mouse = mouse

## Strokes, the grid and the trials of steadiness

test-loop = Loop
test-no-loop = No loop
test-hug = Hug
test-no-hug = No hug
test-treat = Treat
test-no-treat = No treat
test-no-strokes = Draw anything, and see what the game makes of it.
test-paint = Paint every square, out to the edges.
test-painted = { $percent }% painted
test-jitter = Jitter
test-wobble = Wobble
test-trials-ask = Hold a finger still until its dial is full. Then draw a long, straight line.
test-no-trial = That was neither. Hold still for longer, or draw a longer and straighter line.

## The pause pen's figures: where the puck hit the wall, how far it slid, and the corner that it reached

test-hit = hit
test-swipe = Swipe { $number } pt
test-slide = slide { $number } pt
test-connected = Connected: { $corner }
test-nothing = nothing

## The ways that a dial can fill, each under a small dial

test-dial-clockwise = Clockwise
test-dial-anticlockwise = Anticlockwise
test-dial-off-centre = Off centre
test-dial-reversed = Reversed
test-dial-tinted = Tint, opacity
test-dial-rightward = Rightward
test-dial-leftward = Leftward
test-dial-downward = Downward
test-dial-upward = Upward
test-drag-to-set = { $percent }% · drag to set

## The check's verdict and the report

test-passed = { $step }: passed.
test-failed = { $step }: failed.
test-skipped = { $step }: skipped.
# What a step means for play ends each of these two sentences.
test-in-play = In play, { $meaning }
test-if-as-asked = If you did as it asked, then in play { $meaning }
test-all-is-well = Nothing wrong so far
test-to-look-at = Things to look at: { $count }
test-all-skipped = Skipped: { $steps }.
test-all-passed = This device passed every step.
test-tally = The check: { $passed } passed, { $failed } failed, { $skipped } skipped.
test-not-tried = Steps still to try: { $count }.
test-no-faults = The figures show no fault.
test-no-touches = Nothing has been drawn yet.
test-unknown-device = An unknown device
test-screen = { $width } × { $height } pt, at a scale of { $scale }.
test-insets = Insets from the top, clockwise: { $top }, { $right }, { $bottom }, { $left }.
test-figure-sampling = Sampling: { $figure }
test-figure-worst-gap = Worst gap: { $figure }
test-figure-lag = Lag: { $figure }
test-figure-fingers = Most fingers: { $figure }
test-figure-dropped = Dropped contacts: { $figure }
test-figure-jitter = Jitter: { $figure }
test-figure-wobble = Wobble: { $figure }
test-figure-pressure = Pressure: { $figure }
test-figure-size = Size: { $figure }
test-figure-tools = Tools: { $figure }
test-figure-grid = Grid painted: { $figure }

## The steps of the check. Each has its name, what it asks, and what a failure means for play.

step-tap = A tap
step-tap-asks = Tap once, anywhere.
step-tap-means = buttons may not press, and tap to lasso will miss.

step-hold = A held finger survives
step-hold-asks = Hold one finger still. Tap with another, count to two, and lift the first.
step-hold-means = lifting one finger may drop the other's rope.

step-two-loops = Two loops at once
step-two-loops-asks = Draw two circles at the same time, one with each hand.
step-two-loops-means = two ropes will not make one haul, and games for two will lose loops.

step-fast-circle = A fast circle
step-fast-circle-asks = Draw one circle, in less than a second.
step-fast-circle-means = quick loops will cut corners or fail to close. A slower game helps.

step-five-fingers = Five fingers
step-five-fingers-asks = Put five fingers down together, then lift them.
step-five-fingers-means = one player is fine, but fingers may be lost in a pen or in a game for two.

step-interruption = An interruption cancels
step-interruption-asks = Hold a finger down, and lock the screen or leave the game. Then come back.
step-interruption-means = a call may close a loop that you had not finished.

step-hug = A hug
step-hug-asks = Start two fingers together, part them in a ring, and meet on its far side.
step-hug-means = a hug will not squeeze a crowd. Weave, or use a treat.

step-palm = A palm beside a stroke
step-palm-asks = Rest one hand on the glass, and draw a circle with the other.
step-palm-means = a hand that rests on the glass may spoil your loops.

step-left-edge = The left edge
step-left-edge-asks = Swipe in from the middle of the left edge.
step-left-edge-means = a loop that starts at the left edge may be lost. Start further in.

step-right-edge = The right edge
step-right-edge-asks = Swipe in from the middle of the right edge.
step-right-edge-means = a loop that starts at the right edge may be lost. Start further in.

step-bottom-edge = The bottom edge
step-bottom-edge-asks = Swipe up from the middle of the bottom edge.
step-bottom-edge-means = a loop that starts at the bottom edge may leave the game. Start further in.

step-top-edge = The top edge
step-top-edge-asks = Swipe down from the middle of the top edge.
step-top-edge-means = a loop that starts at the top edge may open the system's panel. Start further in.

## Why a stroke was or was not a loop

why-crossed = It crossed itself.
why-reached-start = It came back to its start.
why-closed-on-lift = It was nearly round when it lifted.
why-round-nothing = It did not go round anything.
why-thin = It was too thin: { $width } pt, and a loop needs { $least }.
why-open = It left a gap of { $gap } pt, and { $most } is the most for its size.
why-little-turn = It turned { $degrees } degrees, and a loop needs { $least }.
why-out-of-rope = It was so long that the rope ran out.
why-cancelled = The system cancelled the touch.
why-dropped = The screen lost the finger for { $time } ms, and the stroke broke in two.
why-unfinished = It was still being drawn.

## Why it was or was not a hug, or a treat

why-hugged = Two fingers parted and met again.
why-no-partner = No other finger was drawing.
why-had-loop = It made a loop of its own.
why-started-apart = The fingers started { $gap } pt apart, and { $most } is the most.
why-ended-apart = The fingers ended { $gap } pt apart, and { $most } is the most.
why-short-hug = The fingers met { $length } pt from their start, and a hug needs { $least }.
why-same-side = Both fingers went round the same side.
why-rested = It rested for { $least } ms or more, which on an animal gives one.
why-moved-soon = It set off after { $time } ms, and a treat takes { $least }.
why-lifted-soon = It ended after { $time } ms, and a treat takes { $least }.

## Why a step failed

why-finger-count = Touches seen: { $seen }. Touches asked for: { $asked }.
why-too-long = It took { $time } ms, and { $most } is the most.
why-moved = The finger moved { $length } pt, and { $most } is the most.
why-ended-together = The held finger ended with the tap, or before it.
why-in-turn = The circles were drawn in turn, and not together.
why-lifted = The finger was lifted, and not cancelled.
why-not-left = The touch was cancelled, but the game never left the screen.
why-no-palm = No hand was seen to rest through the whole circle. Some screens hide a palm, which does no harm.
why-not-from-edge = It began { $gap } pt from that edge, and { $most } is the most.
why-short-swipe = It came { $length } pt in, and the step needs { $least }.
why-interrupted = The game left the screen in the middle.
why-turned = The screen turned or changed its size.
why-few-fingers = Only { $count } of the five were down at once.
why-swapped = Two fingers changed places.
why-stalled = The samples stopped for { $time } ms.
why-few-samples = It had { $rate } samples a second, and needs { $least }.
why-taken = The system took the swipe for itself.

## The faults of a device

why-slow-sampling = The screen gives only { $rate } samples a second. Quick loops will cut corners, so draw larger or slow the game. A battery saver can cause this.
why-stalls = The samples stop in mid-stroke, for up to { $time } ms (times seen: { $count }). The rope will jump straight across, and may miss animals.
why-short-dropouts = The screen loses fingers, for up to { $time } ms (times seen: { $count }). The game mended each one, so play is not harmed.
why-long-dropouts = The screen loses fingers, for up to { $time } ms (times seen: { $count }). The game could not mend them all, so loops will break. Try it clean and dry, unplugged, and with no protector.
why-swaps-ids = Two fingers change places (times seen: { $count }). Two ropes will tangle, so play with one finger.
why-finger-limit = The screen followed only { $count } fingers at once. One finger can win every star, but games for two may lose touches.
why-jitter = A still finger shakes by { $length } pt. Treats may not come, and pool will be hard to aim. A charger can cause this.
why-wobble = A straight line wobbles by { $length } pt. Tight loops may take in a stranger.
why-dead-column = Nothing is sensed from { $from } to { $to } pt from the left. Loops that cross there may break.
why-dead-row = Nothing is sensed from { $from } to { $to } pt from the top. Loops that cross there may break.
why-dead-patch = Nothing is sensed near { $x } pt across and { $y } pt down. Loops that cross there may break.
why-takes-edges = The system takes swipes at the screen's edges (edges seen: { $count }). Start your loops further in.
why-lag = A touch is { $time } ms old when its picture is handed over. The rope will trail your finger.
