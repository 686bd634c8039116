//! The daily challenge: one fleet for each date, and a hunt for it.
//!
//! A streak is never stored. It is worked out from the days themselves, so a clock that is wrong
//! for a while can't lose it.

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{Timestamp, ZonedDateTime};
use rand::Rng as _;
use serde::{Deserialize, Serialize};

use crate::ai::{Computer, Level, Rng, Seed, Stream};
use crate::review::{Appraisal, Grade, MOST_WORK_PER_CHART};
use crate::rules::{Cell, CellSet, Chart, Draft, Fleet, Piece, Refusal, Role, Rules, Shot};

/// The lengths of the ships, in the order in which they are drawn.
const SHIPS: [usize; 10] = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
const SIDE: usize = 10;
/// The par is the mean of so many of the admiral's hunts.
const PAR_HUNTS: usize = 20;

fn seed_of(date: Date) -> Seed {
    let number =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    Seed(number.cast_unsigned())
}

/// The fleet of a date, with every legal fleet equally likely. It must be the same in every
/// release, so it shares no code with the dealer, which may be improved.
fn fleet_of(date: Date) -> Fleet {
    let rules = Rules::classic();
    let mut rng = seed_of(date).rng(Stream::Daily);
    loop {
        if let Some(fleet) = try_a_fleet(&rules, &mut rng) {
            return fleet;
        }
    }
}

/// Lays each ship anywhere, and gives up at the first that touches another. One try in some
/// thousands comes through.
fn try_a_fleet(rules: &Rules, rng: &mut Rng) -> Option<Fleet> {
    let mut draft = Draft::default();
    for length in SHIPS {
        let along = rng.next_u32() as usize % (SIDE - length + 1);
        let across = rng.next_u32() as usize % SIDE;
        let lies_flat = rng.next_u32().is_multiple_of(2);
        let cell =
            |along| if lies_flat { Cell::new(along, across) } else { Cell::new(across, along) };
        let piece =
            Piece::new(Role::Ship, CellSet::rectangle(cell(along)?, cell(along + length - 1)?));
        draft.check_room(rules, &piece).ok()?;
        draft.pieces.push(piece);
    }
    draft.validate(rules).ok()
}

/// A hunt for the fleet of one date.
#[derive(Clone)]
pub struct DailyHunt {
    date: Date,
    fleet: Fleet,
    chart: Chart,
    shots: Vec<Shot>,
}

/// What a finished hunt comes to.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyResult {
    /// The shots that the admiral needs for this fleet on average.
    pub par: usize,
    /// The cost of each shot.
    pub costs: Vec<f64>,
}

impl DailyResult {
    /// The shots that were lost by choices, rather than by luck.
    pub fn cost(&self) -> f64 {
        self.costs.iter().fold(0.0, |sum, cost| sum + cost)
    }

    pub fn grades(&self) -> Vec<Grade> {
        self.costs.iter().map(|&cost| Grade::of(cost)).collect()
    }
}

impl DailyHunt {
    /// The hunt after these shots. Any that could not have been fired is passed over.
    pub fn after(date: Date, shots: &[Cell]) -> Self {
        let fleet = fleet_of(date);
        let mut hunt = Self { date, chart: Chart::new(fleet.rules()), fleet, shots: Vec::new() };
        for &at in shots {
            let _ = hunt.fire(at);
        }
        hunt
    }

    pub fn date(&self) -> Date {
        self.date
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn is_over(&self) -> bool {
        self.chart.ships_left() == 0
    }

    /// Fires a shot.
    pub fn fire(&mut self, at: Cell) -> Result<Shot, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        self.chart.check_open(at)?;
        let shot = self.fleet.answer(at, &self.chart.shot());
        self.chart.note(&shot)?;
        self.shots.push(shot);
        Ok(shot)
    }

    /// Works out the par and the costs, which takes most of a second.
    pub fn result(&self) -> DailyResult {
        let rules = self.fleet.rules();
        let admiral = Computer::new(Level::Admiral, rules);
        let hunt = |number| admiral.hunt(seed_of(self.date).game(number), &self.fleet).len();
        let par = ((0..PAR_HUNTS).map(hunt).sum::<usize>() + PAR_HUNTS / 2) / PAR_HUNTS;

        let mut chart = Chart::new(rules);
        let mut costs = Vec::new();
        for shot in &self.shots {
            let appraisal = Appraisal::sampled(&chart, MOST_WORK_PER_CHART);
            costs.push(appraisal.map_or(0.0, |appraisal| appraisal.at(shot.at).cost));
            let _ = chart.note(shot);
        }
        DailyResult { par, costs }
    }
}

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
    use crate::rules::Labels;

    fn ships_of(date: &str) -> String {
        let fleet = fleet_of(date.parse().unwrap());
        let ships = fleet.draft().pieces.iter().map(|piece| Labels::Latin.piece(&piece.cells));
        ships.collect::<Vec<_>>().join(" ")
    }

    /// These must never change: everyone is to have the same fleet, whatever their release.
    #[test]
    fn the_fleets_of_some_dates_are_pinned_for_good() {
        assert_eq!(
            ["2026-12-25", "2027-01-01", "2028-02-29", "1999-12-31"].map(ships_of),
            [
                "A5-A8 G4-G6 B3-D3 I4-I5 C8-D8 I10-J10 D5 A10 H2 F8",
                "E10-H10 F8-H8 D5-F5 A5-A6 I4-I5 A8-A9 F2 H2 A1 J10",
                "E1-H1 A1-A3 F6-F8 H6-I6 I3-J3 A6-B6 E3 J9 D5 B9",
                "J1-J4 H8-J8 A5-C5 G3-H3 F5-F6 C3-D3 F1 E9 C8 A8"
            ]
        );
    }

    #[test]
    fn a_shot_at_a_closed_cell_costs_nothing() {
        let at = "E5".parse().unwrap();
        let mut hunt = DailyHunt::after(Date::MAX, &[at, at]);
        assert!(hunt.fire(at).is_err() && hunt.fire("K1".parse().unwrap()).is_err());
        assert_eq!(hunt.shots().len(), 1);
    }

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
