### The words of the menus.

game-title = Sundown Roundup
loading = Будим льва...

play = Играть
continue = Продолжить
quit = Выход
back = Назад
next = Дальше
retry = Заново
map = Карта
settings = Настройки
pause = Пауза
resume = Играть
undo = Отмена
skip = Далее
dismiss = ОК

spoken-score = Счёт
spoken-shots = Удары
spoken-seconds-left = Осталось секунд
spoken-goal = Задание
spoken-feat = Подвиг
spoken-hauls-left = Осталось ходов
spoken-stars = Звёзды
spoken-pages = Страницы
spoken-power = Сила

paused = Пауза
pause-hint = Смахни в угол
pause-let-go-to-resume = Отпусти и играй
pause-let-go-for-map = Отпусти — и на карту
pause-let-go-to-retry = Отпусти — и заново

settings-music = Музыка
settings-effects = Звуки
settings-haptics = Вибрация
settings-tap-to-lasso = Автолассо
settings-reduced-motion = Меньше движения
settings-larger-text = Крупный текст
settings-left-handed = Для левши
settings-game-speed = Скорость { $percent }{"\u00A0"}%
settings-slower = Медленнее
settings-faster = Быстрее
settings-export-save = Экспорт игры
settings-import-save = Импорт игры
settings-licences = Лицензии
settings-language = Язык
settings-device-language = Авто

season-spring = Весна
season-summer = Лето
season-autumn = Осень
season-winter = Зима
day = День { $number }
table = Стол { $number }
more-games = Ещё игры
game-stampede = Переполох
game-stroll = Прогулка
game-together = Вдвоём
game-team = Вместе
game-rivals = Кто кого
game-eight-ball = Восьмёрка
blurb-stampede = Без конца
blurb-stroll = Без спешки
blurb-together = Два игрока
blurb-eight-ball = С кем играем?
rival-friend = Друг
rival-easy = Малыш
rival-medium = Знаток
rival-hard = Профи

pen = Вольер: { $species }
pen-feed = Покормить
pen-stroke = Погладить
pen-lift = Поднять
pen-dance = Танцевать

album = Альбом
album-animals = Звери
album-regulars = Любимцы
album-gifts = Подарки
album-poke = Тронь
album-dance = Танец
album-rest = Стоп
album-page = Лист { $number }
album-unmet = Кто это?
album-unmet-line = Играй дальше — и встретитесь до заката.
album-home = Дома
album-best-haul = За один раз
album-richest-haul = Лучший улов
album-regular = Любимец { $number }
album-at-large = Ещё гуляет. Ищи искорку!
album-previous = Предыдущий
album-find = Найти
album-gift = Подарок { $number }
album-plain-rope = Верёвка
album-toy-line = Ждёт тебя в вольере на карте.
album-rope-line = Рисуй новой верёвкой!
album-thanks = Спасибо!

daily-title = Игра дня
daily-calendar = Календарь
daily-earlier-month = Предыдущий месяц
daily-later-month = Следующий месяц
daily-earlier-day = Предыдущий день
daily-later-day = Следующий день
daily-copy = Скопировать
daily-copied = Готово!
daily-not-copied = Скопировать не вышло. Вот твоя строка: { $line }
daily-line =
    Sundown Roundup { $date }: { $score ->
        [one] { $score } очко
        [few] { $score } очка
        [many] { $score } очков
       *[other] { $score } очка
    }, звёзды: { $stars }/3

twist-crowds = Вперемешку
twist-strays = Бродяги
twist-strain = Ну и стада!
twist-raids = Набеги слона
twist-dusk = Сумерки
twist-porcupine = Колючки
twist-tortoise = Час черепах
twist-orders = Заказы сторожа
twist-reunite = Потеряшки
twist-guard = Спаси пикник
twist-boss = Поймай короля

credits = Титры
credits-home = Все дома
credits-home-words = От первой весенней зебры до последнего зимнего пингвина
credits-game = Игра
credits-game-words = Правила, рисунки и музыка — от авторов Sundown Roundup
credits-lettering = Шрифты
credits-lettering-words = { $fonts }, по лицензии SIL Open Font License 1.1
credits-made-with = В основе
credits-made-with-words = Rust, macroquad и другие свободные программы: список есть в настройках
credits-good-night = Доброй ночи!
credits-good-night-words = Спасибо за игру

saving-repaired = Одна копия сохранения повреждена, поэтому взята другая.
saving-lost = Сохранение повреждено. Его файл отложен, а игра начнётся заново.
saving-newer = Сохранение сделано в более новой версии и оставлено как есть. Обнови игру, чтобы сохранять снова.
saving-unreadable = Сохранение не читается. Оно оставлено как есть, и пока его не прочесть, игра не сохраняется.
saving-disk-full = Диск заполнен. Играть можно, но прогресс не сохраняется.
saving-read-only = Папка сохранения закрыта для записи. Играть можно, но прогресс не сохраняется.
saving-failed = Сбой сохранения. Играть можно, но прогресс не сохраняется.
saving-again = Сохранение снова работает, весь прогресс цел.
saving-game-lost = Эта версия не смогла открыть незаконченную игру. Твои звёзды целы.
saving-crashed = Извини, в прошлый раз случился сбой. Отчёт лежит здесь: { $path }
saving-refused = Этот браузер не даёт игре сохраняться. Можно играть дальше и экспортировать сохранение в настройках.
saving-suggest-installing = Чтобы звёзды не пропали, выбери «Поделиться», затем «На экран „Домой“».
saving-suggest-moving = Чтобы звёзды не пропали, сделай экспорт игры в настройках. Затем выбери «Поделиться», «На экран „Домой“» и сделай там импорт.

transfer-export-title = Экспорт из Sundown Roundup
transfer-import-title = Импорт в Sundown Roundup
transfer-exported = Сохранение записано в файл { $file }
transfer-not-exported = Экспорт сохранения не удался: { $cause }
transfer-imported = Это сохранение объединено с твоим. Новых звёзд: { $stars }
transfer-unread = Не удалось прочитать файл: { $cause }. Ничего не изменилось.
transfer-not-a-save = Этот файл — не сохранение Sundown Roundup. Ничего не изменилось.
transfer-damaged = Это сохранение повреждено, повтори экспорт. Ничего не изменилось.
transfer-newer = Это сохранение из более новой версии, сначала обнови игру. Ничего не изменилось.
transfer-too-large = Этот файл слишком велик для сохранения. Ничего не изменилось.

cause-missing = нет такого файла или папки
cause-folder = это папка
cause-special-file = это не обычный файл
cause-permission = в доступе отказано
cause-read-only = диск закрыт для записи
cause-disk-full = диск заполнен
cause-storage-full = хранилище заполнено
cause-storage-failed = хранилище неисправно или недоступно
cause-memory = не хватает памяти
cause-busy = прошлый файл ещё копируется
cause-dialog-failed = сбой окна выбора файла
cause-no-file-named = окно выбора не указало файл
cause-android-closed = система Android закрыла игру раньше времени
cause-android-no-picker = приложение «Файлы» не установлено или отключено
cause-ios-no-picker = в iOS не открылось окно выбора файла
cause-linux-no-dialog = окно выбора файла не открылось; установи zenity или xdg-desktop-portal-gtk
cause-macos-no-dialog = в macOS не открылось окно выбора файла
cause-windows-no-dialog = в Windows не открылось окно выбора файла
