//! Diagonal stripes that no ship afloat can lie between.
//!
//! A straight ship of three cells crosses every third diagonal, so a third of the field is enough to
//! find it. Keeping to such stripes bounds the length of a search, in whatever order they are tried.

use crate::ai::field::{Bits, Clues, PieceKind};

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
                assert!(places_in(&grid, kind, clues.open).all(|it| (it.cells & stripes).any()));
            }
        }
    }
}
