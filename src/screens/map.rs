//! The map of the zoo: a path of days, and pens that fill with the animals brought home.

use super::puppet::Puppet;
use super::{Action, Age, Button, Context, Destination, Go, Scene, Screen, backdrop, pause, settings};
use crate::content::content;
use crate::geometry::{Rect, curve};
use crate::paint::{Align, Art, Canvas, Lettering, Place, Ribbon, arc, colour};
use crate::save::Save;
use crate::ui::{Face, Label, Layout, plate};
use glam::{Vec2, vec2};

const STOP: Vec2 = vec2(58.0, 62.0);
/// Each pen's species, and the day whose passing brings it home.
const PENS: [(&str, usize); 2] = [("zebra", 0), ("flamingo", 1)];

pub struct Map {
    /// Two for each of [`PENS`].
    residents: Vec<[Puppet; 2]>,
    age: Age,
}

/// Where the map's pieces go.
struct Plan {
    /// From off the screen, through each day, to the zoo's gate.
    route: [Vec2; 6],
    pens: [Vec2; 2],
    trees: [Vec2; 3],
    banner: Vec2,
    horizon: f32,
    resume: Rect,
}

impl Plan {
    fn of(layout: &Layout) -> Self {
        let safe = layout.safe;
        let resume = Rect::around(vec2(safe.centre().x, safe.max.y - 48.0), vec2(216.0, 64.0));
        if layout.is_wide() {
            let land = safe.inset([96.0, 0.0, 60.0, 0.0]);
            let at = |(across, down): (f32, f32)| land.at(across, down);
            Self {
                route: [(-0.3, 0.9), (0.14, 0.66), (0.43, 0.52), (0.7, 0.66), (0.87, 0.52), (0.9, 0.2)].map(at),
                pens: [(0.27, 0.2), (0.62, 0.19)].map(at),
                trees: [(0.05, 0.3), (0.95, 1.05), (0.24, 1.12)].map(at),
                banner: vec2(safe.min.x + 150.0, safe.min.y + 40.0),
                horizon: land.min.y - 6.0,
                resume,
            }
        } else {
            let land = safe.inset([128.0, 0.0, 84.0, 0.0]);
            let at = |(across, down): (f32, f32)| land.at(across, down);
            Self {
                route: [(0.05, 1.4), (0.25, 0.84), (0.73, 0.6), (0.27, 0.35), (0.42, 0.19), (0.7, 0.09)].map(at),
                pens: [(0.72, 0.87), (0.25, 0.6)].map(at),
                trees: [(0.12, 0.16), (0.88, 0.36), (0.7, 0.33)].map(at),
                banner: vec2(safe.min.x + 82.0, land.min.y - 20.0),
                horizon: land.min.y - 6.0,
                resume,
            }
        }
    }

    fn stop(&self, day: usize) -> Rect {
        Rect::around(self.route[day + 1], STOP)
    }
}

impl Default for Map {
    fn default() -> Self {
        let pair = |&(name, day): &(&str, usize)| [1, 2].map(|seed| Puppet::named(name, seed + 2 * day as u64));
        Self { residents: PENS.iter().map(pair).collect(), age: Age::default() }
    }
}

impl Screen for Map {
    fn name(&self) -> &'static str {
        "map"
    }

    fn step(&mut self, _: &mut Context<'_>) {
        self.age.step();
        self.residents.iter_mut().flatten().for_each(Puppet::step);
    }

    fn buttons(&self, scene: &Scene<'_>, buttons: &mut Vec<Button>) {
        let (layout, save, text, plan) = (scene.layout, scene.save, &content().text, Plan::of(scene.layout));
        let resume = Action::Go(Destination::Round(pause::Entry::Resuming));
        if save.unfinished().is_some() {
            buttons.push(Button::new(resume, &text.continue_round, plan.resume, Face::Gold(Art::IconPlay)));
        }
        for (day, level) in content().days.iter().enumerate().filter(|&(day, _)| save.is_unlocked(day)) {
            // A day that was left unfinished is picked up, not thrown away.
            let is_kept = save.round.as_ref().is_some_and(|round| round.level == level.id);
            let action = if is_kept {
                Action::Go(Destination::Round(pause::Entry::Paused))
            } else {
                Action::Go(Destination::Day(day))
            };
            let face = Face::Stop { passed: save.stars(&level.id) > 0 };
            buttons.push(Button { action, label: Label(&text.day, Some(day + 1)), rect: plan.stop(day), face });
        }
        let settings = Action::Go(Destination::Settings(settings::Return::Map));
        buttons.push(Button::new(
            Action::Go(Destination::Title),
            &text.back,
            layout.corner(0.0, 0.0),
            Face::Icon(Art::IconBack),
        ));
        buttons.push(Button::new(settings, &text.settings, layout.corner(1.0, 0.0), Face::Icon(Art::IconGear)));
    }

    fn back(&mut self, cx: &mut Context<'_>) {
        cx.go(Go::To(Destination::Title));
    }

    fn draw(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>) {
        let (plan, screen) = (Plan::of(scene.layout), scene.layout.screen);
        draw_land(canvas, screen, &plan);
        draw_route(canvas, &plan, scene.save);
        for (((name, day), at), pair) in PENS.into_iter().zip(plan.pens).zip(&self.residents) {
            let is_home = scene.save.stars(&content().days[day].id) > 0;
            canvas.within(Place::at(at), |canvas| {
                draw_pen(canvas, name == "flamingo", is_home.then_some(pair), scene.ahead)
            });
        }
        backdrop::foreground_hedge(canvas, screen, 24.0);
        for day in 0..content().days.len() {
            draw_stop(canvas, plan.stop(day), day, scene.save, if scene.is_calm() { 0.0 } else { self.age.now(scene) });
        }
        draw_banner(canvas, plan.banner, &content().text.spring);
        draw_star_count(canvas, scene.layout.corner(1.0, 0.0), scene.save);
    }
}

fn draw_land(canvas: &mut Canvas<'_>, screen: Rect, plan: &Plan) {
    canvas.rect(screen, colour::hex(0xDDEBF5));
    for (across, height, scale) in [(0.3, 84.0, 0.8), (0.62, 40.0, 0.6), (0.95, 56.0, 0.9)] {
        canvas.sprite(Art::Cloud, Place::at(vec2(screen.at(across, 0.0).x, plan.horizon - height)).scaled(scale));
    }
    canvas.hill(screen, backdrop::swell(plan.horizon - 16.0, 14.0, 330.0, 0.1), colour::hex(0x9CCB8C));
    canvas.hill(screen, backdrop::swell(plan.horizon + 6.0, 8.0, 440.0, 0.6), colour::SPRING);
    backdrop::meadow(canvas, Rect { min: vec2(0.0, plan.horizon + 30.0), ..screen }, 70.0, colour::SPRING_TUFT);
    for (index, at) in plan.trees.into_iter().enumerate() {
        canvas.sprite(Art::Trunk, at);
        let (crown, scale) = if index == 2 { (Art::Bush, 0.75) } else { (Art::Blossom, 0.6) };
        canvas.sprite(crown, Place::at(at - Vec2::Y * 40.0).scaled(scale));
    }
}

/// A rope runs along the path as far as the player has come.
fn draw_route(canvas: &mut Canvas<'_>, plan: &Plan, save: &Save) {
    let path: [Vec2; 120] = curve::evenly_smoothed(&plan.route);
    canvas.line(path.map(|point| point + Vec2::Y * 2.5), 29.0, colour::hex(0xA9C27F));
    canvas.line(path, 27.0, colour::hex(0xFFF6DC));
    for &dot in path.iter().step_by(2) {
        canvas.disc(dot, 1.7, colour::hex(0xD9C39A));
    }
    let reached = plan.route[save.next_day().map_or(plan.route.len() - 1, |day| day + 1)];
    let roped = path.into_iter().take_while(|point| point.distance(reached) > 12.0);
    canvas.rope(roped, Ribbon::plain(7.5));
    canvas.sprite(Art::ZooGate, Place::at(path[path.len() - 1] + Vec2::Y * 16.0).scaled(0.8));
}

fn draw_pen(canvas: &mut Canvas<'_>, is_pond: bool, residents: Option<&[Puppet; 2]>, ahead: f32) {
    const RADII: Vec2 = vec2(66.0, 25.0);
    let fence = |canvas: &mut Canvas<'_>, from: f32| {
        canvas.line(arc(Vec2::NEG_Y * 7.0, RADII, from, from + 0.5, 20), 2.0, colour::hex(0xFFF0C4));
        arc(Vec2::ZERO, RADII, from, from + 0.5, 5).for_each(|stake| canvas.sprite(Art::Stake, stake));
    };
    canvas.ellipse(Vec2::ZERO, RADII, colour::hex(if is_pond { 0xEFE4B4 } else { 0xD8EBA8 }));
    if is_pond {
        canvas.ellipse(Vec2::ZERO, RADII - 6.0, colour::hex(0x86D0DC));
        canvas.sprite(Art::Reeds, Place::at(vec2(-54.0, 0.0)).scaled(0.8));
    } else {
        fence(canvas, 0.75);
    }
    for (puppet, feet) in residents.into_iter().flatten().zip([vec2(-24.0, 4.0), vec2(26.0, 10.0)]) {
        puppet.draw_standing(canvas, Place::at(feet).scaled(0.27), ahead);
    }
    if !is_pond {
        fence(canvas, 0.25);
    }
}

/// What lies under and round a day's button, or stands in for it while the day is locked.
fn draw_stop(canvas: &mut Canvas<'_>, stop: Rect, day: usize, save: &Save, time: f32) {
    let stars = save.stars(&content().days[day].id);
    if !save.is_unlocked(day) {
        canvas.disc(stop.centre() + Vec2::Y * 3.0, 24.0, colour::hex(0xCDBB98));
        canvas.disc(stop.centre(), 24.0, colour::hex(0xEFE2C6));
        canvas.tinted(Art::IconLock, stop.centre(), colour::SOFT_INK);
    } else if stars == 0 {
        canvas.disc(stop.centre(), 39.0 + 2.5 * (time * 4.0).sin(), colour::WHITE.faded(0.7));
    } else {
        for (star, side) in [-1.0, 0.0, 1.0f32].into_iter().enumerate() {
            let place = Place::at(stop.at(0.5, 1.0) + vec2(side * 22.0, 15.0 - 6.0 * side.abs())).turned(side * 0.25);
            let tint = if star < stars { colour::WHITE } else { colour::hex(0x000000).faded(0.22) };
            canvas.tinted(Art::Star, place.scaled(0.8), tint);
        }
    }
}

fn draw_banner(canvas: &mut Canvas<'_>, at: Vec2, season: &str) {
    for side in [-1.0, 1.0] {
        let half = [(56.0, 0.0), (66.0, 13.0), (-1.0, 13.0), (-1.0, -13.0), (66.0, -13.0)];
        canvas.fill(half.map(|(x, y)| at + vec2(x * side, y)), colour::hex(0x2F7D54));
    }
    canvas.write(season, at, Lettering::plain(17.0, colour::PAPER));
}

fn draw_star_count(canvas: &mut Canvas<'_>, beside: Rect, save: &Save) {
    let face = plate::PANEL.draw(canvas, Rect::new(beside.min.x - 128.0, beside.min.y, 116.0, beside.height()));
    let (days, left) = (&content().days, face.at(0.0, 0.5));
    canvas.sprite(Art::Star, left + Vec2::X * 25.0);
    let won: usize = days.iter().map(|day| save.stars(&day.id)).sum();
    let used = canvas.write(won, left + Vec2::X * 46.0, Lettering::bold(23.0, colour::INK).aligned(Align::Left));
    let lettering = Lettering::plain(16.0, colour::SOFT_INK).aligned(Align::Left);
    canvas.write(format_args!("/{}", days.len() * 3), left + vec2(49.0 + used, 2.5), lettering);
}
