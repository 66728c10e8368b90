//! Finds every page of the game by pressing whatever buttons there are, so that a new screen is checked unasked.

use crate::player::*;
use std::collections::{BTreeSet, VecDeque};
use std::sync::LazyLock;
use sundown_roundup::campaign::Stop;
use sundown_roundup::content::{RegularId, content};
use sundown_roundup::save::{Keepsakes, LevelRecord, Save};

/// Every screen but the loading one.
pub const SCREENS: &str = "album calendar closing credits field map pause pool results settings title touch-test zoo";

/// How to come to a page.
#[derive(Clone, Debug)]
pub struct Route {
    /// Whether the player has passed every level, or none.
    pub is_veteran: bool,
    pub script: String,
}

impl Route {
    pub fn follow(&self) -> Player {
        self.follow_on("")
    }

    /// `screen` is a line of script that sets the screen, before the game launches on it.
    pub fn follow_on(&self, screen: &str) -> Player {
        let mut player = Player::new(&format!("{screen}\nrate 10"));
        if self.is_veteran {
            player.launch_with(veteran());
        }
        player.run(&self.script);
        player
    }

    pub fn then(&self, more: &str) -> Self {
        Self { script: format!("{}\n{more}", self.script), ..*self }
    }
}

/// The names of the campaign's days and tables.
pub fn levels() -> impl Iterator<Item = String> {
    Stop::all().map(|stop| stop.id().to_owned())
}

/// A player who has every star and half of the regulars, and has unwrapped nothing.
fn veteran() -> Save {
    let regulars = RegularId::all().step_by(2).map(|regular| regular.get().id.to_owned());
    Save {
        levels: levels().map(|level| LevelRecord { level, stars: [true; 3], best: 12_345 }).collect(),
        met: content().species.iter().map(|species| species.name.clone()).collect(),
        keepsakes: Keepsakes { regulars: regulars.collect(), ..Keepsakes::default() },
        ..Save::default()
    }
}

/// What tells one page from another: its screen and its buttons.
pub fn page_of(player: &mut Player) -> (&'static str, Vec<String>) {
    let state = player.state();
    (state.screen, state.buttons.into_iter().map(|button| button.label).collect())
}

/// The shortest route to each page that differs from the rest in its buttons or its words.
pub fn routes() -> &'static [Route] {
    static ROUTES: LazyLock<Vec<Route>> = LazyLock::new(explore);
    &ROUTES
}

fn explore() -> Vec<Route> {
    let opening = |is_veteran: bool, name: &str| Route { is_veteran, script: format!("open {name}") };
    let mut waiting = VecDeque::from([opening(false, "title"), opening(true, "title")]);
    // Only a finale that is passed leads to its season's story.
    waiting.extend(["spring", "summer", "autumn", "winter"].map(|season| opening(true, &format!("closing-{season}"))));
    waiting.extend(levels().chain(["eight-ball".to_owned()]).map(|level| opening(false, &level)));
    // No button leads to the results, which take a round to reach.
    waiting.push_back(opening(false, SHORT).then("wait 5000\nsettle\nwait 2000"));
    let (mut found, mut pages, mut wordings) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    while let Some(route) = waiting.pop_front() {
        let mut player = route.follow();
        let (page, buttons) = (page_of(&mut player), player.state().buttons);
        let words = player.run("wait 300").words().concat().replace(char::is_numeric, "");
        if pages.insert((route.is_veteran, page.clone())) {
            let not_switches = buttons.iter().filter(|button| button.on.is_none());
            waiting.extend(not_switches.map(|button| route.then(&format!("tap {}", button.label))));
        }
        if wordings.insert((page, words)) {
            found.push(route);
        }
    }
    found
}

#[test]
fn the_tour_comes_to_every_screen() {
    let screens: BTreeSet<&str> = routes().iter().map(|route| route.follow().screen()).collect();
    assert_eq!(screens, SCREENS.split(' ').collect());
}
