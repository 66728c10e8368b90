### The language itself, its numbers and dates, and the ways that it joins words.

# Its name in its own script, as Settings lists it.
language-name = English

## Numbers

# This goes between groups of three digits.
number-group = ,
# A number with fewer digits than this is not grouped.
number-least-grouped-digits = 4
number-decimal = .
percent = { $number }%
# How far the player has come, as in 3/5.
share = { $done }/{ $of }

## Joining

# Two whole sentences, each with its own full stop.
join-sentences = { $first } { $second }
# A short heading that has no full stop, and then a sentence.
join-heading = { $heading }. { $words }
join-list = { $first }, { $second }
# A list whose items are phrases.
join-phrases = { $first }; { $second }

## Dates. The calendar's weeks start on Monday in every language.

# In figures. The month and the day have two digits each.
date-in-figures = { $year }-{ $month }-{ $day }
date-year = { $year }

# A month's name heads the calendar, and each of its days has a card.
month-january = January
day-of-january = { $day } January
month-february = February
day-of-february = { $day } February
month-march = March
day-of-march = { $day } March
month-april = April
day-of-april = { $day } April
month-may = May
day-of-may = { $day } May
month-june = June
day-of-june = { $day } June
month-july = July
day-of-july = { $day } July
month-august = August
day-of-august = { $day } August
month-september = September
day-of-september = { $day } September
month-october = October
day-of-october = { $day } October
month-november = November
day-of-november = { $day } November
month-december = December
day-of-december = { $day } December

# These head the calendar's columns, and have one or two letters.
weekday-monday = M
weekday-tuesday = T
weekday-wednesday = W
weekday-thursday = T
weekday-friday = F
weekday-saturday = S
weekday-sunday = S
