### The words of a round of roping, and of its results.

field-mixed = Один вид!
field-more-loops = Ещё { $count }!
field-not-now = Рано!
field-frayed = Обрыв!
field-trampled = Топ!
field-stolen = Стащили!
field-out-of-rope = Мало верёвки!
field-too-many = Много беглецов!

field-quota-met = Цель взята!
field-feat-done = Есть подвиг!
field-great-haul = Вот так улов!
field-grand-haul = Чудо-клевер!
field-golden-hour = Золотой час!
field-regular-home = { $name } дома!

goal-points =
    { $count ->
        [one] Набери { $count } очко
        [few] Набери { $count } очка
        [many] Набери { $count } очков
       *[other] Набери { $count } очка
    }
goal-orders =
    { $count ->
        [one] Собери { $count } заказ
        [few] Собери { $count } заказа
        [many] Собери { $count } заказов
       *[other] Собери { $count } заказа
    }
goal-reunite =
    { $count ->
        [one] Верни домой { $count } семью
        [few] Верни домой { $count } семьи
        [many] Верни домой { $count } семей
       *[other] Верни домой { $count } семьи
    }
goal-riddle =
    { $count ->
        [one] Всех домой за { $count } ход
        [few] Всех домой за { $count } хода
        [many] Всех домой за { $count } ходов
       *[other] Всех домой за { $count } хода
    }
goal-guard = Стереги пикник
goal-boss = Поймай короля
goal-young-boss = Поймай принца
goal-bring-home = Верни домой { $count }
goal-guard-for =
    { $count ->
        [one] Продержись { $count } секунду
        [few] Продержись { $count } секунды
        [many] Продержись { $count } секунд
       *[other] Продержись { $count } секунды
    }
goal-quota = Цель { $points }
goal-score = Счёт { $points }
goal-so-far = { $goal } ({ $standing })

trial-chase = Лови, когда он замрёт
trial-escort = Сперва поймай стражу
trial-lure = Примани его кормом
trial-coil = Обведи его много раз
trial-parade = Обведи весь парад

left-hauls =
    { $count ->
        [one] { $count } ход в запасе
        [few] { $count } хода в запасе
        [many] { $count } ходов в запасе
       *[other] { $count } хода в запасе
    }
left-snacks =
    { $count ->
        [one] { $count } кусочек в запасе
        [few] { $count } кусочка в запасе
        [many] { $count } кусочков в запасе
       *[other] { $count } кусочка в запасе
    }
left-seconds =
    { $count ->
        [one] { $count } секунда в запасе
        [few] { $count } секунды в запасе
        [many] { $count } секунд в запасе
       *[other] { $count } секунды в запасе
    }
left-paid = { $left }: +{ $points }

feat-herd = { $count } одной петлёй
feat-combos =
    { $count ->
        [one] { $count } улов из двух видов
        [few] { $count } улова из двух видов
        [many] { $count } уловов из двух видов
       *[other] { $count } улова из двух видов
    }
feat-haul = { $count } за один улов
feat-kinds =
    { $count ->
        [one] { $count } вид за один улов
        [few] { $count } вида за один улов
        [many] { $count } видов за один улов
       *[other] { $count } вида за один улов
    }
feat-streak =
    { $count ->
        [one] { $count } большой улов подряд
        [few] { $count } больших улова подряд
        [many] { $count } больших уловов подряд
       *[other] { $count } большого улова подряд
    }
feat-worth = Улов на { $points }
feat-lured = Примани сразу { $count }
feat-frozen = { $count }, пока часы стоят
feat-catch = Домой: { $species } ×{ $count }

ending-sundown = Закат!
ending-overrun = Переполох!
ending-solved = Решено!
ending-out-of-hauls = Ходы кончились!
ending-picnic-saved = Пикник спасён!
ending-picnic-gone = Всё съели!
ending-caught = Попался!

results-passed = Все дома!
results-failed = Почти!
results-orders-filled = Заказы готовы!
results-reunited = Все вместе!
results-drawn = Ничья!
results-wins = { $name }: победа!
results-new-best = Рекорд!
results-best = Рекорд { $points }
results-feat-kept = Подвиг зачтётся после победы
results-record = { $number }-е место
results-next-rank = Новый ранг за { $points }
player = Игрок { $number }

aid-longer-day = День длиннее
aid-more-snacks = Больше еды
aid-extra-haul = Ещё ход
aid-slower-game = Медленнее
aid-undo = Отключается в настройках

rank-1 = Привратник
rank-2 = Водонос
rank-3 = Конюх
rank-4 = Сторож
rank-5 = Ковбой
rank-6 = Директор
rank-7 = Шериф
rank-8 = Легенда
