//! Counts every classic fleet that fits a position.
//!
//! The cells are swept in reading order. All that the ships so far mean for the rest is their
//! *outline*, the later cells that they rule out. Outlines form a graph, and each carries a count
//! for each combination of ships left to lay.
//! [`graph`] finds the outlines, [`plan`] lays out their counts, and [`sums`] adds them up.

mod graph;
mod plan;
mod sums;

pub use sums::Buffers;

use crate::ai::Chances;
use crate::ai::field::Bits;
use crate::record::Position;
use crate::rules::{CellSet, Chart, Rules};

const SIDE: usize = 10;
const CELLS: usize = SIDE * SIDE;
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

/// The number of fleets, and for each cell the number with a ship there.
struct Counts {
    fleets: f64,
    with_ship: [f64; CELLS],
}

impl Counts {
    /// Notes that so many of the fleets have a ship in these cells.
    fn add_ship(&mut self, cells: u128, fleets: f64) {
        for cell in cells.indices() {
            self.with_ship[cell] += fleets;
        }
    }
}

fn bits(cells: &CellSet) -> u128 {
    (0..SIDE).fold(0, |bits, row| bits | u128::from(cells.row(row) & 0x3ff) << (row * SIDE))
}

/// The exact odds of a classic chart.
pub fn of_chart(chart: &Chart) -> Result<Exact, Misfit> {
    of_chart_in(chart, &mut Buffers::default())
}

/// [`of_chart`], in the memory of earlier counts.
pub fn of_chart_in(chart: &Chart, buffers: &mut Buffers) -> Result<Exact, Misfit> {
    let mut position = Position::default();
    position.killed = chart.wrecks().iter().fold(CellSet::EMPTY, |all, wreck| all | wreck.cells);
    position.wounded = chart.wounded();
    position.water = chart.shot() - position.killed - position.wounded;
    of_position_in(&position, buffers)
}

/// The exact odds of a position.
pub fn of_position(position: &Position) -> Result<Exact, Misfit> {
    of_position_in(position, &mut Buffers::default())
}

fn of_position_in(position: &Position, buffers: &mut Buffers) -> Result<Exact, Misfit> {
    let rules = Rules::classic();
    let afloat = ships_afloat(&rules, position)?;
    let room = bits(&(rules.field() - position.water - position.killed.grown_all_round()));
    let Counts { fleets, with_ship } =
        count(Problem { room, wounded: bits(&position.wounded), afloat }, buffers);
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

fn count(problem: Problem, buffers: &mut Buffers) -> Counts {
    let turned =
        Problem { room: transposed(problem.room), wounded: transposed(problem.wounded), ..problem };
    if sweep_work(problem.room) <= sweep_work(turned.room) {
        return sums::sum(graph::OutlineGraph::new(problem), buffers);
    }
    let Counts { fleets, with_ship } = sums::sum(graph::OutlineGraph::new(turned), buffers);
    Counts { fleets, with_ship: std::array::from_fn(|cell| with_ship[mirror_cell(cell)]) }
}

/// A guess at the work of a sweep. The outlines between two rows grow by half with each free cell in
/// them, so it pays to sweep in the direction in which the marks cut the most rows short.
fn sweep_work(room: u128) -> f64 {
    let free = |row: usize| (room >> (row * SIDE) & 0x3ff).count_ones().cast_signed();
    (1..SIDE).map(|row| 1.5f64.powi(free(row - 1) + free(row))).sum()
}

/// The same cell with its row and column exchanged.
fn mirror_cell(cell: usize) -> usize {
    cell % SIDE * SIDE + cell / SIDE
}

fn transposed(cells: u128) -> u128 {
    (0..CELLS).fold(0, |turned, cell| turned | (cells >> cell & 1) << mirror_cell(cell))
}

#[cfg(test)]
mod tests;
