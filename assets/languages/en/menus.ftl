### The words of the menus. A button's English words are also the label that scripts tap.

game-title = Sundown Roundup
loading = Waking the lion...

## Buttons that many screens have

play = Play
continue = Continue
quit = Quit
back = Back
next = Next
retry = Retry
map = Map
settings = Settings
pause = Pause
resume = Resume
undo = Undo
skip = Skip
dismiss = OK

## What a screen reader calls things that show only a picture or a number

spoken-score = Score
spoken-shots = Shots
spoken-seconds-left = Seconds left
spoken-goal = Goal
spoken-feat = Feat
spoken-hauls-left = Hauls left
spoken-stars = Stars
spoken-pages = Pages
spoken-power = Power

## The pause pen, where a puck is swiped into one of three corners

paused = Paused
pause-hint = Swipe to a corner
pause-let-go-to-resume = Let go to play on
pause-let-go-for-map = Let go for the map
pause-let-go-to-retry = Let go to start again

## Settings

settings-music = Music
settings-effects = Effects
settings-haptics = Haptics
settings-tap-to-lasso = Tap to lasso
settings-reduced-motion = Reduced motion
settings-larger-text = Larger text
settings-left-handed = Left-handed
settings-game-speed = Game speed { $percent }%
settings-slower = Slower
settings-faster = Faster
settings-export-save = Export save
settings-import-save = Import save
settings-licences = Licences
settings-language = Language
# The choice that follows the device's own language.
settings-device-language = Automatic

## The map, and its page of more games

season-spring = Spring
season-summer = Summer
season-autumn = Autumn
season-winter = Winter
day = Day { $number }
# A pool table.
table = Table { $number }
more-games = More games
game-stampede = Stampede
game-stroll = Stroll
game-together = Together
game-team = Team
game-rivals = Rivals
game-eight-ball = Eight-ball
# These go with the names of Stampede, Stroll, Together and Eight-ball.
blurb-stampede = Endless
blurb-stroll = No clock
blurb-together = Two players
blurb-eight-ball = Pick a rival
# Four small buttons in a row: whom to play at eight-ball.
rival-friend = Friend
rival-easy = Easy
rival-medium = Medium
rival-hard = Hard

## The pens, where the animals are played with. Only a screen reader says these.

pen = { $species } pen
pen-feed = Feed
pen-stroke = Stroke
pen-lift = Lift
pen-dance = Dance

## The album

album = Album
album-animals = Animals
album-regulars = Regulars
album-gifts = Gifts
album-poke = Poke
album-dance = Dance
# This stops the dance.
album-rest = Rest
album-page = Page { $number }
album-unmet = Who is this?
album-unmet-line = Play on, and you will meet before sundown.
# Each of these three goes under a number. The first counts the animals that were brought home.
album-home = Home
album-best-haul = Best haul
album-richest-haul = Richest haul
album-regular = Regular { $number }
album-at-large = Still out there. Look for a twinkle.
album-previous = Previous
# This starts the day on which a regular can be found.
album-find = Find
album-gift = Gift { $number }
album-plain-rope = Plain rope
album-toy-line = It is waiting in the pen, on the map.
album-rope-line = A new rope to draw with.
album-thanks = Thanks!

## The daily roundup and its calendar

daily-title = Daily roundup
daily-calendar = Calendar
# These five are only spoken, so they may be as long as they need.
daily-earlier-month = Earlier month
daily-later-month = Later month
daily-earlier-day = Earlier day
daily-later-day = Later day
daily-copy = Copy
daily-copied = Copied!
daily-not-copied = Copying did not work here. Your line is: { $line }
# The line that a player copies and shares.
daily-line =
    Sundown Roundup { $date }: { $score ->
        [one] { $score } point
       *[other] { $score } points
    }, { $stars }/3 stars

# What is special about one date's round.
twist-crowds = Mixed crowds
twist-strays = Strays
twist-strain = Huge herds
twist-raids = Elephant raids
twist-dusk = Nightfall
twist-porcupine = Prickles
twist-tortoise = Tortoise time
twist-orders = Keeper's cards
twist-reunite = Lost babies
twist-guard = Picnic raid
twist-boss = Catch the king

## The credits. Each heading has its words.

credits = Credits
credits-home = Everybody home
credits-home-words = From the first zebra of spring to the last penguin of winter
credits-game = The game
credits-game-words = Rules, pictures and music by the Sundown Roundup authors
credits-lettering = Lettering
credits-lettering-words = { $fonts }, under the SIL Open Font License 1.1
credits-made-with = Made with
credits-made-with-words = Rust, macroquad and the other free software listed in Settings
credits-good-night = Good night!
credits-good-night-words = Thank you for playing

## Notices about the save, which a grown-up will read

saving-repaired = One copy of your save was damaged, so the other was used.
saving-lost = Your save was damaged. It has been set aside, and the game starts afresh.
saving-newer = Your save is from a newer version and is kept as it is. Update the game to save again.
saving-unreadable = Your save could not be read. It is kept as it is, and nothing is saved until it can be.
saving-disk-full = The disk is full. You can play on, but progress is not being saved.
saving-read-only = The save folder is read-only. You can play on, but progress is not being saved.
saving-failed = Saving failed. You can play on, but progress is not being saved.
saving-again = Saving works again, and all your progress is kept.
saving-game-lost = An unfinished game could not be opened by this version. Your stars are safe.
saving-crashed = Sorry, something went wrong last time. There is a report in { $path }
saving-refused = This browser does not let the game save. You can play on, and export your save from Settings.
# "Share" and "Add to Home Screen" are the words of Safari's own menu.
saving-suggest-installing = To keep your stars safe, choose Share, then Add to Home Screen.
saving-suggest-moving = To keep your stars safe, export your save in Settings. Then choose Share, Add to Home Screen, and import it there.

## Exporting and importing files

transfer-export-title = Export from Sundown Roundup
transfer-import-title = Import into Sundown Roundup
transfer-exported = Your save is exported as { $file }
transfer-not-exported = The save could not be exported: { $cause }
transfer-imported = That save is now joined with yours. New stars: { $stars }
transfer-unread = The file could not be read: { $cause }. Nothing has changed.
transfer-not-a-save = That file is not a Sundown Roundup save. Nothing has changed.
transfer-damaged = That save is damaged, so export it again. Nothing has changed.
transfer-newer = That save is from a newer version, so update the game first. Nothing has changed.
transfer-too-large = That file is too large to be a save. Nothing has changed.

## Each of these stands for a $cause, after a colon. A platform reports one in just these English words.

cause-missing = there is no such file or folder
cause-folder = it is a folder
cause-special-file = it is not an ordinary file
cause-permission = permission was refused
cause-read-only = that disk is read-only
cause-disk-full = that disk is full
cause-storage-full = that storage is full
cause-storage-failed = that storage failed or is out of reach
cause-memory = there is not enough memory
cause-busy = the last file is still being copied
cause-dialog-failed = the file dialog failed
cause-no-file-named = the picker named no file
cause-android-closed = Android closed the game before it was done
cause-android-no-picker = this device's Files app is missing or turned off
cause-ios-no-picker = iOS could not open the file picker
cause-linux-no-dialog = no file dialog could be opened; install zenity or xdg-desktop-portal-gtk
cause-macos-no-dialog = macOS could not open a file dialog
cause-windows-no-dialog = Windows could not open a file dialog
