//! The animals that are out, and the herds that they move in.

use super::{POND, POND_REACH, ROAM, steering, steps};
use crate::content::SpeciesId;
use crate::dice::Dice;
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Animal {
    /// Never used twice in a round.
    pub id: u32,
    pub species: SpeciesId,
    /// The id of its herd. An animal with none was placed by a script, and stands still.
    pub herd: Option<u32>,
    /// The middle of its body: the point that a loop must go round.
    pub at: Vec2,
    /// Units a second.
    pub velocity: Vec2,
    /// The id of the knot that holds it.
    pub knot: Option<u32>,
    /// Steps until it lands, while it is arriving.
    pub landing: u32,
}

impl Animal {
    /// Whether a loop can catch it, or be spoiled by it.
    pub fn is_loose(&self) -> bool {
        self.knot.is_none() && self.landing == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Resting,
    /// About to walk, and showing it.
    Telling,
    Walking,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Herd {
    pub id: u32,
    pub species: SpeciesId,
    pub gait: Gait,
    pub steps_left: u32,
    /// The way that it walks next, or is walking.
    pub heading: Vec2,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pasture {
    pub animals: Vec<Animal>,
    pub herds: Vec<Herd>,
    pub next_id: u32,
}

impl Pasture {
    pub fn fresh_id(&mut self) -> u32 {
        self.next_id += 1;
        self.next_id
    }

    pub fn herd_of(&self, animal: &Animal) -> Option<&Herd> {
        self.herds.iter().find(|herd| Some(herd.id) == animal.herd)
    }

    pub fn add_animal(&mut self, species: SpeciesId, herd: Option<u32>, at: Vec2, landing: u32) {
        let id = self.fresh_id();
        self.animals.push(Animal { id, species, herd, at, velocity: Vec2::ZERO, knot: None, landing });
    }

    /// Returns the id of a new herd, at rest and as yet with no animals.
    pub fn add_herd(&mut self, species: SpeciesId, dice: &mut Dice) -> u32 {
        let id = self.fresh_id();
        let steps_left = rest_steps(species, dice);
        self.herds.push(Herd { id, species, gait: Gait::Resting, steps_left, heading: Vec2::ZERO });
        id
    }

    /// Sends the held animals home.
    pub fn remove_held(&mut self) {
        self.animals.retain(|animal| animal.knot.is_none());
        self.herds.retain(|herd| self.animals.iter().any(|animal| animal.herd == Some(herd.id)));
    }

    pub fn step(&mut self, dice: &mut Dice) {
        for index in 0..self.herds.len() {
            self.herds[index] = self.stepped(self.herds[index], dice);
        }
        for index in 0..self.animals.len() {
            self.animals[index] = steering::stepped(&self.animals[index], self);
        }
    }

    fn stepped(&self, herd: Herd, dice: &mut Dice) -> Herd {
        if herd.steps_left > 0 {
            return Herd { steps_left: herd.steps_left - 1, ..herd };
        }
        let species = herd.species.get();
        match herd.gait {
            Gait::Resting => {
                let heading = self.clearest_heading(&herd, dice);
                Herd { gait: Gait::Telling, steps_left: steps(species.tell_seconds), heading, ..herd }
            }
            Gait::Telling => {
                Herd { gait: Gait::Walking, steps_left: steps(species.walk_length / species.speed), ..herd }
            }
            Gait::Walking => Herd { gait: Gait::Resting, steps_left: rest_steps(herd.species, dice), ..herd },
        }
    }

    /// Of a few random ways, the one that leaves the herd the most room.
    fn clearest_heading(&self, herd: &Herd, dice: &mut Dice) -> Vec2 {
        let in_herd = |animal: &&Animal| animal.herd == Some(herd.id);
        let room = |at: Vec2| {
            let others = self.animals.iter().filter(|animal| !in_herd(animal));
            // More room than this is no better, or herds would all end up in the corners.
            let clear = others.map(|other| other.at.distance(at)).fold(320.0, f32::min);
            clear - 3.0 * (ROAM.nearest(at).distance(at) + (POND_REACH - POND.distance(at)).max(0.0))
        };
        let score = |heading: Vec2| -> f32 {
            let walk = heading * herd.species.get().walk_length;
            let members = self.animals.iter().filter(in_herd);
            members.map(|animal| room(animal.at + walk * 0.5) + room(animal.at + walk)).sum()
        };
        let tries = (0..8).map(|_| dice.direction()).map(|heading| (heading, score(heading)));
        tries.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Vec2::ZERO, |(heading, _)| heading)
    }
}

fn rest_steps(species: SpeciesId, dice: &mut Dice) -> u32 {
    let (least, most) = species.get().rest_seconds;
    steps(dice.between(least, most))
}
