//! Tests of grades, chances to win and careers.

use seabattle::record::{Name, Player, Record};
use seabattle::rules::{Draft, Game, Labels, Move, PartialGame, Piece, Role, Rules};

use super::*;

const FLEET: &str = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 J1 D5 F5 H5";

/// Both seats have `FLEET`. Cells joined by commas are a volley, and `~` marks a wasted shot.
fn game(rules: &str, moves: &str) -> PartialGame {
    let rules = Rules::preset(rules).unwrap();
    let mut draft = Draft::default();
    for ship in FLEET.split(' ') {
        draft.pieces.push(Piece::new(Role::Ship, Labels::Latin.parse_piece(ship).unwrap()));
    }
    let mut game = Game::new(&rules, vec![draft.validate(&rules).unwrap(); 2], 0).unwrap();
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
    PartialGame::from(&game)
}

fn last_shot(moves: &str) -> GradedShot {
    let game = game("classic", moves);
    GradedMove::of(&game, game.table().log().len() - 1).unwrap().shots[0]
}

#[test]
fn a_shot_is_graded_by_its_odds_and_not_by_its_result() {
    let miss = last_shot("C10");
    assert_eq!(((miss.best_odds * 1e6).round(), miss.best.to_string()), (256_418.0, "C1".into()));
    assert_eq!((miss.grade, miss.reason), (Grade::Best, None));
    assert_eq!((last_shot("A1").grade, last_shot("B2").grade), (Grade::Good, Grade::Weak));
}

#[test]
fn a_poor_shot_gets_its_reason() {
    assert_eq!(last_shot("B1 A2").reason, Some(Reason::NoShipFits));
    let lucky = last_shot("A1 B1 H5");
    assert_eq!((lucky.grade, lucky.reason), (Grade::Mistake, Some(Reason::WoundedLeft)));
    assert_eq!(last_shot("B9").reason, Some(Reason::LikelierCell));
}

#[test]
fn wasted_shots_are_mistakes_on_the_chart_of_their_time() {
    let game = game("classic", "J1 ~J1 J10 ~J2 ~J10 D5 ~J1 ~J10");
    let review = Review::complete(&game, Scope::Grades);
    for index in 0..8 {
        assert_eq!(review.moves[&index], GradedMove::of(&game, index), "{index}");
    }
    let shot = review.moves[&1].as_ref().unwrap().shots[0];
    assert_eq!((shot.odds, shot.grade, shot.reason), (0.0, Grade::Mistake, Some(Reason::Wasted)));
    assert_eq!([0, 1].map(|seat| review.player(seat).wasted), [3, 2]);
}

#[test]
fn an_unfinished_game_gives_nothing_that_depends_on_its_fleets() {
    let review = Review::complete(&game("volley", "A1,B1,J10"), Scope::Everything);
    assert!(
        review.win_chances.is_empty() && review.hiding.is_empty() && review.verdict().is_none()
    );
    assert!(
        review
            .graded()
            .all(|(_, it)| it.hits == 2 && it.shots.iter().all(|shot| shot.outcome.is_none()))
    );
    let shots = &review.moves[&0].as_ref().unwrap().shots;
    assert_eq!(
        shots.iter().map(|shot| shot.best).collect::<std::collections::BTreeSet<_>>().len(),
        3
    );
}

#[test]
fn the_chances_to_win_follow_the_game_to_its_result() {
    let all_but_a_boat = "J1 D5 F5 A1 B1 C1 D1 F1 G1 H1 A3 B3 C3 E3 F3 H3 I3 A5 B5";
    let review =
        Review::complete(&game("classic", &format!("{all_but_a_boat} H5")), Scope::Everything);
    assert!(
        (review.win_chances[&0][0] - 0.52).abs() < 0.1
            && review.win_chances[&19][0] > review.win_chances[&0][0]
    );
    assert_eq!(
        (&review.win_chances[&20], review.verdict()),
        (&vec![1.0, 0.0], Some(Verdict::Luck))
    );
    let hiding = review.hiding[&1].unwrap();
    assert!((hiding.random_fleet - 57.6).abs() < 1.0 && hiding.this_fleet > 55.0, "{hiding:?}");
    assert_eq!(review.accuracies()[1], None);
}

#[test]
fn careers_count_finished_games_by_name_in_any_case() {
    let summary = |moves: &str, names: [&str; 2]| {
        let game = game("classic", moves);
        let players = names.map(|name| Player::new(Name::new(name).unwrap(), None));
        Summary::of(&Record::new(game.rules(), &players, 0).unwrap(), Some(&game))
    };
    let games = [
        summary("resign", ["Anna", "Boris"]),
        summary("J10 resign", ["anna", "Vera"]),
        summary("J10", ["Anna", "Vera"]),
    ];
    let reviewed = [(games[1].fingerprint.clone(), vec![Some(0.5), None])].into();
    let anna = &careers(games.iter(), &reviewed)[0];
    assert_eq!(
        (&anna.who, anna.results.games, anna.results.wins),
        (&Who::Person("Anna".into()), 2, 1)
    );
    assert_eq!(anna.against.iter().map(|(_, it)| it.wins).collect::<Vec<_>>(), [0, 1]);
    assert_eq!((&anna.accuracies[..], anna.mean_shots()), (&[0.5][..], None));
    assert_eq!(["A1", "A2"].map(|cell| anna.habit(cell.parse().unwrap())), [1.0, 0.0]);
}

#[test]
fn playouts_differ_under_rules_where_the_captain_has_no_ties() {
    let game = game("volley", "A1,C7,J9 B2,F3,H8 E3,D9,G6 A1,C7,J9").whole().unwrap();
    let chances = playouts::Playouts::new(&game).chances_after(4);
    assert!((0.1..0.9).contains(&chances[0]), "{chances:?}");
}
