//! Makes the files in `assets/admiral` afresh, in about five minutes:
//! `cargo test --lib self_play -- --ignored --nocapture`.
//!
//! One side lays fleets by a taste, and the other knows that taste and fires as well as it can. After
//! each round the taste moves towards the layouts that lasted longest, which makes the shooter expect
//! them more. It settles where no kind of layout does better than another.

use std::collections::{BTreeMap, BTreeSet};

use crate::ai::aiming::{best_shot, captain_shot};
use crate::ai::doctrine::Doctrine;
use crate::ai::field::{Bits, Clues, Grid, Place, places_in, places_of};
use crate::ai::odds::Anywhere;
use crate::ai::placing::{PLACE_CLASSES, Taste, Traits};
use crate::ai::{Seed, Stream};
use crate::pool::on_all_cores;
use crate::rules::{Chart, Rules};

const ROUNDS: usize = 16;
const GAMES_PER_ROUND: usize = 2_500;
/// Operations on words for a shot.
const WORK: usize = 80_000;
/// How far the logarithm of a weight moves for each shot that its layouts last longer.
const STEP: f64 = 0.15;
/// The water of the classic layouts that are listed.
const LEAST_WATER: u32 = 58;

#[test]
#[ignore = "it takes minutes, and rewrites assets"]
fn the_tastes_come_from_self_play() {
    let layouts = roomy_layouts();
    let mut tastes = BTreeMap::new();
    for preset in ["classic", "five-ships", "western"] {
        tastes.insert(preset, settled_taste(&Rules::preset(preset).unwrap(), &layouts));
    }
    let lines = tastes.iter().map(|(preset, taste)| {
        format!("  \"{preset}\": {}", serde_json::to_string(taste).unwrap())
    });
    let tastes = format!("{{\n{}\n}}\n", lines.collect::<Vec<_>>().join(",\n"));
    std::fs::write("assets/admiral/tastes.json", tastes).unwrap();
    std::fs::write("assets/admiral/roomy.txt", layouts).unwrap();
}

#[test]
fn the_book_has_every_layout_that_leaves_enough_water() {
    assert!(roomy_layouts().lines().eq(include_str!("../../../assets/admiral/roomy.txt").lines()));
}

/// The average of the tastes in the later half of the rounds.
fn settled_taste(rules: &Rules, layouts: &str) -> Taste {
    let grid = Grid::<u128>::new(rules);
    let taste_of = |logarithms: &[f64]| {
        let mut weights =
            logarithms.iter().map(|logarithm| (logarithm.exp() * 100.0).round().max(1.0) / 100.0);
        Taste { water: weights.next().unwrap(), places: weights.collect() }
    };
    let mut logarithms = vec![0.0; 1 + PLACE_CLASSES];
    let mut average = logarithms.clone();
    for round in 0..ROUNDS {
        let doctrine = Doctrine::new(&grid, taste_of(&logarithms), layouts);
        let game = |number| play(&grid, &doctrine, Seed(round as u64).game(number));
        let games = on_all_cores(GAMES_PER_ROUND, game);
        let shots = mean(games.iter().map(|(_, shots)| *shots));
        println!("{:?}, round {round}: {shots:.2} shots", rules.name());
        for (index, logarithm) in logarithms.iter_mut().enumerate() {
            *logarithm += STEP * worth_of(index, &games, shots);
            if round >= ROUNDS / 2 {
                average[index] += *logarithm / (ROUNDS / 2) as f64;
            }
        }
    }
    taste_of(&average)
}

/// The shots that one more of a trait adds to a game: a cell of water, or a ship of a class.
fn worth_of(index: usize, games: &[(Traits, f64)], mean_shots: f64) -> f64 {
    // This keeps a class that is seldom seen from being judged by a few games.
    const DOUBT: f64 = 0.02;
    let amount = |traits: &Traits| match index {
        0 => -f64::from(traits.taken),
        _ => traits.classes.iter().filter(|&&class| class == index - 1).count() as f64,
    };
    let usual = mean(games.iter().map(|(traits, _)| amount(traits)));
    let excess =
        || games.iter().map(|(traits, shots)| (amount(traits) - usual, shots - mean_shots));
    mean(excess().map(|(more, longer)| more * longer))
        / (mean(excess().map(|(more, _)| more * more)) + DOUBT)
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

fn play(grid: &Grid<u128>, doctrine: &Doctrine<u128>, seed: Seed) -> (Traits, f64) {
    let rng = &mut seed.rng(Stream::Lot);
    let fleet = doctrine.lay(grid, rng).unwrap();
    let mut chart = Chart::new(&grid.rules);
    while chart.ships_left() > 0 {
        let clues = Clues::new(grid, &chart);
        let odds = match &doctrine.book {
            Some(book) => book.odds(&clues, &Anywhere, rng),
            None => doctrine.odds(&clues, WORK, rng),
        };
        let shot = odds.and_then(|odds| best_shot(&clues, &odds, rng));
        let at = grid.cell(shot.or_else(|| captain_shot(&clues, rng)).unwrap());
        chart.note(&fleet.answer(at, &chart.shot())).unwrap();
    }
    (Traits::of(grid, &places_of(grid, &fleet)), chart.shot().len() as f64)
}

/// Every classic layout that leaves enough water, in one of its turns.
fn roomy_layouts() -> String {
    let grid = Grid::<u128>::new(&Rules::classic());
    let mut places = Vec::new();
    for (index, kind) in grid.kinds.iter().enumerate().filter(|(_, kind)| kind.size > 1) {
        let of_kind: Vec<_> = places_in(&grid, index, grid.field).collect();
        places.extend(std::iter::repeat_n(of_kind, kind.count));
    }
    let mut lines = BTreeSet::new();
    lay_the_rest(&places, &mut Vec::new(), grid.field, &mut |ships| {
        let cells = ships.iter().fold(0, |all, ship| all | ship.cells);
        if grid.upright(cells) == cells {
            lines.insert(ships.iter().map(|ship| spelt(&grid, ship)).collect::<String>() + "\n");
        }
    });
    lines.into_iter().collect()
}

fn lay_the_rest(
    places: &[Vec<Place<u128>>],
    laid: &mut Vec<Place<u128>>,
    water: u128,
    found: &mut impl FnMut(&[Place<u128>]),
) {
    let Some((choices, later)) = places.split_first() else { return found(laid) };
    for place in choices {
        let left = water.without(place.with_halo);
        // Equal ships go in order, and each later one takes at least its own two cells.
        if place.cells.within(water)
            && laid.last().is_none_or(|last| (last.kind, last.cells) < (place.kind, place.cells))
            && left.count() >= LEAST_WATER + 2 * later.len() as u32
        {
            laid.push(*place);
            lay_the_rest(later, laid, left, found);
            laid.pop();
        }
    }
}

fn spelt(grid: &Grid<u128>, ship: &Place<u128>) -> String {
    let first = grid.cell(ship.anchor);
    let letters = if ship.cells.has(ship.anchor + 1) { b'A' } else { b'a' };
    format!("{}{}", char::from(letters + first.col() as u8), first.row())
}
