//! Whole games against those who have studied the admiral: a person who plays by five rules of thumb,
//! and the fitted shooter.

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::ai::field::{Bits, Clues, Grid};
use crate::ai::placing::{FleetLayout, PlacementBias, near_edge, side_strips};
use crate::ai::*;
use crate::effort;
use crate::rules::{Cell, Chart, Fleet, Rules, Seat};

const ENCLOSED_CELLS_TRIED: usize = 10;

/// The first rule: the long ships along two opposite edges, and the boats anywhere.
fn lay(grid: &Grid<u128>, rng: &mut Rng) -> Fleet {
    let edges = *FleetStyle::Trick.regions(grid).choose(rng).unwrap();
    let bias = PlacementBias::for_region(grid, edges);
    FleetLayout::with_bias(grid, &bias, rng).unwrap().fleet().unwrap()
}

/// The cells of the water that the long ships have left, the most enclosed first. The corners have
/// been tried already, and of two cells that are alike the one further from the middle comes first.
fn rim_first(grid: &Grid<u128>, chart: &Chart) -> Vec<usize> {
    let long_wrecks = chart.wrecks().iter().filter(|wreck| wreck.cells.len() > 1);
    let taken = long_wrecks.fold(0, |all, wreck| all | grid.bits(&wreck.cells));
    let water = grid.field.without(grid.surrounded(taken));
    let mut cells: Vec<_> = water.without(corners(grid)).indices().collect();
    cells.sort_by_key(|&index| {
        let cell = grid.cell(index);
        Reverse((2 * cell.col()).abs_diff(9).pow(2) + (2 * cell.row()).abs_diff(9).pow(2))
    });
    cells.sort_by_key(|&index| {
        let near = grid.surrounded(1 << index);
        (near & water).count() + (grid.surrounded(near) & water).count()
    });
    cells
}

fn corners(grid: &Grid<u128>) -> u128 {
    let [left, top, right, bottom] = side_strips(grid, 1);
    (left | right) & (top | bottom)
}

fn aim(grid: &Grid<u128>, chart: &Chart, rng: &mut Rng) -> Cell {
    let clues = Clues::new(grid, chart);
    if clues.long_cells_afloat() > 0 {
        // The second and third: the corners, and then the edge, beside the wrecks first.
        let mut fits = 0;
        clues.for_each_place_meeting(clues.open, |place| {
            fits |= if place.cells.count() > 1 { place.cells & clues.open } else { 0 };
        });
        let wrecks = chart.wrecks().iter().fold(0, |all, wreck| all | grid.bits(&wreck.cells));
        let (beside, edge) = (grid.surrounded(grid.surrounded(wrecks)), near_edge(grid, 1));
        let choices = [corners(grid), edge & beside, edge];
        let open = choices.into_iter().map(|cells| cells & fits).find(|&cells| cells != 0);
        let cell =
            open.and_then(|open| aiming::captain_shot(&Clues { open, ..clues.clone() }, rng));
        let cell = cell.filter(|_| !clues.wounded.any());
        return grid.cell(cell.or_else(|| aiming::captain_shot(&clues, rng)).unwrap());
    }
    // The fourth: the most enclosed cells, until a boat sinks there. The fifth: from the middle out.
    let cells = rim_first(grid, chart);
    let enclosed = &cells[..ENCLOSED_CELLS_TRIED.min(cells.len())];
    let has_sunk_there = chart
        .wrecks()
        .iter()
        .any(|wreck| enclosed.iter().any(|&index| wreck.cells.contains(grid.cell(index))));
    let first = enclosed.iter().filter(|_| !has_sunk_there);
    let mut order = first.chain(cells.iter().rev()).copied().chain(clues.open.indices());
    grid.cell(order.find(|&index| clues.open.has(index)).unwrap())
}

#[test]
fn five_rules_of_thumb_win_under_half_of_their_games() {
    let grid = Grid::new(&Rules::classic());
    let games = effort::short_or_long(20, 1000);
    let share = share_of_wins(games, |rng| lay(&grid, rng), |chart, rng| aim(&grid, chart, rng));
    println!("the five rules win {share}");
    assert!(share < 0.5, "{share}");
}

#[test]
fn the_fitted_shooter_with_the_roomiest_layouts_wins_under_65_percent() {
    let rules = Rules::classic();
    let admiral = Computer::new(Level::Admiral, &rules);
    let (studied, games) = effort::short_or_long((200, 12), (20_000, 1000));
    let sample: Vec<_> =
        (0..studied).map(|seed| admiral.place(Seed(seed), Seat(0)).unwrap()).collect();
    let fitted = Fitted::study(&rules, &sample);
    let water = |fleet: &Fleet| {
        let long_ships = fleet.ships().iter().filter(|ship| ship.cells.len() > 1);
        long_ships.fold(rules.field(), |water, ship| water - ship.cells.grown_all_round()).len()
    };
    let roomiest = |rng: &mut Rng| {
        std::iter::repeat_with(|| admiral.place_with(rng).unwrap())
            .find(|fleet| water(fleet) >= 60)
            .unwrap()
    };
    let share =
        share_of_wins(games, roomiest, |chart, rng| fitted.aim(Seed(rng.random()), chart).unwrap());
    println!("the fitted shooter wins {share}");
    assert!(share < 0.65, "{share}");
}

/// The share of games that a rival wins against an admiral who learns from each.
fn share_of_wins(
    games: usize,
    lay: impl Fn(&mut Rng) -> Fleet,
    aim: impl Fn(&Chart, &mut Rng) -> Cell,
) -> f64 {
    let rules = Rules::classic();
    let mut admiral = Computer::new(Level::Admiral, &rules);
    let mut wins = 0;
    for number in 0..games {
        let seed = Seed(2026).game(number);
        let rng = &mut seed.rng(Stream::Lot);
        let (own, theirs) = (lay(rng), admiral.place(seed, Seat(1)).unwrap());
        let mut chart = Chart::new(&rules);
        while chart.ships_left() > 0 {
            chart.note(&theirs.answer(aim(&chart, rng), &chart.shot())).unwrap();
        }
        // Both need twenty hits, so fewer misses win, and a tie goes to whoever fired first.
        let fired_first = number % 2;
        wins += usize::from(chart.shot().len() < admiral.hunt(seed, &own).len() + fired_first);
        admiral.learn(&ObservedGame::of_fleet(&own));
    }
    wins as f64 / games as f64
}
