//! The two passes of a count: ways to reach each outline, then ways to finish from it.
//!
//! The counts are floats, because vector units multiply those quickly. They are still exact: a
//! count that is part of any whole fleet is at most the number of fleets, which is below 2^53.

use prefetch_index::prefetch_index;

use super::graph::OutlineGraph;
use super::plan::{LayerPlan, Plan};
use super::{CELLS, Counts};

/// How many transfers early their blocks are asked for.
const LOOKAHEAD: usize = 6;
/// The processor fetches memory in lines of 64 bytes.
const BLOCKS_PER_LINE: usize = 2;

/// Memory that one count leaves for the next. Pages that are mapped already are far quicker to
/// write than fresh ones.
#[derive(Default)]
pub struct Buffers(Vec<Block>);

/// Counts the paths through the graph.
pub fn sum(graph: OutlineGraph, buffers: &mut Buffers) -> Counts {
    let mut counts = Counts { fleets: 0.0, with_ship: [0.0; CELLS] };
    let Some(plan) = Plan::new(graph) else { return counts };
    let row = &mut buffers.0;
    row.clear();
    row.resize(plan.blocks, Block::default());

    // The first block is that of the field before any ship is laid.
    row[0].0[plan.two_cell_ships] = 1.0;
    let mut layer_start = 0;
    for layer in &plan.layers[..CELLS] {
        let (own, later) = row[layer_start..].split_at_mut(layer.blocks);
        carry_forward(layer, own, later);
        layer_start += layer.blocks;
    }

    // The last block is that of the finished field, which is a fleet if no ship is left to lay.
    counts.fleets = row[layer_start].0[0];
    row[layer_start] = Block([1.0, 0.0, 0.0, 0.0]);
    for layer in plan.layers[..CELLS].iter().rev() {
        layer_start -= layer.blocks;
        let (own, later) = row[layer_start..].split_at_mut(layer.blocks);
        carry_back(layer, own, later, &mut counts);
    }
    counts
}

/// Adds the ways to reach a layer to the ways to reach the later ones.
#[inline(always)]
fn carry_forward(layer: &LayerPlan, own: &[Block], later: &mut [Block]) {
    for (number, transfer) in layer.transfers.iter().enumerate() {
        fetch_ahead(layer, number, later);
        let is_two_cells = layer.starts[usize::from(transfer.start)].laying.is_two_cells;
        let reaches = &own[transfer.from()];
        let sums = &mut later[transfer.to()];
        for index in 0..reaches.len() {
            let ways = if is_two_cells { reaches[index].shifted_down() } else { reaches[index] };
            sums[index].add(&ways);
        }
    }
}

/// Replaces the ways to reach a layer with the ways to finish from it, which `later` has already.
/// On the way it joins the two, and so counts the fleets with each ship that starts there.
#[inline(always)]
fn carry_back(layer: &LayerPlan, own: &mut [Block], later: &[Block], counts: &mut Counts) {
    let mut own_finishes = vec![Block::default(); own.len()];
    let mut fleets_by_start = vec![Block::default(); layer.starts.len()];
    for (number, transfer) in layer.transfers.iter().enumerate() {
        fetch_ahead(layer, number, later);
        let start = usize::from(transfer.start);
        let is_two_cells = layer.starts[start].laying.is_two_cells;
        let reaches = &own[transfer.from()];
        let sums = &mut own_finishes[transfer.from()];
        let finishes = &later[transfer.to()];
        let mut fleets = fleets_by_start[start];
        for index in 0..reaches.len() {
            let ways = if is_two_cells { finishes[index].shifted_up() } else { finishes[index] };
            sums[index].add(&ways);
            fleets.add_product(&reaches[index], &ways);
        }
        fleets_by_start[start] = fleets;
    }
    own.copy_from_slice(&own_finishes);
    for (start, fleets) in layer.starts.iter().zip(fleets_by_start) {
        counts.add_ship(start.cells, fleets.0.iter().sum());
    }
}

/// Asks for the blocks that a coming transfer leads to. They lie scattered over far more memory
/// than the processor's cache holds, and waiting for them would take most of the time.
#[inline(always)]
fn fetch_ahead(layer: &LayerPlan, number: usize, later: &[Block]) {
    let Some(coming) = layer.transfers.get(number + LOOKAHEAD) else { return };
    let mut index = coming.to().start;
    while index <= coming.to().end {
        prefetch_index(later, index);
        index += BLOCKS_PER_LINE;
    }
}

/// By the number of two-cell ships left.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Block(pub [f64; 4]);

impl Block {
    /// The same counts, each with one two-cell ship more left.
    #[inline(always)]
    pub fn shifted_up(self) -> Self {
        let [none, one, two, _] = self.0;
        Self([0.0, none, one, two])
    }

    /// The same counts, each with one two-cell ship fewer left.
    #[inline(always)]
    pub fn shifted_down(self) -> Self {
        let [_, one, two, three] = self.0;
        Self([one, two, three, 0.0])
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        self.0 = [a + e, b + f, c + g, d + h];
    }

    /// Adds the product of each count of `a` and the same count of `b`.
    #[inline(always)]
    pub fn add_product(&mut self, a: &Self, b: &Self) {
        let (a, b) = (a.0, b.0);
        self.add(&Self([a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]]));
    }
}
