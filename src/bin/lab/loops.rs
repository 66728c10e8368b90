//! `roundup-lab loops`: a stroke through the game's own recogniser, at a phone's scale.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sundown_roundup::input::{FARTHEST_TOUCH, Viewport};
use sundown_roundup::lasso::slack::{Loop, Slack};
use sundown_roundup::screens::field::view::View;
use sundown_roundup::tester::Saying;
use sundown_roundup::ui::Layout;

#[derive(Deserialize)]
#[serde(expecting = "a stroke with an id and points")]
struct Stroke {
    id: Value,
    /// Each point's x and y, and a time that the recogniser has no use for.
    points: Vec<Vec<f32>>,
}

#[derive(Serialize)]
struct Found {
    id: Value,
    loops: Vec<Vec<Vec2>>,
    /// Why there is no loop, if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Saying>,
}

pub fn answer(line: &str) -> Result<String, String> {
    let stroke: Stroke = crate::json_line::parse(line)?;
    let view = View::of(&Layout::of(&Viewport::default()), false);
    let (mut slack, mut loops) = (Slack::default(), Vec::<Vec<Vec2>>::new());
    let mut found = |found: Loop<'_>| loops.push(found.outline.iter().map(|&point| view.to_screen(point)).collect());
    for (index, point) in (0..).zip(&stroke.points) {
        let at = match point[..] {
            [x, y] | [x, y, _] if x.abs().max(y.abs()) <= FARTHEST_TOUCH => view.to_field(Vec2::new(x, y)),
            _ => return Err(format!("point {} must be [x, y, ms], within {FARTHEST_TOUCH} of the screen", index + 1)),
        };
        if index == 0 { slack.begin(at, index) } else { slack.extend(at, index, &mut found) }
    }
    slack.lift(&mut found);
    let why = loops.is_empty().then(|| Saying::of_miss(slack.nearest_miss(), view.scale));
    serde_json::to_string(&Found { id: stroke.id, loops, why }).map_err(|error| error.to_string())
}
