### German: the menus.

game-title = Sundown Roundup
loading = Der Löwe wacht auf{"\u00A0"}…

play = Los!
continue = Weiter
quit = Ende
back = Zurück
next = Weiter
retry = Nochmal
map = Karte
settings = Optionen
pause = Pause
resume = Weiter
undo = Rückgängig
skip = Weiter
dismiss = OK

spoken-score = Punkte
spoken-shots = Stöße
spoken-seconds-left = Übrige Sekunden
spoken-goal = Aufgabe
spoken-feat = Bonus
spoken-hauls-left = Übrige Züge
spoken-stars = Sterne
spoken-pages = Seiten
spoken-power = Kraft

paused = Pause
pause-hint = Wisch in eine Ecke
pause-let-go-to-resume = Lass los: weiter
pause-let-go-for-map = Lass los: zur Karte
pause-let-go-to-retry = Lass los: von vorn

settings-music = Musik
settings-effects = Geräusche
settings-haptics = Vibration
settings-tap-to-lasso = Lasso per Tippen
settings-reduced-motion = Weniger Bewegung
settings-larger-text = Große Schrift
settings-left-handed = Linkshänder
settings-game-speed = Tempo { $percent }{"\u00A0"}%
settings-slower = Langsamer
settings-faster = Schneller
settings-export-save = Exportieren
settings-import-save = Importieren
settings-licences = Lizenzen
settings-language = Sprache
settings-device-language = Automatisch

season-spring = Frühling
season-summer = Sommer
season-autumn = Herbst
season-winter = Winter
day = Tag { $number }
table = Tisch { $number }
more-games = Mehr Spiele
game-stampede = Ansturm
game-stroll = Bummel
game-together = Zu zweit
game-team = Team
game-rivals = Duell
game-eight-ball = 8-Ball
blurb-stampede = Endlos
blurb-stroll = Ohne Uhr
blurb-together = Zwei Spieler
blurb-eight-ball = Gegen wen?
rival-friend = Freund
rival-easy = Leicht
rival-medium = Mittel
rival-hard = Schwer

pen = Gehege: { $species }
pen-feed = Füttern
pen-stroke = Streicheln
pen-lift = Hochheben
pen-dance = Tanzen

album = Album
album-animals = Tiere
album-regulars = Lieblinge
album-gifts = Geschenke
album-poke = Stups
album-dance = Tanzen
album-rest = Stopp
album-page = Seite { $number }
album-unmet = Wer ist das?
album-unmet-line = Spiel weiter, dann trefft ihr euch noch vor dem Abend.
album-home = Im Zoo
album-best-haul = Größter Fang
album-richest-haul = Bester Fang
album-regular = Liebling { $number }
album-at-large = Noch unterwegs. Such nach einem Funkeln.
album-previous = Voriger
album-find = Suchen
album-gift = Geschenk { $number }
album-plain-rope = Einfaches Seil
album-toy-line = Das findest du im Gehege, auf der Karte.
album-rope-line = Ein neues Seil für dein Lasso.
album-thanks = Danke!

daily-title = Tagesrunde
daily-calendar = Kalender
daily-earlier-month = Voriger Monat
daily-later-month = Nächster Monat
daily-earlier-day = Voriger Tag
daily-later-day = Nächster Tag
daily-copy = Kopieren
daily-copied = Kopiert!
daily-not-copied = Das Kopieren ging hier nicht. Deine Zeile lautet: { $line }
daily-line =
    { $score ->
        [one] Sundown Roundup { $date }: { $score } Punkt, { $stars }/3 Sterne
       *[other] Sundown Roundup { $date }: { $score } Punkte, { $stars }/3 Sterne
    }
twist-crowds = Kuddelmuddel
twist-strays = Streuner
twist-strain = Riesenherden
twist-raids = Elefantenalarm
twist-dusk = Dämmerung
twist-porcupine = Stacheln
twist-tortoise = Schildkrötenzeit
twist-orders = Viele Aufträge
twist-reunite = Wo ist Mama?
twist-guard = Picknickdiebe
twist-boss = Fang den König

credits = Abspann
credits-home = Alle sind daheim
credits-home-words = Vom ersten Zebra im Frühling bis zum letzten Pinguin im Winter
credits-game = Das Spiel
credits-game-words = Regeln, Bilder und Musik vom Team hinter Sundown Roundup
credits-lettering = Schrift
credits-lettering-words = { $fonts }, unter der SIL Open Font License 1.1
credits-made-with = Gemacht mit
credits-made-with-words = Rust, macroquad und weiterer freier Software, siehe Optionen
credits-good-night = Gute Nacht!
credits-good-night-words = Danke fürs Spielen

saving-repaired = Eine Kopie deines Spielstands war beschädigt, daher wurde die andere geladen.
saving-lost = Dein Spielstand war beschädigt. Er wurde beiseitegelegt, und das Spiel beginnt neu.
saving-newer = Dein Spielstand stammt aus einer neueren Version und bleibt erhalten. Aktualisiere das Spiel, um zu speichern.
saving-unreadable = Dein Spielstand ist nicht lesbar. Er bleibt erhalten, und bis er lesbar ist, wird nichts gespeichert.
saving-disk-full = Der Speicher ist voll. Du kannst weiterspielen, aber es wird nichts gespeichert.
saving-read-only = Der Speicherordner ist schreibgeschützt. Du kannst weiterspielen, aber es wird nichts gespeichert.
saving-failed = Speichern fehlgeschlagen. Du kannst weiterspielen, aber es wird nichts gespeichert.
saving-again = Das Speichern geht wieder, und dein Fortschritt ist gesichert.
saving-game-lost = Diese Version konnte ein angefangenes Spiel nicht öffnen. Deine Sterne sind sicher.
saving-crashed = Leider ging beim letzten Mal etwas schief. Ein Bericht liegt unter { $path }
saving-refused = Dieser Browser lässt das Spiel nicht speichern. Du kannst weiterspielen und den Spielstand in den Optionen exportieren.
saving-suggest-installing = Damit deine Sterne sicher sind, wähle „Teilen“ und dann „Zum Home-Bildschirm“.
saving-suggest-moving = Damit deine Sterne sicher sind, exportiere den Spielstand in den Optionen. Wähle dann „Teilen“, „Zum Home-Bildschirm“ und importiere ihn dort.

transfer-export-title = Aus Sundown Roundup exportieren
transfer-import-title = In Sundown Roundup importieren
transfer-exported = Dein Spielstand wurde exportiert als { $file }
transfer-not-exported = Der Spielstand ließ sich nicht exportieren: { $cause }
transfer-imported = Der Spielstand ist jetzt mit deinem vereint. Neue Sterne: { $stars }
transfer-unread = Die Datei ließ sich nicht lesen: { $cause }. Nichts wurde geändert.
transfer-not-a-save = Diese Datei ist kein Spielstand von Sundown Roundup. Nichts wurde geändert.
transfer-damaged = Dieser Spielstand ist beschädigt. Exportiere ihn noch einmal. Nichts wurde geändert.
transfer-newer = Dieser Spielstand stammt aus einer neueren Version. Aktualisiere erst das Spiel. Nichts wurde geändert.
transfer-too-large = Diese Datei ist zu groß für einen Spielstand. Nichts wurde geändert.

cause-missing = Datei oder Ordner nicht gefunden
cause-folder = Es ist ein Ordner
cause-special-file = Es ist keine normale Datei
cause-permission = Der Zugriff wurde verweigert
cause-read-only = Das Laufwerk ist schreibgeschützt
cause-disk-full = Das Laufwerk ist voll
cause-storage-full = Der Speicher ist voll
cause-storage-failed = Der Speicher ist defekt oder nicht erreichbar
cause-memory = Der Arbeitsspeicher reicht nicht
cause-busy = Die letzte Datei wird noch kopiert
cause-dialog-failed = Die Dateiauswahl schlug fehl
cause-no-file-named = Die Auswahl ergab keine Datei
cause-android-closed = Android hat das Spiel vorzeitig beendet
cause-android-no-picker = Die App „Dateien“ fehlt auf diesem Gerät oder ist deaktiviert
cause-ios-no-picker = iOS konnte die Dateiauswahl nicht öffnen
cause-linux-no-dialog = Die Dateiauswahl ließ sich nicht öffnen; installiere zenity oder xdg-desktop-portal-gtk
cause-macos-no-dialog = macOS konnte die Dateiauswahl nicht öffnen
cause-windows-no-dialog = Windows konnte die Dateiauswahl nicht öffnen
