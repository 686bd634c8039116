//! The exact count, against brute force and on positions that no fleet fits.

use rand::RngExt;

use super::*;
use crate::ai::{Seed, Stream};
use crate::rules::Cell;

fn position(rows: &str) -> Position {
    let blank = "..........\n".repeat(SIDE - rows.lines().count());
    crate::record::Drawing::read(format!("{rows}\n{blank}").as_bytes()).unwrap().position
}

/// Lays the ships in every order, and so counts each fleet once for each order of equal ships.
/// `sums` has a count for each cell, and last the number of fleets.
fn brute_force(
    ships: &[usize],
    room: CellSet,
    wounded: CellSet,
    laid: CellSet,
    sums: &mut [f64; 101],
) {
    let Some((&length, rest)) = ships.split_first() else {
        if laid.covers(&wounded) {
            sums[100] += 1.0;
            for cell in laid.iter() {
                sums[cell.row() * SIDE + cell.col()] += 1.0;
            }
        }
        return;
    };
    let reach = length as isize - 1;
    for start in room.iter() {
        let ends = [start.offset(reach, 0), start.offset(0, reach).filter(|_| length > 1)];
        for ship in ends.into_iter().flatten().map(|end| CellSet::rectangle(start, end)) {
            if room.covers(&ship) && !wounded.covers(&ship) {
                brute_force(rest, room - ship.grown_all_round(), wounded, laid | ship, sums);
            }
        }
    }
}

#[test]
fn small_fields_agree_with_brute_force() {
    let mut rng = Seed(1).rng(Stream::Lot);
    let mut possible = 0;
    for _ in 0..120 {
        let corner = Cell::new(rng.random_range(0..=4), rng.random_range(0..=5)).unwrap();
        let field = CellSet::rectangle(corner, corner.offset(5, 4).unwrap());
        let room: CellSet = field.iter().filter(|_| rng.random_bool(0.85)).collect();
        let wounded: CellSet = room.iter().filter(|_| rng.random_bool(0.04)).collect();
        let afloat = [2, 2, 1, 1].map(|most| rng.random_range(0..=most));
        let ships: Vec<_> =
            (1..=4).rev().flat_map(|length| vec![length; afloat[length - 1]]).collect();
        let orders: usize = afloat.iter().map(|&ships| ships.max(1)).product();
        let mut sums = [0.0; 101];
        brute_force(&ships, room, wounded, CellSet::EMPTY, &mut sums);
        let expected = sums.map(|sum| sum / orders as f64);
        let Counts { fleets, with_ship } = count(
            Problem { room: bits(&room), wounded: bits(&wounded), afloat },
            &mut Buffers::default(),
        );
        assert_eq!(
            (fleets, &with_ship[..]),
            (expected[100], &expected[..100]),
            "{room:?} {wounded:?}"
        );
        possible += usize::from(fleets > 0.0);
    }
    assert!(possible > 60);
}

#[test]
fn a_position_that_no_fleet_fits_gives_its_cause() {
    let misfit = |rows| of_position(&position(rows)).err().unwrap();
    assert!(matches!(misfit("##........\n#........."), Misfit::Wreck(_)));
    assert!(matches!(misfit("#####....."), Misfit::Wreck(_)));
    assert!(matches!(misfit("#.........\n.x........"), Misfit::Wreck(_)));
    assert!(matches!(misfit("####.####."), Misfit::Surplus(_)));
    // The reader takes a wound with no room to grow for a kill, so this one is added afterwards.
    let mut closed_in = position(".o........\no.........");
    closed_in.wounded.insert(Cell::new(0, 0).unwrap());
    assert_eq!(of_position(&closed_in).err(), Some(Misfit::NoRoom));
    assert_eq!(misfit(&["oooooooooo"; 10].join("\n")), Misfit::NoRoom);
}

#[test]
fn a_sunk_fleet_fits_in_one_way() {
    let sunk = position("####.###.#\n..........\n###.##.##.\n..........\n##.#.#.#..");
    assert_eq!(of_position(&sunk).unwrap().fleets, 1);
}
