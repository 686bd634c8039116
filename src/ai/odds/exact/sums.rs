//! The two passes over the graph: ways to finish from each outline, then ways to reach it.
//!
//! The counts are floats, because vector units multiply those quickly. They are still exact: a
//! count that is part of any whole fleet is at most the number of fleets, which is below 2^53.

use std::ops::Range;

use rayon::prelude::*;

use super::SIDE;
use super::buffers::Buffers;
use super::graph::{Edge, Layer, OutlineGraph};

/// Nodes given to a thread at a time.
const BATCH: usize = 256;

/// A vector of counts for each node of a layer, for just the combinations that can reach it.
#[derive(Default)]
struct LayerCounts {
    /// By node: its combinations, and where its counts begin.
    spans: Vec<(Range<usize>, usize)>,
    counts: Vec<f64>,
}

impl LayerCounts {
    fn zeroed(layer: &Layer, buffers: &mut Buffers) -> Self {
        let mut spans = Vec::with_capacity(layer.reached_with.len());
        let mut end = 0;
        for reached_with in &layer.reached_with {
            let span = reached_with.trailing_zeros() as usize..reached_with.ilog2() as usize + 1;
            let begin = end;
            end += span.len();
            spans.push((span, begin));
        }
        Self { spans, counts: buffers.zeroed(end) }
    }
}

/// Where an edge joins two vectors: the same ships, before and after laying one.
struct Overlap {
    /// The combinations before the ship is laid.
    before: Range<usize>,
    /// Where the same combinations, less that ship, lie in the counts of the edge's layer.
    after: Range<usize>,
}

/// What both passes read.
struct Passes<'a> {
    graph: &'a OutlineGraph,
    /// By ship length and combination: 1 if it has such a ship, else 0.
    can_lay: [Vec<f64>; 5],
}

impl Passes<'_> {
    #[inline(always)]
    fn overlap(&self, from: &Range<usize>, length: usize, edge: Edge, to: &LayerCounts) -> Overlap {
        let stride = self.graph.combinations.stride[length];
        let (span, at) = &to.spans[usize::from(edge.node)];
        let before = from.start.max(span.start + stride)..from.end.min(span.end + stride);
        let first = at + before.start - stride - span.start;
        Overlap { after: first..first + before.len(), before }
    }

    /// The ways to finish the field from each node.
    fn backward(&self, buffers: &mut Buffers) -> Vec<LayerCounts> {
        let layers = &self.graph.layers;
        let mut finishes: Vec<LayerCounts> =
            layers.iter().map(|_| LayerCounts::default()).collect();
        for (cell, layer) in layers.iter().enumerate().rev() {
            let LayerCounts { spans, mut counts } = LayerCounts::zeroed(layer, buffers);
            // A finished field counts as one fleet if no ship is left to lay.
            if cell == SIDE * SIDE && spans.first().is_some_and(|(span, _)| span.start == 0) {
                counts[0] = 1.0;
            }
            let mut rest = &mut counts[..];
            let mut batches = Vec::new();
            for (number, spans) in spans.chunks(BATCH).enumerate() {
                let length = spans.iter().map(|(span, _)| span.len()).sum();
                let (counts, others) = rest.split_at_mut(length);
                rest = others;
                batches.push(BackwardBatch {
                    passes: self,
                    layer,
                    later: &finishes,
                    first: number * BATCH,
                    spans,
                    counts,
                });
            }
            batches.into_par_iter().for_each(|batch| pulp::Arch::new().dispatch(batch));
            finishes[cell] = LayerCounts { spans, counts };
        }
        finishes
    }
}

/// One thread's share of a layer in the backward pass.
struct BackwardBatch<'a> {
    passes: &'a Passes<'a>,
    layer: &'a Layer,
    later: &'a [LayerCounts],
    first: usize,
    spans: &'a [(Range<usize>, usize)],
    counts: &'a mut [f64],
}

impl pulp::WithSimd for BackwardBatch<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) {
        for (node, (span, at)) in (self.first..).zip(self.spans) {
            let own = &mut self.counts[at - self.spans[0].1..][..span.len()];
            for &edge in self.layer.edges_of(node) {
                let length = self.layer.starts[usize::from(edge.start)].length;
                let next = &self.later[usize::from(edge.layer)];
                let Overlap { before, after } = self.passes.overlap(span, length, edge, next);
                let own = &mut own[before.start - span.start..][..before.len()];
                add(own, &next.counts[after], &self.passes.can_lay[length][before]);
            }
        }
    }
}

/// Carries the ways to reach each node forward, and joins them with the ways to finish.
struct ForwardPass<'a> {
    passes: &'a Passes<'a>,
    finishes: Vec<LayerCounts>,
    buffers: &'a mut Buffers,
}

impl pulp::WithSimd for ForwardPass<'_> {
    type Output = [f64; SIDE * SIDE];

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(mut self, _: S) -> Self::Output {
        let layers = &self.passes.graph.layers;
        let mut with_ship = [0.0; SIDE * SIDE];
        let mut reaches: Vec<Vec<f64>> = vec![Vec::new(); layers.len()];
        let root = layers.iter().position(|layer| !layer.reached_with.is_empty()).unwrap_or(0);
        reaches[root] = vec![1.0];
        for (cell, layer) in layers.iter().enumerate() {
            let own = std::mem::take(&mut reaches[cell]);
            let passed = std::mem::take(&mut self.finishes[cell]);
            self.buffers.give_back(passed.counts);
            let mut fleets_with = vec![0.0; layer.starts.len()];
            for (node, (span, at)) in passed.spans.iter().enumerate() {
                for &edge in layer.edges_of(node) {
                    let length = layer.starts[usize::from(edge.start)].length;
                    let next = usize::from(edge.layer);
                    let finish = &self.finishes[next];
                    if reaches[next].is_empty() {
                        reaches[next] = self.buffers.zeroed(finish.counts.len());
                    }
                    let Overlap { before, after } = self.passes.overlap(span, length, edge, finish);
                    let ways = &own[at + before.start - span.start..][..before.len()];
                    let can_lay = &self.passes.can_lay[length][before];
                    add(&mut reaches[next][after.clone()], ways, can_lay);
                    if length > 0 {
                        fleets_with[usize::from(edge.start)] +=
                            dot(ways, &finish.counts[after], can_lay);
                    }
                }
            }
            self.buffers.give_back(own);
            for (start, fleets) in layer.starts.iter().zip(fleets_with) {
                for (at, sum) in with_ship.iter_mut().enumerate() {
                    if start.cells >> at & 1 == 1 {
                        *sum += fleets;
                    }
                }
            }
        }
        with_ship
    }
}

/// Adds each count to its sum, where the mask is 1.
#[inline(always)]
fn add(sums: &mut [f64], counts: &[f64], mask: &[f64]) {
    for ((sum, count), keep) in sums.iter_mut().zip(counts).zip(mask) {
        *sum += count * keep;
    }
}

/// The dot product of `a` and `b`, where the mask is 1. It is summed in eight lanes, since the
/// compiler may not reorder a sum of floats by itself.
#[inline(always)]
fn dot(a: &[f64], b: &[f64], mask: &[f64]) -> f64 {
    let (a, a_rest) = a.as_chunks::<8>();
    let (b, b_rest) = b.as_chunks::<8>();
    let (mask, mask_rest) = mask.as_chunks::<8>();
    let mut lanes = [0.0; 8];
    for ((a, b), mask) in a.iter().zip(b).zip(mask) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * mask[lane] * b[lane];
        }
    }
    let rest = a_rest.iter().zip(b_rest).zip(mask_rest).map(|((a, b), keep)| a * keep * b);
    lanes.iter().sum::<f64>() + rest.sum::<f64>()
}

/// The number of fleets, and for each cell the number with a ship there.
pub fn sum(graph: &OutlineGraph, buffers: &mut Buffers) -> (f64, [f64; SIDE * SIDE]) {
    let combinations = &graph.combinations;
    let can_lay = std::array::from_fn(|length| {
        (0..combinations.count)
            .map(|number| if combinations.can_lay(number, length) { 1.0 } else { 0.0 })
            .collect()
    });
    let passes = Passes { graph, can_lay };
    let finishes = passes.backward(buffers);
    let fleets = finishes.iter().find_map(|layer| layer.counts.first().copied()).unwrap_or(0.0);
    (fleets, pulp::Arch::new().dispatch(ForwardPass { passes: &passes, finishes, buffers }))
}
