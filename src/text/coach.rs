//! What a coach says: of one shot, of a habit, and of a fleet that is being laid.

use super::Locale;
use crate::review::{Grade, GradedShot, Habit, Reason, TrialResult};
use crate::rules::{Cell, CellSet, Piece, Role, Rules};

/// A fleet that lasts within so many shots of a random one is called no better and no worse.
/// The admiral's few hunts leave the difference uncertain by about a shot.
const SAME_LENGTH: f64 = 2.5;

impl Locale {
    /// The word for a shot's grade.
    pub fn grade(self, grade: Grade) -> String {
        let key = match grade {
            Grade::Best => "grade-best",
            Grade::Good => "grade-good",
            Grade::Weak => "grade-weak",
            Grade::Mistake => "grade-mistake",
        };
        t!(self, key)
    }

    /// Such as "costs 0.12 shots".
    pub fn shot_cost(self, shot: &GradedShot) -> String {
        t!(self, "shot-cost", cost = self.decimal(shot.cost, 2))
    }

    /// Why another cell was better, unless the shot was among the best.
    pub fn reason(self, rules: &Rules, shot: &GradedShot) -> Option<String> {
        let reason = shot.reason.filter(|_| shot.grade != Grade::Best)?;
        self.comparison(rules, reason, shot.at, shot.cheapest.at)
    }

    /// Why the cell `best` is better than the cell `at`.
    pub fn comparison(self, rules: &Rules, reason: Reason, at: Cell, best: Cell) -> Option<String> {
        let at = self.cell(at);
        let best = self.cell(best);
        let plain = |key| t!(self, key, at = at, best = best);
        let with_chance =
            |key, chance| t!(self, key, at = at, best = best, chance = self.percent(chance, 0));
        Some(match reason {
            Reason::Wasted => plain("reason-wasted"),
            Reason::TouchesWound => plain("reason-touches-wound"),
            Reason::NoShipFits => plain("reason-no-ship-fits"),
            Reason::RevealedLeft => plain("reason-revealed-left"),
            Reason::WoundLeft { halo: 0.0 } => plain("reason-wound-waits"),
            Reason::WoundLeft { halo } => with_chance("reason-wound-left", halo),
            Reason::WrongEnd => plain("reason-wrong-end"),
            Reason::Hazard { chance } => with_chance("reason-hazard", chance),
            Reason::SmallGap { class, afloat, size } => {
                let ship = self.class(rules.classes().get(class)?);
                let key = "reason-small-gap";
                t!(self, key, at = at, best = best, ship = ship, afloat = afloat, size = size)
            }
            Reason::EdgeLikelier => plain("reason-edge"),
            Reason::BoatRoom => plain("reason-boat-room"),
            Reason::Likelier => plain("reason-likelier"),
            Reason::Halo { here, there } => {
                let [here, there] = [here, there].map(|chance| self.percent(chance, 0));
                t!(self, "reason-halo", at = at, best = best, here = here, there = there)
            }
            Reason::Close => plain("reason-close"),
        })
    }

    /// A habit, and what to do instead.
    pub fn habit(self, habit: Habit) -> String {
        let key = match habit {
            Habit::ClosedCells => "habit-closed-cells",
            Habit::EmptyWater => "habit-empty-water",
            Habit::LeavingShips => "habit-leaving-ships",
            Habit::Finishing => "habit-finishing",
            Habit::Mines => "habit-mines",
            Habit::SmallGaps => "habit-small-gaps",
            Habit::Searching => "habit-searching",
        };
        t!(self, key)
    }

    /// How long a fleet would last, and then why.
    pub fn trial(self, rules: &Rules, result: &TrialResult) -> Vec<String> {
        let own = result.this_fleet;
        let random = result.random_fleet;
        let comparison = if own.shots > random.shots + SAME_LENGTH {
            "trial-longer"
        } else if own.shots < random.shots - SAME_LENGTH {
            "trial-shorter"
        } else {
            "trial-same"
        };
        let whole = |figure: f64| figure.round() as usize;
        let level = self.level(result.level);
        let mut lines = vec![
            t!(self, "trial-lasts", level = level, shots = whole(own.shots)),
            t!(self, comparison, shots = whole(random.shots)),
        ];
        let sizes = || rules.classes().iter().map(|class| class.size);
        if sizes().any(|size| size == 1) && sizes().any(|size| size > 1) {
            let [cells, usual] = [own.open_water, random.open_water].map(whole);
            lines.push(t!(self, "trial-water", cells = cells, usual = usual));
        }
        if result.first_sunk != result.last_sunk {
            let named = |cells: CellSet| self.named_piece(rules, &Piece::new(Role::Ship, cells));
            let [first, last] = [result.first_sunk, result.last_sunk].map(named);
            lines.push(t!(self, "trial-order", first = first, last = last));
        }
        lines
    }
}
