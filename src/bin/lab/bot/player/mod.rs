//! A player on the field. It acts on what it saw a moment ago, takes time to choose and to reach, and draws unsteadily.

mod choice;
mod haul;
mod luck;
mod stroke;
mod treat;
mod two_fingers;

use super::figures::Tally;
use super::outline::Pen;
use super::persona::Persona;
use super::phone::Phone;
use super::sight::{Animal, SAME_ANIMAL, Sight};
use clap::ValueEnum;
use glam::{Vec2, vec2};
use luck::Luck;
use std::collections::VecDeque;

/// The milliseconds between touch samples, and the same in seconds.
const TICK_MILLISECONDS: u32 = 20;
const TICK: f32 = TICK_MILLISECONDS as f32 / 1000.0;
/// The ticks between glances at the field.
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
    tally: Tally,
}

impl<'a> Player<'a> {
    pub fn new(phone: &'a mut Phone, me: &'static Persona, routine: Routine, seed: u64) -> Self {
        let (luck, hand, memory, tally) = (Luck::new(seed), vec2(195.0, 700.0), VecDeque::new(), Tally::default());
        Self { phone, me, routine, luck, ticks: 0, hand, tips: [None; 2], memory, tally }
    }

    /// Plays until the round is over.
    pub fn play(mut self) -> Result<Tally, String> {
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
        }
        match self.routine {
            Routine::Habit => self.haul(self.me.chains),
            Routine::Single => self.haul(0.0),
            Routine::Chain | Routine::Weave | Routine::Wary => self.haul(1.0),
            Routine::Squeeze => self.squeeze(),
            Routine::Treat => self.sort_with_treat().and_then(|()| self.haul(1.0)),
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
            self.newest().nearest(animal.kind, animal.at).is_some_and(|now| now.distance(animal.at) < SAME_ANIMAL)
        };
        self.seen().loose.iter().filter(is_still_loose).copied().collect()
    }

    fn look(&mut self) -> Played<Sight> {
        self.phone.glance()?.map(Sight::of).ok_or(Halt::DayOver)
    }

    fn glance(&mut self) -> Played {
        let sight = self.look()?;
        if sight.round.seconds_left != Some(0.0) {
            self.tally.glances += 1;
            self.tally.empty += u32::from(sight.loose.iter().all(|animal| animal.kind.is_hazard()));
        }
        if self.memory.len() > (self.me.lag / (TICK * GLANCE as f32)).round() as usize {
            self.memory.pop_front();
        }
        self.memory.push_back(sight);
        Ok(())
    }

    fn tick(&mut self) -> Played {
        self.phone.wait(TICK_MILLISECONDS)?;
        self.ticks += 1;
        if self.ticks.is_multiple_of(GLANCE) { self.glance() } else { Ok(()) }
    }

    fn pause(&mut self, seconds: f32) -> Played {
        (0..(seconds / TICK).round() as u32).try_for_each(|_| self.tick())
    }

    /// Pauses for about this share of the time that it takes to choose a herd.
    fn think(&mut self, share: f32) -> Played {
        let seconds = share * self.me.think * self.luck.factor(0.35);
        self.pause(seconds)
    }

    /// Takes the time that the hand needs to go somewhere through the air.
    fn reach(&mut self, to: Vec2) -> Played {
        self.pause(0.05 + self.me.fitts * libm::log2f(1.0 + to.distance(self.hand) / 90.0))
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
