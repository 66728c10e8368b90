### The language, its numbers and dates, and how it joins words.

language-name = 简体中文

number-group = ,
number-least-grouped-digits = 4
number-decimal = .
percent = { $number }%
share = { $done }/{ $of }

join-sentences = { $first }{ $second }
join-heading = { $heading }。{ $words }
join-list = { $first }、{ $second }
join-phrases = { $first }；{ $second }

date-in-figures = { $year }/{ $month }/{ $day }
date-year = { $year }年
month-january = 1月
day-of-january = 1月{ $day }日
month-february = 2月
day-of-february = 2月{ $day }日
month-march = 3月
day-of-march = 3月{ $day }日
month-april = 4月
day-of-april = 4月{ $day }日
month-may = 5月
day-of-may = 5月{ $day }日
month-june = 6月
day-of-june = 6月{ $day }日
month-july = 7月
day-of-july = 7月{ $day }日
month-august = 8月
day-of-august = 8月{ $day }日
month-september = 9月
day-of-september = 9月{ $day }日
month-october = 10月
day-of-october = 10月{ $day }日
month-november = 11月
day-of-november = 11月{ $day }日
month-december = 12月
day-of-december = 12月{ $day }日
weekday-monday = 一
weekday-tuesday = 二
weekday-wednesday = 三
weekday-thursday = 四
weekday-friday = 五
weekday-saturday = 六
weekday-sunday = 日
