//! The short story that closes a season, between the results of its finale and wherever the player was going.

mod autumn;
mod effects;
mod spring;
mod stage;
mod story;
mod summer;
mod troupe;
mod winter;

use super::backdrop::{self, Look};
use super::report::Report;
use super::{Age, Controls, Description, DrawContext, Go, Screen, UpdateContext, tunes};
use crate::anim::ease;
use crate::campaign::Next;
use crate::content::Season;
use crate::geometry::Rect;
use crate::input::{Key, Phase, Touch};
use crate::language::Msg;
use crate::paint::{Art, Canvas, Lettering, Place, Ribbon, arc, colour};
use crate::save::Save;
use crate::sound::{Ambience, Cue, MAX_LAYERS};
use crate::ui::{Control, Face, Layout};
use glam::{Affine2, Vec2, vec2};
use stage::{HORIZON, Stage};
use std::convert::Infallible;
use story::{SECONDS, Story};
use troupe::Troupe;

/// How long the picture takes to dim before a still, and to brighten after it, in seconds.
const DIMMING_SECONDS: f32 = 0.25;
/// The radii of the lasso round the season's name.
const NAME_RING: Vec2 = vec2(146.0, 58.0);

pub struct Closing {
    season: Season,
    story: &'static Story,
    troupe: Troupe,
    then: Next,
    age: Age,
}

/// Where the screen's pieces go.
struct ClosingLayout {
    /// The stage's origin, and its scale.
    origin: Vec2,
    scale: f32,
    name: Vec2,
    name_scale: f32,
    skip: Rect,
}

impl ClosingLayout {
    fn of(layout: &Layout) -> Self {
        let (safe, size) = (layout.safe, vec2(132.0, 56.0));
        if layout.is_wide() {
            let scale = (safe.height() / 440.0).min(safe.width() / 760.0).min(1.15);
            let origin = vec2(safe.centre().x, (safe.max.y - 148.0 * scale).min(safe.at(0.0, 0.7).y));
            let name_scale = 0.62 * scale;
            let name = safe.min + (NAME_RING + vec2(22.0, 40.0)) * name_scale;
            let skip = Rect::around(safe.max - size / 2.0 - 12.0, size);
            Self { origin, scale, name, name_scale, skip }
        } else {
            let skip = Rect::around(safe.at(0.5, 1.0) - Vec2::Y * 46.0, size);
            let scale = (safe.width() / 400.0).min((skip.min.y - safe.min.y) / 570.0).min(1.15);
            let origin = vec2(safe.centre().x, (skip.min.y - 142.0 * scale).min(safe.at(0.0, 0.7).y));
            let name = vec2(origin.x, (safe.min.y + origin.y - 290.0 * scale) / 2.0);
            Self { origin, scale, name, name_scale: scale * 0.95, skip }
        }
    }

    fn stage(&self) -> Affine2 {
        Place::at(self.origin).scaled(self.scale).into()
    }
}

fn story_of(season: Season) -> &'static Story {
    match season {
        Season::Spring => &spring::STORY,
        Season::Summer => &summer::STORY,
        Season::Autumn => &autumn::STORY,
        Season::Winter => &winter::STORY,
    }
}

impl Closing {
    pub fn new(season: Season, then: Next, save: &Save) -> Self {
        let story = story_of(season);
        let troupe = Troupe::new(story, save, tunes::of_season(season).beat_seconds());
        let mut closing = Self { season, story, troupe, then, age: Age::default() };
        closing.catch_up(save);
        closing
    }

    /// Brings the troupe to the present or, with reduced motion, to the still that stands for it.
    fn catch_up(&mut self, save: &Save) {
        let now = self.age.seconds();
        self.troupe.act_until(if save.settings.reduced_motion { self.story.still_for(now) } else { now });
    }

    fn way_on(&self) -> Go {
        Go::To(self.then.clone().into())
    }
}

impl Controls for Closing {
    type Message = Infallible;

    fn describe(&self, cx: &DrawContext<'_>, out: &mut Description<'_, Infallible>) {
        let layout = ClosingLayout::of(cx.layout);
        out.show(Control::heading(layout.name, 2.0 * NAME_RING.x * layout.name_scale), self.season.name());
        let face = Face::Fleeting { icon: Art::IconPlay, gone: (self.age.seconds() / SECONDS).min(1.0) };
        out.link(Control::button("skip", layout.skip, face), Msg::Skip, self.way_on());
    }
}

impl Screen for Closing {
    fn name(&self) -> &'static str {
        "closing"
    }

    fn step(&mut self, cx: &mut UpdateContext<'_>) {
        if self.age.0 == 0 {
            cx.play(Cue::FromTheTop);
        }
        let before = self.age.seconds();
        self.age.step();
        self.story.cues_in(before..self.age.seconds()).for_each(|cue| cx.play(cue));
        self.catch_up(cx.save());
        self.troupe.answer_pokes(self.age.0 as u8, cx);
        if self.age.seconds() >= SECONDS {
            cx.go(self.way_on());
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut UpdateContext<'_>) {
        if touch.phase == Phase::Down {
            self.troupe.poke(ClosingLayout::of(cx.layout).stage().inverse().transform_point2(touch.at));
        }
    }

    /// Skips on Enter, Space, Back or Escape. There is only one button, so it need not be chosen first.
    fn key(&mut self, key: Key, cx: &mut UpdateContext<'_>) -> bool {
        let skips = matches!(key, Key::Enter | Key::Space | Key::Back | Key::Escape);
        if skips {
            cx.go(self.way_on());
        }
        skips
    }

    /// Returns the season's tune, which keeps under the story until the dance at its end.
    fn ambience(&self) -> Ambience {
        let (tune, is_ducked) = (Some(tunes::of_season(self.season)), self.age.seconds() < self.story.finale);
        Ambience { tune, layers: MAX_LAYERS, is_ducked, ..Ambience::default() }
    }

    fn ends_by_itself(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas<'_>, cx: &DrawContext<'_>) {
        let (layout, screen, now) = (ClosingLayout::of(cx.layout), cx.layout.screen, self.age.now(cx));
        let stage = Stage::new(&self.troupe, screen.moved(-layout.origin).scaled(1.0 / layout.scale), cx);
        canvas.prefetch(self.story.late_art.iter().copied());
        let horizon = layout.origin.y + HORIZON * layout.scale;
        backdrop::sky(canvas, screen, horizon, &(self.story.sky)(stage.time), stage.breeze);
        canvas.within(layout.stage(), |canvas| (self.story.draw)(canvas, &stage));
        Look::of(self.season).foreground_hedge(canvas, screen, if cx.layout.is_wide() { 4.0 } else { 36.0 });
        if cx.is_calm() {
            let dimmed = 1.0 - ease::smooth(self.story.seconds_from_change(now) / DIMMING_SECONDS);
            canvas.faded(dimmed, |canvas| canvas.wash(colour::DUSK));
        }
        canvas.within(Place::at(layout.name).scaled(layout.name_scale).turned(-0.06), |canvas| {
            draw_name(canvas, self.season.name(), if cx.is_calm() { SECONDS } else { now });
        });
    }

    fn report(&self, cx: &DrawContext<'_>, report: &mut Report) {
        let in_points = Affine2::from_scale(Vec2::splat(cx.layout.zoom)) * ClosingLayout::of(cx.layout).stage();
        report.troupe = self.troupe.report(in_points);
    }
}

/// Draws the season's name, and a lasso that is thrown round it as the title's is round the logo.
fn draw_name(canvas: &mut Canvas<'_>, name: Msg, time: f32) {
    const KNOT_TURN: f32 = 0.42;
    let ring = arc(Vec2::ZERO, NAME_RING, KNOT_TURN, KNOT_TURN + ease::out(ease::through(time, 0.2, 0.8)), 48);
    let (knot, sway) = (ring.clone().next().unwrap_or_default(), 3.0 * (time * 1.6).sin());
    let tail = [Vec2::ZERO, vec2(12.0, 17.0), vec2(36.0, 20.0), vec2(58.0, 12.0 + sway)].map(|point| knot + point);
    canvas.rope_end(tail[3], 11.0);
    canvas.rope(tail, Ribbon::plain(11.0));
    canvas.rope(ring, Ribbon::plain(12.0));
    canvas.sprite(Art::Coil, Place::at(knot).scaled(1.4).turned(-0.2));
    canvas.write(name, Vec2::ZERO, Lettering::heading(62.0).fitted(1.55 * NAME_RING.x));
}

#[cfg(test)]
mod tests {
    use super::story::{Act, Casting};
    use super::*;
    use crate::campaign::Stop;
    use crate::content::{Goal, RegularId, content};

    #[test]
    fn each_story_stars_its_finales_boss_and_has_a_part_for_each_of_its_regulars() {
        for season in Season::ALL {
            let (star, rest) = story_of(season).roles.split_first().unwrap();
            let finale = Stop::days().find(|day| day.is_finale() && day.season() == season).unwrap();
            let goal = content().days[finale.day()].goals.unwrap().goal;
            assert!(matches!(goal, Goal::Boss(boss) if boss.species == star.casting.species()), "{season:?}");
            for regular in RegularId::all().filter(|regular| regular.day().season == season) {
                assert!(rest.iter().any(|role| role.casting == Casting::Regular(regular.get().id)), "{regular:?}");
            }
        }
    }

    #[test]
    fn every_part_can_be_acted_in_order_and_in_time() {
        for role in Season::ALL.into_iter().flat_map(|season| story_of(season).roles) {
            let (rig, mut arrives) = (role.casting.species().get().rig().get(), 0.0);
            assert!(role.acts.is_sorted_by_key(|&(time, _)| time), "{:?}", role.casting);
            for &(time, act) in role.acts {
                if let Act::Whole(clip) | Act::Body(clip) | Act::Head(clip) = act {
                    assert!(rig.can(clip), "{:?} has no {clip:?}", role.casting);
                }
                if let Act::Go(_, _, seconds) = act {
                    assert!(time > arrives - 0.001, "{:?} sets off at {time}, before it has arrived", role.casting);
                    arrives = time + seconds;
                }
                assert!(time.max(arrives) < SECONDS);
            }
        }
    }
}
