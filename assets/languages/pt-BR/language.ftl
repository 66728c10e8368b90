### O idioma, seus números e suas datas.

language-name = Português (Brasil)

number-group = .
number-least-grouped-digits = 4
number-decimal = ,
percent = { $number }%
share = { $done }/{ $of }

join-sentences = { $first } { $second }
join-heading = { $heading }. { $words }
join-list = { $first }, { $second }
join-phrases = { $first }; { $second }

date-in-figures = { $day }/{ $month }/{ $year }
date-year = { $year }
month-january = Janeiro
day-of-january = { $day } de janeiro
month-february = Fevereiro
day-of-february = { $day } de fevereiro
month-march = Março
day-of-march = { $day } de março
month-april = Abril
day-of-april = { $day } de abril
month-may = Maio
day-of-may = { $day } de maio
month-june = Junho
day-of-june = { $day } de junho
month-july = Julho
day-of-july = { $day } de julho
month-august = Agosto
day-of-august = { $day } de agosto
month-september = Setembro
day-of-september = { $day } de setembro
month-october = Outubro
day-of-october = { $day } de outubro
month-november = Novembro
day-of-november = { $day } de novembro
month-december = Dezembro
day-of-december = { $day } de dezembro
weekday-monday = S
weekday-tuesday = T
weekday-wednesday = Q
weekday-thursday = Q
weekday-friday = S
weekday-saturday = S
weekday-sunday = D
