use seabattle::rules::{Draft, FleetError, Piece, Role, Rules, Seat};

use crate::grid::*;

fn fault(rules: &str, grid: &str) -> String {
    draft(grid).validate(&preset(rules)).unwrap_err().to_string()
}

fn sizes(rules: &Rules) -> Vec<usize> {
    rules.classes().iter().flat_map(|class| vec![class.size; class.count]).collect()
}

#[test]
fn each_preset_has_its_field_its_fleet_and_its_seats() {
    let classic = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
    let graded = |longest: usize| {
        (1..=longest).flat_map(|count| vec![longest + 1 - count; count]).collect::<Vec<_>>()
    };
    let presets: [(&str, _, &[usize], _, _); 17] = [
        ("classic", (10, 10), &classic, [0, 0, 0], 2),
        ("five-ships", (10, 10), &[5, 4, 3, 3, 2], [0, 0, 0], 2),
        ("western", (10, 10), &[5, 4, 3, 3, 2], [0, 0, 0], 2),
        ("boats", (10, 10), &[1; 10], [0, 0, 0], 2),
        ("bent", (10, 10), &classic, [0, 0, 0], 2),
        ("volley", (10, 10), &classic, [0, 0, 0], 2),
        ("salvo", (10, 10), &classic, [0, 0, 0], 2),
        ("mines", (10, 10), &classic, [2, 0, 0], 2),
        ("mines-touching", (10, 10), &classic, [2, 1, 0], 2),
        ("submarine", (10, 10), &classic, [0, 0, 1], 2),
        ("grand", (16, 16), &graded(5), [3, 1, 0], 2),
        ("grand-18", (18, 18), &graded(6), [4, 2, 0], 2),
        ("trio", (10, 10), &classic, [0, 0, 0], 3),
        ("trio-both", (10, 10), &classic, [0, 0, 0], 3),
        ("pairs", (10, 10), &classic, [0, 0, 0], 4),
        ("land-and-sea", (20, 15), &[6, 4, 3, 3, 2, 2, 2, 4, 4, 4, 4, 3, 4, 4], [0, 0, 0], 2),
        ("junior", (7, 7), &[3, 2, 2, 1, 1], [0, 0, 0], 2),
    ];
    assert!(Rules::preset_names().eq(presets.iter().map(|preset| preset.0)));
    for (name, field, ships, extras, seats) in presets {
        let rules = preset(name);
        let counts = [Role::Mine, Role::Sweeper, Role::Submarine].map(|role| rules.count(role));
        assert_eq!(
            ((rules.width(), rules.height()), &sizes(&rules)[..], counts, rules.seats()),
            (field, ships, extras, seats),
            "{name}"
        );
    }
}

#[test]
fn classic_ships_do_not_touch_at_a_side_or_a_corner() {
    assert_eq!(fault("classic", "aaaab"), "A1-D1 touches E1");
    assert_eq!(fault("classic", "####. ....#"), "A1-D1 touches E2");
}

#[test]
fn classic_ships_are_straight_and_on_the_field() {
    assert_eq!(fault("classic", "## #."), "A1+B1+A2 is not the shape of any ship of these rules");
    assert_eq!(fault("classic", "#####"), "A1-E1 is not the shape of any ship of these rules");
    assert_eq!(fault("classic", "........###"), "I1-K1 is off the field");
}

#[test]
fn a_fleet_has_no_piece_too_many_or_too_few() {
    assert_eq!(fault("classic", "####.####"), "F1-I1 is one too many of its kind");
    assert_eq!(
        draft(&CLASSIC.replace("#.#.#..", "#.#....")).validate(&preset("classic")),
        Err(FleetError::MissingShip { class: 3 })
    );
    assert_eq!(fault("classic", &format!("{CLASSIC} . *")), "A7 is one too many of its kind");
    assert_eq!(draft(CLASSIC).validate(&preset("mines")), Err(FleetError::Missing(Role::Mine)));
}

#[test]
fn western_ships_touch_but_never_overlap() {
    let mut ships = draft("aaaaabbbb cccdddee");
    assert!(ships.validate(&preset("western")).is_ok());
    assert_eq!(fault("five-ships", "aaaaabbbb"), "A1-E1 touches F1-I1");
    ships.pieces[4] = draft("... .## ...").pieces[0];
    assert!(matches!(ships.validate(&preset("western")), Err(FleetError::Overlap(_))));
}

#[test]
fn bent_ships_take_any_shape_and_touch_only_at_corners() {
    for battleship in ["## ##", "### .#.", "##. .##", "### #..", "#### ."] {
        fleet(
            "bent",
            &format!("{battleship} . ##..###.## #..#...#.. .......... ##.##.#.#.")
                .replace("#..#...#..", "#..#...a.."),
        );
    }
    assert_eq!(fault("bent", "aab"), "A1-B1 touches C1");
    let mut apart = Draft::default();
    apart.pieces.push(Piece::new(
        Role::Ship,
        [cell("A1"), cell("B2")].into_iter().collect::<seabattle::rules::CellSet>(),
    ));
    assert!(matches!(apart.validate(&preset("bent")), Err(FleetError::WrongShape(_))));
}

#[test]
fn mines_keep_the_ships_distance_unless_they_may_touch() {
    assert_eq!(fault("mines", "#. .*"), "A1 touches B2");
    assert_eq!(fault("mines", "**"), "A1 touches B1");
    fleet("mines-touching", &format!("{CLASSIC} **^"));
}

#[test]
fn the_submarine_may_touch_anything() {
    fleet("submarine", &CLASSIC.replacen('.', "$", 1));
}

/// Land is the nine columns on the left.
const LAND_AND_SEA: &str = "
    ##.##.##...###.####.
    ##.##.##...###......
    ....................
    ###.##.....###.###..
    #...#...............
    ...........##.##.##.
    ....................
    ###....###..........
    .#......#...........";

fn landed(grid: &str, coast: &[usize]) -> Result<(), String> {
    let mut draft = draft(grid);
    draft.coast = coast.to_vec();
    draft.validate(&preset("land-and-sea")).map(drop).map_err(|error| error.to_string())
}

#[test]
fn figures_stand_on_their_own_ground_and_aircraft_on_any() {
    assert_eq!(landed(LAND_AND_SEA, &[9; 15]), Ok(()));
    assert_eq!(
        landed(LAND_AND_SEA, &[7; 15]).unwrap_err(),
        "G1-H2 stands on the wrong side of the coast"
    );
    assert_eq!(
        landed(LAND_AND_SEA, &[12; 15]).unwrap_err(),
        "L1-N2 stands on the wrong side of the coast"
    );
}

#[test]
fn figures_may_be_turned_and_mirrored_but_not_touch() {
    assert_eq!(landed(&LAND_AND_SEA.replace("#...#...", "..#..#.."), &[9; 15]), Ok(()));
    assert_eq!(
        landed(&LAND_AND_SEA.replace("##.##.##.\n", "##..aabb.\n"), &[9; 15]).unwrap_err(),
        "P6-Q6 touches R6-S6"
    );
}

#[test]
fn a_coast_has_5_to_15_cells_a_row_and_steps_of_at_most_2() {
    let with = |last: [usize; 4]| landed(LAND_AND_SEA, &[&[9; 11][..], &last].concat());
    assert_eq!(with([11, 13, 15, 15]), Ok(()));
    assert_eq!(with([7, 5, 5, 5]), Ok(()));
    assert_eq!(with([11, 13, 15, 16]).unwrap_err(), "the coast is out of bounds in row 14");
    assert_eq!(with([7, 5, 4, 5]).unwrap_err(), "the coast is out of bounds in row 13");
    assert_eq!(
        with([9, 12, 12, 12]).unwrap_err(),
        "the coast jumps too far between row 11 and the next"
    );
    assert_eq!(landed(LAND_AND_SEA, &[9; 14]).unwrap_err(), "the coast has 14 rows, but needs 15");
}

#[test]
fn a_miss_does_not_tell_land_from_sea() {
    let mut draft = draft(LAND_AND_SEA);
    draft.coast = vec![9; 15];
    let (rules, fleet) = (preset("land-and-sea"), draft.validate(&preset("land-and-sea")).unwrap());
    let mut game = seabattle::rules::Game::new(&rules, vec![fleet; 2], Seat(0)).unwrap();
    play(&mut game, "A3 A3 T3");
    assert_chart(&game, 1, ". . o..................o");
}
