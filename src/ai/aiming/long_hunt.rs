//! The admiral's search under rules that have only long ships, and single shots.
//!
//! Few ships fit through a cell near the edge, so a shooter that takes the likeliest cell comes there
//! last, and a rival can hide there. A hunt that grows long is a sign of such a fleet. It also has
//! to try the edge soon in any case, so it loses little by doing that first.
//!
//! A straight ship of three cells crosses every third diagonal, so a third of the field is enough to
//! find it. Keeping to such stripes bounds the length of a search, in whatever order they are tried.

use super::{CellCounts, good_cell};
use crate::ai::Rng;
use crate::ai::field::{Bits, Clues, PieceKind};
use crate::ai::odds::CellOdds;

/// The shares of the field that have been fired at when caution begins, and when it is full.
const SHORT_HUNT: f64 = 0.1;
const LONG_HUNT: f64 = 0.35;
/// How much of the edge's handicap is made up for, with no caution and with full caution.
const EDGE_RELIEF: [f64; 2] = [0.0, 0.45];
/// The power to which a cell's worth is raised before a cell is drawn, likewise. A gap between
/// wrecks and misses has few places too, so in the end even the least likely cells must have a chance.
const SHARPNESS: [f64; 2] = [20.0, 2.0];

/// Whether the rules are of that kind, and no ship is wounded.
pub fn is_long_ship_search<B: Bits>(clues: &Clues<B>) -> bool {
    let grid = clues.grid;
    let all_are_long = grid.kinds.iter().all(|kind| kind.size > 1);
    all_are_long && !grid.rules.turn().is_volley() && !clues.wounded.any()
}

/// Fires at a likely cell of the stripes. The longer the hunt, the less a cell loses by lying near
/// the edge, and the more is left to chance.
pub fn long_ship_shot<B: Bits>(clues: &Clues<B>, odds: &CellOdds, rng: &mut Rng) -> Option<usize> {
    let field = clues.grid.field;
    let fired_at = clues.chart.shot().len() as f64 / f64::from(field.count());
    let caution = ((fired_at - SHORT_HUNT) / (LONG_HUNT - SHORT_HUNT)).clamp(0.0, 1.0);
    let by_caution = |[calm, wary]: [f64; 2]| calm + (wary - calm) * caution;
    let places = places_on_an_empty_field(clues);
    let most_places = field.indices().map(|index| places.at(index)).fold(1, u32::max);
    let possible = clues.open.indices().filter(|&index| odds.ship(index) > 0.0);
    let stripes =
        shortest_stripes(clues, possible.fold(B::EMPTY, |all, index| all | B::bit(index)));
    // Shots drawn by lot from the whole field would leave gaps that take more shots to close.
    let candidates = if stripes.any() { stripes } else { clues.open };
    good_cell(candidates, by_caution(SHARPNESS).round() as u32, rng, |index| {
        let handicap = 1.0 - f64::from(places.at(index)) / f64::from(most_places);
        odds.ship(index) / (1.0 - handicap * by_caution(EDGE_RELIEF))
    })
}

/// For each cell, how many places of the ships afloat would cover it if nothing were in the way.
fn places_on_an_empty_field<B: Bits>(clues: &Clues<B>) -> CellCounts<B> {
    let mut counts = CellCounts::new();
    for kind in &clues.grid.kinds {
        for orientation in kind.orientations.iter() {
            let anchors = orientation.anchors(clues.grid.field);
            for &offset in &orientation.offsets {
                counts.add(anchors << offset, clues.left(kind));
            }
        }
    }
    counts
}

/// The cells of `to_search` on the stripes that have the fewest of them. Where several sets of
/// stripes tie, as on an empty field, it gives them all, and the next shots decide.
pub fn shortest_stripes<B: Bits>(clues: &Clues<B>, to_search: B) -> B {
    let afloat = clues.grid.kinds.iter().filter(|kind| clues.left(kind) > 0);
    let period = afloat.map(widest_period).min().unwrap_or(1);
    let mut rising = vec![B::EMPTY; period];
    let mut falling = vec![B::EMPTY; period];
    for index in to_search.indices() {
        let cell = clues.grid.cell(index);
        let (col, row) = (cell.col() % period, cell.row() % period);
        let [up, down] = [(col + row) % period, (col + period - row) % period];
        rising[up] = rising[up] | B::bit(index);
        falling[down] = falling[down] | B::bit(index);
    }
    let sets = [rising, falling].concat();
    let fewest = sets.iter().map(|set| set.count()).min();
    sets.into_iter().filter(|set| Some(set.count()) == fewest).fold(B::EMPTY, |all, set| all | set)
}

/// How far apart stripes may lie and still meet a piece of this kind. Any shape has two cells side
/// by side, and so meets the squares of one colour on a chessboard.
fn widest_period<B: Bits>(kind: &PieceKind<B>) -> usize {
    let is_straight = kind.orientations.iter().all(|orientation| {
        orientation.offsets.windows(3).all(|cells| cells[1] - cells[0] == cells[2] - cells[1])
    });
    if is_straight { kind.size } else { 2 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::field::{Grid, places_in};
    use crate::rules::{Chart, Outcome, Rules, Shot};

    #[test]
    fn the_stripes_go_through_the_misses_and_meet_every_place_of_every_ship() {
        for (ships, period) in [
            (r#"[{"size": 5}, {"size": 2}]"#, 2),
            (r#"[{"size": 4}, {"size": 3}]"#, 3),
            (r#"[{"size": 5}, {"size": 4, "shape": "any"}]"#, 2),
        ] {
            let file = format!(r#"{{"width": 6, "height": 6, "ships": {ships}}}"#);
            let rules: Rules = crate::record::read_rules(file.as_bytes()).unwrap();
            let grid = Grid::<u128>::new(&rules);
            let mut chart = Chart::new(&rules);
            for at in ["A1", "B2"] {
                chart.note(&Shot::new(at.parse().unwrap(), Outcome::Miss)).unwrap();
            }
            let clues = Clues::new(&grid, &chart);
            let stripes = shortest_stripes(&clues, clues.open);
            assert_eq!(stripes.count(), 36 / period - 2, "{ships}");
            for kind in 0..grid.kinds.len() {
                assert!(
                    places_in(&grid, kind, clues.open).all(|place| (place.cells & stripes).any())
                );
            }
        }
    }
}
