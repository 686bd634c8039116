//! The outlines that a sweep can reach, and the moves between them.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Problem, SIDE};

const CELLS: usize = SIDE * SIDE;

/// What can start at a cell: water, or a ship.
#[derive(Clone, Copy)]
pub struct Start {
    /// The ship's length, or 0 for water.
    pub length: usize,
    pub cells: u128,
    /// The cells that no later ship may use.
    ruled_out: u128,
}

/// Numbers the combinations of ships left in mixed radix, with the boats as the lowest digit.
pub struct Combinations {
    afloat: [usize; 4],
    /// By ship length: how far laying one lowers the number. Water lowers nothing.
    pub stride: [usize; 5],
    /// How many combinations there are.
    pub count: usize,
}

impl Combinations {
    fn new(afloat: [usize; 4]) -> Self {
        let mut stride = [0; 5];
        let mut count = 1;
        for (stride, ships) in stride[1..].iter_mut().zip(afloat) {
            *stride = count;
            count *= ships + 1;
        }
        Self { afloat, stride, count }
    }

    /// Whether a combination has a ship of this length to lay.
    pub fn can_lay(&self, number: usize, length: usize) -> bool {
        length == 0 || !(number / self.stride[length]).is_multiple_of(self.afloat[length - 1] + 1)
    }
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
    /// By node: a bit for each combination that can reach it. Only their span is stored.
    pub reached_with: Vec<u128>,
    /// By node: where its edges end in `edges`.
    pub edge_ends: Vec<u32>,
    /// The edges of all its nodes, one node after another.
    pub edges: Vec<Edge>,
}

impl Layer {
    /// The edges that leave a node.
    pub fn edges_of(&self, node: usize) -> &[Edge] {
        let from = if node == 0 { 0 } else { self.edge_ends[node - 1] };
        &self.edges[from as usize..self.edge_ends[node] as usize]
    }
}

/// Every outline that the sweep can reach. Each fleet is one path through it.
pub struct OutlineGraph {
    pub combinations: Combinations,
    /// One for each cell, and a last one for the finished field.
    pub layers: Vec<Layer>,
}

impl OutlineGraph {
    /// Sweeps the field once.
    pub fn new(problem: Problem) -> Self {
        let combinations = Combinations::new(problem.afloat);
        // By ship length: a bit for each combination that has such a ship.
        let can_lay: [u128; 5] = std::array::from_fn(|length| {
            let numbers =
                (0..combinations.count).filter(|&number| combinations.can_lay(number, length));
            numbers.fold(0, |bits, number| bits | 1 << number)
        });
        let mut pending = PendingLayers((0..=CELLS).map(|_| PendingLayer::default()).collect());
        pending.reach(problem.room, 1 << (combinations.count - 1));
        let mut layers = Vec::with_capacity(CELLS + 1);
        for cell in 0..=CELLS {
            let PendingLayer { free, reached_with, .. } = std::mem::take(&mut pending.0[cell]);
            let mut layer =
                Layer { starts: starts(problem, cell), reached_with, ..Layer::default() };
            for (&free, &reached_with) in free.iter().zip(&layer.reached_with) {
                for (index, start) in layer.starts.iter().enumerate() {
                    let left =
                        (reached_with & can_lay[start.length]) >> combinations.stride[start.length];
                    if left != 0 && start.cells & !free == 0 {
                        let (next, node) = pending.reach(free & !start.ruled_out, left);
                        layer.edges.push(Edge { start: index as u8, layer: next as u8, node });
                    }
                }
                layer.edge_ends.push(layer.edges.len() as u32);
            }
            layers.push(layer);
        }
        Self { combinations, layers }
    }
}

/// The nodes found so far for a layer that the sweep has yet to reach.
#[derive(Default)]
struct PendingLayer {
    /// A ship rules out nothing more than 41 cells on, so 64 bits tell outlines apart.
    numbers: FxHashMap<u64, u16>,
    /// By node: the cells that are still free.
    free: Vec<u128>,
    reached_with: Vec<u128>,
}

/// A [`PendingLayer`] for each cell.
struct PendingLayers(Vec<PendingLayer>);

impl PendingLayers {
    /// Notes that these combinations reach the outline with these free cells, and gives its layer
    /// and node. A `u16` is enough, since no layer of the empty field has 5,000 nodes.
    #[inline]
    fn reach(&mut self, free: u128, combinations: u128) -> (usize, u16) {
        let cell = (free.trailing_zeros() as usize).min(CELLS);
        let PendingLayer { numbers, free: all_free, reached_with } = &mut self.0[cell];
        let node = *numbers.entry((free >> cell) as u64).or_insert_with(|| {
            all_free.push(free);
            reached_with.push(0);
            (all_free.len() - 1) as u16
        });
        reached_with[usize::from(node)] |= combinations;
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
        starts.push(Start { length: 0, cells: 0, ruled_out: 1 << cell });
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
            starts.push(Start { length: width * height, cells, ruled_out });
        }
    }
    starts
}

/// The cells of a rectangle, cut off at the edge of the field.
fn rectangle(cols: Range<usize>, rows: Range<usize>) -> u128 {
    let line = (1u128 << cols.end.min(SIDE)) - (1 << cols.start);
    (rows.start..rows.end.min(SIDE)).fold(0, |bits, row| bits | line << (row * SIDE))
}
