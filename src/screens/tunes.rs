//! Which tune goes with each season and game.

use crate::campaign::GameId;
use crate::content::Season;
use crate::sound::Tune;

pub fn of_season(season: Season) -> Tune {
    match season {
        Season::Spring => Tune::Spring,
        Season::Summer => Tune::Summer,
        Season::Autumn => Tune::Autumn,
        Season::Winter => Tune::Winter,
    }
}

pub fn of_game(game: &GameId) -> Tune {
    match game {
        GameId::Field(level) => of_season(level.season),
        GameId::Pool(_) => Tune::Night,
    }
}
