//! Where each count is stored, and which counts each edge of the graph joins.
//!
//! The blocks of all the layers lie in one row, a layer after another. Only those are stored that
//! lie on some way from the start to the finish.

use std::ops::Range;

use super::CELLS;
use super::graph::{BlockSet, Layer, Laying, OutlineGraph, Start, runs};

/// A run of blocks that one edge carries to a later layer.
#[derive(Clone, Copy)]
pub struct Transfer {
    from: u32,
    to: u32,
    length: u8,
    /// The index in its own layer's `starts`.
    pub start: u8,
}

impl Transfer {
    /// Its blocks among those of its own layer.
    #[inline(always)]
    pub fn from(self) -> Range<usize> {
        self.from as usize..self.from as usize + usize::from(self.length)
    }

    /// The blocks that they become, among those of all the later layers.
    #[inline(always)]
    pub fn to(self) -> Range<usize> {
        self.to as usize..self.to as usize + usize::from(self.length)
    }
}

/// The work of one layer.
#[derive(Default)]
pub struct LayerPlan {
    /// How many blocks it stores.
    pub blocks: usize,
    /// All that can start at the layer's cell.
    pub starts: Vec<Start>,
    pub transfers: Vec<Transfer>,
}

/// The work of a whole count.
pub struct Plan {
    /// One for each cell, and a last one for the finished field.
    pub layers: Vec<LayerPlan>,
    /// How many blocks all the layers store.
    pub blocks: usize,
    /// How many two-cell ships there are to lay.
    pub two_cell_ships: usize,
}

/// The stored blocks of a node.
#[derive(Clone, Copy)]
struct StoredBlocks {
    blocks: BlockSet,
    /// Where the lowest of them lies in its layer.
    first: u32,
}

impl StoredBlocks {
    /// Where one of the blocks lies in its layer.
    #[inline(always)]
    fn place_of(self, block: u32) -> u32 {
        self.first + (self.blocks & ((1 << block) - 1)).count_ones()
    }

    /// The blocks that become one of these when a ship is laid.
    #[inline(always)]
    fn before(self, laying: Laying) -> BlockSet {
        self.blocks << laying.block_step & laying.blocks
    }
}

/// The stored blocks of a layer.
#[derive(Default)]
struct StoredLayer {
    nodes: Vec<StoredBlocks>,
    /// How many blocks this layer and all the later ones store.
    blocks_from_here: u32,
}

impl Plan {
    /// Goes through the graph backwards, since only that shows which ways lead to the finish. There
    /// is no plan if none does.
    #[inline(always)]
    pub fn new(graph: OutlineGraph) -> Option<Self> {
        let mut plan = Self {
            layers: vec![LayerPlan { blocks: 1, ..LayerPlan::default() }],
            blocks: 1,
            two_cell_ships: graph.two_cell_ships,
        };
        // Of the finished field only the first block counts, in which the other ships are all laid.
        if graph.layers[CELLS].reached_with.first()? & 1 == 0 {
            return None;
        }
        let finish = StoredBlocks { blocks: 1, first: 0 };
        let mut stored: Vec<_> = (0..CELLS).map(|_| StoredLayer::default()).collect();
        stored.push(StoredLayer { nodes: vec![finish], blocks_from_here: 1 });
        for (cell, layer) in graph.layers.into_iter().enumerate().take(CELLS).rev() {
            stored[cell] = plan.add_layer(layer, &stored);
        }
        plan.layers.reverse();
        Some(plan)
    }

    /// Plans the layer before all those that are planned already.
    #[inline(always)]
    fn add_layer(&mut self, layer: Layer, stored: &[StoredLayer]) -> StoredLayer {
        let mut transfers = Vec::with_capacity(2 * layer.edges.len());
        let mut nodes = Vec::with_capacity(layer.reached_with.len());
        let mut blocks = 0;
        for (node, &reached_with) in layer.reached_with.iter().enumerate() {
            let mut own = StoredBlocks { blocks: 0, first: blocks };
            for edge in layer.edges_of(node) {
                let laying = layer.starts[usize::from(edge.start)].laying;
                let next = stored[usize::from(edge.layer)].nodes[usize::from(edge.node)];
                own.blocks |= reached_with & next.before(laying);
            }
            for edge in layer.edges_of(node) {
                let laying = layer.starts[usize::from(edge.start)].laying;
                let next_layer = &stored[usize::from(edge.layer)];
                let next = next_layer.nodes[usize::from(edge.node)];
                let blocks_between = self.blocks as u32 - next_layer.blocks_from_here;
                for run in runs(own.blocks & next.before(laying)) {
                    transfers.push(Transfer {
                        from: own.place_of(run.start),
                        to: blocks_between + next.place_of(run.start - laying.block_step),
                        length: (run.end - run.start) as u8,
                        start: edge.start,
                    });
                }
            }
            blocks += own.blocks.count_ones();
            nodes.push(own);
        }
        self.blocks += blocks as usize;
        self.layers.push(LayerPlan { blocks: blocks as usize, starts: layer.starts, transfers });
        StoredLayer { nodes, blocks_from_here: self.blocks as u32 }
    }
}
