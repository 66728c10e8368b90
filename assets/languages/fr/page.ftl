### French: the web page.

page-downloading = Chargement
page-tap-for-sound = Touche pour le son
page-download-recording = Télécharger la capture
page-too-old = Ce navigateur ne peut pas lancer Sundown Roundup, qui demande WebAssembly et WebGL 2. Redémarre-le, ou essaie un navigateur plus récent.
page-not-served = Sundown Roundup ne s’ouvre pas comme un fichier. Mets son dossier sur un serveur web, et ouvre-le de là.
page-not-downloaded = Le jeu n’a pas pu être téléchargé. Vérifie la connexion.
page-try-again = Réessayer
page-no-picture = Le navigateur a coupé l’image du jeu. Si elle ne revient pas, redémarre le navigateur.
page-reload = Relancer
page-crashed = Désolé, il y a eu un problème. Tu peux reprendre à ta dernière sauvegarde.
page-play-on = Continuer
page-download-report = Télécharger un rapport

page-met = réussi
page-unmet = pas réussi
page-stars = étoiles
