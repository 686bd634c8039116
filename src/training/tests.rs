//! Tests of the puzzles and the ranks.

use super::puzzle::Answer;
use super::*;
use crate::ai::{Computer, Level, Seed, exact};
use crate::record::{Name, Player, Record};
use crate::rules::{Game, Rules, Seat};

const KINDS: [PuzzleKind; 3] = [PuzzleKind::Finishing, PuzzleKind::LastLongShip, PuzzleKind::Boats];

fn after_right_answers(count: usize) -> Difficulty {
    (0..count).fold(Difficulty::default(), |difficulty, _| difficulty.after(true))
}

#[test]
fn exactly_the_cells_with_the_highest_exact_odds_are_right() {
    for (number, kind) in KINDS.into_iter().cycle().take(9).enumerate() {
        let puzzle = make_puzzle(kind, after_right_answers(number), Seed(number as u64)).unwrap();
        let chances = exact::of_chart(&puzzle.chart).unwrap().chances;
        let highest = chances.at(chances.likeliest(&puzzle.chart.open()).unwrap());
        for at in puzzle.chart.open().iter() {
            let share = chances.at(at) / highest;
            assert!(if puzzle.judge(at).unwrap().is_right { share >= 0.99 } else { share <= 0.92 });
        }
        assert!(puzzle.judge(puzzle.chart.shot().iter().next().unwrap()).is_err());
        assert_eq!(Puzzle::read(&puzzle.written()).unwrap().chart, puzzle.chart);
    }
}

#[test]
fn right_answers_bring_closer_choices_of_every_kind() {
    assert_eq!([0, 1, 2, 8, 50].map(|count| after_right_answers(count).step()), [1, 1, 2, 5, 5]);
    assert_eq!(after_right_answers(50).after(false).step(), 4);
    for kind in KINDS {
        let closeness = |right_answers| {
            let puzzle = make_puzzle(kind, after_right_answers(right_answers), Seed(7)).unwrap();
            Answer::of(&puzzle.chart).unwrap().closeness
        };
        assert!(closeness(0) + 0.05 < closeness(10), "{kind:?}");
    }
}

#[test]
fn a_stored_position_that_is_no_puzzle_is_refused() {
    for text in ["", "Z99", "A1 A1", "A1x B2x B1k", "A1k C1k E1k G1k I1k", "x", "é"] {
        assert!(Puzzle::read(text).is_none(), "{text}");
    }
}

/// A game that two seats of one level play, with the first put down as a person's.
fn scored_game(level: Level, seed: Seed) -> ScoredGame {
    let rules = Rules::classic();
    let dealer = Computer::new(Level::Cadet, &rules);
    let fleets = Seat::all(2).map(|seat| dealer.place(seed, seat).unwrap()).collect();
    let mut game = Game::new(&rules, fleets, Seat(0)).unwrap();
    let computer = Computer::new(level, &rules);
    while let Some(view) = game.table().to_move().and_then(|seat| game.view(seat)) {
        game.play(computer.choose(seed, &view)).unwrap();
    }
    let player = |name, bot| Player::new(Name::new(name).unwrap(), bot);
    let players = [player("Anna", None), player("Bot", Some(level.word().into()))];
    ScoredGame::of(&Record::new(&rules, &players, Seat(0)).unwrap(), &game)
}

#[test]
fn each_level_earns_its_own_rank() {
    for level in crate::effort::first(1, Level::RANKS.into_iter().rev()) {
        let games = (0..3).map(|number| scored_game(level, Seed(2026).game(number)));
        let scores = games.flat_map(|game| game.scores).flatten().collect();
        let progress = Progress { name: String::new(), scores };
        assert_eq!(progress.rank(), Some(level), "{:?}", progress.figure());
    }
}

#[test]
fn only_a_persons_costly_shots_become_puzzles() {
    let puzzles = scored_game(Level::Cadet, Seed(1)).puzzles;
    assert!(!puzzles[0].is_empty() && puzzles[1].is_empty());
    assert!(puzzles[0].iter().all(|position| Puzzle::read(position).is_some()));
}

#[test]
fn the_figure_is_for_the_latest_ten_games() {
    let score = |cost| GameScore { cost, habits: Default::default() };
    let scores = [vec![score(12.0); 3], vec![score(4.0); 10]].concat();
    let progress = Progress { name: String::new(), scores };
    assert_eq!((progress.figure(), progress.earlier_figure()), (Some(4.0), Some(12.0)));
    assert_eq!(progress.next_rank(), Some((3.0, Level::Captain)));
}
