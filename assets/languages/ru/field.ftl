### The words of a round of roping, and of its results.

field-mixed = Один вид!
field-more-loops = Ещё { $count }!
field-not-now = Рано!
field-frayed = Обрыв!
field-trampled = Топ!
field-stolen = Стащили!
field-out-of-rope = Нет верёвки!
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
        [one] Сдай { $count } заказ
        [few] Сдай { $count } заказа
        [many] Сдай { $count } заказов
       *[other] Сдай { $count } заказа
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
        [one] Всех домой за { $count } улов
        [few] Всех домой за { $count } улова
        [many] Всех домой за { $count } уловов
       *[other] Всех домой за { $count } улова
    }
goal-guard = Стереги пикник
goal-boss = Поймай короля
goal-young-boss = Поймай принца
goal-bring-home = Верни домой { $count }
goal-guard-for =
    { $count ->
        [one] Стереги { $count } секунду
        [few] Стереги { $count } секунды
        [many] Стереги { $count } секунд
       *[other] Стереги { $count } секунды
    }
goal-quota = Цель { $points }
goal-score = Счёт { $points }
goal-so-far = { $goal } ({ $standing })

trial-chase = Лови, когда он замрёт
trial-escort = Сперва поймай стражу
trial-lure = Веди его за кормом
trial-coil = Обведи его много раз
trial-parade = Обведи весь парад

left-hauls =
    { $count ->
        [one] Ещё { $count } улов
        [few] Ещё { $count } улова
        [many] Ещё { $count } уловов
       *[other] Ещё { $count } улова
    }
left-snacks =
    { $count ->
        [one] Ещё { $count } кусочек
        [few] Ещё { $count } кусочка
        [many] Ещё { $count } кусочков
       *[other] Ещё { $count } кусочка
    }
left-seconds =
    { $count ->
        [one] Ещё { $count } секунда
        [few] Ещё { $count } секунды
        [many] Ещё { $count } секунд
       *[other] Ещё { $count } секунды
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
feat-worth = Улов ценой { $points }
feat-lured = Примани сразу { $count }
feat-frozen = { $count }, пока часы стоят
feat-catch = Домой: { $species } ×{ $count }

ending-sundown = Закат!
ending-overrun = Переполох!
ending-solved = Решено!
ending-out-of-hauls = Уловам конец!
ending-picnic-saved = Пикник спасён!
ending-picnic-gone = Всё съели!
ending-caught = Попался!

results-passed = Все дома!
results-failed = Почти!
results-orders-filled = Заказы сданы!
results-reunited = Все вместе!
results-drawn = Ничья!
results-wins = { $name }: победа!
results-new-best = Рекорд!
results-best = Рекорд { $points }
results-feat-kept = Подвиг зачтём с победой
results-record = Место { $number }
results-next-rank = Новый ранг: { $points }
player = Игрок { $number }

aid-longer-day = День дольше
aid-more-snacks = Больше еды
aid-extra-haul = Ещё улов
aid-slower-game = Медленнее
aid-undo = Отмена — в настройках

rank-1 = Привратник
rank-2 = Водонос
rank-3 = Конюх
rank-4 = Сторож
rank-5 = Ковбой
rank-6 = Директор
rank-7 = Шериф
rank-8 = Легенда
