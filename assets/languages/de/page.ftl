### German: the web page.

page-downloading = Wird geladen
page-tap-for-sound = Tippe für Ton
page-download-recording = Aufnahme speichern
page-too-old = Sundown Roundup braucht WebAssembly und WebGL 2 und läuft in diesem Browser nicht. Starte ihn neu oder nimm einen neueren.
page-not-served = Sundown Roundup lässt sich nicht als Datei öffnen. Leg den Ordner auf einen Webserver und öffne das Spiel von dort.
page-not-downloaded = Das Spiel konnte nicht geladen werden. Prüfe die Verbindung.
page-try-again = Nochmal
page-no-picture = Der Browser hat das Bild des Spiels angehalten. Kommt es nicht wieder, starte den Browser neu.
page-reload = Neustart
page-crashed = Leider ging etwas schief. Du kannst beim letzten Spielstand weitermachen.
page-play-on = Weiter
page-download-report = Bericht speichern

page-met = geschafft
page-unmet = nicht geschafft
page-stars = Sterne
