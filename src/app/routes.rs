//! The screens that each destination stands for. This is the only place that makes a screen.

use super::stack::ScreenStack;
use crate::campaign::{self, Game, GameId, Next};
use crate::content::{Season, SpeciesId};
use crate::date::Date;
use crate::language::Msg;
use crate::save::{ActorRecord, Unfinished};
use crate::screens::album::{Album, Section};
use crate::screens::calendar::Calendar;
use crate::screens::closing::Closing;
use crate::screens::credits::Credits;
use crate::screens::field::Field;
use crate::screens::loading::Loading;
use crate::screens::map::{Map, MoreGames};
use crate::screens::pause::Pause;
use crate::screens::pool::Pool;
use crate::screens::results::Results;
use crate::screens::settings::{Languages, Licences, Settings};
use crate::screens::title::Title;
use crate::screens::touch_test::TouchTest;
use crate::screens::zoo::Zoo;
use crate::screens::{Destination, Entry, GameScreen, Overlay, Screen, UpdateContext};
use std::sync::Arc;

/// Returns the destination that a script's `open` knows by this name, which must be in lower case.
pub fn named(name: &str, today: Date) -> Option<Destination> {
    Some(match name {
        "title" => Destination::Title,
        "map" => Destination::Map,
        "zoo" => Destination::Zoo(SpeciesId::all().next()?),
        _ if name.starts_with("zoo-") => Destination::Zoo(SpeciesId::named(name.strip_prefix("zoo-")?)?),
        "settings" => Destination::Settings,
        "album" => Destination::Album,
        "calendar" => Destination::Calendar(today),
        "daily" => Destination::Game(GameId::daily(today)),
        "credits" => Destination::Credits,
        "closing-spring" => Destination::Closing(Season::Spring, Next::Map),
        "closing-summer" => Destination::Closing(Season::Summer, Next::Map),
        "closing-autumn" => Destination::Closing(Season::Autumn, Next::Map),
        "closing-winter" => Destination::Closing(Season::Winter, Next::Credits),
        "touch-test" => Destination::TouchTest,
        _ => Destination::Game(GameId::named(name)?),
    })
}

pub fn loading() -> ScreenStack {
    ScreenStack::of_menu(Box::new(Loading::default()))
}

pub fn pause_pen(game: &dyn GameScreen, entry: Entry) -> Box<dyn Screen> {
    Box::new(Pause::new(game, entry))
}

pub fn overlay(overlay: Overlay, cx: &UpdateContext<'_>) -> Box<dyn Screen> {
    match overlay {
        Overlay::Settings => Box::new(Settings::default()),
        Overlay::Calendar => Box::new(Calendar::at_today(cx)),
        Overlay::Languages => Box::new(Languages::default()),
        Overlay::Licences => Box::new(Licences::new(cx)),
        Overlay::Album => Box::new(Album::new(Section::Animals, cx.save())),
        Overlay::Gifts => Box::new(Album::new(Section::Gifts, cx.save())),
    }
}

pub fn open(destination: Destination, cx: &mut UpdateContext<'_>) -> ScreenStack {
    ScreenStack::of_menu(match destination {
        Destination::Title => Box::new(Title::new(cx.save())),
        Destination::Map => Box::new(Map::new(cx.save())),
        Destination::MapAt(season) => Box::new(Map::at(season, cx.save())),
        Destination::Zoo(species) => Box::new(Zoo::new(species, cx)),
        Destination::MoreGames => Box::new(MoreGames::default()),
        Destination::Credits => Box::new(Credits::default()),
        Destination::Closing(season, then) => Box::new(Closing::new(season, then, cx.save())),
        Destination::TouchTest => Box::new(TouchTest::default()),
        Destination::Album => return open(Destination::Title, cx).under(overlay(Overlay::Album, cx)),
        Destination::Results(summary) => Box::new(Results::new(*summary)),
        Destination::Settings => return open(Destination::Title, cx).under(overlay(Overlay::Settings, cx)),
        Destination::Calendar(date) => {
            return open(Destination::Title, cx).under(Box::new(Calendar::back_from(date, cx)));
        }
        Destination::Game(id) => return start(id, cx),
        Destination::Chosen(id) => {
            let unfinished = campaign::left_unfinished(cx.save(), &id).cloned();
            return pick_up(unfinished, Entry::Paused, cx).unwrap_or_else(|| start(id, cx));
        }
        Destination::LastGame(entry) => {
            let unfinished = campaign::last_game(cx.save()).cloned();
            return pick_up(unfinished, entry, cx).unwrap_or_else(|| open(Destination::Title, cx));
        }
    })
}

fn start(id: GameId, cx: &mut UpdateContext<'_>) -> ScreenStack {
    let mut game = screen_of(campaign::start(cx.change_save(), id), &[], cx);
    game.keep(cx);
    ScreenStack::of_game(game)
}

/// Returns an unfinished game under its pause pen. If this version cannot play it, the player is told.
fn pick_up(unfinished: Option<Arc<Unfinished>>, entry: Entry, cx: &mut UpdateContext<'_>) -> Option<ScreenStack> {
    let unfinished = unfinished?;
    let Some(game) = campaign::resume(&unfinished) else {
        campaign::forget(cx.change_save(), unfinished.level());
        cx.requests.warning = Some(Msg::SavingGameLost);
        return None;
    };
    if cx.save().last_played.as_deref() != Some(unfinished.level()) {
        campaign::keep(cx.change_save(), Unfinished::clone(&unfinished));
    }
    let actors = if let Unfinished::Round(round) = &*unfinished { &round.actors[..] } else { &[] };
    let game = screen_of(game, actors, cx);
    let pen = pause_pen(game.as_ref(), entry);
    Some(ScreenStack::of_game(game).under(pen))
}

fn screen_of(game: Game, actors: &[ActorRecord], cx: &UpdateContext<'_>) -> Box<dyn GameScreen> {
    match game {
        Game::Field(round) => Box::new(Field::new(*round, actors, cx)),
        Game::Pool(pool_match) => Box::new(Pool::new(*pool_match)),
    }
}
