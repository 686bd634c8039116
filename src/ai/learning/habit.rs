//! The habits that an opponent may have in laying fleets.

use std::collections::VecDeque;

use crate::ai::field::{Bits, Grid, PieceKind, Place};
use crate::ai::placing::PlacementBias;

const LAYOUTS_RECALLED: usize = 8;

/// The theories made from an opponent's fleets, with the belief that each starts with.
#[derive(Clone, Copy)]
pub enum Habit {
    /// A recent layout again.
    Repeat,
    /// Mostly ships of recent layouts.
    Variation,
    /// Ships on the cells that they have used most, and elsewhere at this rate.
    FavouriteCells(f64),
}

pub const HABITS: [(Habit, f64); 4] = [
    (Habit::Repeat, 0.06),
    (Habit::Variation, 0.03),
    (Habit::FavouriteCells(0.3), 0.03),
    (Habit::FavouriteCells(0.04), 0.02),
];

impl Habit {
    pub fn biases<B: Bits>(
        self,
        grid: &Grid<B>,
        fleets: &VecDeque<Vec<Place<B>>>,
    ) -> Vec<PlacementBias<B>> {
        let has = |fleet: &Vec<Place<B>>, cells| fleet.iter().any(|ship| ship.cells == cells);
        match self {
            Self::Repeat => (fleets.iter().take(LAYOUTS_RECALLED))
                .map(|fleet| PlacementBias::for_places(grid, 0.0, |_, cells| has(fleet, cells)))
                .collect(),
            Self::Variation => {
                let recent =
                    |_: &PieceKind<B>, cells| fleets.iter().take(2).any(|it| has(it, cells));
                vec![PlacementBias::for_places(grid, 0.01, recent)]
            }
            Self::FavouriteCells(other_weight) => {
                // Boats are hidden by other thinking than long ships, so each has its own map.
                let mut uses = [(); 2].map(|()| vec![0.0; B::WORDS * 64]);
                for ship in fleets.iter().flatten() {
                    let map = &mut uses[usize::from(ship.cells.count() > 1)];
                    ship.cells.indices().for_each(|index| map[index] += 1.0);
                }
                let mean = |map: &[f64], cells: B| {
                    cells.indices().map(|index| map[index]).sum::<f64>() / f64::from(cells.count())
                };
                let usual = uses.each_ref().map(|map| mean(map, grid.field));
                vec![PlacementBias::for_places(grid, other_weight, |kind, cells| {
                    let long = usize::from(kind.size > 1);
                    mean(&uses[long], cells) > usual[long]
                })]
            }
        }
    }
}
