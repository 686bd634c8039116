//! Which earlier answer could be the wrong one, when the answers about a field can't all be true.

use super::call::{Call, possible_answers, some_fleet_fits};
use crate::rules::{Chart, Outcome, Rules, Ship, Shot};

/// An earlier answer that could be the slip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspect {
    pub said: Call,
    /// Each answer in its place with which all the others could be true.
    pub instead: Vec<Call>,
}

/// The earlier answers of which any one, if it were changed, would let `latest` be true. The most
/// recent comes first.
pub fn suspects(rules: &Rules, earlier: &[Call], latest: Call) -> Vec<Suspect> {
    let all = [earlier, &[latest]].concat();
    let mut suspects = Vec::new();
    // If the shots agree with each other, the fault is in a cell that was given away.
    if first_conflict(&Chart::new(rules), &all).is_none() {
        return suspects;
    }
    let mut chart = Chart::new(rules);
    for (index, &said) in earlier.iter().enumerate() {
        let mut instead = Vec::new();
        for other in other_answers(&chart, said) {
            let mut changed = chart.clone();
            if note(&mut changed, other) && could_follow(&mut changed, &all[index + 1..]) {
                instead.push(other);
            }
        }
        if !instead.is_empty() {
            suspects.push(Suspect { said, instead });
        }
        note(&mut chart, said);
    }
    suspects.reverse();
    suspects
}

/// The first of these answers that can't be true together with those before it.
pub fn first_conflict(start: &Chart, calls: &[Call]) -> Option<Call> {
    let mut chart = start.clone();
    calls.iter().copied().find(|&call| !note(&mut chart, call) || !some_fleet_fits(&chart))
}

/// A chart that some fleet fits at the end was possible all along, so only the end is checked.
fn could_follow(chart: &mut Chart, calls: &[Call]) -> bool {
    calls.iter().all(|&call| note(chart, call)) && some_fleet_fits(chart)
}

fn other_answers(chart: &Chart, said: Call) -> Vec<Call> {
    let mut others = Vec::new();
    if !chart.open().contains(said.at) {
        return others;
    }
    for outcome in possible_answers(chart.rules()) {
        let call = Call::new(said.at, outcome);
        if outcome == Outcome::Killed {
            others.extend(call.meanings(chart).iter().map(Call::of));
        } else {
            others.push(call);
        }
    }
    others.retain(|&other| other != said);
    others
}

/// Marks an answer with only the quickest checks, and tells whether it passed them.
pub fn note(chart: &mut Chart, call: Call) -> bool {
    if !chart.open().contains(call.at) {
        return call.outcome == Outcome::Miss;
    }
    let shot = match call.outcome {
        Outcome::Killed => plain_kill(chart, call).or_else(|| call.meaning(chart)),
        outcome => Some(Shot::new(call.at, outcome)),
    };
    shot.is_some_and(|shot| chart.note(&shot).is_ok())
}

/// The kill of the ship that the call names, if that is all hit and no other wound is near it.
/// It saves the search that finding the ship would take.
fn plain_kill(chart: &Chart, call: Call) -> Option<Shot> {
    let cells = call.ship?;
    let hit = chart.wounded() | call.at.into();
    if cells.grown_all_round() & hit != cells {
        return None;
    }
    let mut classes = chart.rules().classes().iter().zip(chart.afloat());
    let class = classes.position(|(class, &afloat)| afloat > 0 && class.has_shape(&cells))?;
    Some(Shot::kill(call.at, Ship { class, cells }))
}
