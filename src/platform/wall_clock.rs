//! The local date, by the system's own clock and time zone.

use super::WallClock;
use crate::date::Date;
use std::time::{SystemTime, UNIX_EPOCH};
use time::{OffsetDateTime, UtcOffset};

pub struct SystemClock;

impl WallClock for SystemClock {
    fn today(&mut self) -> Option<Date> {
        // SAFETY: this reads the environment, which the game never changes. Without it, glibc would keep the time zone
        // that the game was launched in.
        unsafe { time::util::refresh_tz_unchecked() };
        date_at(SystemTime::now(), |now| UtcOffset::local_offset_at(now).unwrap_or(UtcOffset::UTC))
    }
}

/// Returns `None` for a time that is off the calendar, at which the crate's own conversion would panic.
fn date_at(now: SystemTime, offset_at: impl Fn(OffsetDateTime) -> UtcOffset) -> Option<Date> {
    let now = match now.duration_since(UNIX_EPOCH) {
        Ok(after) => OffsetDateTime::UNIX_EPOCH.checked_add(after.try_into().ok()?),
        Err(before) => OffsetDateTime::UNIX_EPOCH.checked_sub(before.duration().try_into().ok()?),
    }?;
    let local = now.checked_to_offset(offset_at(now))?;
    Date::new(local.year(), local.month().into(), local.day())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn the_date_is_the_local_one_and_a_wild_clock_gives_none() {
        let date = |now, hours| date_at(now, |_| UtcOffset::from_hms(hours, 0, 0).unwrap()).map(|it| it.to_string());
        let noon = UNIX_EPOCH + Duration::from_secs(1_800_014_400);
        assert_eq!([-13, 0, 12].map(|hours| date(noon, hours).unwrap()), ["2027-01-14", "2027-01-15", "2027-01-16"]);
        assert_eq!(date(UNIX_EPOCH - Duration::from_secs(1), 0).unwrap(), "1969-12-31");
        assert_eq!(date(UNIX_EPOCH + Duration::from_secs(400_000_000_000), 0), None);
    }
}
