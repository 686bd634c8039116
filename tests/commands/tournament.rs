//! A tournament at one keyboard, in plain lines.

use crate::{command, finish, run};

/// Two people accept their fleets, and whoever is to move gives up.
const A_GAME: &str = "\n\nresign\nyes\n";

#[test]
fn it_is_saved_after_each_game_and_goes_on_to_its_winner() {
    let home = tempfile::tempdir().unwrap();
    let play = |words: &[&str], input: &str| {
        finish(command(words).arg("--plain").env("SEABATTLE_HOME", home.path()).write_stdin(input))
    };
    let begun =
        play(&["tournament", "--players", "Anna, Boris", "--games", "3", "--spare", "0,2"], A_GAME)
            .out;
    assert!(
        begun.contains("Game 1 of 3: Anna against Boris.") && begun.contains("Game 2 of 3"),
        "{begun}"
    );
    let ended = play(&["resume"], &A_GAME.repeat(2)).out;
    assert_eq!(ended.matches("in 3 games.").count(), 2, "{ended}");
    assert!(ended.contains(" wins the tournament!"), "{ended}");
    play(&["resume"], "").fails(1, "no unfinished game");
}

#[test]
fn the_computers_play_each_other_first_and_unheard() {
    let home = tempfile::tempdir().unwrap();
    let mut command = command(&["tournament", "--players", "cadet,Anna,Cadet,captain", "--plain"]);
    let said = finish(command.env("SEABATTLE_HOME", home.path())).out;
    assert!(
        said.contains("Cadet 2: ") && said.contains("Game 4 of 6") && !said.contains("fires"),
        "{said}"
    );
}

#[test]
fn what_makes_no_tournament_is_refused() {
    for (arguments, reason) in [
        ("Anna", "2 to 8 players"),
        ("A,B,C,D,E,F,G,H,I", "2 to 8 players"),
        ("Anna,Boris,anna", "two players are called"),
        ("cadet,captain", "needs a person"),
        ("Anna,Boris,Vera --rules trio", "rules for two"),
        ("Anna,Boris,Vera --spare 0,5", "3 numbers"),
    ] {
        run(&format!("tournament --plain --players {arguments}")).fails(1, reason);
    }
    run("tournament --players Anna,Boris --games 0").fails(2, "--games");
    run("phones --plain --name Anna --computers cadet").fails(1, "needs a phone");
}
