//! The odds under a list of layouts of the long ships. Layouts that leave much water are too rare
//! for the sampler to come upon, so those that matter have to be listed.

use rand::RngExt;

use super::{CellOdds, CellSums};
use crate::ai::Rng;
use crate::ai::field::{Bits, Clues, Grid};

/// No more of the layouts that fit are looked at for one shot.
const MOST_LAYOUTS: usize = 400;

/// Layouts of the long ships, each of which stands for all its turns and mirrors.
pub struct Book<B> {
    /// The cells of each layout, and its chance.
    layouts: Vec<(B, f64)>,
}

/// Where the boats are, as far as one layout and the shots tell.
pub struct BoatClues<B> {
    /// The cells clear of the long ships and their halos.
    pub water: B,
    pub sunk: B,
    /// The water where those afloat can be.
    pub open: B,
    pub afloat: usize,
}

/// How boats are hidden among long ships.
pub trait BoatHabits<B> {
    /// The chance that the boats agree with the clues. It tells `note` the chance of a boat in each
    /// of some cells, if they do.
    fn chance_of(&self, grid: &Grid<B>, boats: &BoatClues<B>, note: &mut Vec<(B, f64)>) -> f64;
}

/// Boats that may lie anywhere in the water.
pub struct Anywhere;

impl<B: Bits> BoatHabits<B> for Anywhere {
    fn chance_of(&self, _: &Grid<B>, boats: &BoatClues<B>, note: &mut Vec<(B, f64)>) -> f64 {
        let [water, open] = [boats.water, boats.open].map(|cells| f64::from(cells.count()));
        note.push((boats.open, boats.afloat as f64 / open));
        let sunk = (1..=boats.sunk.count() as usize).map(|one| (boats.afloat + one) as f64 / water);
        sunk.chain(std::iter::repeat_n(open / water, boats.afloat)).product()
    }
}

impl<B: Bits> Book<B> {
    /// A book of layouts with weights on any scale.
    pub fn new(mut layouts: Vec<(B, f64)>) -> Self {
        let total: f64 = layouts.iter().map(|(_, weight)| weight).sum();
        for (_, weight) in &mut layouts {
            *weight /= total;
        }
        Self { layouts }
    }

    /// The cells of a layout, drawn by its chance and turned any way.
    pub fn draw(&self, grid: &Grid<B>, rng: &mut Rng) -> Option<B> {
        let mut rest: f64 = rng.random();
        let drawn = self.layouts.iter().find(|(_, chance)| {
            rest -= chance;
            rest < 0.0
        });
        let &(ships, _) = drawn.or(self.layouts.last())?;
        Some(grid.turned(ships, rng.random_range(0..grid.turns())))
    }

    /// The odds if the fleet is from the book. There are none if no layout fits.
    pub fn odds(
        &self,
        clues: &Clues<B>,
        habits: &impl BoatHabits<B>,
        rng: &mut Rng,
    ) -> Option<CellOdds> {
        let grid = clues.grid;
        let (mut hit, mut sunk) = (clues.wounded, B::EMPTY);
        for wreck in clues.chart.wrecks() {
            let cells = if wreck.cells.len() > 1 { &mut hit } else { &mut sunk };
            *cells = *cells | grid.bits(&wreck.cells);
        }
        let [mut long_ship, mut boat, mut clear_of_long] = [(); 3].map(|()| CellSums::new::<B>());
        let (fitting, chance) = self.some_that_fit(clues, hit, rng);
        let mut found = Vec::new();
        for (ships, share) in fitting {
            let water = grid.field.without(grid.with_halo(ships));
            let boats =
                BoatClues { water, sunk, open: water & clues.room, afloat: clues.boats_afloat() };
            let mut spreads = Vec::new();
            let weight = share * habits.chance_of(grid, &boats, &mut spreads);
            found.push((ships, boats.open, spreads, weight));
        }
        let total: f64 = found.iter().map(|(.., weight)| weight).sum();
        for (ships, open, spreads, weight) in found.into_iter().filter(|found| found.3 > 0.0) {
            long_ship.add(ships, weight / total);
            clear_of_long.add(open, weight / total);
            for (cells, chance) in spreads {
                boat.add(cells, weight / total * chance);
            }
        }
        let [long_ship, boat, clear_of_long] =
            [long_ship, boat, clear_of_long].map(|sums| sums.shares(1.0));
        let (boat, open_water) = keep_boats_apart(clues, &boat, &clear_of_long);
        let (hazard, evidence) = (vec![0.0; boat.len()], chance * total);
        (total > 0.0).then_some(CellOdds {
            long_ship,
            boat,
            hazard,
            clear_of_long,
            open_water,
            evidence,
        })
    }

    /// A fair sample of the layouts that fit, each with its share, and the chance of them all.
    fn some_that_fit(&self, clues: &Clues<B>, hit: B, rng: &mut Rng) -> (Vec<(B, f64)>, f64) {
        let grid = clues.grid;
        let beside_wounds = grid.with_neighbours(clues.wounded) & clues.open;
        let mut fitting = Vec::new();
        for turn in 0..grid.turns() {
            // It is quicker to turn the clues than every layout.
            let [hit, closed, beside_wounds] =
                [hit, grid.field.without(clues.room | hit), beside_wounds]
                    .map(|cells| grid.turned_back(cells, turn));
            for &(ships, chance) in &self.layouts {
                if !(ships & closed).any()
                    && hit.within(ships)
                    && (!clues.wounded.any() || (ships & beside_wounds).any())
                {
                    fitting.push((ships, turn, chance));
                }
            }
        }
        let total: f64 = fitting.iter().map(|(.., chance)| chance).sum();
        // Equal steps through the running total meet each layout in proportion to its chance.
        let mut steps: f64 = rng.random();
        let mut sample = Vec::new();
        for (ships, turn, chance) in fitting {
            steps += chance / total * MOST_LAYOUTS as f64;
            if steps >= 1.0 {
                let whole_steps = f64::from(steps as u32);
                sample.push((grid.turned(ships, turn), whole_steps / MOST_LAYOUTS as f64));
                steps -= whole_steps;
            }
        }
        (sample, total / grid.turns() as f64)
    }
}

/// Boats were counted as if they could touch. This gives each cell's chance of a boat when they
/// can't, and its chance of lying in no halo at all.
fn keep_boats_apart<B: Bits>(
    clues: &Clues<B>,
    boat: &[f64],
    clear: &[f64],
) -> (Vec<f64>, Vec<f64>) {
    let afloat = clues.boats_afloat() as f64;
    let none_beside = |index: usize, share: f64| -> f64 {
        let neighbours = clues.grid.with_halo(B::bit(index)).without(B::bit(index));
        neighbours.indices().map(|other| (1.0 - boat[other] * share).max(0.0)).product()
    };
    let (mut apart, mut open_water) = (vec![0.0; boat.len()], vec![0.0; boat.len()]);
    for index in clues.open.indices() {
        apart[index] = boat[index] * none_beside(index, (afloat - 1.0) / afloat.max(1.0));
        open_water[index] = (clear[index] - boat[index]).max(0.0) * none_beside(index, 1.0);
    }
    let scale = afloat / apart.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    (apart.into_iter().map(|chance| chance * scale).collect(), open_water)
}
