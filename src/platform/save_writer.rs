//! Writes saves on a thread of its own, so that a slow disk never stalls a frame.

use super::SaveStore;
use crate::save::{Disk, Opened, Save, Trouble, Vault};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

type Outcome = Result<Save, Trouble>;

pub struct SaveWriter {
    /// What the disk held before the thread took it.
    opened: Opened,
    saves: Sender<Save>,
    /// The outcomes of writes, each with the number of saves that it answers for.
    outcomes: Receiver<(usize, Outcome)>,
    unanswered: usize,
}

impl SaveWriter {
    pub fn new(mut disk: impl Disk + Send + 'static) -> Self {
        let mut vault = Vault::default();
        let opened = vault.open(&mut disk);
        let (saves, queue) = channel::<Save>();
        let (answer, outcomes) = channel();
        std::thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                // Each save is whole, so of those that queued up only the newest matters.
                let (count, newest) = queue.try_iter().fold((1, first), |(count, _), save| (count + 1, save));
                if answer.send((count, vault.store(&mut disk, newest))).is_err() {
                    return;
                }
            }
        });
        Self { opened, saves, outcomes, unanswered: 0 }
    }

    /// Counts the saves that an answer is for. With no answer the thread has died, and every one has failed.
    fn count(&mut self, answer: Option<(usize, Outcome)>) -> Option<Outcome> {
        let (count, outcome) = answer.unwrap_or((self.unanswered, Err(Trouble::WriteFailed)));
        self.unanswered -= count;
        (count > 0).then_some(outcome)
    }
}

impl SaveStore for SaveWriter {
    fn open(&mut self) -> Opened {
        std::mem::take(&mut self.opened)
    }

    fn store(&mut self, save: Save) {
        // If the thread has died, the write is still counted, and its outcome is a failure.
        let _ = self.saves.send(save);
        self.unanswered += 1;
    }

    fn outcome(&mut self) -> Option<Outcome> {
        match self.outcomes.try_recv() {
            Err(TryRecvError::Empty) => None,
            answer => self.count(answer.ok()),
        }
    }

    fn finish(&mut self) -> Option<Outcome> {
        let mut last = None;
        while self.unanswered > 0 {
            last = self.count(self.outcomes.recv().ok());
        }
        last
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Folder;
    use crate::save::{LevelRecord, vault};

    #[test]
    fn storing_returns_while_the_disk_is_held_and_the_newest_save_lands() {
        let dir = tempfile::tempdir().unwrap();
        let mut folder = Folder(dir.path().to_owned());
        let held = folder.lock().unwrap();
        let mut save_writer = SaveWriter::new(folder.clone());
        for best in 1..=20 {
            let levels = vec![LevelRecord { level: "day-1".into(), best, ..LevelRecord::default() }];
            save_writer.store(Save { levels, ..Save::default() });
        }
        assert_eq!(vault::open(&mut folder).save, Save::default());
        drop(held);
        assert!(save_writer.finish().unwrap().is_ok());
        assert_eq!(vault::open(&mut folder).save.levels[0].best, 20);
    }
}
