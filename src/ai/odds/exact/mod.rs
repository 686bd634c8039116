//! Counts every classic fleet that fits a position.
//!
//! The cells are swept in reading order. All that the ships so far mean for the rest is their
//! *outline*, the later cells that they rule out. Outlines form a graph, and each carries one dense
//! vector of counts, with an entry for every combination of ships left to lay.
//! [`graph`] finds the outlines, and [`sums`] counts the paths through them.

mod graph;
mod sums;

use seabattle::record::Position;
use seabattle::rules::{CellSet, Chart, Rules};

use crate::ai::Chances;

const SIDE: usize = 10;
/// How many ships of each length a fleet has, from the boats up.
const FLEET: [usize; 4] = [4, 3, 2, 1];

/// The exact odds of a position.
pub struct Exact {
    /// How many fleets fit it.
    pub fleets: u64,
    /// For each cell, the share of those fleets that have a ship there.
    pub chances: Chances,
}

/// Why no fleet fits a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// These killed cells are not one straight ship of the fleet, apart from all others.
    Wreck(Box<CellSet>),
    /// One killed ship too many of its length.
    Surplus(Box<CellSet>),
    /// The ships left can't be laid around the marks.
    NoRoom,
}

/// The ships afloat, and where they may and must lie: a bit for each cell in reading order.
#[derive(Clone, Copy)]
struct Problem {
    room: u128,
    wounded: u128,
    /// How many ships of each length, from the boats up.
    afloat: [usize; 4],
}

fn bits(cells: &CellSet) -> u128 {
    (0..SIDE).fold(0, |bits, row| bits | u128::from(cells.row(row) & 0x3ff) << (row * SIDE))
}

/// The exact odds of a classic chart.
///
/// # Errors
///
/// Why no fleet fits it.
pub fn of_chart(chart: &Chart) -> Result<Exact, Misfit> {
    let mut position = Position::default();
    position.killed = chart.wrecks().iter().fold(CellSet::EMPTY, |all, wreck| all | wreck.cells);
    position.wounded = chart.wounded();
    position.water = chart.shot() - position.killed - position.wounded;
    of_position(&position)
}

/// The exact odds of a position.
///
/// # Errors
///
/// Why no fleet fits it.
pub fn of_position(position: &Position) -> Result<Exact, Misfit> {
    let rules = Rules::classic();
    let afloat = ships_afloat(&rules, position)?;
    let room = bits(&(rules.field() - position.water - position.killed.grown_all_round()));
    let (fleets, with_ship) = count(Problem { room, wounded: bits(&position.wounded), afloat });
    if fleets == 0.0 {
        return Err(Misfit::NoRoom);
    }
    let chances = Chances::new(&rules, |cell| {
        if position.killed.contains(cell) {
            1.0
        } else {
            with_ship[cell.row() * SIDE + cell.col()] / fleets
        }
    });
    Ok(Exact { fleets: fleets as u64, chances })
}

/// The fleet less its wrecks, by length.
fn ships_afloat(rules: &Rules, position: &Position) -> Result<[usize; 4], Misfit> {
    let mut afloat = FLEET;
    let mut unseen = position.killed;
    while let Some(start) = unseen.iter().next() {
        let wreck = unseen.joined_to(start);
        let touching = (wreck.grown_all_round() & (position.killed | position.wounded)) | wreck;
        if touching != wreck || !rules.classes().iter().any(|class| class.has_shape(&wreck)) {
            return Err(Misfit::Wreck(Box::new(touching)));
        }
        let left = &mut afloat[wreck.len() - 1];
        if *left == 0 {
            return Err(Misfit::Surplus(Box::new(wreck)));
        }
        *left -= 1;
        unseen = unseen - wreck;
    }
    Ok(afloat)
}

/// The number of fleets, and for each cell the number with a ship there.
fn count(problem: Problem) -> (f64, [f64; SIDE * SIDE]) {
    sums::sum(&graph::OutlineGraph::new(problem))
}

#[cfg(test)]
mod tests;
