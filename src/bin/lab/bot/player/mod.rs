//! A player on the field. It acts on what it saw a moment ago, takes time to choose and to reach, and draws unsteadily.

mod choice;
mod danger;
mod feat;
mod goals;
mod haul;
mod luck;
mod stroke;
mod treat;
mod two_fingers;

use super::figures::Tally;
use super::outline::Pen;
use super::persona::Persona;
use super::phone::Phone;
use super::sight::{Animal, SAME_ANIMAL, Sight, is_hazard};
use clap::ValueEnum;
use glam::{Vec2, vec2};
use luck::Luck;
use std::collections::VecDeque;
use sundown_roundup::content::Goals;

/// The touch samples, or ticks, between glances at the field.
const GLANCE: u32 = 5;
/// The far corner of the glass.
const SCREEN: Vec2 = vec2(390.0, 844.0);

/// A way of playing, which is kept to all day so that moves can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Routine {
    /// The player's own mix of single loops and chains
    Habit,
    /// Lift after each plain ring
    Single,
    /// Go on to every kind
    Chain,
    /// Chain, and dent loops round strangers
    Weave,
    /// Hug a herd that has strangers in it, and otherwise chain
    Squeeze,
    /// Call a kind out of a crowd, and then chain
    Treat,
    /// Ring two kinds at once
    TwoRopes,
    /// Chain, unless a charge would arrive first
    Wary,
    /// Draw circles anywhere
    Blind,
}

/// Why a player stops in the middle of what it is doing.
enum Halt {
    DayOver,
    Fault(String),
}

impl From<String> for Halt {
    fn from(cause: String) -> Self {
        Self::Fault(cause)
    }
}

type Played<T = ()> = Result<T, Halt>;

pub struct Player<'a> {
    phone: &'a mut Phone,
    me: &'static Persona,
    routine: Routine,
    luck: Luck,
    ticks: u32,
    /// Where it last touched the glass.
    hand: Vec2,
    /// Where each finger is, while it is down.
    tips: [Option<Vec2>; 2],
    /// Its glances, from the one that it can act on to the newest.
    memory: VecDeque<Sight>,
    /// What earns the day's stars, as its banner shows.
    goals: Option<Goals>,
    /// How many hauls of a riddle it has taken back.
    undone: u32,
    /// Whether it has seen an animal slip out of a large knot.
    knows_strain: bool,
    tally: Tally,
}

impl<'a> Player<'a> {
    pub fn new(phone: &'a mut Phone, me: &'static Persona, routine: Routine, seed: u64) -> Self {
        let (luck, hand, memory, tally) = (Luck::new(seed), vec2(195.0, 700.0), VecDeque::new(), Tally::default());
        Self {
            phone,
            me,
            routine,
            luck,
            ticks: 0,
            hand,
            tips: [None; 2],
            memory,
            goals: None,
            undone: 0,
            knows_strain: false,
            tally,
        }
    }

    /// Plays until the round is over.
    pub fn play(mut self, goals: Option<Goals>) -> Result<Tally, String> {
        self.goals = goals;
        let mut played = self.glance();
        while played.is_ok() {
            played = self.take_turn();
        }
        if let Err(Halt::Fault(cause)) = played {
            return Err(cause);
        }
        for finger in (0..self.tips.len()).filter(|&finger| self.tips[finger].is_some()) {
            self.phone.say(format_args!("cancel {}", finger + 1))?;
        }
        Ok(self.tally)
    }

    fn take_turn(&mut self) -> Played {
        if self.routine != Routine::Blind {
            self.think(1.0)?;
            if self.play_for_goal()? {
                return Ok(());
            }
        }
        self.keep_to_routine()
    }

    fn keep_to_routine(&mut self) -> Played {
        match self.routine {
            Routine::Habit if !self.me.is_shrewd => self.haul(self.me.chains),
            Routine::Habit | Routine::Treat => self.sort_with_treat().and_then(|()| self.haul(1.0)),
            Routine::Single => self.haul(0.0),
            Routine::Chain | Routine::Weave | Routine::Wary => self.haul(1.0),
            Routine::Squeeze => self.squeeze(),
            Routine::TwoRopes => self.two_ropes(),
            Routine::Blind => self.circle_blindly(),
        }
    }

    /// Returns the field as it was long enough ago to act on.
    fn seen(&self) -> &Sight {
        &self.memory[0]
    }

    fn newest(&self) -> &Sight {
        &self.memory[self.memory.len() - 1]
    }

    /// Returns the loose animals as it saw them, less those that it knows it has just roped.
    fn in_view(&self) -> Vec<Animal> {
        let is_still_loose = |animal: &&Animal| {
            let expected = animal.seen_at + animal.velocity * self.me.lag;
            let is_near = |now: Vec2| now.distance(expected).min(now.distance(animal.seen_at)) < SAME_ANIMAL;
            self.newest().loose.iter().any(|now| now.kind == animal.kind && is_near(now.seen_at))
        };
        self.seen().loose.iter().filter(is_still_loose).copied().collect()
    }

    fn look(&mut self) -> Played<Sight> {
        self.phone.glance()?.map(Sight::of).ok_or(Halt::DayOver)
    }

    fn glance(&mut self) -> Played {
        let (mut sight, interval) = (self.look()?, self.me.tick() * GLANCE as f32);
        if let Some(earlier) = self.memory.back() {
            sight.compare(earlier, interval, if self.me.is_shrewd { self.me.lag } else { 0.0 });
            self.knows_strain |= danger::shows_a_slip(earlier, &sight);
        }
        if !sight.is_over() {
            self.tally.glances += 1;
            self.tally.empty += u32::from(sight.loose.iter().all(|animal| is_hazard(animal.kind)));
        }
        if self.memory.len() > (self.me.lag / interval).round() as usize {
            self.memory.pop_front();
        }
        self.memory.push_back(sight);
        Ok(())
    }

    fn tick(&mut self) -> Played {
        self.phone.wait(self.me.sample)?;
        self.ticks += 1;
        if self.ticks.is_multiple_of(GLANCE) { self.glance() } else { Ok(()) }
    }

    fn pause(&mut self, seconds: f32) -> Played {
        (0..(seconds / self.me.tick()).round() as u32).try_for_each(|_| self.tick())
    }

    /// Pauses until it has seen something, but for no longer than `seconds`.
    fn wait_until(&mut self, seconds: f32, is_seen: impl Fn(&Sight) -> bool) -> Played {
        let end = self.ticks + (seconds / self.me.tick()) as u32;
        while self.ticks < end && !is_seen(self.seen()) {
            self.tick()?;
        }
        Ok(())
    }

    /// Pauses for about this share of the time that it takes to choose a herd.
    fn think(&mut self, share: f32) -> Played {
        let seconds = share * self.me.think * self.unevenness(0.35);
        self.pause(seconds)
    }

    /// Returns a factor for a time or a pace, which is 1 if the player is steady.
    fn unevenness(&mut self, deviation: f32) -> f32 {
        if self.me.is_steady { 1.0 } else { self.luck.factor(deviation) }
    }

    /// Takes the time that the hand needs to go somewhere through the air.
    fn reach(&mut self, to: Vec2) -> Played {
        let distance = to.distance(self.hand);
        self.pause(match self.me.fitts {
            Some(seconds_a_bit) => 0.05 + seconds_a_bit * libm::log2f(1.0 + distance / 90.0),
            None => self.me.tick() + distance / self.me.top_speed,
        })
    }

    /// Puts a finger down, or moves it if it is down already.
    fn touch(&mut self, finger: usize, at: Vec2) -> Played {
        self.hand = at.clamp(Vec2::ONE, SCREEN - 1.0);
        let word = if self.tips[finger].replace(self.hand).is_some() { "move" } else { "down" };
        Ok(self.phone.touch(word, finger + 1, self.hand)?)
    }

    /// Lifts every finger that is down.
    fn lift(&mut self) -> Played {
        for finger in (0..self.tips.len()).rev() {
            if let Some(tip) = self.tips[finger].take() {
                self.phone.touch("up", finger + 1, tip)?;
            }
        }
        self.tick()
    }

    fn pen(&self) -> Pen {
        Pen { at: self.hand, berth: self.me.berth, roundness: self.me.roundness }
    }
}
