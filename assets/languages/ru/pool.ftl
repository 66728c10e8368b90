### The words of pool, in which a ball of hay rolls sleeping armadillos into their burrows.

pool-spin = Винт
pool-fine-aim = Прицел
pool-lasso = Лассо
pool-follow = Накат
pool-draw = Откат
pool-break-mark = Разбей
pool-too-soft = Сильнее
pool-solids = Цветные
pool-stripes = В полоску
pool-either = Любые
pool-eight = Шар 8

pool-shot = Удар { $number }
pool-par = Цель { $number }
pool-shot-and-par = { $shot } · { $par }
pool-you = Ты
pool-computer = Робот
pool-open-table = Любые шары
pool-winner = Победа
pool-runner-up = 2-е место

trick-bank = Отскок
trick-hedge-first = Сперва о кусты
trick-knock-on = Цепочка
trick-two-in-one = Два разом
trick-long = Издалека

hint-aim = Води по лужайке и целься
hint-aim-at-burrow = Целься, и норка засветится
hint-shoot = Потяни ручку и отпусти
hint-pull-straight = Для удара тяни ровно назад
hint-break = Тяни за отметку и разбивай
hint-wheel = Крути колесо — целься точнее
hint-spin = Винт рулит колобком
hint-spin-to-stay-out = Винт может спасти колобок
hint-spin-dot = Двигай точку вверх и вниз
hint-call = Твоя норка — та, что в кольце
hint-call-is-lit = Твоя норка — та, что светится
hint-hurry = Держи для ускорения
hint-keys = Влево, вправо — прицел, вверх — сила
hint-space = Пробел — удар
hint-arrows = Стрелки — двигать, Enter — готово
hint-hand = Ставь колобок куда хочешь
hint-throw = Обведи соню петлёй
hint-tow = Тащи на место получше

foul-by-you = У тебя фол
foul-by = { $name } — фол
foul-because = { $foul }: { $reason }
foul-scratch = колобок в норке
foul-nothing-hit = удар мимо
foul-wrong-ball = задет не тот шар
foul-no-cushion = кусты не задеты
foul-weak-break = слабый удар
foul-in-your-hand = Можешь переставить колобок
foul-in-hand = { $name } может двигать колобок
foul-lost-hay = Колобок в норке: плюс один удар

pool-trick-done = Есть трюк!
pool-you-break = Разбивай
pool-breaks = Начнёт { $name }
pool-your-turn = Твой ход
pool-turn = Ходит { $name }
pool-you-take-solids = Твои — цветные
pool-takes-solids = { $name } берёт цветные
pool-you-take-stripes = Твои — полосатые
pool-takes-stripes = { $name } берёт полосатые

pool-cleared = Доброй ночи!
pool-all-in = Все спят
pool-within-par =
    { $count ->
        [one] Не больше { $count } удара
        [few] Не больше { $count } ударов
        [many] Не больше { $count } ударов
       *[other] Не больше { $count } удара
    }
pool-trick = Трюк: { $trick }
pool-shots =
    { $count ->
        [one] удар
        [few] удара
        [many] ударов
       *[other] удара
    }
pool-shots-by =
    { $count ->
        [one] удар ({ $name })
        [few] удара ({ $name })
        [many] ударов ({ $name })
       *[other] удара ({ $name })
    }
pool-you-win = Победа!
pool-you-sent-eight = Ты забиваешь восьмёрку
pool-sent-eight = { $name } забивает восьмёрку
pool-your-eight-too-soon = Восьмёрка забита рано
pool-eight-too-soon = { $name }: восьмёрка забита рано
pool-your-foul-on-eight = У тебя фол на восьмёрке
pool-foul-on-eight = { $name }: фол на восьмёрке
pool-your-wrong-burrow = Восьмёрка не в той норке
pool-wrong-burrow = { $name }: не та норка
