//! The stack of screens. The top one is in use, and those under it wait.

use crate::paint::Canvas;
use crate::screens::report::Report;
use crate::screens::{Behind, DrawContext, GameScreen, Screen};
use crate::sound::Ambience;

/// The screens that are open. A game is only ever at the bottom, so it keeps its own type and nothing has to ask a
/// screen what it is.
pub struct ScreenStack {
    bottom: Bottom,
    above: Vec<Box<dyn Screen>>,
}

enum Bottom {
    Menu(Box<dyn Screen>),
    Game(Box<dyn GameScreen>),
}

impl ScreenStack {
    pub fn of_menu(menu: Box<dyn Screen>) -> Self {
        Self { bottom: Bottom::Menu(menu), above: Vec::new() }
    }

    pub fn of_game(game: Box<dyn GameScreen>) -> Self {
        Self { bottom: Bottom::Game(game), above: Vec::new() }
    }

    #[must_use]
    pub fn under(mut self, screen: Box<dyn Screen>) -> Self {
        self.push(screen);
        self
    }

    pub fn push(&mut self, screen: Box<dyn Screen>) {
        self.above.push(screen);
    }

    /// Takes the top screen off the stack. Returns `None` if it is the only one.
    pub fn pop(&mut self) -> Option<Box<dyn Screen>> {
        self.above.pop()
    }

    /// Returns how many screens are over the bottom one.
    pub fn depth(&self) -> usize {
        self.above.len()
    }

    pub fn top(&self) -> &dyn Screen {
        self.at(self.depth())
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        match (self.above.last_mut(), &mut self.bottom) {
            (Some(screen), _) | (None, Bottom::Menu(screen)) => screen.as_mut(),
            (None, Bottom::Game(game)) => game.as_mut(),
        }
    }

    /// Returns the game, if nothing is over it.
    pub fn game_in_play(&self) -> Option<&dyn GameScreen> {
        self.game_in_view().filter(|_| self.above.is_empty())
    }

    pub fn game_in_play_mut(&mut self) -> Option<&mut dyn GameScreen> {
        let is_on_top = self.above.is_empty();
        self.game_in_view_mut().filter(|_| is_on_top)
    }

    /// Returns the game, if it is in play or shows through the screen over it.
    pub fn game_in_view(&self) -> Option<&dyn GameScreen> {
        self.game_seen_from(self.depth())
    }

    pub fn game_in_view_mut(&mut self) -> Option<&mut dyn GameScreen> {
        let is_in_view = self.game_in_view().is_some();
        match &mut self.bottom {
            Bottom::Game(game) if is_in_view => Some(game.as_mut()),
            _ => None,
        }
    }

    /// Draws the stack as it looked when the screen at `depth` was on top. A game under it stands still.
    pub fn draw(&self, depth: usize, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (screen, still) = (self.at(depth), DrawContext { ahead: 0.0, ..*cx });
        match (screen.behind(), self.game_seen_from(depth)) {
            (Behind::PausedGame, Some(game)) => game.draw_paused(canvas, &still),
            (Behind::WholeGame, Some(game)) => game.draw(canvas, &still),
            _ => {}
        }
        screen.draw(canvas, cx);
    }

    /// Returns the ambience to play. A game's tune plays on softly under a screen that the game shows through.
    pub fn ambience(&self) -> Ambience {
        match self.game_behind() {
            Some(game) => Ambience { is_ducked: true, is_hushed: false, finger_speed: 0.0, ..game.ambience() },
            None => self.top().ambience(),
        }
    }

    pub fn report(&self, cx: &DrawContext<'_>, report: &mut Report) {
        report.screen = self.top().name();
        if let Some(game) = self.game_behind() {
            game.report(cx, report);
            if self.top().behind() == Behind::WholeGame {
                report.screen = game.name();
            }
        }
        self.top().report(cx, report);
    }

    fn at(&self, depth: usize) -> &dyn Screen {
        match (self.above[..depth].last(), &self.bottom) {
            (Some(screen), _) | (None, Bottom::Menu(screen)) => screen.as_ref(),
            (None, Bottom::Game(game)) => game.as_ref(),
        }
    }

    fn game_behind(&self) -> Option<&dyn GameScreen> {
        self.game_in_view().filter(|_| !self.above.is_empty())
    }

    fn game_seen_from(&self, depth: usize) -> Option<&dyn GameScreen> {
        let shows_through = self.above[..depth].iter().all(|screen| screen.behind() != Behind::Nothing);
        match &self.bottom {
            Bottom::Game(game) if shows_through => Some(game.as_ref()),
            _ => None,
        }
    }
}
