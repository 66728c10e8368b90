//! Where Android's UI thread meets the game's: a queue of events, and a handshake that lets
//! `onPause` wait until the game has saved and gone to sleep.

use crate::input::Event;
use crate::platform::Stamped;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub struct UiThreadBridge {
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    events: Vec<Stamped>,
    handshake: Handshake,
}

#[derive(Clone, Copy, PartialEq)]
enum Handshake {
    Running,
    SuspendQueued,
    SuspendTaken,
    Parked,
}

impl UiThreadBridge {
    pub const fn new() -> Self {
        Self { state: Mutex::new(State { events: Vec::new(), handshake: Handshake::Running }), changed: Condvar::new() }
    }

    /// Locks the state. No change to it can be left half made, so it is still valid if the lock is poisoned.
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Queues an event for the game. The UI thread calls this.
    pub fn push(&self, event: impl Into<Stamped>) {
        self.lock().events.push(event.into());
        self.changed.notify_all();
    }

    /// Asks the game to save and park, and returns whether it did within `limit`; if not, it will in its next frame.
    /// The UI thread calls this.
    pub fn suspend(&self, limit: Duration) -> bool {
        let mut state = self.lock();
        if state.handshake == Handshake::Running {
            state.events.push(Event::Suspend.into());
            state.handshake = Handshake::SuspendQueued;
            self.changed.notify_all();
        }
        let waited = self.changed.wait_timeout_while(state, limit, |state| state.handshake != Handshake::Parked);
        waited.is_ok_and(|(state, _)| state.handshake == Handshake::Parked)
    }

    /// Wakes the game, if it was asked to suspend. The UI thread calls this.
    pub fn resume(&self) {
        let mut state = self.lock();
        if state.handshake != Handshake::Running {
            state.events.push(Event::Resume.into());
            state.handshake = Handshake::Running;
            self.changed.notify_all();
        }
    }

    /// Takes all the queued events. The game's thread calls this.
    pub fn take_events(&self) -> Vec<Stamped> {
        let mut state = self.lock();
        if state.handshake == Handshake::SuspendQueued {
            state.handshake = Handshake::SuspendTaken;
        }
        std::mem::take(&mut state.events)
    }

    /// Sleeps for `longest`, or until there is an event. The game's thread calls this.
    pub fn nap(&self, longest: Duration) {
        let state = self.lock();
        if state.events.is_empty() {
            drop(self.changed.wait_timeout(state, longest));
        }
    }

    /// Sleeps until the game is resumed, but only if it has been handed the `Suspend`, and so has saved. The game's
    /// thread calls this.
    pub fn park_if_suspended(&self) {
        let mut state = self.lock();
        if state.handshake == Handshake::SuspendTaken {
            state.handshake = Handshake::Parked;
            self.changed.notify_all();
            drop(self.changed.wait_while(state, |state| state.handshake == Handshake::Parked));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

    #[test]
    fn every_suspend_is_handled_before_it_returns() {
        static BRIDGE: UiThreadBridge = UiThreadBridge::new();
        static SAVES: AtomicU32 = AtomicU32::new(0);
        let game = std::thread::spawn(|| {
            loop {
                for stamped in BRIDGE.take_events() {
                    match stamped.event {
                        Event::Suspend => _ = SAVES.fetch_add(1, SeqCst),
                        Event::FocusLost => return,
                        _ => {}
                    }
                }
                BRIDGE.park_if_suspended();
            }
        });
        for round in 1..=200 {
            assert!(BRIDGE.suspend(Duration::from_secs(10)));
            assert_eq!(SAVES.load(SeqCst), round);
            BRIDGE.resume();
        }
        BRIDGE.push(Event::FocusLost);
        game.join().unwrap();
    }

    #[test]
    fn a_suspend_that_timed_out_and_was_resumed_does_not_park() {
        let bridge = UiThreadBridge::new();
        assert!(!bridge.suspend(Duration::ZERO));
        bridge.resume();
        assert_eq!(bridge.take_events(), [Event::Suspend.into(), Event::Resume.into()]);
        bridge.park_if_suspended();
    }
}
