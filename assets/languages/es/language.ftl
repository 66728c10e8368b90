### El idioma, sus números y sus fechas.

language-name = Español

number-group = .
number-least-grouped-digits = 5
number-decimal = ,
percent = { $number }{"\u00A0"}%
share = { $done }/{ $of }

join-sentences = { $first } { $second }
join-heading = { $heading }. { $words }
join-list = { $first }, { $second }
join-phrases = { $first }; { $second }

date-in-figures = { $day }/{ $month }/{ $year }
date-year = { $year }
month-january = Enero
day-of-january = { $day } de enero
month-february = Febrero
day-of-february = { $day } de febrero
month-march = Marzo
day-of-march = { $day } de marzo
month-april = Abril
day-of-april = { $day } de abril
month-may = Mayo
day-of-may = { $day } de mayo
month-june = Junio
day-of-june = { $day } de junio
month-july = Julio
day-of-july = { $day } de julio
month-august = Agosto
day-of-august = { $day } de agosto
month-september = Septiembre
day-of-september = { $day } de septiembre
month-october = Octubre
day-of-october = { $day } de octubre
month-november = Noviembre
day-of-november = { $day } de noviembre
month-december = Diciembre
day-of-december = { $day } de diciembre
weekday-monday = Lu
weekday-tuesday = Ma
weekday-wednesday = Mi
weekday-thursday = Ju
weekday-friday = Vi
weekday-saturday = Sá
weekday-sunday = Do
