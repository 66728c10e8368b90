### The words of the web page round the game. The browser draws them, and they take no values.

page-downloading = Downloading
page-tap-for-sound = Tap for sound
page-download-recording = Download recording
page-too-old = This browser cannot run Sundown Roundup, which needs WebAssembly and WebGL 2. Restart it, or try a newer one.
page-not-served = Sundown Roundup cannot be opened as a file. Put its folder on a web server, and open it from there.
page-not-downloaded = The game could not be downloaded. Check the connection.
page-try-again = Try again
page-no-picture = The browser has stopped the game's picture. If it does not come back, restart the browser.
page-reload = Reload
page-crashed = Sorry, something went wrong. You can go on from your last save.
page-play-on = Play on
page-download-report = Download a report

## A screen reader says these after a goal, and before the number of stars that a level has won.

page-met = done
page-unmet = not done
page-stars = stars
