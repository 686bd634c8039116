//! Hunts for which no fleet is drawn, where that would be too slow or only counts are told.

use rand::RngExt;

use super::{Hunt, Step};
use crate::ai::Rng;
use crate::rules::{Chart, Role};

/// Hunts in which the open cells are searched in any order, and a ship is sunk as soon as one of
/// its cells comes up.
pub fn rough_hunts(chart: &Chart, count: usize, rng: &mut Rng) -> Vec<Hunt> {
    let mut sizes = vec![1; chart.hidden(Role::Submarine)];
    for (class, &afloat) in chart.rules().classes().iter().zip(chart.afloat()) {
        sizes.extend(std::iter::repeat_n(class.size, afloat));
    }
    let mut wounds = chart.wounded().len();
    let tallies = chart.tallies();
    wounds += tallies.iter().map(|tally| tally.hits).sum::<usize>();
    wounds = wounds.saturating_sub(tallies.iter().flat_map(|tally| &tally.sunk).sum());
    let unhit = sizes.iter().sum::<usize>().saturating_sub(wounds);
    let water = chart.open().len().saturating_sub(unhit);
    (0..count).map(|_| rough_hunt(&sizes, wounds, water, rng)).collect()
}

fn rough_hunt(sizes: &[usize], mut wounds: usize, water: usize, rng: &mut Rng) -> Hunt {
    // For each ship: the misses before it is found, and the hits that it still needs.
    let mut finds = Vec::new();
    for &size in sizes {
        let own_wounds = wounds.min(size - 1);
        wounds -= own_wounds;
        let first_cell = (0..size).map(|_| rng.random_range(0..=water)).min().unwrap_or(0);
        finds.push((first_cell, size - own_wounds));
    }
    finds.sort_unstable();
    let mut hunt = Hunt::new();
    let mut misses = 0;
    for (misses_before, hits) in finds {
        hunt.extend(std::iter::repeat_n(Step::Miss, misses_before - misses));
        hunt.extend(std::iter::repeat_n(Step::Wound, hits - 1));
        hunt.push(Step::Kill);
        misses = misses_before;
    }
    hunt
}
