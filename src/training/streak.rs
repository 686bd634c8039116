//! Runs of days on which the challenge was finished.
//!
//! A streak is never stored. It is worked out from the days themselves, so a clock that is wrong
//! for a while can't lose it.

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};

/// An instant, with the time zone that the machine was in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    time: Timestamp,
    /// The seconds ahead of UTC.
    offset: i32,
}

impl From<ZonedDateTime> for Moment {
    fn from(zoned: ZonedDateTime) -> Self {
        Self { time: zoned.timestamp(), offset: zoned.offset().seconds() }
    }
}

impl Moment {
    /// The date on the player's calendar.
    pub fn date(self) -> Date {
        self.date_in_zone_of(self)
    }

    fn date_in_zone_of(self, other: Self) -> Date {
        Offset::from_seconds(other.offset).unwrap_or(Offset::UTC).to_datetime(self.time).date()
    }

    /// Whether no day was left out since `earlier`, in the time zone of either. A traveller's
    /// calendar may skip a date, though they play every day.
    fn follows(self, earlier: Self) -> bool {
        let next_day = earlier.date().tomorrow().unwrap_or(Date::MAX);
        self.date().min(self.date_in_zone_of(earlier)) <= next_day
    }
}

/// The streaks, in days.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    /// It stands until a whole day has been left out.
    pub current: usize,
    pub best: usize,
}

impl Streaks {
    /// `finished` has, for each finished day, the moment at which its try began.
    pub fn of(finished: &BTreeMap<Date, Moment>, now: Moment) -> Self {
        // Each run as its length and its last day.
        let mut runs: Vec<(usize, Moment)> = Vec::new();
        for &began in finished.values() {
            match runs.last_mut() {
                Some((length, last)) if began.follows(*last) => {
                    *length += 1;
                    *last = began;
                }
                _ => runs.push((1, began)),
            }
        }
        // A run that lies in the future counts too, since then the clock has been set back.
        let standing = runs.iter().filter(|&&(_, last)| now.follows(last));
        Self {
            current: standing.map(|&(length, _)| length).max().unwrap_or(0),
            best: runs.iter().map(|&(length, _)| length).max().unwrap_or(0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Such as `24T23:00+03`, in December 2026 unless a year is given.
    fn moment(text: &str) -> Moment {
        let (time, zone) = text.split_at(text.len() - 3);
        let month = if time.contains('-') { "" } else { "2026-12-" };
        format!("{month}{time}[{zone}:00]").parse::<ZonedDateTime>().unwrap().into()
    }

    fn streak(days: &str, now: &str) -> (usize, usize) {
        let finished = days.split(' ').map(moment).map(|began| (began.date(), began)).collect();
        let streaks = Streaks::of(&finished, moment(now));
        (streaks.current, streaks.best)
    }

    const THREE_DAYS: &str = "20T10:00+00 21T23:59+00 22T00:01+00";

    #[test]
    fn a_streak_stands_until_a_whole_day_is_left_out() {
        assert_eq!(streak(THREE_DAYS, "23T23:59+00"), (3, 3));
        assert_eq!(streak(THREE_DAYS, "24T00:01+00"), (0, 3));
        assert_eq!(streak(&format!("{THREE_DAYS} 24T00:01+00"), "24T09:00+00"), (1, 3));
    }

    #[test]
    fn a_journey_that_skips_a_date_breaks_no_streak() {
        assert_eq!(streak("21T22:00-10", "23T20:00+13"), (1, 1));
        assert_eq!(streak("20T22:00-10 21T22:00-10 23T20:00+13", "24T20:00+13"), (3, 3));
        assert_eq!(streak("21T00:30+13 22T23:00-10", "22T23:30-10"), (2, 2));
    }

    #[test]
    fn a_wrong_clock_breaks_no_streak() {
        assert_eq!(streak(THREE_DAYS, "2020-01-01T00:00+00"), (3, 3));
        let with_strays = format!("2020-01-01T00:00+00 {THREE_DAYS} 2031-05-05T12:00+00");
        assert_eq!(streak(&with_strays, "23T12:00+00"), (3, 3));
    }
}
