//! The daily challenge: one fleet for each date, and a hunt for it.

use jiff::civil::Date;
use rand::Rng as _;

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
}
