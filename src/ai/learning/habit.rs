//! The habits that an opponent may have in laying fleets.

use std::collections::VecDeque;

use crate::ai::field::{Bits, Grid, Place};
use crate::ai::placing::{PlacementBias, near_edge};

/// How many of the latest layouts an opponent is thought to use again.
const LAYOUTS_RECALLED: usize = 8;

/// The weight of a place at a distance from the edge that the opponent seldom uses.
const UNUSUAL_DEPTH_WEIGHT: f64 = 0.03;

/// A way in which an opponent's next fleet may follow from the earlier ones.
#[derive(Clone, Copy)]
pub enum Habit {
    /// A recent layout is used again.
    Repeat,
    /// Most ships lie where they did in one of the last two layouts.
    Variation,
    /// Ships lie on the cells that were used most. Any other place has this weight.
    FavouriteCells(f64),
    /// Long ships and boats each keep to the same distances from the edge, which no turn, mirror or
    /// reshuffle of a layout hides.
    Depths,
}

/// Every habit that is looked for, with the belief that it starts with.
pub const HABITS: [(Habit, f64); 5] = [
    (Habit::Repeat, 0.06),
    (Habit::Variation, 0.03),
    (Habit::FavouriteCells(0.3), 0.03),
    (Habit::FavouriteCells(0.04), 0.02),
    (Habit::Depths, 0.02),
];

impl Habit {
    /// The biases of an opponent who has this habit and has laid `fleets`, the latest first.
    pub fn biases<B: Bits>(
        self,
        grid: &Grid<B>,
        fleets: &VecDeque<Vec<Place<B>>>,
    ) -> Vec<PlacementBias<B>> {
        match self {
            Self::Repeat => {
                let recent = fleets.iter().take(LAYOUTS_RECALLED);
                recent.map(|fleet| same_layout(grid, fleet)).collect()
            }
            Self::Variation => vec![PlacementBias::for_places(grid, 0.01, |_, cells| {
                fleets.iter().take(2).any(|fleet| has_ship(fleet, cells))
            })],
            Self::FavouriteCells(other_weight) => vec![most_used_cells(grid, fleets, other_weight)],
            Self::Depths => vec![usual_depths(grid, fleets)],
        }
    }
}

fn has_ship<B: Bits>(fleet: &[Place<B>], cells: B) -> bool {
    fleet.iter().any(|ship| ship.cells == cells)
}

fn same_layout<B: Bits>(grid: &Grid<B>, fleet: &[Place<B>]) -> PlacementBias<B> {
    PlacementBias::for_places(grid, 0.0, |_, cells| has_ship(fleet, cells))
}

/// Favours the places whose cells were used more than the average cell.
fn most_used_cells<B: Bits>(
    grid: &Grid<B>,
    fleets: &VecDeque<Vec<Place<B>>>,
    other_weight: f64,
) -> PlacementBias<B> {
    // People hide boats differently from long ships, so the two are counted apart.
    let mut boat_uses = vec![0.0; B::WORDS * 64];
    let mut long_uses = vec![0.0; B::WORDS * 64];
    for ship in fleets.iter().flatten() {
        let uses = if ship.cells.count() > 1 { &mut long_uses } else { &mut boat_uses };
        for index in ship.cells.indices() {
            uses[index] += 1.0;
        }
    }
    let boat_average = mean_over(&boat_uses, grid.field);
    let long_average = mean_over(&long_uses, grid.field);
    PlacementBias::for_places(grid, other_weight, |kind, cells| {
        if kind.size > 1 {
            mean_over(&long_uses, cells) > long_average
        } else {
            mean_over(&boat_uses, cells) > boat_average
        }
    })
}

/// Favours the places that lie wholly at distances from the edge where such ships were commoner than
/// on the average cell.
fn usual_depths<B: Bits>(grid: &Grid<B>, fleets: &VecDeque<Vec<Place<B>>>) -> PlacementBias<B> {
    let usual_cells = |of_boats: bool| {
        let is_counted = |ship: &&Place<B>| (ship.cells.count() == 1) == of_boats;
        let uses_within = |cells: B| -> u32 {
            let ships = fleets.iter().take(LAYOUTS_RECALLED).flatten().filter(is_counted);
            ships.map(|ship| (ship.cells & cells).count()).sum()
        };
        let is_usual = |ring: &B| {
            uses_within(*ring) * grid.field.count() > uses_within(grid.field) * ring.count()
        };
        rings(grid).filter(is_usual).fold(B::EMPTY, |all, ring| all | ring)
    };
    let (boat_cells, long_cells) = (usual_cells(true), usual_cells(false));
    PlacementBias::for_places(grid, UNUSUAL_DEPTH_WEIGHT, |kind, cells| {
        cells.within(if kind.size > 1 { long_cells } else { boat_cells })
    })
}

/// The cells on the edge, those one step in from it, and so on to the middle.
fn rings<B: Bits>(grid: &Grid<B>) -> impl Iterator<Item = B> {
    let within = |lines| near_edge(grid, lines);
    (0..).map(move |depth| within(depth + 1).without(within(depth))).take_while(|ring| ring.any())
}

fn mean_over<B: Bits>(by_cell: &[f64], cells: B) -> f64 {
    cells.indices().map(|index| by_cell[index]).sum::<f64>() / f64::from(cells.count())
}
