//! Checks a level's waves, and the fields that say how they land.

use super::check::Check;
use super::written::{Written, WrittenHerds};
use super::{Arrival, Formation};
use crate::content::{Fault, MAX_ANIMALS, MAX_KINDS, Role};

impl Check<'_> {
    pub fn waves(&self, field: &str, waves: &[WrittenHerds]) -> Result<Vec<Vec<Arrival>>, Fault> {
        (0..).zip(waves).map(|(index, wave)| self.wave(field, index, wave)).collect()
    }

    fn wave(&self, field: &str, index: usize, herds: &WrittenHerds) -> Result<Vec<Arrival>, Fault> {
        if herds.is_empty() {
            return Err(self.fault(field, &[index], format!("in `{field}`, a wave needs at least one herd")));
        }
        let mut wave: Vec<Arrival> = Vec::new();
        for (place, &(ref name, count)) in herds.iter().enumerate() {
            let fault = |cause: String| self.fault(field, &[index, place], format!("in `{field}`, {cause}"));
            let (species, is_young) = self.species(name).map_err(fault)?;
            if !(1..=12).contains(&count) {
                return Err(fault(format!("a herd has 1 to 12 animals, not {count}")));
            }
            wave.push(Arrival { species, count, is_young });
            self.fits_field(&wave).map_err(fault)?;
        }
        Ok(wave)
    }

    fn fits_field(&self, wave: &[Arrival]) -> Result<(), String> {
        if wave.iter().map(|herd| herd.count).sum::<usize>() > MAX_ANIMALS {
            Err(format!("a wave has at most {MAX_ANIMALS} animals"))
        } else if self.ordinary_kinds(wave.iter().map(|herd| herd.species)) > MAX_KINDS {
            Err(format!("a wave has at most {MAX_KINDS} ordinary species"))
        } else if self.heads(wave, Role::Hazard) > 1 {
            Err("a wave has at most one porcupine, elephant or calf".to_owned())
        } else {
            Ok(())
        }
    }

    /// Returns how many animals of a wave have this role.
    pub fn heads(&self, wave: &[Arrival], role: Role) -> usize {
        wave.iter().filter(|herd| self.role(herd) == role).map(|herd| herd.count).sum()
    }

    pub fn formation(&self, written: &Written) -> Result<Formation, Fault> {
        match (written.crowds, written.strays) {
            (true, true) => Err(self.fault("strays", &[], "`crowds` and `strays` are both true; keep one".to_owned())),
            (true, false) => Ok(Formation::Crowd),
            (false, true) => Ok(Formation::Strays),
            (false, false) => Ok(Formation::Herds),
        }
    }
}
