### French: the touch test.

test-title = Test tactile

test-page-fingers = Doigts
test-page-pen = Pause
test-page-dials = Jauges
test-page-check = Examen
test-page-strokes = Tracés
test-page-grid = Cases
test-page-steady = Stable
test-page-report = Rapport
test-live = Direct
test-record = Capturer
test-stop = Arrêt
test-more = Plus
test-again = Refaire
test-export-report = Exporter rapport
test-export-recording = Exporter capture

test-recorded = Enregistré dans { $path }
test-not-recorded = Impossible d’enregistrer la capture{"\u00A0"}: { $cause }
test-exported = Exporté sous { $file }
test-not-exported = Impossible d’exporter le fichier{"\u00A0"}: { $cause }

test-absent = -
test-milliseconds = { $number } ms
test-points = { $number } pt
test-hertz = { $number } Hz
test-range = { $least }–{ $most }
test-draw-here = Trace où tu veux
test-graph = Temps entre les mesures
test-tile-sampling = cadence
test-tile-worst-gap = pire écart
test-tile-lag = délai
test-tile-frame = image
test-tile-fingers = doigts
test-tile-dropped = perdus
test-tile-cancelled = annulés
test-tile-loops = boucles
test-column-speed = pt/s
test-column-pressure = force
test-column-size = aire
test-column-tool = outil
test-tool-finger = doigt
test-tool-stylus = stylet
test-tool-mouse = souris

test-loop = Boucle
test-no-loop = Pas de boucle
test-hug = Câlin
test-no-hug = Pas de câlin
test-treat = Pomme
test-no-treat = Pas de pomme
test-no-strokes = Trace ce que tu veux, et vois ce que le jeu en fait.
test-paint = Peins chaque case, jusqu’aux bords.
test-painted = { $percent }{"\u00A0"}% peint
test-jitter = Gigue
test-wobble = Dérive
test-trials-ask = Garde un doigt immobile jusqu’à ce que sa jauge soit pleine. Puis trace une longue ligne droite.
test-no-trial = Ni l’un ni l’autre. Reste immobile plus longtemps, ou trace une ligne plus longue et plus droite.

test-hit = choc
test-swipe = Geste { $number } pt
test-slide = glissade { $number } pt
test-connected = Coin atteint{"\u00A0"}: { $corner }
test-nothing = aucun

test-dial-clockwise = Horaire
test-dial-anticlockwise = Antihoraire
test-dial-off-centre = Décentrée
test-dial-reversed = Inversée
test-dial-tinted = Teinte, opacité
test-dial-rightward = À droite
test-dial-leftward = À gauche
test-dial-downward = En bas
test-dial-upward = En haut
test-drag-to-set = { $percent }{"\u00A0"}% · glisse et règle

test-passed = { $step }{"\u00A0"}: réussite.
test-failed = { $step }{"\u00A0"}: échec.
test-skipped = { $step }{"\u00A0"}: étape sautée.
test-in-play = En jeu, { $meaning }
test-if-as-asked = Si tu as suivi la consigne, alors en jeu, { $meaning }
test-all-is-well = Rien à signaler
test-to-look-at = Points à vérifier{"\u00A0"}: { $count }
test-all-skipped = Étapes sautées{"\u00A0"}: { $steps }.
test-all-passed = Cet appareil a réussi toutes les étapes.
test-tally = Examen. Réussites{"\u00A0"}: { $passed }, échecs{"\u00A0"}: { $failed }, étapes sautées{"\u00A0"}: { $skipped }.
test-not-tried = Étapes restantes{"\u00A0"}: { $count }.
test-no-faults = Les chiffres ne montrent aucun défaut.
test-no-touches = Rien n’a encore été tracé.
test-unknown-device = Appareil inconnu
test-screen = { $width } × { $height } pt, à l’échelle { $scale }.
test-insets = Marges depuis le haut, en sens horaire{"\u00A0"}: { $top }{"\u00A0"}; { $right }{"\u00A0"}; { $bottom }{"\u00A0"}; { $left }.
test-figure-sampling = Cadence{"\u00A0"}: { $figure }
test-figure-worst-gap = Pire écart{"\u00A0"}: { $figure }
test-figure-lag = Délai{"\u00A0"}: { $figure }
test-figure-fingers = Doigts au plus{"\u00A0"}: { $figure }
test-figure-dropped = Contacts perdus{"\u00A0"}: { $figure }
test-figure-jitter = Gigue{"\u00A0"}: { $figure }
test-figure-wobble = Dérive{"\u00A0"}: { $figure }
test-figure-pressure = Force{"\u00A0"}: { $figure }
test-figure-size = Aire{"\u00A0"}: { $figure }
test-figure-tools = Outils{"\u00A0"}: { $figure }
test-figure-grid = Cases peintes{"\u00A0"}: { $figure }

step-tap = Appui
step-tap-asks = Tapote une fois, n’importe où.
step-tap-means = les boutons peuvent ne pas répondre, et le lasso au toucher ratera.
step-hold = Un doigt posé tient bon
step-hold-asks = Garde un doigt immobile. Tapote avec un autre, compte jusqu’à deux, et lève le premier.
step-hold-means = lever un doigt peut faire lâcher la corde de l’autre.
step-two-loops = Deux boucles à la fois
step-two-loops-asks = Trace deux cercles en même temps, un de chaque main.
step-two-loops-means = deux cordes ne feront pas une seule prise, et les jeux à deux perdront des boucles.
step-fast-circle = Un cercle rapide
step-fast-circle-asks = Trace un cercle en moins d’une seconde.
step-fast-circle-means = les boucles rapides seront rognées ou resteront ouvertes. Ralentir le jeu peut aider.
step-five-fingers = Cinq doigts
step-five-fingers-asks = Pose cinq doigts ensemble, puis lève-les.
step-five-fingers-means = tout va bien en solo, mais des doigts peuvent se perdre dans un enclos ou un jeu à deux.
step-interruption = Une interruption annule
step-interruption-asks = Garde un doigt posé, et verrouille l’écran ou sors du jeu. Puis reviens.
step-interruption-means = un appel peut fermer une boucle que tu n’avais pas finie.
step-hug = Câlin
step-hug-asks = Pose deux doigts côte à côte, écarte-les en rond, et réunis-les de l’autre côté.
step-hug-means = un câlin ne triera pas une foule. Faufile-toi, ou utilise une pomme.
step-palm = Une paume près d’un tracé
step-palm-asks = Pose une main sur l’écran, et trace un cercle avec l’autre.
step-palm-means = une main posée sur l’écran peut gâcher tes boucles.
step-left-edge = Le bord gauche
step-left-edge-asks = Glisse vers le centre depuis le milieu du bord gauche.
step-left-edge-means = une boucle partie du bord gauche peut se perdre. Commence plus loin du bord.
step-right-edge = Le bord droit
step-right-edge-asks = Glisse vers le centre depuis le milieu du bord droit.
step-right-edge-means = une boucle partie du bord droit peut se perdre. Commence plus loin du bord.
step-bottom-edge = Le bord du bas
step-bottom-edge-asks = Glisse vers le haut depuis le milieu du bord du bas.
step-bottom-edge-means = une boucle partie du bord du bas peut faire sortir du jeu. Commence plus loin du bord.
step-top-edge = Le bord du haut
step-top-edge-asks = Glisse vers le bas depuis le milieu du bord du haut.
step-top-edge-means = une boucle partie du bord du haut peut ouvrir le volet du système. Commence plus loin du bord.

why-crossed = Le tracé s’est croisé.
why-reached-start = Le tracé est revenu à son départ.
why-closed-on-lift = Le tour était presque fini au lever du doigt.
why-round-nothing = Le tracé n’a rien entouré.
why-thin = Trop étroit{"\u00A0"}: { $width }{"\u00A0"}pt, et une boucle demande { $least }{"\u00A0"}pt.
why-open = L’ouverture était de { $gap }{"\u00A0"}pt, pour { $most }{"\u00A0"}pt au plus à cette taille.
why-little-turn = Le tracé a tourné de { $degrees }°, et une boucle demande { $least }°.
why-out-of-rope = Le tracé était si long que la corde a manqué.
why-cancelled = Le système a annulé le contact.
why-dropped = L’écran a perdu le doigt pendant { $time }{"\u00A0"}ms, et le tracé s’est coupé en deux.
why-unfinished = Le tracé était encore en cours.

why-hugged = Deux doigts se sont écartés, puis rejoints.
why-no-partner = Aucun autre doigt ne traçait.
why-had-loop = Le tracé a fait sa propre boucle.
why-started-apart = Les doigts sont partis à { $gap }{"\u00A0"}pt l’un de l’autre, pour { $most }{"\u00A0"}pt au plus.
why-ended-apart = Les doigts ont fini à { $gap }{"\u00A0"}pt l’un de l’autre, pour { $most }{"\u00A0"}pt au plus.
why-short-hug = Les doigts se sont rejoints à { $length }{"\u00A0"}pt du départ, et un câlin demande { $least }{"\u00A0"}pt.
why-same-side = Les deux doigts sont passés du même côté.
why-rested = Le doigt est resté posé { $least }{"\u00A0"}ms ou plus, ce qui donne une pomme sur un animal.
why-moved-soon = Le doigt a bougé après { $time }{"\u00A0"}ms, et une pomme demande { $least }{"\u00A0"}ms.
why-lifted-soon = Le doigt s’est levé après { $time }{"\u00A0"}ms, et une pomme demande { $least }{"\u00A0"}ms.

why-finger-count = Contacts vus{"\u00A0"}: { $seen }. Contacts demandés{"\u00A0"}: { $asked }.
why-too-long = Cela a pris { $time }{"\u00A0"}ms, pour { $most }{"\u00A0"}ms au plus.
why-moved = Le doigt a bougé de { $length }{"\u00A0"}pt, pour { $most }{"\u00A0"}pt au plus.
why-ended-together = Le doigt posé a disparu avec l’appui, ou avant.
why-in-turn = Les cercles ont été tracés l’un après l’autre, pas ensemble.
why-lifted = Le doigt a été levé, sans annulation du contact.
why-not-left = Le contact a été annulé, mais le jeu n’a jamais quitté l’écran.
why-no-palm = Aucune main posée n’a été vue pendant tout le cercle. Certains écrans masquent la paume, ce qui ne gêne pas.
why-not-from-edge = Le geste est parti à { $gap }{"\u00A0"}pt de ce bord, pour { $most }{"\u00A0"}pt au plus.
why-short-swipe = Le geste a avancé de { $length }{"\u00A0"}pt, et l’étape demande { $least }{"\u00A0"}pt.
why-interrupted = Le jeu a quitté l’écran en cours de route.
why-turned = L’écran a pivoté ou changé de taille.
why-few-fingers =
    { $count ->
        [one] Seulement { $count } doigt sur cinq était posé.
       *[other] Seuls { $count } doigts sur cinq étaient posés à la fois.
    }
why-swapped = Deux doigts ont été intervertis.
why-stalled = Les mesures ont cessé pendant { $time }{"\u00A0"}ms.
why-few-samples = La cadence était de { $rate }{"\u00A0"}Hz, et il faut { $least }{"\u00A0"}Hz.
why-taken = Le système a intercepté le geste.

why-slow-sampling = L’écran ne mesure qu’à { $rate }{"\u00A0"}Hz. Les boucles rapides seront rognées{"\u00A0"}: trace plus grand ou ralentis le jeu. Un économiseur de batterie peut en être la cause.
why-stalls = Les mesures cessent en plein tracé, jusqu’à { $time }{"\u00A0"}ms (vu { $count } fois). La corde sautera tout droit, et peut manquer des animaux.
why-short-dropouts = L’écran perd des doigts, jusqu’à { $time }{"\u00A0"}ms (vu { $count } fois). Le jeu a tout rattrapé, donc cela ne gêne pas.
why-long-dropouts = L’écran perd des doigts, jusqu’à { $time }{"\u00A0"}ms (vu { $count } fois). Le jeu n’a pas pu tout rattraper, donc des boucles casseront. Essaie avec l’écran propre et sec, sans chargeur ni film protecteur.
why-swaps-ids = Deux doigts sont intervertis (vu { $count } fois). Deux cordes s’emmêleront, alors joue avec un seul doigt.
why-finger-limit =
    { $count ->
        [one] L’écran n’a suivi que { $count } doigt à la fois. Un doigt suffit pour toutes les étoiles, mais les jeux à deux peuvent perdre des contacts.
       *[other] L’écran n’a suivi que { $count } doigts à la fois. Un doigt suffit pour toutes les étoiles, mais les jeux à deux peuvent perdre des contacts.
    }
why-jitter = Un doigt immobile tremble de { $length }{"\u00A0"}pt. Les pommes peuvent ne pas venir, et viser au billard sera difficile. Un chargeur peut en être la cause.
why-wobble = Une ligne droite dévie de { $length }{"\u00A0"}pt. Les boucles serrées peuvent attraper un intrus.
why-dead-column = Rien n’est détecté entre { $from } et { $to }{"\u00A0"}pt du bord gauche. Les boucles qui passent là peuvent casser.
why-dead-row = Rien n’est détecté entre { $from } et { $to }{"\u00A0"}pt du haut. Les boucles qui passent là peuvent casser.
why-dead-patch = Rien n’est détecté vers { $x }{"\u00A0"}pt de la gauche et { $y }{"\u00A0"}pt du haut. Les boucles qui passent là peuvent casser.
why-takes-edges = Le système intercepte les gestes aux bords de l’écran (bords touchés{"\u00A0"}: { $count }). Commence tes boucles plus loin du bord.
why-lag = Un contact date de { $time }{"\u00A0"}ms quand son image est envoyée. La corde traînera derrière ton doigt.
