//! The two passes over the graph: ways to finish from each outline, then ways to reach it.

use std::ops::Range;

use pulp::Simd;

use super::block::Block;
use super::buffers::Buffers;
use super::combinations::{BLOCKS, BlockSet, Laying, runs};
use super::graph::{Layer, OutlineGraph, Start};
use super::{CELLS, Counts};

/// The blocks of a node that lie on some way from the start to the finish. No others are stored.
#[derive(Clone, Copy)]
struct StoredBlocks {
    blocks: BlockSet,
    /// Where the lowest of them lies in the counts of its layer.
    first: u32,
}

impl StoredBlocks {
    /// Where a run of the blocks lies in the counts of its layer, once it is lowered by `step`.
    #[inline(always)]
    fn place_of(self, run: &Range<usize>, step: u32) -> Range<usize> {
        let lower_blocks = self.blocks & ((1 << (run.start as u32 - step)) - 1);
        let start = (self.first + lower_blocks.count_ones()) as usize;
        start..start + run.len()
    }

    /// The blocks that become one of these when a ship is laid.
    #[inline(always)]
    fn before(self, laying: Laying) -> BlockSet {
        self.blocks << laying.block_step & laying.blocks
    }
}

/// The ways to finish the field from each node of a layer.
#[derive(Default)]
struct Finishes {
    nodes: Vec<StoredBlocks>,
    counts: Vec<Block>,
}

/// Both passes, compiled again for each kind of vector unit.
struct Passes<'a> {
    graph: &'a OutlineGraph,
    buffers: &'a mut Buffers,
}

/// Counts the paths through the graph.
pub fn sum(graph: &OutlineGraph, buffers: &mut Buffers) -> Counts {
    pulp::Arch::new().dispatch(Passes { graph, buffers })
}

impl pulp::WithSimd for Passes<'_> {
    type Output = Counts;

    #[inline(always)]
    fn with_simd<S: Simd>(mut self, simd: S) -> Counts {
        let mut finishes: Vec<Finishes> = (0..=CELLS).map(|_| Finishes::default()).collect();
        // A finished field counts as one fleet if no ship is left to lay.
        finishes[CELLS].nodes.push(StoredBlocks { blocks: 1, first: 0 });
        finishes[CELLS].counts.push(Block([1.0, 0.0, 0.0, 0.0]));
        for cell in (0..CELLS).rev() {
            finishes[cell] = self.finishes_from(simd, &self.graph.layers[cell], &finishes);
        }
        self.forward(simd, finishes)
    }
}

impl Passes<'_> {
    /// One step of the backward pass. `later` has the finishes of all the layers after this one.
    #[inline(always)]
    fn finishes_from<S: Simd>(&mut self, simd: S, layer: &Layer, later: &[Finishes]) -> Finishes {
        let most = layer.reached_with.iter().map(|blocks| blocks.count_ones() as usize).sum();
        let mut counts = self.buffers.with_room_for(most);
        let mut nodes = Vec::with_capacity(layer.reached_with.len());
        for (node, &reached_with) in layer.reached_with.iter().enumerate() {
            let mut sums = [Block::default(); BLOCKS];
            let mut own_blocks = 0;
            for edge in layer.edges_of(node) {
                let laying = layer.starts[usize::from(edge.start)].laying;
                let next_layer = &later[usize::from(edge.layer)];
                let next = next_layer.nodes[usize::from(edge.node)];
                let blocks = reached_with & next.before(laying);
                own_blocks |= blocks;
                for run in runs(blocks) {
                    let ways = &next_layer.counts[next.place_of(&run, laying.block_step)];
                    for (sum, ways) in sums[run].iter_mut().zip(ways) {
                        if laying.is_two_cells {
                            sum.add(simd, &ways.shifted_up());
                        } else {
                            sum.add(simd, ways);
                        }
                    }
                }
            }
            nodes.push(StoredBlocks { blocks: own_blocks, first: counts.len() as u32 });
            for run in runs(own_blocks) {
                counts.extend_from_slice(&sums[run]);
            }
        }
        Finishes { nodes, counts }
    }

    /// Carries the ways to reach each node forward, and joins them with the ways to finish.
    #[inline(always)]
    fn forward<S: Simd>(&mut self, simd: S, mut finishes: Vec<Finishes>) -> Counts {
        let mut counts = Counts { fleets: 0.0, with_ship: [0.0; CELLS] };
        let mut reaches: Vec<Vec<Block>> = vec![Vec::new(); CELLS + 1];
        let (root, twos) = (self.graph.first_layer, self.graph.two_cell_ships);
        let root_block = self.graph.layers[root].reached_with[0];
        if finishes[root].nodes[0].blocks & root_block != 0 {
            counts.fleets = finishes[root].counts[0].0[twos];
            reaches[root].push(Block::default());
            reaches[root][0].0[twos] = 1.0;
        }
        for (cell, layer) in self.graph.layers.iter().enumerate().take(CELLS) {
            let own_reaches = std::mem::take(&mut reaches[cell]);
            let passed = std::mem::take(&mut finishes[cell]);
            self.buffers.give_back(passed.counts);
            let mut fleets_by_start = vec![Block::default(); layer.starts.len()];
            for (node, own) in passed.nodes.iter().enumerate() {
                for edge in layer.edges_of(node) {
                    let Start { laying, cells, .. } = layer.starts[usize::from(edge.start)];
                    let next_layer = &finishes[usize::from(edge.layer)];
                    let next = next_layer.nodes[usize::from(edge.node)];
                    let next_reaches = &mut reaches[usize::from(edge.layer)];
                    if next_reaches.len() < next_layer.counts.len() {
                        *next_reaches = self.buffers.zeroed(next_layer.counts.len());
                    }
                    let mut fleets = fleets_by_start[usize::from(edge.start)];
                    for run in runs(own.blocks & next.before(laying)) {
                        let ways = &own_reaches[own.place_of(&run, 0)];
                        let place = next.place_of(&run, laying.block_step);
                        let finishes = &next_layer.counts[place.clone()];
                        let reaches = &mut next_reaches[place];
                        for index in 0..ways.len() {
                            let mut ways = ways[index];
                            if laying.is_two_cells {
                                ways = ways.shifted_down();
                            }
                            reaches[index].add(simd, &ways);
                            // Reading the counts is the slow part, and water needs no sum.
                            if cells != 0 {
                                fleets.add_product(simd, &ways, &finishes[index]);
                            }
                        }
                    }
                    fleets_by_start[usize::from(edge.start)] = fleets;
                }
            }
            self.buffers.give_back(own_reaches);
            for (start, fleets) in layer.starts.iter().zip(fleets_by_start) {
                counts.add_ship(start.cells, fleets.0.iter().sum());
            }
        }
        counts
    }
}
