### The words of the touch test, which grown-ups use to find a screen's faults.

test-title = Тест экрана

test-page-fingers = Пальцы
test-page-pen = Пауза
test-page-dials = Шкалы
test-page-check = Тест
test-page-strokes = Штрихи
test-page-grid = Сетка
test-page-steady = Дрожь
test-page-report = Отчёт
test-live = Цифры
test-record = Запись
test-stop = Стоп
test-more = Ещё
test-again = Снова
test-export-report = Экспорт отчёта
test-export-recording = Экспорт записи

test-recorded = Записано в { $path }
test-not-recorded = Не удалось сохранить запись: { $cause }
test-exported = Записано в файл { $file }
test-not-exported = Не удалось экспортировать файл: { $cause }

test-absent = -
test-milliseconds = { $number }{"\u00A0"}мс
test-points = { $number }{"\u00A0"}пт
test-hertz = { $number }{"\u00A0"}Гц
test-range = { $least }–{ $most }
test-draw-here = Рисуй где угодно
test-graph = Время между отсчётами
test-tile-sampling = частота
test-tile-worst-gap = макс. пауза
test-tile-lag = лаг
test-tile-frame = кадр
test-tile-fingers = пальцы
test-tile-dropped = потери
test-tile-cancelled = отмены
test-tile-loops = петли
test-column-speed = пт/с
test-column-pressure = нажим
test-column-size = пятно
test-column-tool = ввод
test-tool-finger = палец
test-tool-stylus = стилус
test-tool-mouse = мышь

test-loop = Петля
test-no-loop = Не петля
test-hug = Обхват
test-no-hug = Не обхват
test-treat = Корм
test-no-treat = Не корм
test-no-strokes = Нарисуй что угодно и посмотри, как это поймёт игра.
test-paint = Закрась все клетки до самых краёв.
test-painted = Закрашено { $percent }{"\u00A0"}%
test-jitter = Дрожь
test-wobble = Волны
test-trials-ask = Держи палец на месте, пока не заполнится шкала. Затем проведи длинную прямую.
test-no-trial = Ни то ни другое. Держи палец дольше или веди линию длиннее и ровнее.

test-hit = удар
test-swipe = Взмах { $number }{"\u00A0"}пт
test-slide = путь { $number }{"\u00A0"}пт
test-connected = Выбрано: { $corner }
test-nothing = ничего

test-dial-clockwise = По часовой
test-dial-anticlockwise = Против часовой
test-dial-off-centre = Не в центре
test-dial-reversed = Наоборот
test-dial-tinted = Тон, плотность
test-dial-rightward = Вправо
test-dial-leftward = Влево
test-dial-downward = Вниз
test-dial-upward = Вверх
test-drag-to-set = { $percent }{"\u00A0"}% · тяни и меняй

test-passed = { $step }: пройдено.
test-failed = { $step }: не пройдено.
test-skipped = { $step }: пропущено.
test-in-play = В игре { $meaning }
test-if-as-asked = Если всё сделано по заданию, то в игре { $meaning }
test-all-is-well = Пока всё в порядке
test-to-look-at = Замечаний: { $count }
test-all-skipped = Пропущено: { $steps }.
test-all-passed = Устройство прошло все шаги.
test-tally = Тест: пройдено { $passed }, не пройдено { $failed }, пропущено { $skipped }.
test-not-tried = Осталось шагов: { $count }.
test-no-faults = По замерам неполадок нет.
test-no-touches = Пока ничего не нарисовано.
test-unknown-device = Неизвестное устройство
test-screen = { $width } × { $height }{"\u00A0"}пт, масштаб { $scale }.
test-insets = Отступы сверху по часовой стрелке: { $top }, { $right }, { $bottom }, { $left }.
test-figure-sampling = Частота: { $figure }
test-figure-worst-gap = Макс. пауза: { $figure }
test-figure-lag = Лаг: { $figure }
test-figure-fingers = Пальцев сразу: { $figure }
test-figure-dropped = Потери касаний: { $figure }
test-figure-jitter = Дрожь: { $figure }
test-figure-wobble = Волны: { $figure }
test-figure-pressure = Нажим: { $figure }
test-figure-size = Пятно: { $figure }
test-figure-tools = Ввод: { $figure }
test-figure-grid = Закрашено: { $figure }

step-tap = Касание
step-tap-asks = Коснись один раз, где угодно.
step-tap-means = кнопки могут не нажиматься, а автолассо будет промахиваться.

step-hold = Удержание пальца
step-hold-asks = Держи один палец на месте. Коснись другим, сосчитай до двух и подними первый.
step-hold-means = один палец может потерять верёвку, когда поднимется другой.

step-two-loops = Две петли сразу
step-two-loops-asks = Нарисуй два круга одновременно, двумя руками.
step-two-loops-means = две верёвки не дадут общий улов, а у двух игроков будут теряться петли.

step-fast-circle = Быстрый круг
step-fast-circle-asks = Нарисуй один круг быстрее, чем за секунду.
step-fast-circle-means = быстрые петли будут срезать углы или не замкнутся. Поможет снижение скорости игры.

step-five-fingers = Пять пальцев
step-five-fingers-asks = Поставь сразу пять пальцев, затем подними их.
step-five-fingers-means = одному это не помешает, но в вольере и вдвоём касания могут теряться.

step-interruption = Отмена при прерывании
step-interruption-asks = Не отпуская палец, заблокируй экран или сверни игру. Затем вернись.
step-interruption-means = звонок может замкнуть недорисованную петлю.

step-hug = Обхват
step-hug-asks = Поставь два пальца рядом, разведи по кругу и сведи на другой его стороне.
step-hug-means = обхват не вытолкнет чужаков из толпы. Петляй между зверями или мани кормом.

step-palm = Ладонь на экране
step-palm-asks = Положи одну ладонь на экран, а другой рукой нарисуй круг.
step-palm-means = ладонь на экране может портить петли.

step-left-edge = Левый край
step-left-edge-asks = Проведи к центру от середины левого края.
step-left-edge-means = петля от левого края может пропасть. Начинай ближе к центру.

step-right-edge = Правый край
step-right-edge-asks = Проведи к центру от середины правого края.
step-right-edge-means = петля от правого края может пропасть. Начинай ближе к центру.

step-bottom-edge = Нижний край
step-bottom-edge-asks = Проведи вверх от середины нижнего края.
step-bottom-edge-means = петля от нижнего края может свернуть приложение. Начинай ближе к центру.

step-top-edge = Верхний край
step-top-edge-asks = Проведи вниз от середины верхнего края.
step-top-edge-means = петля от верхнего края может открыть панель системы. Начинай ближе к центру.

why-crossed = Линия пересекла себя.
why-reached-start = Линия вернулась к началу.
why-closed-on-lift = При отрыве круг был почти замкнут.
why-round-nothing = Линия ничего не обвела.
why-thin = Слишком узко: { $width }{"\u00A0"}пт, а петле нужно { $least }.
why-open = Остался зазор { $gap }{"\u00A0"}пт, а при таком размере предел — { $most }.
why-little-turn = Поворот на { $degrees }°, а петле нужно { $least }°.
why-out-of-rope = Линия так длинна, что не хватило верёвки.
why-cancelled = Система отменила касание.
why-dropped = Экран потерял палец на { $time }{"\u00A0"}мс, и штрих разорвался.
why-unfinished = Штрих ещё не был закончен.

why-hugged = Два пальца разошлись и снова сошлись.
why-no-partner = Второй палец не рисовал.
why-had-loop = Штрих сам стал петлёй.
why-started-apart = В начале между пальцами было { $gap }{"\u00A0"}пт, а предел — { $most }.
why-ended-apart = В конце между пальцами было { $gap }{"\u00A0"}пт, а предел — { $most }.
why-short-hug = Пальцы сошлись в { $length }{"\u00A0"}пт от начала, а обхвату нужно { $least }.
why-same-side = Оба пальца прошли с одной стороны.
why-rested = Палец замер на { $least }{"\u00A0"}мс или дольше: на звере это даёт корм.
why-moved-soon = Палец сдвинулся через { $time }{"\u00A0"}мс, а для корма нужно { $least }.
why-lifted-soon = Палец поднят через { $time }{"\u00A0"}мс, а для корма нужно { $least }.

why-finger-count = Замечено касаний: { $seen }. Нужно касаний: { $asked }.
why-too-long = Ушло { $time }{"\u00A0"}мс, а предел — { $most }.
why-moved = Палец сдвинулся на { $length }{"\u00A0"}пт, а предел — { $most }.
why-ended-together = Первое касание кончилось вместе со вторым или раньше.
why-in-turn = Круги нарисованы по очереди, а не вместе.
why-lifted = Палец был поднят, а отмены не было.
why-not-left = Касание отменено, но игра не уходила с экрана.
why-no-palm = Не видно, чтобы ладонь лежала весь круг. Некоторые экраны скрывают ладонь, это не вредит.
why-not-from-edge = Штрих начат в { $gap }{"\u00A0"}пт от края, а предел — { $most }.
why-short-swipe = Штрих отошёл от края на { $length }{"\u00A0"}пт, а нужно { $least }.
why-interrupted = Игра ушла с экрана посреди шага.
why-turned = Экран повернулся или изменил размер.
why-few-fingers = Пальцев сразу — только { $count } из пяти.
why-swapped = Два пальца поменялись местами.
why-stalled = Отсчёты прервались на { $time }{"\u00A0"}мс.
why-few-samples = Частота отсчётов — { $rate }{"\u00A0"}Гц, а нужно { $least }.
why-taken = Система перехватила жест.

why-slow-sampling = Частота отсчётов экрана — всего { $rate }{"\u00A0"}Гц. Быстрые петли будут срезать углы: рисуй крупнее или замедли игру. Причиной может быть энергосбережение.
why-stalls = Отсчёты прерываются посреди штриха на время до { $time }{"\u00A0"}мс (случаев: { $count }). Верёвка будет срезать путь и может упускать зверей.
why-short-dropouts = Экран теряет пальцы на время до { $time }{"\u00A0"}мс (случаев: { $count }). Все разрывы исправлены, игре это не мешает.
why-long-dropouts = Экран теряет пальцы на время до { $time }{"\u00A0"}мс (случаев: { $count }). Исправить удалось не всё, и петли будут рваться. Протри экран насухо, отключи зарядку и сними плёнку.
why-swaps-ids = Два пальца меняются местами (случаев: { $count }). Две верёвки будут путаться, поэтому играй одним пальцем.
why-finger-limit = Предел одновременных касаний у экрана — { $count }. Все звёзды можно добыть одним пальцем, но в игре вдвоём касания могут теряться.
why-jitter = Неподвижное касание дрожит на { $length }{"\u00A0"}пт. Корм может не появляться, а в бильярде будет трудно целиться. Причиной может быть зарядка.
why-wobble = Прямая идёт волнами на { $length }{"\u00A0"}пт. В тесную петлю может попасть чужак.
why-dead-column = Экран не чувствует полосу от { $from } до { $to }{"\u00A0"}пт слева. Петли там могут рваться.
why-dead-row = Экран не чувствует полосу от { $from } до { $to }{"\u00A0"}пт сверху. Петли там могут рваться.
why-dead-patch = Экран не чувствует участок около { $x }{"\u00A0"}пт слева и { $y }{"\u00A0"}пт сверху. Петли там могут рваться.
why-takes-edges = Система перехватывает жесты у краёв экрана (таких краёв: { $count }). Начинай петли ближе к центру.
why-lag = От касания до передачи кадра проходит { $time }{"\u00A0"}мс. Верёвка будет отставать от пальца.
