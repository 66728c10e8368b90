### The language itself, its numbers and dates, and the ways that it joins words.

language-name = Русский

number-group = {"\u00A0"}
number-least-grouped-digits = 4
number-decimal = ,
percent = { $number }{"\u00A0"}%
share = { $done }/{ $of }

join-sentences = { $first } { $second }
join-heading = { $heading }. { $words }
join-list = { $first }, { $second }
join-phrases = { $first }; { $second }

date-in-figures = { $day }.{ $month }.{ $year }
date-year = { $year }

month-january = Январь
day-of-january = { $day } января
month-february = Февраль
day-of-february = { $day } февраля
month-march = Март
day-of-march = { $day } марта
month-april = Апрель
day-of-april = { $day } апреля
month-may = Май
day-of-may = { $day } мая
month-june = Июнь
day-of-june = { $day } июня
month-july = Июль
day-of-july = { $day } июля
month-august = Август
day-of-august = { $day } августа
month-september = Сентябрь
day-of-september = { $day } сентября
month-october = Октябрь
day-of-october = { $day } октября
month-november = Ноябрь
day-of-november = { $day } ноября
month-december = Декабрь
day-of-december = { $day } декабря

weekday-monday = Пн
weekday-tuesday = Вт
weekday-wednesday = Ср
weekday-thursday = Чт
weekday-friday = Пт
weekday-saturday = Сб
weekday-sunday = Вс
