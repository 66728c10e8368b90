//! Turns the system's time stamps into times within a frame.

use crate::input::{Event, Reading, Timed, Touch};
use std::time::Duration;

/// An event as a shell reports it.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamped {
    /// When the screen sensed the event. Without a time, it counts as straight after the event before.
    time: Option<Duration>,
    pub event: Event,
}

impl Stamped {
    pub fn touch(time: Duration, touch: Touch, reading: Reading) -> Self {
        Self { time: Some(time), event: Event::Touch(touch, reading) }
    }
}

impl From<Event> for Stamped {
    fn from(event: Event) -> Self {
        Self { time: None, event }
    }
}

#[derive(Debug, Default)]
pub struct Timeline {
    last_frame: Option<Duration>,
    /// How much later than it was sensed each sample is played.
    lag: Duration,
    /// The time that readings are counted from, so that a recording does not tell how long the device has been on.
    origin: Option<Duration>,
    /// When the newest sample of the last frame was sensed, if it had any.
    pub newest: Option<Duration>,
}

impl Timeline {
    /// Returns the length of the frame that ends `now`, and its events. None is reordered or put off to a later frame.
    ///
    /// Samples are often delivered a frame or more after they were sensed. They are all moved later by one lag, so that
    /// they keep their spacing, and the lag changes only as far as it must for them to fit in the frame.
    pub fn frame(&mut self, now: Duration, events: Vec<Stamped>) -> (Duration, Vec<Timed>) {
        let start = self.last_frame.replace(now).unwrap_or(now);
        let elapsed = now.saturating_sub(start);
        let times = events.iter().filter_map(|stamped| stamped.time);
        self.newest = times.clone().max();
        if let Some((first, last)) = times.min().zip(self.newest) {
            self.origin.get_or_insert(first);
            self.lag = self.lag.max(start.saturating_sub(first)).min(now.saturating_sub(last));
        }
        let mut after = Duration::ZERO;
        let timed = events.into_iter().map(|Stamped { time, mut event }| {
            if let (Event::Touch(_, reading), Some((time, origin))) = (&mut event, time.zip(self.origin)) {
                reading.sensed = Some(Duration::from_micros(time.saturating_sub(origin).as_micros() as u64));
            }
            after = time.map_or(start, |time| time + self.lag).saturating_sub(start).clamp(after, elapsed);
            Timed { after, event }
        });
        (elapsed, timed.collect())
    }

    /// Stops the clock, so that the time until the next frame does not count.
    pub fn stop(&mut self) {
        self.last_frame = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Phase;
    use glam::Vec2;

    fn sample(millis: u64) -> Stamped {
        Stamped::touch(
            Duration::from_millis(millis),
            Touch { finger: 0, phase: Phase::Move, at: Vec2::ZERO },
            Reading::default(),
        )
    }

    /// Returns how many milliseconds each event falls into a frame that runs from 1000 ms to 1016 ms.
    fn millis_into_frame(events: Vec<Stamped>) -> Vec<u128> {
        let mut timeline = Timeline { last_frame: Some(Duration::from_millis(1000)), ..Timeline::default() };
        let (elapsed, timed) = timeline.frame(Duration::from_millis(1016), events);
        assert_eq!(elapsed.as_millis(), 16);
        timed.iter().map(|timed| timed.after.as_millis()).collect()
    }

    #[test]
    fn samples_in_one_frame_keep_their_own_times() {
        assert_eq!(millis_into_frame(vec![sample(1004), sample(1008), sample(1012)]), [4, 8, 12]);
    }

    #[test]
    fn stray_and_missing_times_stay_in_the_frame_and_in_order() {
        let events = vec![sample(990), sample(1009), Event::FocusLost.into(), sample(1005), sample(2000)];
        assert_eq!(millis_into_frame(events), [0, 9, 9, 9, 16]);
    }

    #[test]
    fn samples_that_are_all_delivered_late_come_to_keep_their_spacing_across_frames() {
        for (delay, spacing) in [(5, 4), (20, 8), (45, 3), (250, 9)] {
            let (mut timeline, mut played) = (Timeline::default(), Vec::new());
            for now in (1000..1800).step_by(16) {
                let sensed = (now - 16 - delay..now - delay).filter(|time| time % spacing == 0);
                let (elapsed, timed) = timeline.frame(Duration::from_millis(now), sensed.map(sample).collect());
                played.extend(timed.iter().map(|timed| now - (elapsed - timed.after).as_millis() as u64));
            }
            let later = &played[played.len() / 2..];
            assert!(later.windows(2).all(|pair| pair[1] - pair[0] == spacing), "{delay} ms late: {played:?}");
        }
    }

    #[test]
    fn a_reading_keeps_the_time_that_it_was_sensed_however_it_is_played() {
        let mut timeline = Timeline::default();
        let mut sensed = |now: u64, times: [u64; 2]| {
            let (_, timed) = timeline.frame(Duration::from_millis(now), times.map(sample).into());
            Vec::from_iter(timed.iter().map(|timed| match timed.event {
                Event::Touch(_, reading) => reading.sensed.map(|sensed| sensed.as_millis()),
                _ => None,
            }))
        };
        assert_eq!(sensed(5000, [4980, 4988]), [Some(0), Some(8)]);
        assert_eq!(sensed(9000, [4996, 5004]), [Some(16), Some(24)]);
    }

    #[test]
    fn time_away_does_not_count() {
        let mut timeline = Timeline::default();
        timeline.frame(Duration::from_secs(1), Vec::new());
        timeline.stop();
        assert_eq!(timeline.frame(Duration::from_secs(60), Vec::new()).0, Duration::ZERO);
        assert_eq!(timeline.frame(Duration::from_secs(61), Vec::new()).0, Duration::from_secs(1));
    }
}
