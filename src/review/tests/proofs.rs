//! Proofs that costs and chances mean what they say. They take minutes, so they run only on request:
//! `cargo test --release --lib proofs -- --ignored --nocapture`.

use crate::ai::{Computer, FleetStyle, Level, Seed, Stream, deal};
use crate::pool::on_all_cores;
use crate::review::Appraisal;
use crate::review::analysis::MOST_WORK_PER_CHART;
use crate::review::forecast::Forecaster;
use crate::review::history::History;
use crate::rules::{Cell, Chart, Game, Rules, Seat};

const SEED: Seed = Seed(2026);

/// The mean shots that a level needs for the first so many uniform fleets.
fn mean_shots(level: Level, hunts: usize) -> f64 {
    let shots = on_all_cores(hunts, |number| charts_and_shots(level, number).len()).into_iter();
    shots.sum::<usize>() as f64 / hunts as f64
}

/// The mean summed cost of its shots at those fleets.
pub fn mean_cost(level: Level, hunts: usize) -> f64 {
    let cost = |number| -> f64 {
        let shots = charts_and_shots(level, number).into_iter();
        shots
            .map(|(chart, at)| Appraisal::sampled(&chart, MOST_WORK_PER_CHART).unwrap().at(at).cost)
            .sum()
    };
    on_all_cores(hunts, cost).iter().sum::<f64>() / hunts as f64
}

fn charts_and_shots(level: Level, number: usize) -> Vec<(Chart, Cell)> {
    let rules = Rules::classic();
    let seed = SEED.game(number);
    let fleet = deal(&rules, FleetStyle::Uniform, &mut seed.rng(Stream::Lot)).unwrap();
    let mut chart = Chart::new(&rules);
    let mut shots = Vec::new();
    for at in Computer::new(level, &rules).hunt(seed, &fleet) {
        shots.push((chart.clone(), at));
        chart.note(&fleet.answer(at, &chart.shot())).unwrap();
    }
    shots
}

#[test]
#[ignore = "takes minutes"]
fn costs_add_up_to_the_extra_shots_that_each_level_needs() {
    // Shots vary far more than costs do, and are quicker to count, so they get more hunts.
    let figures = |level| (mean_shots(level, 3000), mean_cost(level, 300));
    let (admirals_shots, admirals_cost) = figures(Level::Admiral);
    println!("admiral: {admirals_shots:.2} shots, which cost {admirals_cost:.2}");
    assert!(admirals_cost < 1.5);
    for level in [Level::Captain, Level::Lieutenant, Level::Cadet] {
        let (shots, cost) = figures(level);
        let extra_shots = shots - admirals_shots;
        let extra_cost = cost - admirals_cost;
        println!("{}: {extra_shots:.2} more shots, which cost {extra_cost:.2} more", level.word());
        assert!((extra_cost - extra_shots).abs() < (extra_shots / 4.0).max(1.0));
    }
}

/// For some moves of one game between admirals: the favourite's chance, and whether it won.
fn favourites(number: usize) -> Vec<(f64, bool)> {
    let rules = Rules::classic();
    let seed = SEED.game(number);
    let admiral = Computer::new(Level::Admiral, &rules);
    let fleets = Seat::all(2).map(|seat| admiral.place(seed, seat).unwrap()).collect();
    let mut game = Game::new(&rules, fleets, seed.lot(2)).unwrap();
    while let Some(view) = game.table().to_move().and_then(|seat| game.view(seat)) {
        game.play(admiral.choose(seed, &view)).unwrap();
    }
    let forecaster = Forecaster::new(History::of(game.table()).into());
    let favourite = |moves| {
        let chances = forecaster.after(moves).chances;
        let seat = Seat(usize::from(chances[1] > chances[0]));
        (chances[seat], game.table().winners() == [seat])
    };
    (number % 12..game.table().log().len()).step_by(12).map(favourite).collect()
}

#[test]
#[ignore = "takes minutes"]
fn sides_win_as_often_as_their_chances_say() {
    let games: Vec<_> = on_all_cores(1000, favourites);
    let mut misfits = Vec::new();
    for given in [0.5, 0.6, 0.7, 0.8, 0.9, 1.0] {
        // For each game: how many of its forecasts are near this chance, their sum, and their wins.
        let mut by_game = Vec::new();
        for forecasts in &games {
            let near = || forecasts.iter().filter(|(chance, _)| (chance - given).abs() <= 0.05);
            let wins = near().filter(|(_, won)| *won).count() as f64;
            by_game.push([near().count() as f64, near().map(|(chance, _)| chance).sum(), wins]);
        }
        let [count, said, won] =
            [0, 1, 2].map(|part| by_game.iter().map(|game| game[part]).sum::<f64>());
        // The forecasts of one game share its result, so the error is reckoned game by game.
        let error =
            by_game.iter().map(|game| (game[2] - game[1]).powi(2)).sum::<f64>().sqrt() / count;
        let (said, won) = (said / count, won / count);
        println!("given {said:.3}: won {won:.3} ± {error:.3} of {count}");
        if (won - said).abs() > 0.05 {
            misfits.push(given);
        }
    }
    assert_eq!(misfits, [0.0; 0]);
}
