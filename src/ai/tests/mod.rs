//! Whole games at every level, under the presets and under random rule files.

mod rivals;
mod self_play;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::field::{Bits, Clues, Grid, on_grid, places_of};
use super::*;
use crate::effort;
use crate::record::{Name, Player, Record, read_rules};
use crate::rules::{
    Cell, CellSet, Chart, Draft, Duty, Fleet, Game, Labels, Move, Outcome, Piece, Role, Rules,
    Seat, Shot, Table, View, by_seat,
};

fn presets() -> impl Iterator<Item = Rules> {
    Rules::preset_names().filter_map(Rules::preset)
}

fn uniform_fleet(rules: &Rules, seed: u64) -> Fleet {
    deal(rules, FleetStyle::Uniform, &mut Seed(seed).rng(Stream::Lot)).unwrap()
}

/// Random rules, unless their fleet has no room.
fn random_rules(rng: &mut Rng) -> Option<Rules> {
    let mut pick = |choices: &[serde_json::Value]| choices.choose(rng).unwrap().clone();
    let mut ship = || {
        let shape = pick(&[
            json!({"size": 1}),
            json!({"size": 3}),
            json!({"size": 4, "shape": "any"}),
            json!({"shape": ["##.", ".##"]}),
        ]);
        let count = pick(&[json!(1), json!(2)]);
        let ground = pick(&[json!("anywhere"), json!("sea")]);
        json!({"size": shape["size"], "shape": shape["shape"], "count": count, "on": ground})
    };
    let ships = [ship(), ship(), ship()];
    let mut file = pick(&[
        json!({"turn": "volley", "volley_size": 5}),
        json!({"turn": "salvo"}),
        json!({"mines": 2, "sweepers": 1, "submarines": 1}),
        json!({"mines": 1, "sweepers": 2, "submarines": 1, "mines_touch": true, "turn": "one-shot"}),
        json!({"seats": 3, "teams": [[0], [1, 2]], "targets": "each"}),
        json!({"seats": 4, "turn": "one-shot", "targets": "each"}),
    ]);
    file["ships"] = json!(ships);
    file["contact"] = pick(&[json!("none"), json!("corners"), json!("anywhere")]);
    file["coast"] = pick(&[json!(null), json!({"min": 0, "max": 3, "step": 1})]);
    file["width"] = rng.random_range(5..13).into();
    file["height"] = rng.random_range(5..13).into();
    let rules = read_rules(file.to_string().as_bytes()).unwrap();
    if check_room(&rules).is_ok() { Some(rules) } else { None }
}

/// Plays a game, and checks at every move that the view holds only what was announced.
fn play_through(rules: &Rules, levels: [Level; 2], seed: Seed) {
    let players: Vec<_> =
        rules.each_seat().map(|seat| Computer::new(levels[seat.0 % 2], rules)).collect();
    let fleets: Vec<_> =
        by_seat(&players).map(|(seat, player)| player.place(seed, seat).unwrap()).collect();
    let mut game = Game::new(rules, fleets.clone(), Seat(0)).unwrap();
    let mut heard = Table::new(rules, Seat(0)).unwrap();
    while let Some(seat) = game.table().to_move() {
        let view = View::new(seat, &fleets[seat], &heard).unwrap();
        assert_eq!(game.view(seat), Some(view));
        let mv = players[seat].choose(seed, &view);
        let before = game.clone();
        assert_ne!(mv, Move::Resign, "{}", crate::record::write_rules(rules));
        assert!(game.play(Move::Volley(Vec::new())).is_err() && game == before);
        game.play(mv).unwrap();
        heard.hear(game.table().log().last().unwrap().clone()).unwrap();
    }
    let seated = vec![Player::new(Name::new("Anna").unwrap(), None); rules.seats()];
    let mut record = Record::new(rules, &seated, Seat(0)).unwrap();
    for fleet in &fleets {
        record.add_fleet(fleet);
    }
    record.add_moves(&game);
    let loaded = Record::read(record.write().as_bytes()).unwrap().check().unwrap().unwrap();
    assert_eq!(loaded.table().winners(), heard.winners());
    assert_eq!(loaded.table().log().len(), heard.log().len());
    assert_eq!(loaded.table(), &heard);
    assert!(loaded.fleets().unwrap().into_iter().zip(&fleets).all(|(a, b)| a.ships() == b.ships()));
}

#[test]
fn every_level_plays_every_preset_to_an_end_that_saves_and_loads() {
    for rules in presets() {
        play_through(&rules, [Level::Cadet, Level::Lieutenant], Seed(1));
    }
    for rules in effort::presets(Rules::preset_names()).filter_map(Rules::preset) {
        play_through(&rules, [Level::Captain, Level::Admiral], Seed(2));
    }
}

#[test]
fn games_under_random_rule_files_come_to_an_end_that_saves_and_loads() {
    let mut rng = Seed(3).rng(Stream::Lot);
    let playable = std::iter::repeat_with(|| random_rules(&mut rng)).flatten();
    for (number, rules) in playable.take(60).enumerate() {
        let levels = if number % 6 == 0 {
            [Level::Admiral, Level::Cadet]
        } else {
            [Level::Lieutenant, Level::Captain]
        };
        play_through(&rules, levels, Seed(number as u64));
    }
}

/// Another fleet that would have given the same answers so far: one unhit boat is moved.
fn lookalike(fleet: &Fleet, shot: &CellSet) -> Option<Fleet> {
    let pieces = &fleet.draft().pieces;
    let boat =
        pieces.iter().position(|piece| piece.cells.len() == 1 && !piece.cells.meets(shot))?;
    for cell in (fleet.rules().field() - *shot).iter() {
        let mut draft = fleet.draft().clone();
        draft.pieces[boat].cells = cell.into();
        if let Ok(other) = draft.validate(fleet.rules())
            && other != *fleet
        {
            return Some(other);
        }
    }
    None
}

/// The same moves played against a lookalike of the fleet at seat 1.
fn twin_game(game: &Game) -> Option<Game> {
    let other = lookalike(game.fleet(Seat(1)).unwrap(), &game.table().charts()[1].shot())?;
    let mut twin =
        Game::new(game.rules(), vec![game.fleet(Seat(0)).unwrap().clone(), other], Seat(0))
            .unwrap();
    for said in game.table().log() {
        twin.play(said.event.to_move()).unwrap();
        assert_eq!(twin.table().log().last(), Some(said));
    }
    Some(twin)
}

#[test]
fn each_level_fires_the_same_shot_whatever_the_hidden_fleet_is() {
    for rules in ["classic", "volley", "mines"].map(|name| Rules::preset(name).unwrap()) {
        for level in Level::RANKS {
            let computer = Computer::new(level, &rules);
            let fleets = vec![uniform_fleet(&rules, 1), uniform_fleet(&rules, 2)];
            let mut game = Game::new(&rules, fleets, Seat(0)).unwrap();
            let mut compared = 0;
            while compared < 12
                && let Some(seat) = game.table().to_move()
            {
                let mv = computer.choose(Seed(7), &game.view(seat).unwrap());
                if seat == Seat(0)
                    && let Some(twin) = twin_game(&game)
                {
                    let fresh = Computer::new(level, &rules);
                    assert_eq!(fresh.choose(Seed(7), &twin.view(Seat(0)).unwrap()), mv);
                    compared += 1;
                }
                game.play(mv).unwrap();
            }
            assert!(compared >= 8);
        }
    }
}

fn share_with_ship(fleets: &[Fleet], cell: Cell) -> f64 {
    fleets.iter().filter(|fleet| fleet.cells(Role::Ship).contains(cell)).count() as f64
        / fleets.len() as f64
}

#[test]
fn uniform_fleets_have_the_exact_odds_of_the_empty_field() {
    let fleets: Vec<_> = (0..3000).map(|seed| uniform_fleet(&Rules::classic(), seed)).collect();
    for (cell, exact) in [("A1", 0.236), ("C1", 0.256), ("B2", 0.148)] {
        let share = share_with_ship(&fleets, cell.parse().unwrap());
        assert!((share - exact).abs() < 0.025, "{cell}: {share}");
    }
}

#[test]
fn the_sampler_agrees_with_the_exact_count() {
    let rules = Rules::classic();
    let fleet = uniform_fleet(&rules, 4);
    let mut chart = Chart::new(&rules);
    let cadet = Computer::new(Level::Cadet, &rules);
    for shots in 1..=45 {
        let at = cadet.aim(Seed(1), &chart).unwrap();
        chart.note(&fleet.answer(at, &chart.shot())).unwrap();
        if shots % 15 == 0 {
            let exact = exact::of_chart(&chart).unwrap().chances;
            let estimate = cadet.estimate(&chart, &mut Seed(1).rng(Stream::Lot)).unwrap();
            let worst = chart
                .open()
                .iter()
                .map(|at| (exact.at(at) - estimate.at(at)).abs())
                .fold(0.0, f64::max);
            assert!(worst < 0.05, "after {shots} shots: {worst}");
        }
    }
}

#[test]
fn the_admirals_boats_lie_anywhere_in_the_water_alike() {
    let rules = Rules::classic();
    let admiral = Computer::new(Level::Admiral, &rules);
    let mut rng = Seed(1).rng(Stream::Lot);
    let mut layouts = std::collections::HashSet::new();
    // How many boats lie beside the halos or the edge: the admiral's, and those dropped at random.
    let mut on_the_rim = [0, 0];
    for _ in 0..2000 {
        let fleet = admiral.place_with(&mut rng).unwrap();
        let boats = fleet.ships().iter().filter(|ship| ship.cells.len() == 1);
        let boats = boats.fold(CellSet::EMPTY, |all, boat| all | boat.cells);
        let long_ships = fleet.cells(Role::Ship) - boats;
        let water = rules.field() - long_ships.grown_all_round();
        assert!(water.len() >= 58);
        layouts.insert(long_ships);
        let is_enclosed = |&at: &Cell| (CellSet::from(at).grown_all_round() & water).len() < 9;
        let cells: Vec<_> = water.iter().collect();
        let dropped = std::iter::repeat_with(|| cells.sample(&mut rng, 4).copied().collect()).find(
            |boats: &CellSet| {
                boats.iter().all(|at| (CellSet::from(at).grown_all_round() & *boats).len() == 1)
            },
        );
        for (count, boats) in on_the_rim.iter_mut().zip([boats, dropped.unwrap()]) {
            *count += boats.iter().filter(is_enclosed).count();
        }
    }
    assert!(layouts.len() > 1800, "{}", layouts.len());
    assert!(on_the_rim[0].abs_diff(on_the_rim[1]) < 180, "{on_the_rim:?}");
}

fn fleet_of(rules: &Rules, ships: &str) -> Fleet {
    let mut draft = Draft::default();
    for ship in ships.split(' ') {
        draft.pieces.push(Piece::new(Role::Ship, Labels::Latin.parse_piece(ship).unwrap()));
    }
    draft.validate(rules).unwrap()
}

#[test]
fn decoy_games_do_not_make_a_hard_fleet_much_harder() {
    let rules = Rules::classic();
    let hard = fleet_of(&rules, "C1-F1 J1-J3 J8-J10 A1-A2 H1-H2 J5-J6 F4 G6 H8 A10");
    let grid = Grid::<u128>::new(&rules);
    let outer_rings = placing::near_edge(&grid, 2);
    let bias = placing::PlacementBias::for_places(&grid, 0.0, |_, cells| cells.within(outer_rings));
    let games = effort::short_or_long(10, 200);
    let shots = (0..games).map(|game| {
        let mut admiral = Computer::new(Level::Admiral, &rules);
        let rng = &mut Seed(game).rng(Stream::Lot);
        for _ in 0..6 {
            let decoy = placing::FleetLayout::with_bias(&grid, &bias, rng).unwrap();
            admiral.learn(&ObservedGame::of_fleet(&decoy.fleet().unwrap()));
        }
        admiral.hunt(Seed(game), &hard).len()
    });
    let mean = shots.sum::<usize>() as f64 / games as f64;
    println!("after the decoys the fleet lasts {mean}");
    assert!(mean < 65.0, "{mean}");
}

fn shots_to_sink(computer: &Computer, fleet: &Fleet, seed: Seed) -> usize {
    let mut chart = Chart::new(fleet.rules());
    while chart.ships_left() > 0 {
        let at = computer.aim(seed, &chart).unwrap();
        chart.note(&fleet.answer(at, &chart.shot())).unwrap();
    }
    chart.shot().len()
}

fn trick_fleet(seed: u64) -> Fleet {
    deal(&Rules::classic(), FleetStyle::Trick, &mut Seed(seed).rng(Stream::Lot)).unwrap()
}

/// How often the admiral begins its search for boats in the middle of the water, as a share of what
/// chance alone would give.
fn liking_for_the_middle(admiral: &Computer) -> f64 {
    let rules = Rules::classic();
    let fleet = trick_fleet(1);
    let mut chart = Chart::new(&rules);
    for ship in fleet.ships().iter().filter(|ship| ship.cells.len() > 1) {
        for at in ship.cells.iter() {
            chart.note(&fleet.answer(at, &chart.shot())).unwrap();
        }
    }
    let rim = (rules.field() - chart.open()).grown_all_round();
    let is_inner = |cell: Cell| {
        !rim.contains(cell) && [cell.col(), cell.row()].iter().all(|line| (1..9).contains(line))
    };
    let inner_share = chart.open().iter().filter(|&cell| is_inner(cell)).count() as f64
        / chart.open().len() as f64;
    let inner_shots =
        (0..400).filter(|&seed| is_inner(admiral.aim(Seed(seed), &chart).unwrap())).count();
    inner_shots as f64 / 400.0 / inner_share
}

/// With no liking for the rim, boats would last longest there, since their halos close least.
#[test]
fn the_admiral_comes_to_the_middle_of_open_water_nearly_as_soon_as_to_its_rim() {
    let liking = liking_for_the_middle(&Computer::new(Level::Admiral, &Rules::classic()));
    assert!((0.7..0.95).contains(&liking), "{liking}");
}

#[test]
fn the_admiral_does_not_leave_the_edge_to_the_last_when_all_ships_are_long() {
    let rules = Rules::preset("five-ships").unwrap();
    let on_the_edge = |seed| deal(&rules, FleetStyle::Coast, &mut Seed(seed).rng(Stream::Lot));
    let [admiral, likeliest] = [Level::Admiral, Level::Likeliest].map(|level| {
        let computer = Computer::new(level, &rules);
        let shots = |seed| shots_to_sink(&computer, &on_the_edge(seed).unwrap(), Seed(seed));
        (0..60).map(shots).sum::<usize>() as f64 / 60.0
    });
    assert!(admiral + 2.0 < likeliest, "{admiral} against {likeliest}");
}

#[test]
fn the_admiral_does_not_leave_a_ship_in_a_small_gap_to_the_last() {
    let rules = Rules::preset("five-ships").unwrap();
    let fleet = fleet_of(&rules, "A1-A5 A7-A10 C4-C6 C8-C10 C1-C2");
    let admiral = Computer::new(Level::Admiral, &rules);
    let games = effort::short_or_long(30, 100);
    let shots: usize = (0..games).map(|seed| shots_to_sink(&admiral, &fleet, Seed(seed))).sum();
    assert!(shots < 48 * games as usize, "{shots}");
}

#[test]
fn the_admiral_learns_the_trick_however_it_is_turned_and_reshuffled() {
    let mut admiral = Computer::new(Level::Admiral, &Rules::classic());
    let unlearnt = Computer::new(Level::Admiral, &Rules::classic());
    for seed in 0..9 {
        admiral.learn(&ObservedGame::of_fleet(&trick_fleet(seed)));
    }
    assert!(liking_for_the_middle(&admiral) > liking_for_the_middle(&unlearnt) + 0.1);
    // It gains only a few shots, since a habit that it trusted further could be bait. That takes
    // many games to show.
    if effort::short_or_long(false, true) {
        let [before, after] = [&unlearnt, &admiral].map(|admiral| {
            (100..400)
                .map(|seed| shots_to_sink(admiral, &trick_fleet(seed), Seed(seed)))
                .sum::<usize>()
        });
        assert!(after + 300 <= before, "{before}, then {after}");
    }
}

#[test]
fn the_admiral_learns_a_layout_that_is_kept() {
    let rules = Rules::classic();
    let fleet = uniform_fleet(&rules, 5);
    let mut admiral = Computer::new(Level::Admiral, &rules);
    assert!(shots_to_sink(&admiral, &fleet, Seed(1)) > 35);
    for _ in 0..3 {
        admiral.learn(&ObservedGame::of_fleet(&fleet));
    }
    assert_eq!(shots_to_sink(&admiral, &fleet, Seed(1)), 20);
    admiral.forget();
    assert!(shots_to_sink(&admiral, &fleet, Seed(1)) > 35);
}

#[test]
fn nothing_that_the_admiral_has_learnt_changes_where_it_hides() {
    let rules = Rules::classic();
    let mut admiral = Computer::new(Level::Admiral, &rules);
    let before = admiral.place(Seed(1), Seat(0));
    admiral.learn(&ObservedGame::of_fleet(&uniform_fleet(&rules, 1)));
    assert_eq!(admiral.place(Seed(1), Seat(0)), before);
}

#[test]
fn the_computer_fires_at_a_revealed_cell_and_reveals_only_a_ship_that_is_found() {
    let rules = Rules::preset("mines").unwrap();
    let fleet = uniform_fleet(&rules, 6);
    let mines: Vec<_> = fleet.cells(Role::Mine).iter().collect();
    let battleship: Vec<_> = fleet.ships()[0].cells.iter().collect();
    for level in [Level::Lieutenant, Level::Captain, Level::Admiral] {
        let mut game = Game::new(&rules, vec![fleet.clone(); 2], Seat(0)).unwrap();
        let choice = |game: &Game, seat| {
            Computer::new(level, &rules).choose(Seed(1), &game.view(seat).unwrap())
        };
        game.play(Move::shot(mines[0])).unwrap();
        assert_eq!(choice(&game, Seat(0)), Move::Skip);
        game.play(Move::Reveal(battleship[1])).unwrap();
        assert_eq!(choice(&game, Seat(1)), Move::Shot { at: battleship[1], target: Some(Seat(0)) });
        for mv in
            [Move::shot(battleship[1]), Move::shot(mines[0]), Move::Skip, Move::shot(mines[1])]
        {
            game.play(mv).unwrap();
        }
        assert_eq!(game.table().duty(), Some(Duty::MinePenalty));
        assert_eq!(choice(&game, Seat(0)), Move::Reveal(battleship[0]));
    }
}

#[test]
fn the_captain_finishes_along_the_line_of_its_wounds() {
    let mut chart = Chart::new(&Rules::classic());
    for (at, outcome) in [("E5", Outcome::Wounded), ("F5", Outcome::Wounded), ("G5", Outcome::Miss)]
    {
        chart.note(&Shot::new(at.parse().unwrap(), outcome)).unwrap();
    }
    for level in [Level::Lieutenant, Level::Captain, Level::Admiral] {
        assert_eq!(Computer::new(level, chart.rules()).aim(Seed(1), &chart), "D5".parse().ok());
    }
}

#[test]
fn a_crowded_fleet_is_refused_and_a_tight_one_always_deals() {
    let boats = |count: usize| {
        let file = json!({"width": 5, "height": 5, "ships": [{"size": 1, "count": count}]});
        read_rules(file.to_string().as_bytes()).unwrap()
    };
    assert_eq!(check_room(&boats(10)), Err(NoRoom));
    assert_eq!((0..5).map(|seed| uniform_fleet(&boats(9), seed).ships().len()).sum::<usize>(), 45);
}

/// Checks at each shot of a hunt that clues which follow it are those that its chart gives.
fn follow_a_hunt<B: Bits>(grid: &Grid<B>, fleet: &Fleet, seed: Seed) {
    let blank = Chart::new(fleet.rules());
    let places = places_of(grid, fleet);
    let mut chart = blank.clone();
    let mut followed = Clues::new(grid, &blank);
    for at in Computer::new(Level::Lieutenant, fleet.rules()).hunt(seed, fleet) {
        chart.note(&fleet.answer(at, &chart.shot())).unwrap();
        let index = grid.index(at);
        if let Some(place) = places.iter().find(|place| place.cells.has(index)) {
            followed.note_hit(place, index);
        } else {
            followed.rule_out(B::bit(index));
        }
        let facts = |clues: &Clues<B>| {
            let cells = [clues.open, clues.room, clues.vacant, clues.wounded];
            (cells, clues.hidden.clone(), clues.terrain, clues.coast_bounds.clone())
        };
        assert_eq!(facts(&followed), facts(&Clues::new(grid, &chart)), "{at:?} in {fleet:?}");
    }
    assert_eq!(chart.ships_left(), 0);
}

#[test]
fn clues_that_follow_a_hunt_agree_with_its_chart() {
    let mut rng = Seed(4).rng(Stream::Lot);
    let random = std::iter::repeat_with(|| random_rules(&mut rng)).flatten().take(40);
    for (number, rules) in presets().chain(random).enumerate() {
        let seed = Seed(number as u64);
        let fleet = Computer::new(Level::Lieutenant, &rules).place(seed, Seat(0)).unwrap();
        on_grid!(&rules, |grid| follow_a_hunt(&grid, &fleet, seed));
    }
}
