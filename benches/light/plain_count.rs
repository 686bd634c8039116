//! The yardstick for the exact odds: a cell-by-cell sweep through hash maps.

use rustc_hash::FxHashMap;

/// The cells ruled out from here on, and the ships left of each length.
type State = (u64, [u8; 4]);

/// The legal fleets on the empty field. It is one pass of the two that odds need.
pub fn count() -> u64 {
    let mut layer = FxHashMap::<State, u64>::from_iter([((0, [4, 3, 2, 1]), 1)]);
    for (row, col) in (0..10).flat_map(|row| (0..10usize).map(move |col| (row, col))) {
        let block = |cols: std::ops::Range<usize>, rows: usize| {
            let cells =
                (0..rows.min(10 - row)).flat_map(|down| cols.clone().map(move |at| down * 10 + at));
            cells.filter_map(|at| at.checked_sub(col)).fold(0u64, |bits, at| bits | 1 << at)
        };
        let extents = [(1, 1), (2, 1), (1, 2), (3, 1), (1, 3), (4, 1), (1, 4)].into_iter();
        let ships = extents.filter(|(width, height)| col + width <= 10 && row + height <= 10).map(
            |(width, height)| {
                let halo = block(col.saturating_sub(1)..(col + width + 1).min(10), height + 1);
                (width * height - 1, block(col..col + width, height), halo)
            },
        );
        let (ships, mut next): (Vec<_>, FxHashMap<State, u64>) =
            (ships.collect(), Default::default());
        for (&(ruled_out, left), &ways) in &layer {
            *next.entry((ruled_out >> 1, left)).or_default() += ways;
            for &(kind, _, halo) in
                ships.iter().filter(|ship| left[ship.0] > 0 && ruled_out & ship.1 == 0)
            {
                let mut left = left;
                left[kind] -= 1;
                *next.entry(((ruled_out | halo) >> 1, left)).or_default() += ways;
            }
        }
        layer = next;
    }
    layer[&(0, [0; 4])]
}
