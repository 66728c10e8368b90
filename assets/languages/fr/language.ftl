### French: the language, its numbers and dates.

language-name = Français

number-group = {"\u202F"}
number-least-grouped-digits = 4
number-decimal = ,
percent = { $number }{"\u00A0"}%
share = { $done }/{ $of }

join-sentences = { $first } { $second }
join-heading = { $heading }. { $words }
join-list = { $first }, { $second }
join-phrases = { $first }{"\u00A0"}; { $second }

date-in-figures = { $day }/{ $month }/{ $year }
date-year = { $year }
month-january = Janvier
day-of-january =
    { $day ->
        [1] { $day }er janvier
       *[other] { $day } janvier
    }
month-february = Février
day-of-february =
    { $day ->
        [1] { $day }er février
       *[other] { $day } février
    }
month-march = Mars
day-of-march =
    { $day ->
        [1] { $day }er mars
       *[other] { $day } mars
    }
month-april = Avril
day-of-april =
    { $day ->
        [1] { $day }er avril
       *[other] { $day } avril
    }
month-may = Mai
day-of-may =
    { $day ->
        [1] { $day }er mai
       *[other] { $day } mai
    }
month-june = Juin
day-of-june =
    { $day ->
        [1] { $day }er juin
       *[other] { $day } juin
    }
month-july = Juillet
day-of-july =
    { $day ->
        [1] { $day }er juillet
       *[other] { $day } juillet
    }
month-august = Août
day-of-august =
    { $day ->
        [1] { $day }er août
       *[other] { $day } août
    }
month-september = Septembre
day-of-september =
    { $day ->
        [1] { $day }er septembre
       *[other] { $day } septembre
    }
month-october = Octobre
day-of-october =
    { $day ->
        [1] { $day }er octobre
       *[other] { $day } octobre
    }
month-november = Novembre
day-of-november =
    { $day ->
        [1] { $day }er novembre
       *[other] { $day } novembre
    }
month-december = Décembre
day-of-december =
    { $day ->
        [1] { $day }er décembre
       *[other] { $day } décembre
    }
weekday-monday = L
weekday-tuesday = M
weekday-wednesday = M
weekday-thursday = J
weekday-friday = V
weekday-saturday = S
weekday-sunday = D
