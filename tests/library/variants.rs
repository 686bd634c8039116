use seabattle::rules::{Duty, Event, Game, Mark, Outcome, Refusal, Seat, Tally};

use crate::grid::*;

const MINES: &str = "
    ####.###.#
    ..........
    ###.##.##.
    ..........
    ##.#.#.#..
    ..........
    .*..*.....";

const TOUCHING: &str = "
    ####.###*#
    ..........
    ###.##.##.
    ..........
    ##.#.#.#..
    ..........
    .*..^.....";

const SUBMARINE: &str = "
    ####.###.#
    ........$.
    ###.##.##.
    ..........
    ##.#.#.#..";

#[test]
fn western_has_one_shot_a_turn_and_no_halo() {
    let mut game = game("western", "aaaaabbbb cccdddee");
    assert_eq!(play(&mut game, "G2"), Some(1));
    assert_eq!(play(&mut game, "J10 H2"), Some(1));
    assert_chart(&game, 1, "......... ......##. .........");
}

#[test]
fn a_bent_halo_is_only_the_cells_beside_the_ship() {
    let mut game = game("bent", "... .## .## . ##..###.## #..#...a.. .......... ##.##.#.#.");
    play(&mut game, "B2 C2 B3 C3");
    assert_chart(
        &game,
        1,
        ".--.
         -##-
         -##-
         .--.",
    );
}

#[test]
fn a_volley_names_as_many_distinct_open_cells_as_it_has() {
    let mut game = game("volley", CLASSIC);
    play(&mut game, "A9,B9,C9 A9,B9,C9");
    for word in ["A1", "A1,B1", "A1,B1,C1,D1"] {
        assert_eq!(refusal(&mut game, word), Refusal::NotDue(Duty::Volley(3)));
    }
    assert_eq!(refusal(&mut game, "A1,B1,A1"), Refusal::Repeated(cell("A1")));
    assert_eq!(refusal(&mut game, "A1,B1,A9"), Refusal::Closed(cell("A9"), Mark::Volley(0)));
}

#[test]
fn a_volley_tells_only_its_hits_and_the_lengths_sunk_and_marks_no_halo() {
    let mut game = game("volley", CLASSIC);
    assert_eq!(play(&mut game, "J1,A2,B1"), Some(1));
    let told = Tally::new(["J1", "A2", "B1"].map(cell).into(), 2, vec![1]);
    assert_eq!(game.table().log()[0].event, Event::Volley(Seat(1), told));
    play(&mut game, "A9,B9,C9 I1,I2,J2");
    assert_chart(
        &game,
        1,
        ".1......21
         1.......22",
    );
}

#[test]
fn the_last_volley_takes_the_cells_that_are_left() {
    let mut game = game("volley", CLASSIC);
    let cells: Vec<_> =
        preset("volley").field().iter().skip(1).map(|cell| cell.to_string()).collect();
    for volley in cells.chunks(3).map(|cells| cells.join(",")) {
        play(&mut game, &format!("{volley} {volley}"));
    }
    assert_eq!(game.table().duty(), Some(Duty::Volley(1)));
    assert_eq!(play(&mut game, "A1,"), None);
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat_and_lands_in_order() {
    let mut game = game("salvo", CLASSIC);
    assert_eq!(play(&mut game, "J1,J2,A1,D5,A9,B9,C9,D9,E9,F9"), Some(1));
    assert_eq!(
        game.outcomes(0)[..4],
        [Outcome::Killed, Outcome::Miss, Outcome::Wounded, Outcome::Killed]
    );
    assert_chart(
        &game,
        1,
        "x.......-#
         ........-o",
    );
    assert_eq!(game.table().duty(), Some(Duty::Volley(8)));
}

#[test]
fn a_salvo_lands_in_full_after_the_last_ship_sinks() {
    let mut game = game("salvo", CLASSIC);
    play(&mut game, "A1,B1,C1,D1,F1,G1,H1,J1,A3,B3 A9,B9,C9,D9,E9,F9,G9");
    play(&mut game, "C3,E3,F3,H3,I3,A5,B5,D5,F5,J10 J10,");
    assert_eq!(play(&mut game, "H5,A9,B9,C9,D9,E9,F9,G9,H9,I9"), None);
    assert_chart(&game, 1, "# - # - # - . . ooooooooo.");
}

#[test]
fn a_mine_closes_its_halo_and_a_skip_loses_the_next_turn() {
    let mut game = game("mines", MINES);
    assert_eq!(play(&mut game, "B7"), Some(0));
    assert_chart(&game, 1, ". . . . . ---. -*-. ---.");
    assert_eq!(refusal(&mut game, "A1"), Refusal::NotDue(Duty::MinePenalty));
    assert_eq!(play(&mut game, "skip J10"), Some(1));
    assert_eq!(play(&mut game, "J9"), Some(0));
}

#[test]
fn two_owed_skips_are_both_spent() {
    let mut game = game("mines", MINES);
    assert_eq!(play(&mut game, "B7 skip B7 skip"), Some(0));
    assert_eq!(play(&mut game, "J10"), Some(1));
    assert_eq!(play(&mut game, "J10"), Some(0));
}

#[test]
fn a_revealed_cell_is_an_own_unhit_unrevealed_ship_and_stays_open() {
    let mut game = game("mines", MINES);
    assert_eq!(play(&mut game, "B7 !B1"), Some(1));
    play(&mut game, "A1 J10 E7");
    assert_chart(&game, 0, "x!..");
    for at in ["A1", "B1", "A2", "B7"] {
        assert_eq!(refusal(&mut game, &format!("!{at}")), Refusal::NotOwnShip(cell(at)));
    }
    play(&mut game, "!C1 B1");
    assert_chart(&game, 0, "xx!.");
}

#[test]
fn with_no_cell_to_reveal_the_move_is_skip() {
    let mut game = game("mines", MINES);
    play(&mut game, &format!("B7 !H5 {} J10 E7", sinking(MINES, "").replace("H5", "")));
    assert!(game.view(Seat(0)).unwrap().revealable().is_empty());
    assert_eq!(play(&mut game, "skip"), Some(1));
}

#[test]
fn mines_need_not_be_sunk_and_one_may_resign_with_a_penalty_owed() {
    let mut game = game("mines", MINES);
    assert_eq!(play(&mut game.clone(), &sinking(MINES, "")), None);
    assert_eq!(play(&mut game, "B7 resign"), None);
}

#[test]
fn touching_mines_have_no_halo_and_one_in_a_ships_halo_can_only_be_given_away() {
    let mut game = game("mines-touching", TOUCHING);
    play(&mut game, "B7 skip J1");
    assert_chart(&game, 1, ". . . . . ... .*. ...");
    assert_eq!(refusal(&mut game, "I1"), Refusal::Closed(cell("I1"), Mark::Halo));
    play(&mut game, "J10 J9 E7 !I1");
    assert_chart(&game, 0, "........@#");
}

#[test]
fn a_minesweeper_takes_a_hidden_mine_and_closes_its_cell() {
    let mut game = game("mines-touching", TOUCHING);
    play(&mut game, "J10 I1 !A1 E7");
    assert_eq!(refusal(&mut game, "skip"), Refusal::NotDue(Duty::SweeperPenalty));
    for at in ["I1", "A1", "E7"] {
        assert_eq!(refusal(&mut game, &format!("!{at}")), Refusal::NotOwnMine(cell(at)));
    }
    assert_eq!(play(&mut game, "!B7"), Some(1));
    assert_eq!(refusal(&mut game, "B7"), Refusal::Closed(cell("B7"), Mark::GivenMine));
}

#[test]
fn a_minesweeper_costs_only_the_turn_when_no_mine_is_left() {
    let mut game = game("mines-touching", TOUCHING);
    assert_eq!(play(&mut game, "J10 I1 !A1 J9 B7 !B1 E7"), Some(1));
    assert_eq!(game.table().duty(), Some(Duty::Shot));
}

#[test]
fn a_mine_that_keeps_its_distance_has_its_halo_closed_when_given_away() {
    let rules =
        seabattle::record::read_rules(br#"{"ships": [{"size": 1}], "mines": 1, "sweepers": 1}"#)
            .unwrap();
    let mut game =
        Game::new(&rules, vec![draft("#..*..^").validate(&rules).unwrap(); 2], Seat(0)).unwrap();
    play(&mut game, "G1 !D1");
    assert_chart(&game, 0, "..-@-... ..---...");
    assert_chart(&game, 1, ".....-^- .....---");
}

#[test]
fn halos_are_only_shaded_until_the_submarine_sinks() {
    let mut game = game("submarine", SUBMARINE);
    play(&mut game, "J1 I1 J10");
    assert_chart(
        &game,
        1,
        "........o#
         ........::",
    );
    assert_eq!(play(&mut game, "I2"), Some(1));
    assert_chart(
        &game,
        1,
        "........o#
         ........$-
         ..........",
    );
}

#[test]
fn the_dying_shot_goes_to_the_same_cell_even_if_shaded_and_opens_the_turn() {
    let elsewhere = SUBMARINE.replace("........$.", "$.........");
    let mut game = Game::new(
        &preset("submarine"),
        vec![fleet("submarine", &elsewhere), fleet("submarine", SUBMARINE)],
        Seat(1),
    )
    .unwrap();
    play(&mut game, "J1 J10 I2");
    assert_eq!(refusal(&mut game, "A1"), Refusal::NotDue(Duty::DyingShot(cell("I2"))));
    assert_eq!(play(&mut game.clone(), "resign"), None);
    assert_eq!(play(&mut game, "I2"), Some(0));

    let on_a_ship = "####.###.. ........a. ###.##.... .......### ##.#.#.... .......... #.##.$"
        .replace("####.###..", "####......");
    let fleets = vec![fleet("submarine", &on_a_ship), fleet("submarine", SUBMARINE)];
    let mut game = Game::new(&preset("submarine"), fleets, Seat(0)).unwrap();
    assert_eq!(play(&mut game, "I2 I2"), Some(1));
    assert_eq!(game.table().duty(), Some(Duty::Shot));
}

#[test]
fn the_owner_fires_freely_if_the_dying_shots_cell_is_closed() {
    let mut game = game("submarine", SUBMARINE);
    assert_eq!(play(&mut game, "I2 I2"), Some(0));
    assert_eq!(game.table().duty(), Some(Duty::Shot));
}

#[test]
fn the_submarine_must_be_sunk_and_as_the_last_ship_has_no_dying_shot() {
    let mut game = game("submarine", SUBMARINE);
    assert_eq!(play(&mut game, &sinking(SUBMARINE, "")), Some(0));
    assert_eq!(play(&mut game, "I2"), None);
    assert_eq!(game.table().winners(), [Seat(0)]);
}

#[test]
fn in_trio_a_shot_names_its_target_and_closed_cells_are_shared() {
    let mut game = game("trio", CLASSIC);
    assert_eq!(refusal(&mut game, "A1"), Refusal::TargetNeeded);
    assert_eq!(play(&mut game, "A1>1 J1>2 B2>2"), Some(1));
    assert_chart(&game, 2, "........-# .o......--");
    assert_eq!(refusal(&mut game, "B2>2"), Refusal::Closed(cell("B2"), Mark::Miss));
    assert_eq!(play(&mut game, "B2>0"), Some(2));
    assert_eq!(play(&mut game, "C2>0"), Some(0));
}

#[test]
fn a_player_who_is_sunk_or_resigns_is_out_and_no_target() {
    let mut game = game("trio", CLASSIC);
    for mut game in [game.clone(), game.clone()]
        .into_iter()
        .zip([sinking(CLASSIC, ">1") + "J10", "J10>2 resign".into()])
        .map(|(mut game, moves)| {
            assert_eq!(play(&mut game, &moves), Some(2));
            game
        })
    {
        assert_eq!(refusal(&mut game, "J9>1"), Refusal::WrongTarget(Seat(1)));
    }
    assert_eq!(play(&mut game, "resign resign"), None);
    assert_eq!(game.table().winners(), [Seat(2)]);
}

#[test]
fn partners_do_not_fire_at_each_other_and_both_win() {
    let mut game = game("pairs", CLASSIC);
    assert_eq!(refusal(&mut game, "A1>2"), Refusal::WrongTarget(Seat(2)));
    play(&mut game, "resign J10");
    assert_eq!(play(&mut game, &(sinking(CLASSIC, ">1") + &sinking(CLASSIC, ">3"))), None);
    assert_eq!(game.table().winners(), [Seat(0), Seat(2)]);
}

#[test]
fn in_trio_both_a_turn_is_a_run_at_each_opponent() {
    let mut game = game("trio-both", CLASSIC);
    assert_eq!(refusal(&mut game, "A1>2"), Refusal::WrongTarget(Seat(2)));
    assert_eq!(play(&mut game, "A1 A2 B1 B2"), Some(1));
    assert_chart(&game, 1, "x. o.");
    assert_chart(&game, 2, ".x .o");
    assert_eq!(play(&mut game, "J10>2 J10>0"), Some(2));
}

#[test]
fn in_trio_both_a_sunk_fleet_ends_its_run_and_one_opponent_means_one_run() {
    let mut game = game("trio-both", CLASSIC);
    assert_eq!(play(&mut game, &sinking(CLASSIC, ">1")), Some(0));
    assert_eq!(play(&mut game, "J10>2"), Some(2));
    assert_eq!(play(&mut game, "J10"), Some(0));
    assert_eq!(play(&mut game, "J9"), Some(2));
}
