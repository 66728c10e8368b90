//! Which pocket is called for the eight. As at a real table, a plain shot needs no call.

use super::eight_ball::{EIGHT, Stage};
use super::{Game, Guide, PoolMatch, Table};

impl PoolMatch {
    /// Returns whether the eight may be played, so that a pocket must be called for it.
    pub fn must_call(&self) -> bool {
        matches!(self.game, Game::EightBall(game) if game.stage != Stage::Break && game.targets().has(EIGHT))
    }

    pub fn name_pocket(&mut self, pocket: Option<usize>) {
        if let Game::EightBall(game) = &mut self.game {
            game.called = pocket;
        }
    }

    /// Returns the pocket that the player has named, which need not be the one that is [called](Self::called).
    pub fn named_pocket(&self) -> Option<usize> {
        if let Game::EightBall(game) = &self.game { game.called } else { None }
    }

    /// Returns the pocket that is called for the eight, if one must be.
    ///
    /// A pocket in which the guide shows the eight dropping comes before any that was named, so that nobody loses to a
    /// pot that they were shown. With neither, it is the pocket that the eight is sent toward, or else the nearest.
    pub fn called(&self, guide: Option<&Guide>) -> Option<usize> {
        let eight = self.layout().get(EIGHT).filter(|_| self.must_call())?;
        let (table, trails) = (Table::green(), guide.into_iter().flat_map(Guide::object_trails));
        // An eight that lies against a rail has hardly moved when its first trail ends.
        let way = trails
            .filter(|trail| trail.ball == EIGHT)
            .map(|trail| trail.end() - eight)
            .find(|way| way.length() > table.ball.radius);
        let fit = |pocket: usize| {
            let to_pocket = table.border.mouths[pocket].pocket.centre - eight;
            way.map_or(-to_pocket.length(), |way| way.dot(to_pocket.normalize_or_zero()))
        };
        let likeliest = (0..table.border.mouths.len()).max_by(|&one, &other| fit(one).total_cmp(&fit(other)));
        guide.and_then(|guide| guide.pot_of(EIGHT)).or(self.named_pocket()).or(likeliest)
    }
}
