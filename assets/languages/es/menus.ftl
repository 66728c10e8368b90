### Los menús y los avisos.

game-title = Sundown Roundup
loading = Despertando al león…

play = Jugar
continue = Continuar
quit = Salir
back = Atrás
next = Seguir
retry = Repetir
map = Mapa
settings = Ajustes
pause = Pausa
resume = Seguir
undo = Deshacer
skip = Saltar
dismiss = OK

spoken-score = Puntos
spoken-shots = Tiros
spoken-seconds-left = Segundos que quedan
spoken-goal = Objetivo
spoken-feat = Reto
spoken-hauls-left = Jugadas que quedan
spoken-stars = Estrellas
spoken-pages = Páginas
spoken-power = Fuerza

paused = En pausa
pause-hint = Desliza a una esquina
pause-let-go-to-resume = Suelta para seguir
pause-let-go-for-map = Suelta para ir al mapa
pause-let-go-to-retry = Suelta para repetir

settings-music = Música
settings-effects = Efectos
settings-haptics = Vibración
settings-tap-to-lasso = Lazo al tocar
settings-reduced-motion = Menos movimiento
settings-larger-text = Letra grande
settings-left-handed = Para zurdos
settings-game-speed = Velocidad { $percent }{"\u00A0"}%
settings-slower = Más lento
settings-faster = Más rápido
settings-export-save = Exportar datos
settings-import-save = Importar datos
settings-licences = Licencias
settings-language = Idioma
settings-device-language = Automático

season-spring = Primavera
season-summer = Verano
season-autumn = Otoño
season-winter = Invierno
day = Día { $number }
table = Mesa { $number }
more-games = Más juegos
game-stampede = Estampida
game-stroll = Paseo
game-together = Juntos
game-team = Dúo
game-rivals = Rivales
game-eight-ball = Bola ocho
blurb-stampede = Sin fin
blurb-stroll = Sin reloj
blurb-together = Para dos
blurb-eight-ball = Elige rival
rival-friend = Amigo
rival-easy = Fácil
rival-medium = Medio
rival-hard = Difícil

pen = Corral: { $species }
pen-feed = Dar de comer
pen-stroke = Acariciar
pen-lift = Levantar
pen-dance = Bailar

album = Álbum
album-animals = Animales
album-regulars = Amigos
album-gifts = Regalos
album-poke = Tocar
album-dance = Bailar
album-rest = Parar
album-page = Página { $number }
album-unmet = ¿Quién será?
album-unmet-line = Sigue jugando y lo sabrás antes del atardecer.
album-home = En casa
album-best-haul = Mayor jugada
album-richest-haul = Mejor jugada
album-regular = Amigo { $number }
album-at-large = Aún anda por ahí. Busca un destello.
album-previous = Anterior
album-find = Buscar
album-gift = Regalo { $number }
album-plain-rope = Cuerda normal
album-toy-line = Te espera en el corral, en el mapa.
album-rope-line = Una cuerda nueva para tus lazos.
album-thanks = ¡Gracias!

daily-title = Rodeo del día
daily-calendar = Calendario
daily-earlier-month = Mes anterior
daily-later-month = Mes siguiente
daily-earlier-day = Día anterior
daily-later-day = Día siguiente
daily-copy = Copiar
daily-copied = ¡Copiado!
daily-not-copied = Aquí no se pudo copiar. Tu resultado es: { $line }
daily-line =
    { $score ->
        [one] Sundown Roundup { $date }: { $score } punto, { $stars }/3 estrellas
       *[other] Sundown Roundup { $date }: { $score } puntos, { $stars }/3 estrellas
    }
twist-crowds = Todos revueltos
twist-strays = Solitos
twist-strain = Supermanadas
twist-raids = ¡Ojo, elefante!
twist-dusk = Anochecer
twist-porcupine = Púas
twist-tortoise = Paso de tortuga
twist-orders = Las tarjetas
twist-reunite = Crías perdidas
twist-guard = Robo del pícnic
twist-boss = Atrapa al rey

credits = Créditos
credits-home = Todos en casa
credits-home-words = De la primera cebra de la primavera al último pingüino del invierno
credits-game = El juego
credits-game-words = Reglas, dibujos y música de los autores de Sundown Roundup
credits-lettering = Letras
credits-lettering-words = { $fonts }, con la licencia SIL Open Font License 1.1
credits-made-with = Hecho con
credits-made-with-words = Rust, macroquad y el resto del software libre que figura en Ajustes
credits-good-night = ¡Buenas noches!
credits-good-night-words = Gracias por jugar

saving-repaired = Una copia de tus datos estaba dañada, así que se usó la otra.
saving-lost = Tus datos estaban dañados. Se han apartado y el juego empieza de cero.
saving-newer = Tus datos son de una versión más nueva y quedan intactos. Actualiza el juego para volver a guardar.
saving-unreadable = No se pudieron leer tus datos. Quedan intactos, y no se guardará nada hasta poder leerlos.
saving-disk-full = El disco está lleno. Puedes seguir jugando, pero el progreso no se guarda.
saving-read-only = La carpeta de datos es de solo lectura. Puedes seguir jugando, pero el progreso no se guarda.
saving-failed = Error al guardar. Puedes seguir jugando, pero el progreso no se guarda.
saving-again = Ya se puede guardar otra vez, y conservas todo tu progreso.
saving-game-lost = Esta versión no pudo abrir una partida sin terminar. Tus estrellas están a salvo.
saving-crashed = Lo sentimos, algo falló la última vez. Hay un informe en { $path }
saving-refused = Este navegador no deja guardar. Puedes seguir jugando y exportar tus datos desde Ajustes.
saving-suggest-installing = Para no perder tus estrellas, elige Compartir y añade el juego a la pantalla de inicio.
saving-suggest-moving = Para no perder tus estrellas, exporta tus datos en Ajustes. Luego elige Compartir, añade el juego a la pantalla de inicio e impórtalos allí.

transfer-export-title = Exportar de Sundown Roundup
transfer-import-title = Importar a Sundown Roundup
transfer-exported = Tus datos se exportaron como { $file }
transfer-not-exported = No se pudieron exportar los datos: { $cause }
transfer-imported = Esos datos se unieron a los tuyos. Estrellas nuevas: { $stars }
transfer-unread = No se pudo leer el archivo: { $cause }. Nada ha cambiado.
transfer-not-a-save = Ese archivo no contiene datos de Sundown Roundup. Nada ha cambiado.
transfer-damaged = Esos datos están dañados: expórtalos de nuevo. Nada ha cambiado.
transfer-newer = Esos datos son de una versión más nueva: actualiza antes el juego. Nada ha cambiado.
transfer-too-large = Ese archivo es demasiado grande para ser del juego. Nada ha cambiado.

cause-missing = no existe ese archivo o carpeta
cause-folder = es una carpeta
cause-special-file = no es un archivo normal
cause-permission = se denegó el permiso
cause-read-only = ese disco es de solo lectura
cause-disk-full = ese disco está lleno
cause-storage-full = ese almacenamiento está lleno
cause-storage-failed = ese almacenamiento falló o no está disponible
cause-memory = no hay suficiente memoria
cause-busy = aún se está copiando el archivo anterior
cause-dialog-failed = falló el selector de archivos
cause-no-file-named = el selector no indicó ningún archivo
cause-android-closed = Android cerró el juego antes de terminar
cause-android-no-picker = la app Archivos de este dispositivo falta o está desactivada
cause-ios-no-picker = iOS no pudo abrir el selector de archivos
cause-linux-no-dialog = no se pudo abrir un selector de archivos; instala zenity o xdg-desktop-portal-gtk
cause-macos-no-dialog = macOS no pudo abrir el selector de archivos
cause-windows-no-dialog = Windows no pudo abrir el selector de archivos
