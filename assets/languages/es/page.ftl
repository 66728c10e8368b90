### La página web del juego.

page-downloading = Descargando
page-tap-for-sound = Toca para oír
page-download-recording = Descargar grabación
page-too-old = Este navegador no puede abrir Sundown Roundup, que necesita WebAssembly y WebGL 2. Reinícialo o prueba uno más nuevo.
page-not-served = Sundown Roundup no se puede abrir como archivo. Pon su carpeta en un servidor web y ábrelo desde allí.
page-not-downloaded = No se pudo descargar el juego. Revisa la conexión.
page-try-again = Reintentar
page-no-picture = El navegador detuvo la imagen del juego. Si no vuelve, reinicia el navegador.
page-reload = Recargar
page-crashed = Lo sentimos, algo falló. Puedes seguir desde lo último que se guardó.
page-play-on = Continuar
page-download-report = Descargar informe

page-met = hecho
page-unmet = sin hacer
page-stars = estrellas
