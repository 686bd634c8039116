//! What decided a game between two, in shots that add up.

use super::Review;
use crate::rules::Seat;

/// The winner's margin and its parts. Each is in shots, to one decimal, and counts for the winner.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Verdict {
    pub winner: Seat,
    /// The misses that the loser was still expected to need.
    pub margin: f64,
    /// The cost of the loser's shots, less that of the winner's.
    pub aim: f64,
    /// How much longer the winner's fleet lasts than the loser's. Where that is not known, it stays
    /// in the luck.
    pub hiding: Option<f64>,
    /// The spare shots that the winner used, less the loser's.
    pub spare_shots: f64,
    /// All the rest, the first move too.
    pub luck: f64,
}

/// The part of a [`Verdict`] that did most for the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    Aim,
    Hiding,
    SpareShots,
    Luck,
}

impl Verdict {
    /// The verdict on a game between two that ended with a fleet sunk, once its review is done. There
    /// is none if few of a player's shots could be graded.
    pub fn of(review: &Review) -> Option<Self> {
        let table = review.game.table();
        let [winner] = review.game.winners()[..] else { return None };
        if table.rules().seats() != 2 || !review.is_complete() {
            return None;
        }
        let loser = winner.other();
        if table.charts()[loser].ships_left() > 0 || table.has_forfeited(loser) {
            return None;
        }
        let winners_report = review.player(winner);
        let losers_report = review.player(loser);
        if winners_report.has_few_graded() || losers_report.has_few_graded() {
            return None;
        }
        let lasts = |seat| Some(review.hiding.get(&seat)?.as_ref()?.this_fleet);
        let spent = |seat| (table.spare_shots_given(seat) - table.spare_shots(seat)) as f64;

        let margin = tenths(*review.forecast_after(table.log().len())?.misses_left.get(winner.0)?);
        let aim = tenths(losers_report.cost - winners_report.cost);
        let hiding = lasts(winner).zip(lasts(loser)).map(|(own, other)| tenths(own - other));
        let spare_shots = spent(winner) - spent(loser);
        let luck = tenths(margin - aim - hiding.unwrap_or(0.0) - spare_shots);
        Some(Self { winner, margin, aim, hiding, spare_shots, luck })
    }

    /// The largest part.
    pub fn decider(&self) -> Decider {
        let mut largest = (self.luck, Decider::Luck);
        for part in [
            (self.aim, Decider::Aim),
            (self.hiding.unwrap_or(f64::MIN), Decider::Hiding),
            (self.spare_shots, Decider::SpareShots),
        ] {
            if part.0 > largest.0 {
                largest = part;
            }
        }
        largest.1
    }
}

/// The parts are rounded before the luck is worked out, so that they add up as they are shown.
fn tenths(shots: f64) -> f64 {
    // Adding zero turns minus zero into zero.
    (shots * 10.0).round() / 10.0 + 0.0
}
