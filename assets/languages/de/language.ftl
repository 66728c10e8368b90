### German: the language, its numbers and dates.

language-name = Deutsch

number-group = .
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
month-january = Januar
day-of-january = { $day }. Januar
month-february = Februar
day-of-february = { $day }. Februar
month-march = März
day-of-march = { $day }. März
month-april = April
day-of-april = { $day }. April
month-may = Mai
day-of-may = { $day }. Mai
month-june = Juni
day-of-june = { $day }. Juni
month-july = Juli
day-of-july = { $day }. Juli
month-august = August
day-of-august = { $day }. August
month-september = September
day-of-september = { $day }. September
month-october = Oktober
day-of-october = { $day }. Oktober
month-november = November
day-of-november = { $day }. November
month-december = Dezember
day-of-december = { $day }. Dezember
weekday-monday = Mo
weekday-tuesday = Di
weekday-wednesday = Mi
weekday-thursday = Do
weekday-friday = Fr
weekday-saturday = Sa
weekday-sunday = So
