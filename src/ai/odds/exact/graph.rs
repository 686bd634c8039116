//! The outlines that a sweep can reach, and the moves between them.
//!
//! Those that differ only in their two-cell ships make a *block*. A block has four counts, for none
//! to three such ships, which is as many as a vector unit adds at once. Laying a two-cell ship moves
//! a count within its block, and laying any other moves the whole block.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{CELLS, Problem, SIDE};

/// Blocks are numbered in mixed radix: 5 numbers of boats, by 3 of three-cell ships, by 2 of
/// four-cell ones.
pub const BLOCKS: usize = 30;

/// What can start at a cell: water, or a ship.
#[derive(Clone, Copy)]
pub struct Start {
    pub laying: Laying,
    pub cells: u128,
    /// The cells that no later ship may use.
    ruled_out: u128,
}

/// A move to an outline in a later layer.
#[derive(Clone, Copy)]
pub struct Edge {
    /// The index in its own layer's `starts`.
    pub start: u8,
    /// The layer that it leads to.
    pub layer: u8,
    /// The outline that it leads to, within that layer.
    pub node: u16,
}

/// The outlines whose first free cell is the same. The cells before it need no layer of their
/// own, which leaves a third of the outlines that a cell-by-cell sweep has.
#[derive(Default)]
pub struct Layer {
    /// All that can start at the layer's cell.
    pub starts: Vec<Start>,
    /// By node: the blocks of the combinations that can reach it.
    pub reached_with: Vec<BlockSet>,
    /// By node: where its edges end in `edges`.
    pub edge_ends: Vec<u32>,
    /// The edges of all its nodes, one node after another.
    pub edges: Vec<Edge>,
}

impl Layer {
    /// The edges that leave a node.
    #[inline(always)]
    pub fn edges_of(&self, node: usize) -> &[Edge] {
        let from = if node == 0 { 0 } else { self.edge_ends[node - 1] };
        &self.edges[from as usize..self.edge_ends[node] as usize]
    }
}

/// Every outline that the sweep can reach. Each fleet is one path through it.
pub struct OutlineGraph {
    /// One for each cell, and a last one for the finished field.
    pub layers: Vec<Layer>,
    /// How many two-cell ships there are to lay.
    pub two_cell_ships: usize,
}

impl OutlineGraph {
    /// Sweeps the field once.
    pub fn new(problem: Problem) -> Self {
        let mut pending = PendingLayers((0..=CELLS).map(|_| PendingLayer::default()).collect());
        pending.reach(problem.room, Combinations::only(problem.afloat));
        let mut layers = Vec::with_capacity(CELLS + 1);
        for cell in 0..=CELLS {
            let PendingLayer { free, reached_with, .. } = std::mem::take(&mut pending.0[cell]);
            let mut layer = Layer { starts: starts(problem, cell), ..Layer::default() };
            for (&free, &reached_with) in free.iter().zip(&reached_with) {
                for (index, start) in layer.starts.iter().enumerate() {
                    let left = reached_with.after(start.laying);
                    if start.cells & !free == 0 && !left.is_empty() {
                        let (next, node) = pending.reach(free & !start.ruled_out, left);
                        layer.edges.push(Edge { start: index as u8, layer: next as u8, node });
                    }
                }
                layer.reached_with.push(reached_with.blocks());
                layer.edge_ends.push(layer.edges.len() as u32);
            }
            layers.push(layer);
        }
        Self { layers, two_cell_ships: problem.afloat[1] }
    }
}

/// The nodes found so far for a layer that the sweep has yet to reach.
#[derive(Default)]
struct PendingLayer {
    /// A ship rules out nothing more than 41 cells on, so 64 bits tell outlines apart.
    numbers: FxHashMap<u64, u16>,
    /// By node: the cells that are still free.
    free: Vec<u128>,
    reached_with: Vec<Combinations>,
}

/// A [`PendingLayer`] for each cell.
struct PendingLayers(Vec<PendingLayer>);

impl PendingLayers {
    /// Notes that these combinations reach the outline with these free cells, and gives its layer
    /// and node. A `u16` is enough, since no layer of the empty field has 5,000 nodes.
    #[inline]
    fn reach(&mut self, free: u128, combinations: Combinations) -> (usize, u16) {
        let cell = (free.trailing_zeros() as usize).min(CELLS);
        let PendingLayer { numbers, free: all_free, reached_with } = &mut self.0[cell];
        let node = *numbers.entry((free >> cell) as u64).or_insert_with(|| {
            all_free.push(free);
            reached_with.push(Combinations::default());
            (all_free.len() - 1) as u16
        });
        reached_with[usize::from(node)].add(combinations);
        (cell, node)
    }
}

/// All that can start at a cell and agrees with the marks.
fn starts(Problem { room, wounded, .. }: Problem, cell: usize) -> Vec<Start> {
    let mut starts = Vec::new();
    if cell == CELLS {
        return starts;
    }
    if wounded >> cell & 1 == 0 {
        starts.push(Start { laying: Laying::of_length(0), cells: 0, ruled_out: 1 << cell });
    }
    let (col, row) = (cell % SIDE, cell / SIDE);
    for (width, height) in [(1, 1), (2, 1), (1, 2), (3, 1), (1, 3), (4, 1), (1, 4)] {
        let cells = rectangle(col..col + width, row..row + height);
        let ruled_out = rectangle(
            col.saturating_sub(1)..col + width + 1,
            row.saturating_sub(1)..row + height + 1,
        );
        let fits = col + width <= SIDE && row + height <= SIDE && cells & !room == 0;
        // A ship afloat has an unhit cell, and no wound lies in its halo.
        let agrees = cells & !wounded != 0 && ruled_out & wounded & !cells == 0;
        if fits && agrees {
            starts.push(Start { laying: Laying::of_length(width * height), cells, ruled_out });
        }
    }
    starts
}

/// The cells of a rectangle, cut off at the edge of the field.
fn rectangle(cols: Range<usize>, rows: Range<usize>) -> u128 {
    let line = (1u128 << cols.end.min(SIDE)) - (1 << cols.start);
    (rows.start..rows.end.min(SIDE)).fold(0, |bits, row| bits | line << (row * SIDE))
}

/// A bit for each block.
pub type BlockSet = u32;

/// What laying a ship does to the combinations left.
#[derive(Clone, Copy)]
pub struct Laying {
    /// The blocks that have such a ship to lay.
    pub blocks: BlockSet,
    /// How far it lowers the number of a block.
    pub block_step: u32,
    /// Whether it takes one of the two-cell ships.
    pub is_two_cells: bool,
}

impl Laying {
    /// A length of 0 stands for water, which changes nothing.
    pub fn of_length(length: usize) -> Self {
        let (block_step, radix) = match length {
            1 => (1, 5),
            3 => (5, 3),
            4 => (15, 2),
            _ => return Self { blocks: BlockSet::MAX, block_step: 0, is_two_cells: length == 2 },
        };
        let with_ship = (0..BLOCKS as u32).filter(|block| block / block_step % radix > 0);
        let blocks = with_ship.fold(0, |blocks, block| blocks | 1 << block);
        Self { blocks, block_step, is_two_cells: false }
    }
}

/// A set of combinations: the blocks with no two-cell ship left in the lowest 32 bits, those with
/// one in the next 32, and so on.
#[derive(Clone, Copy, Default)]
pub struct Combinations(u128);

impl Combinations {
    /// The one combination of so many ships of each length, from the boats up.
    pub fn only([boats, twos, threes, fours]: [usize; 4]) -> Self {
        Self(1 << (32 * twos + boats + 5 * threes + 15 * fours))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    /// What is left of each combination that has the ship, once it is laid.
    #[inline(always)]
    pub fn after(self, laying: Laying) -> Self {
        let twice = u128::from(u64::from(laying.blocks) << 32 | u64::from(laying.blocks));
        let step = if laying.is_two_cells { 32 } else { laying.block_step };
        Self((self.0 & (twice << 64 | twice)) >> step)
    }

    /// The blocks that have any of these combinations.
    pub fn blocks(self) -> BlockSet {
        (self.0 | self.0 >> 32 | self.0 >> 64 | self.0 >> 96) as BlockSet
    }
}

/// The runs of blocks with consecutive numbers in a set, lowest first.
#[inline(always)]
pub fn runs(mut blocks: BlockSet) -> impl Iterator<Item = Range<u32>> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            if blocks == 0 {
                return None;
            }
            let start = blocks.trailing_zeros();
            // The carry clears the lowest run, and sets the bit after it.
            let carried = blocks + (1 << start);
            blocks &= carried;
            Some(start..carried.trailing_zeros())
        },
    )
}
