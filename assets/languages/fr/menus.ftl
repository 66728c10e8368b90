### French: the menus.

game-title = Sundown Roundup
loading = On réveille le lion…

play = Jouer
continue = Continuer
quit = Quitter
back = Retour
next = Suite
retry = Rejouer
map = Plan
settings = Réglages
pause = Pause
resume = On y va
undo = Annuler
skip = Passer
dismiss = OK

spoken-score = Score
spoken-shots = Coups
spoken-seconds-left = Secondes restantes
spoken-goal = Mission
spoken-feat = Défi
spoken-hauls-left = Prises restantes
spoken-stars = Étoiles
spoken-pages = Pages
spoken-power = Force

paused = En pause
pause-hint = Glisse vers un coin
pause-let-go-to-resume = Lâche pour continuer
pause-let-go-for-map = Lâche pour voir le plan
pause-let-go-to-retry = Lâche pour rejouer

settings-music = Musique
settings-effects = Sons
settings-haptics = Vibration
settings-tap-to-lasso = Lasso au toucher
settings-reduced-motion = Moins d’animations
settings-larger-text = Grand texte
settings-left-handed = Mode gaucher
settings-game-speed = Vitesse { $percent }{"\u00A0"}%
settings-slower = Ralentir
settings-faster = Accélérer
settings-export-save = Exporter
settings-import-save = Importer
settings-licences = Licences
settings-language = Langue
settings-device-language = Automatique

season-spring = Printemps
season-summer = Été
season-autumn = Automne
season-winter = Hiver
day = Jour { $number }
table = Table { $number }
more-games = Autres jeux
game-stampede = Cavalcade
game-stroll = Balade
game-together = Ensemble
game-team = Duo
game-rivals = Duel
game-eight-ball = Jeu de la 8
blurb-stampede = Sans fin
blurb-stroll = Sans chrono
blurb-together = Deux joueurs
blurb-eight-ball = Contre qui{"\u00A0"}?
rival-friend = Ami
rival-easy = Facile
rival-medium = Moyen
rival-hard = Fort

pen = Enclos{"\u00A0"}: { $species }
pen-feed = Nourrir
pen-stroke = Caresser
pen-lift = Porter
pen-dance = Danser

album = Album
album-animals = Animaux
album-regulars = Mascottes
album-gifts = Cadeaux
album-poke = Guili
album-dance = Danse
album-rest = Repos
album-page = Page { $number }
album-unmet = Qui est-ce{"\u00A0"}?
album-unmet-line = Joue encore, et tu le sauras avant ce soir.
album-home = Au zoo
album-best-haul = Prise record
album-richest-haul = Prise en or
album-regular = Mascotte { $number }
album-at-large = Encore dehors. Cherche ce qui brille.
album-previous = Précédent
album-find = Trouve
album-gift = Cadeau { $number }
album-plain-rope = Corde simple
album-toy-line = Ce jouet t’attend dans l’enclos, sur le plan.
album-rope-line = Une nouvelle corde pour jouer.
album-thanks = Merci{"\u00A0"}!

daily-title = Tournée du jour
daily-calendar = Calendrier
daily-earlier-month = Mois précédent
daily-later-month = Mois suivant
daily-earlier-day = Jour précédent
daily-later-day = Jour suivant
daily-copy = Copier
daily-copied = Copié{"\u00A0"}!
daily-not-copied = La copie n’a pas marché ici. Voici ton résultat{"\u00A0"}: { $line }
daily-line =
    { $score ->
        [one] Sundown Roundup { $date }{"\u00A0"}: { $score } point, { $stars }/3 étoiles
       *[other] Sundown Roundup { $date }{"\u00A0"}: { $score } points, { $stars }/3 étoiles
    }
twist-crowds = Méli-mélo
twist-strays = Égarés
twist-strain = Gros troupeaux
twist-raids = Gare à l’éléphant
twist-dusk = Crépuscule
twist-porcupine = Ça pique
twist-tortoise = Temps des tortues
twist-orders = Cartes du gardien
twist-reunite = Bébés perdus
twist-guard = Vol de goûters
twist-boss = Attrape le roi

credits = Crédits
credits-home = Tous sont rentrés
credits-home-words = Du premier zèbre du printemps au dernier manchot de l’hiver
credits-game = Le jeu
credits-game-words = Règles, images et musique des auteurs de Sundown Roundup
credits-lettering = Polices
credits-lettering-words = { $fonts }, sous licence SIL Open Font License 1.1
credits-made-with = Fait avec
credits-made-with-words = Rust, macroquad et les autres logiciels libres cités dans Réglages
credits-good-night = Bonne nuit{"\u00A0"}!
credits-good-night-words = Merci d’avoir joué

saving-repaired = Une copie de ta sauvegarde était abîmée. L’autre a été utilisée.
saving-lost = Ta sauvegarde était abîmée. Elle a été mise de côté, et le jeu repart de zéro.
saving-newer = Ta sauvegarde vient d’une version plus récente et reste intacte. Mets le jeu à jour pour sauvegarder.
saving-unreadable = Ta sauvegarde n’a pas pu être lue. Elle reste intacte, et rien n’est sauvegardé tant qu’elle est illisible.
saving-disk-full = Le disque est plein. Tu peux jouer, mais tes progrès ne sont pas sauvegardés.
saving-read-only = Le dossier de sauvegarde est en lecture seule. Tu peux jouer, mais tes progrès ne sont pas sauvegardés.
saving-failed = La sauvegarde a échoué. Tu peux jouer, mais tes progrès ne sont pas sauvegardés.
saving-again = La sauvegarde fonctionne à nouveau, et tous tes progrès sont gardés.
saving-game-lost = Cette version n’a pas pu ouvrir une partie en cours. Tes étoiles sont à l’abri.
saving-crashed = Désolé, il y a eu un problème la dernière fois. Un rapport se trouve dans { $path }
saving-refused = Ce navigateur empêche le jeu de sauvegarder. Tu peux jouer, et exporter ta sauvegarde dans Réglages.
saving-suggest-installing = Pour protéger tes étoiles, choisis «{"\u00A0"}Partager{"\u00A0"}», puis «{"\u00A0"}Sur l’écran d’accueil{"\u00A0"}».
saving-suggest-moving = Pour protéger tes étoiles, exporte ta sauvegarde dans Réglages. Choisis ensuite «{"\u00A0"}Partager{"\u00A0"}», «{"\u00A0"}Sur l’écran d’accueil{"\u00A0"}», et importe-la là-bas.

transfer-export-title = Exporter depuis Sundown Roundup
transfer-import-title = Importer dans Sundown Roundup
transfer-exported = Ta sauvegarde est exportée sous { $file }
transfer-not-exported = Impossible d’exporter la sauvegarde{"\u00A0"}: { $cause }
transfer-imported = Cette sauvegarde est fusionnée avec la tienne. Nouvelles étoiles{"\u00A0"}: { $stars }
transfer-unread = Impossible de lire le fichier{"\u00A0"}: { $cause }. Rien n’a changé.
transfer-not-a-save = Ce fichier n’est pas une sauvegarde de Sundown Roundup. Rien n’a changé.
transfer-damaged = Cette sauvegarde est abîmée{"\u00A0"}: exporte-la à nouveau. Rien n’a changé.
transfer-newer = Cette sauvegarde vient d’une version plus récente{"\u00A0"}: mets d’abord le jeu à jour. Rien n’a changé.
transfer-too-large = Ce fichier est trop gros pour être une sauvegarde. Rien n’a changé.

cause-missing = ce fichier ou dossier n’existe pas
cause-folder = c’est un dossier
cause-special-file = ce n’est pas un fichier ordinaire
cause-permission = l’accès a été refusé
cause-read-only = ce disque est en lecture seule
cause-disk-full = ce disque est plein
cause-storage-full = ce stockage est plein
cause-storage-failed = ce stockage est en panne ou inaccessible
cause-memory = il n’y a pas assez de mémoire
cause-busy = le fichier précédent est encore en cours de copie
cause-dialog-failed = le sélecteur de fichiers a échoué
cause-no-file-named = le sélecteur n’a indiqué aucun fichier
cause-android-closed = Android a fermé le jeu avant la fin
cause-android-no-picker = l’appli Fichiers de cet appareil est absente ou désactivée
cause-ios-no-picker = iOS n’a pas pu ouvrir le sélecteur de fichiers
cause-linux-no-dialog = aucun sélecteur de fichiers n’a pu s’ouvrir{"\u00A0"}; installe zenity ou xdg-desktop-portal-gtk
cause-macos-no-dialog = macOS n’a pas pu ouvrir le sélecteur de fichiers
cause-windows-no-dialog = Windows n’a pas pu ouvrir le sélecteur de fichiers
