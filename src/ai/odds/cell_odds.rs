//! The odds of each cell, summed over a sample of whole fleets.

use super::prior::Prior;
use super::sampler::{DrawnFleet, Spread, sample_fleets, work_per_fleet};
use crate::ai::Rng;
use crate::ai::field::{Bits, Clues};
use crate::rules::{Cell, CellSet, Rules};

/// With fewer fleets than this, the noise is worse than a count of one ship at a time.
const FEWEST_FLEETS: usize = 40;

/// The chance of each thing in each cell, by the cell's index.
pub struct CellOdds {
    /// A ship of more than one cell.
    pub long_ship: Vec<f64>,
    /// A one-cell ship or the submarine.
    pub boat: Vec<f64>,
    /// A mine or a minesweeper.
    pub hazard: Vec<f64>,
    /// Outside every long ship and its halo.
    pub clear_of_long: Vec<f64>,
    /// Outside every piece and its halo.
    pub open_water: Vec<f64>,
    /// The chance that the shots would have got these answers, times the belief in the priors.
    pub evidence: f64,
}

impl CellOdds {
    /// The odds under the sampler's priors and a book together, which has so much belief.
    pub fn blend(sampled: Option<Self>, listed: Option<Self>, belief: f64) -> Option<Self> {
        let (mut odds, listed) = match (sampled, listed) {
            (Some(sampled), Some(listed)) => (sampled, listed),
            (sampled, listed) => return sampled.or(listed),
        };
        odds.evidence += listed.evidence * belief;
        let share = listed.evidence * belief / odds.evidence;
        for (own, other) in [
            (&mut odds.long_ship, listed.long_ship),
            (&mut odds.boat, listed.boat),
            (&mut odds.clear_of_long, listed.clear_of_long),
            (&mut odds.open_water, listed.open_water),
        ] {
            for (own, other) in own.iter_mut().zip(other) {
                *own += (other - *own) * share;
            }
        }
        Some(odds)
    }

    /// The chance of a hit in a cell.
    pub fn ship(&self, index: usize) -> f64 {
        self.long_ship[index] + self.boat[index]
    }

    /// The chance that a cell lies in the halo of a long ship.
    pub fn long_halo(&self, index: usize) -> f64 {
        (1.0 - self.long_ship[index] - self.clear_of_long[index]).max(0.0)
    }

    /// The chance that a cell lies in the halo of a one-cell piece, and of no long ship.
    pub fn boat_halo(&self, index: usize) -> f64 {
        (self.clear_of_long[index] - self.boat[index] - self.open_water[index]).max(0.0)
    }
}

/// Samples the fleets that fit the clues, with about `work` operations on words. There are no odds
/// if too few fleets are found.
pub fn sample_odds<B: Bits>(
    clues: &Clues<B>,
    priors: &[Prior<B>],
    work: usize,
    rng: &mut Rng,
) -> Option<CellOdds> {
    let fleets = work / work_per_fleet(clues);
    if fleets < FEWEST_FLEETS {
        return None;
    }
    let mut sums = OddsSums::new::<B>();
    let scale = sample_fleets(
        clues,
        priors,
        fleets,
        rng,
        #[inline(always)]
        |drawn, weight| sums.add(drawn, weight),
    );
    // The sampler tells equal ships apart, and any of them may be the wrecks.
    let orders = clues.grid.kinds.iter().flat_map(|kind| clues.left(kind) + 1..=kind.count);
    let orders: f64 = orders.map(|choices| choices as f64).product();
    sums.into_odds().map(|odds| CellOdds { evidence: odds.evidence * scale * orders, ..odds })
}

/// The weighted sums that become [`CellOdds`] when they are divided by `total`.
pub struct OddsSums {
    long_ship: CellSums,
    boat: CellSums,
    hazard: CellSums,
    clear_of_long: CellSums,
    open_water: CellSums,
    total: f64,
}

impl OddsSums {
    /// The sums of no fleets.
    pub fn new<B: Bits>() -> Self {
        Self {
            long_ship: CellSums::new::<B>(),
            boat: CellSums::new::<B>(),
            hazard: CellSums::new::<B>(),
            clear_of_long: CellSums::new::<B>(),
            open_water: CellSums::new::<B>(),
            total: 0.0,
        }
    }

    /// Counts a fleet with its weight.
    #[inline(always)]
    pub fn add<B: Bits>(&mut self, drawn: &DrawnFleet<B>, weight: f64) {
        self.total += weight;
        self.long_ship.add(drawn.ship_cells, weight);
        self.clear_of_long.add(drawn.clear_of_long, weight);
        self.open_water.add(drawn.room, weight);
        for &Spread { role, cells, chance } in &drawn.spreads {
            let sums = if role.floats() { &mut self.boat } else { &mut self.hazard };
            sums.add(cells, weight * chance);
        }
    }

    /// The odds, unless no fleet was counted.
    pub fn into_odds(self) -> Option<CellOdds> {
        if self.total.is_nan() || self.total <= 0.0 {
            return None;
        }
        Some(CellOdds {
            long_ship: self.long_ship.shares(self.total),
            boat: self.boat.shares(self.total),
            hazard: self.hazard.shares(self.total),
            clear_of_long: self.clear_of_long.shares(self.total),
            open_water: self.open_water.shares(self.total),
            evidence: self.total,
        })
    }
}

/// Sums weights over sets of cells. A set costs one addition a byte rather than one a cell.
pub struct CellSums {
    /// For each byte of the field, the weight that was added with each of its 256 values.
    by_byte: Vec<[f32; 256]>,
}

impl CellSums {
    /// Zero for every cell.
    pub fn new<B: Bits>() -> Self {
        Self { by_byte: vec![[0.0; 256]; B::WORDS * 8] }
    }

    /// Adds `weight` to the sum of each of `cells`.
    #[inline(always)]
    pub fn add<B: Bits>(&mut self, cells: B, weight: f64) {
        for (index, tables) in self.by_byte.chunks_exact_mut(8).take(B::WORDS).enumerate() {
            let word = cells.word(index);
            if word == 0 {
                continue;
            }
            for (table, byte) in tables.iter_mut().zip(word.to_le_bytes()) {
                table[usize::from(byte)] += weight as f32;
            }
        }
    }

    /// Each cell's sum divided by `total`, by the cell's index.
    pub fn shares(mut self, total: f64) -> Vec<f64> {
        let mut shares = vec![0.0; self.by_byte.len() * 8];
        for (table, shares) in self.by_byte.iter_mut().zip(shares.chunks_exact_mut(8)) {
            // The first entry stands for no cell, and on a large field many tables have no other.
            if table[1..].iter().all(|&weight| weight == 0.0) {
                continue;
            }
            // The upper half of a table has the top bit set. Once it is summed, it is folded into
            // the lower half, which leaves a table for the remaining bits.
            for (bit, share) in shares.iter_mut().enumerate().rev() {
                let (clear, set) = table[..2 << bit].split_at_mut(1 << bit);
                *share = f64::from(set.iter().sum::<f32>()) / total;
                for (clear, set) in clear.iter_mut().zip(set) {
                    *clear += *set;
                }
            }
        }
        shares
    }
}

/// The chance of a ship in each cell of a field.
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    width: usize,
    cells: Vec<f64>,
}

impl Chances {
    /// Asks `chance` about every cell of the field.
    pub fn new(rules: &Rules, chance: impl Fn(Cell) -> f64) -> Self {
        Self { width: rules.width(), cells: rules.field().iter().map(chance).collect() }
    }

    /// The chance in one cell, which is 0 off the field.
    pub fn at(&self, cell: Cell) -> f64 {
        if cell.col() >= self.width {
            return 0.0;
        }
        self.cells.get(cell.row() * self.width + cell.col()).copied().unwrap_or(0.0)
    }

    /// The chances row by row, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[f64]> {
        self.cells.chunks(self.width)
    }

    /// The likeliest of some cells. A tie goes to the first in reading order.
    pub fn likeliest(&self, among: &CellSet) -> Option<Cell> {
        among.iter().reduce(|best, cell| if self.at(cell) > self.at(best) { cell } else { best })
    }
}
