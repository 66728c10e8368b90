### The words of the web page round the game.

page-downloading = Загрузка
page-tap-for-sound = Включи звук
page-download-recording = Скачать запись
page-too-old = Sundown Roundup не запускается в этом браузере: нужны WebAssembly и WebGL 2. Перезапусти его или попробуй более новый.
page-not-served = Sundown Roundup нельзя открыть как файл. Положи папку игры на веб-сервер и открой оттуда.
page-not-downloaded = Не удалось загрузить игру. Проверь подключение.
page-try-again = Повторить
page-no-picture = Браузер перестал показывать игру. Если картинка не вернётся, перезапусти его.
page-reload = Обновить
page-crashed = Извини, случился сбой. Можно продолжить с последнего сохранения.
page-play-on = Играть
page-download-report = Скачать отчёт

page-met = выполнено
page-unmet = не выполнено
page-stars = звёзды
