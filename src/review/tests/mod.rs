//! Tests of grades, chances to win and careers.

mod proofs;

use std::collections::BTreeSet;

use super::analysis::MOST_WORK_PER_CHART;
use super::forecast::Forecaster;
use super::history::History;
use super::*;
use crate::ai::{Computer, FleetStyle, Level, Seed, Stream, deal};
use crate::pool::Waker;
use crate::record::{Name, Player, Record};
use crate::rules::{Chart, Draft, Game, Labels, Move, Piece, Role, Rules, Seat, Table};

const FLEET: &str = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 J1 D5 F5 H5";

/// Both seats have `FLEET`. Cells joined by commas are a volley, and `~` marks a wasted shot.
fn game(rules: &str, moves: &str) -> Game {
    let rules = Rules::preset(rules).unwrap();
    let mut draft = Draft::default();
    for ship in FLEET.split(' ') {
        draft.pieces.push(Piece::new(Role::Ship, Labels::Latin.parse_piece(ship).unwrap()));
    }
    let mut game = Game::new(&rules, vec![draft.validate(&rules).unwrap(); 2], Seat(0)).unwrap();
    for word in moves.split_whitespace() {
        let cells: Vec<_> = word.split([',', '~']).filter_map(|cell| cell.parse().ok()).collect();
        let mv = match cells[..] {
            [] => Move::Resign,
            [at] if word.starts_with('~') => Move::Wasted { at, target: None },
            [at] => Move::shot(at),
            _ => Move::Volley(cells),
        };
        game.play(mv).unwrap();
    }
    game
}

fn last_shot(moves: &str) -> GradedShot {
    last_shot_explained(moves).0
}

fn why(moves: &str) -> Why {
    last_shot_explained(moves).1.why
}

/// The last shot of a classic game, graded.
fn last_shot_explained(moves: &str) -> (GradedShot, Explanation) {
    let game = game("classic", moves);
    let index = game.table().log().len() - 1;
    let chart = History::of(game.table()).chart_before(index).unwrap().clone();
    let appraisal = Appraisal::of(&chart, MOST_WORK_PER_CHART).unwrap();
    let ranking = appraisal.ranking(chart.open());
    let graded = GradedMove::new(&game, index, &chart, &appraisal.into(), &ranking).unwrap();
    let shot = graded.shots[0];
    (shot, Explanation::of_cost(&chart, &graded.appraisal, shot.at, shot.cheapest.at))
}

/// The first seat sinks all but the boat at H5, and is still to move.
const ALL_BUT_A_BOAT: &str = "J1 D5 F5 A1 B1 C1 D1 F1 G1 H1 A3 B3 C3 E3 F3 H3 I3 A5 B5";

#[test]
fn a_dull_opening_costs_about_a_tenth_of_a_shot_and_a_hopeless_shot_a_whole_one() {
    let edge = last_shot("C10");
    assert_eq!((edge.likeliest.odds * 1e6).round(), 256_418.0);
    assert_eq!((edge.likeliest.at.to_string(), edge.grade), ("C1".into(), Grade::Best));
    for opening in ["E5", "B2"].map(last_shot) {
        assert!((0.05..0.2).contains(&opening.cost), "{opening:?}");
        assert_eq!(opening.grade, Grade::Good);
    }
    assert!(matches!(why("E5"), Why::Room([(_, 18), (_, 10)])), "{:?}", why("E5"));
    let hopeless = last_shot("B1 A2");
    assert_eq!((hopeless.cost, hopeless.grade), (1.0, Grade::Mistake));
    assert_eq!(why("B1 A2"), Why::TouchesWound);
}

#[test]
fn leaving_a_wounded_ship_costs_little_unless_the_shot_may_fall_in_its_halo() {
    let far = last_shot("A1 B1 H10");
    let near = last_shot("A1 B1 E2");
    assert!(far.cost < 0.1 && near.cost > 0.3, "{far:?} {near:?}");
    assert!(matches!(why("A1 B1 E2"), Why::HaloOfKill(ship) if ship.len() == 4));
    assert_eq!(near.cheapest.at.to_string(), "C1");
}

#[test]
fn the_wrong_end_of_a_wounded_ship_costs_less_than_the_odds_that_it_gives_up() {
    // With B1 and C1 hit, the ship may go on either way, until F1's halo closes E1.
    let others = "J1 D5 F5 H5 A3 B3 C3 E3 F3 H3 I3 A5 B5";
    let sure = last_shot(&format!("{others} F1 G1 H1 B1 C1 A1"));
    assert_eq!((sure.odds, sure.cost), (1.0, 0.0));
    let unsure = last_shot(&format!("{others} B1 C1 A1"));
    assert_eq!(unsure.habit, Some(Habit::Finishing));
    assert!(matches!(why(&format!("{others} B1 C1 A1")), Why::Ways { class: None, .. }));
    assert!(unsure.cost > 0.0 && unsure.cost < unsure.cheapest.odds - unsure.odds, "{unsure:?}");
}

#[test]
fn a_shot_at_a_gap_is_told_what_still_fits_elsewhere() {
    // The second seat misses at J10 and J9 meanwhile. A10 is left with room for a boat alone.
    let shot = last_shot("A9 J10 B10 J9 A10");
    let Why::Ways { counts, .. } = why("A9 J10 B10 J9 A10") else { panic!() };
    assert!(!counts.contains_key(&shot.at) && counts.contains_key(&shot.cheapest.at));
    assert_eq!(shot.habit, Some(Habit::SmallGaps));
}

#[test]
fn every_chart_has_a_cell_that_costs_nothing_and_none_that_costs_less() {
    for preset in ["classic", "western", "boats", "mines", "submarine", "salvo"] {
        let rules = Rules::preset(preset).unwrap();
        let fleet = deal(&rules, FleetStyle::Uniform, &mut Seed(5).rng(Stream::Lot)).unwrap();
        let mut chart = Chart::new(&rules);
        for at in Computer::new(Level::Cadet, &rules).hunt(Seed(5), &fleet) {
            let appraisal = Appraisal::sampled(&chart, 400_000).unwrap();
            let costs: Vec<_> = chart.open().iter().map(|cell| appraisal.at(cell).cost).collect();
            assert!(costs.contains(&0.0), "{preset} before {at}");
            assert!(costs.iter().all(|cost| (0.0..=2.0).contains(cost)), "{preset} before {at}");
            chart.note(&fleet.answer(at, &chart.shot())).unwrap();
        }
    }
}

#[test]
fn the_levels_come_in_their_order_of_cost() {
    let costs = Level::RANKS.map(|level| proofs::mean_cost(level, 2));
    assert!(costs.is_sorted_by(|weaker, stronger| weaker > stronger), "{costs:?}");
    assert!(costs[3] < 1.5, "{costs:?}");
}

#[test]
fn wasted_shots_cost_a_whole_shot_on_the_chart_of_their_time() {
    let game = game("classic", "J1 ~J1 J10 ~J2 ~J10 D5 ~J1 ~J10");
    let review = Review::complete(&game, Scope::Grades);
    for index in 0..8 {
        let open = review.chart_before(index).unwrap().open();
        let appraisal = &review.graded_at(index).unwrap().appraisal;
        assert!(
            game.rules()
                .field()
                .iter()
                .all(|at| (appraisal.at(at).odds > 0.0) == open.contains(at))
        );
    }
    let shot = review.graded_at(1).unwrap().shots[0];
    assert_eq!((shot.odds, shot.cost, shot.habit), (0.0, 1.0, Some(Habit::ClosedCells)));
    assert_eq!(Seat::BOTH.map(|seat| review.player(seat).wasted), [3, 2]);
    assert_eq!(review.player(Seat(0)).worst_habit(), Some((Habit::ClosedCells, 3.0)));
}

#[test]
fn the_history_agrees_with_the_rewound_game_after_every_move() {
    for name in Rules::preset_names() {
        let path = format!("{}/tests/fixtures/games/{name}.json", env!("CARGO_MANIFEST_DIR"));
        let record = Record::read(&std::fs::read(path).unwrap()).unwrap();
        let game = record.check().unwrap().unwrap();
        let history = History::of(game.table());
        assert_eq!(history.moves(), game.table().log().len());
        for (moves, moment) in history.moments.iter().enumerate() {
            let table = game.table().rewound(moves);
            let charts: Vec<_> =
                moment.seats.iter().map(|state| &history.charts[state.chart]).collect();
            assert_eq!(charts, Vec::from_iter(table.charts()), "{name} after {moves}");
            let turn = moment.turn.map(|turn| (turn.mover, turn.duty));
            assert_eq!(turn, table.to_move().zip(table.duty()), "{name} after {moves}");
        }
    }
}

#[test]
fn an_unfinished_game_has_chances_but_nothing_that_depends_on_its_fleets() {
    let review = Review::complete(&game("volley", "A1,B1,J10"), Scope::Everything);
    assert!(review.hiding.is_empty() && Verdict::of(&review).is_none());
    assert!((0.3..0.8).contains(&review.chance_after(1, Seat(0)).unwrap()));
    let volley = review.graded_at(0).unwrap();
    assert!(volley.hits == 2 && volley.shots.iter().all(|shot| shot.outcome.is_none()));
    let compared: BTreeSet<_> = volley.shots.iter().map(|shot| shot.likeliest.at).collect();
    assert_eq!(compared.len(), 3);
}

#[test]
fn the_chances_to_win_follow_the_game_and_the_verdict_adds_up() {
    let game = game("classic", &format!("{ALL_BUT_A_BOAT} H5"));
    let review = Review::complete(&game, Scope::Everything);
    let chances = [0, 19, 20].map(|moves| review.chance_after(moves, Seat(0)).unwrap());
    assert!(
        (0.5..0.56).contains(&chances[0]) && chances[1] > 0.6 && chances[2] == 1.0,
        "{chances:?}"
    );
    let hiding = review.hiding[&Seat(1)].unwrap();
    assert!((hiding.random_fleet - 57.6).abs() < 1.0 && hiding.this_fleet > 55.0, "{hiding:?}");
    assert_eq!(review.accuracies()[1], None);

    // The loser never fired, so they had a whole hunt's misses ahead, and the fleets are the same.
    let verdict = Verdict::of(&review).unwrap();
    assert!((verdict.margin - 37.6).abs() < 1.5 && verdict.aim < 0.0, "{verdict:?}");
    assert_eq!((verdict.hiding, verdict.decider()), (Some(0.0), Decider::Luck));
    assert!((verdict.aim + verdict.luck - verdict.margin).abs() < 1e-9);
}

#[test]
fn a_better_hidden_fleet_is_not_put_down_to_luck() {
    let rules = Rules::classic();
    let fleet = |style| deal(&rules, style, &mut Seed(1).rng(Stream::Lot)).unwrap();
    let fleets = vec![fleet(FleetStyle::Packed), fleet(FleetStyle::Inland)];
    let mut game = Game::new(&rules, fleets, Seat(0)).unwrap();
    let captain = Computer::new(Level::Captain, &rules);
    while let Some(view) = game.table().to_move().and_then(|seat| game.view(seat)) {
        game.play(captain.choose(Seed(1), &view)).unwrap();
    }
    let verdict = Verdict::of(&Review::complete(&game, Scope::Everything));
    assert_eq!(
        verdict.map(|verdict| (verdict.winner, verdict.decider())),
        Some((Seat(0), Decider::Hiding))
    );
}

#[test]
fn a_forecast_counts_the_turn_the_spare_shots_and_every_seat() {
    let chances = |table: &Table| Forecaster::new(History::of(table).into()).after(0).chances;
    let rules = Rules::classic();
    let even = chances(&Table::new(&rules, Seat(1)).unwrap());
    assert!(even[1] > even[0] && even[0] + even[1] == 1.0, "{even:?}");
    let helped = chances(&Table::with_spare_shots(&rules, Seat(1), &[10, 0]).unwrap());
    assert!(helped[0] > 0.8, "{helped:?}");
    for (preset, winners) in [("trio", 1.0), ("trio-both", 1.0), ("pairs", 2.0), ("mines", 1.0)] {
        let chances = chances(&Table::new(&Rules::preset(preset).unwrap(), Seat(0)).unwrap());
        assert!((chances.iter().sum::<f64>() - winners).abs() < 1e-9, "{preset}");
        assert!(chances.iter().all(|chance| (0.2..0.7).contains(chance)), "{preset} {chances:?}");
    }
}

#[test]
fn a_trial_tells_a_packed_fleet_from_a_random_one() {
    let fleet = game("classic", "").fleet(Seat(0)).unwrap().clone();
    let trial = FleetTrial::start(&fleet, Level::Lieutenant, &Waker::default()).unwrap();
    let result = trial.wait().unwrap();
    assert!(result.this_fleet.shots > result.random_fleet.shots + 3.0, "{result:?}");
    assert!((result.random_fleet.shots - 59.5).abs() < 1.0, "{result:?}");
    assert_eq!((result.this_fleet.open_water, result.last_sunk.len()), (55.0, 1));
}

#[test]
fn careers_count_finished_games_by_name_in_any_case() {
    let summary = |moves: &str, names: [&str; 2]| {
        let game = game("classic", moves);
        let players = names.map(|name| Player::new(Name::new(name).unwrap(), None));
        Summary::of(&Record::new(game.rules(), &players, Seat(0)).unwrap(), Some(&game))
    };
    let games = [
        summary("resign", ["Anna", "Boris"]),
        summary("J10 resign", ["anna", "Vera"]),
        summary("J10", ["Anna", "Vera"]),
    ];
    let reviewed = [(games[1].fingerprint.clone(), vec![Some(0.5), None])].into();
    let anna = &careers(&Vec::from_iter(&games), &reviewed)[0];
    assert_eq!(
        (&anna.who, anna.results.games, anna.results.wins),
        (&Who::Person("Anna".into()), 2, 1)
    );
    assert_eq!(anna.against.iter().map(|(_, results)| results.wins).collect::<Vec<_>>(), [0, 1]);
    assert_eq!((&anna.accuracies[..], anna.mean_shots()), (&[0.5][..], None));
    assert_eq!(["A1", "A2"].map(|cell| anna.habit(cell.parse().unwrap())), [1.0, 0.0]);
}

#[test]
fn rules_with_too_many_fleets_get_no_accuracy_but_still_a_chance() {
    let file = r#"{"width": 26, "height": 26, "contact": "anywhere",
        "ships": [{"count": 40, "size": 8, "shape": "any"}]}"#;
    let rules = crate::record::read_rules(file.as_bytes()).unwrap();
    let fleet = deal(&rules, FleetStyle::Uniform, &mut Seed(1).rng(Stream::Lot)).unwrap();
    let mut game = Game::new(&rules, vec![fleet; 2], Seat(0)).unwrap();
    game.play(Move::shot("A1".parse().unwrap())).unwrap();
    let review = Review::complete(&game, Scope::Everything);
    let report = review.player(Seat(0));
    assert_eq!((report.ungraded, report.accuracy, report.whole_cost()), (1, None, None));
    assert!(review.has_rough_forecasts() && review.chance_after(0, Seat(0)).is_some());
}
