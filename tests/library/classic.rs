use seabattle::rules::{Game, Mark, Refusal, Seat, SetupError, Table};

use crate::grid::*;

#[test]
fn a_miss_is_a_dot_and_passes_the_turn() {
    let mut game = game("classic", CLASSIC);
    assert_eq!(play(&mut game, "B2"), Some(1));
    assert_chart(&game, 1, "... .o. ...");
    assert_chart(&game, 0, "... ... ...");
}

#[test]
fn a_wound_is_a_cross_and_earns_another_shot() {
    let mut game = game("classic", CLASSIC);
    assert_eq!(play(&mut game, "A1 C1"), Some(0));
    assert_chart(&game, 1, "x.x.. .....");
}

#[test]
fn a_kill_shows_the_ship_dots_its_halo_and_earns_another_shot() {
    let mut game = game("classic", CLASSIC);
    assert_eq!(play(&mut game, "E3 F3"), Some(0));
    assert_chart(
        &game,
        1,
        "........
         ...----.
         ...-##-.
         ...----.
         ........",
    );
}

#[test]
fn a_closed_cell_is_refused_and_costs_nothing() {
    let mut game = game("classic", CLASSIC);
    play(&mut game, "J10 J10 J1 A1");
    for (at, mark) in
        [("J10", Mark::Miss), ("J1", Mark::Killed), ("I2", Mark::Halo), ("A1", Mark::Wounded)]
    {
        assert_eq!(refusal(&mut game, at), Refusal::Closed(cell(at), mark));
    }
    assert_eq!(refusal(&mut game, "K1"), Refusal::OffField(cell("K1")));
    assert_eq!(refusal(&mut game, "A11"), Refusal::OffField(cell("A11")));
}

#[test]
fn moves_of_other_rules_are_refused() {
    let mut game = game("classic", CLASSIC);
    for word in ["A1,B2", "skip", "!A1"] {
        assert!(matches!(refusal(&mut game, word), Refusal::NotDue(_)));
    }
    assert_eq!(refusal(&mut game, "A1>0"), Refusal::WrongTarget(Seat(0)));
}

#[test]
fn sinking_the_last_ship_wins_and_ends_the_game() {
    let mut game = game("classic", CLASSIC);
    play(&mut game, "J10");
    assert!(game.table().winners().is_empty());
    assert_eq!(play(&mut game, &sinking(CLASSIC, "")), None);
    assert_eq!(game.table().winners(), [Seat(1)]);
    assert_eq!(refusal(&mut game, "resign"), Refusal::GameOver);
}

#[test]
fn the_player_to_move_may_resign() {
    let mut game = game("classic", CLASSIC);
    assert_eq!(play(&mut game, "A1 resign"), None);
    assert_eq!(game.table().winners(), [Seat(1)]);
}

#[test]
fn either_seat_may_start_and_no_other() {
    let start = |first| Game::new(&preset("classic"), vec![fleet("classic", CLASSIC); 2], first);
    assert_eq!(start(Seat(1)).unwrap().table().to_move(), Some(Seat(1)));
    assert_eq!(start(Seat(2)), Err(SetupError::NoSuchSeat(Seat(2)).into()));
    assert_eq!(
        Game::new(&preset("salvo"), vec![fleet("classic", CLASSIC); 2], Seat(0)),
        Err(SetupError::WrongFleets.into())
    );
}

#[test]
fn a_table_refuses_an_announcement_out_of_turn() {
    let mut game = game("classic", CLASSIC);
    play(&mut game, "B2 B2");
    let mut table = Table::new(&preset("classic"), Seat(0)).unwrap();
    assert!(table.hear(game.table().log()[1].clone()).is_err());
    assert!(table.log().is_empty());
}
