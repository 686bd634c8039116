//! Telling a killed ship from a wounded one, where both are drawn as crosses.

use super::Position;
use crate::rules::{CellSet, Rules, ShipClass};

/// Marks as killed each run of hits that is a whole ship and can't be part of a longer one.
pub(super) fn kill_what_cannot_grow(position: &mut Position) {
    let rules = Rules::classic();
    // Each kill takes a ship and its halo away, which may leave another run no room.
    while let Some(wreck) = next_wreck(&rules, position) {
        position.wounded = position.wounded - wreck;
        position.killed |= wreck;
    }
}

fn next_wreck(rules: &Rules, position: &Position) -> Option<CellSet> {
    let wrecks = groups(position.killed);
    let is_afloat = |class: &&ShipClass| {
        wrecks.iter().filter(|wreck| class.has_shape(wreck)).count() < class.count
    };
    let afloat: Vec<_> = rules.classes().iter().filter(is_afloat).collect();
    groups(position.wounded).into_iter().find(|run| {
        afloat.iter().any(|class| class.has_shape(run))
            && fits(rules, position, run)
            && !afloat.iter().any(|class| can_grow_into(rules, position, run, class))
    })
}

/// Whether a run of hits can be part of a ship of this class that has a cell unhit.
fn can_grow_into(rules: &Rules, position: &Position, run: &CellSet, class: &ShipClass) -> bool {
    class.shapes.iter().any(|shape| {
        rules.field().iter().filter_map(|corner| shape.at(corner)).any(|ship| {
            ship.covers(run) && !position.wounded.covers(&ship) && fits(rules, position, &ship)
        })
    })
}

/// Whether a ship can lie here: off the water, and touching no hit that is not its own.
fn fits(rules: &Rules, position: &Position, ship: &CellSet) -> bool {
    let other_hits = (position.wounded - *ship) | position.killed;
    (rules.field() - position.water).covers(ship) && !ship.grown_all_round().meets(&other_hits)
}

/// The cells, in groups that are joined side to side.
fn groups(mut cells: CellSet) -> Vec<CellSet> {
    let mut groups = Vec::new();
    while let Some(start) = cells.iter().next() {
        let group = cells.joined_to(start);
        cells = cells - group;
        groups.push(group);
    }
    groups
}
