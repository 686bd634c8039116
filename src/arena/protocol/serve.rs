//! The bot's side of the protocol, played by one of the levels.

use std::io::{self, BufRead, Write};

use super::lines::{Line, Request, read_line, write_ships};
use crate::ai::{Computer, Level, NoRoom, ObservedGame, Seed};
use crate::rules::{Cell, Chart, Outcome, Rules, Seat, Shot};

/// Answers a referee until `quit` or the end of input. What it learns lasts only that long, and a
/// line that it does not understand is ignored.
pub fn serve(
    level: Level,
    seed: Seed,
    learning: bool,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let rules = Rules::classic();
    let mut computer = Computer::new(level, &rules);
    let mut game = ServedGame::new(&rules, 0);
    loop {
        let request = match read_line(&mut input)? {
            Line::Text(line) => Request::parse(&line),
            Line::TooLong => {
                input.skip_until(b'\n')?;
                None
            }
            Line::End => return Ok(()),
        };
        match request {
            Some(Request::Hello) => writeln!(output, "ready {}", level.word())?,
            Some(Request::New) => game = ServedGame::new(&rules, game.number + 1),
            Some(Request::Place) => {
                let ships = match computer.place(seed.game(game.number), Seat(0)) {
                    Ok(fleet) => ObservedGame::of_fleet(&fleet).ships,
                    Err(NoRoom) => Vec::new(),
                };
                writeln!(output, "{}", write_ships(&ships))?;
            }
            Some(Request::Shoot) => {
                game.aimed = computer.aim(seed.game(game.number), &game.chart);
                // No cell is open only if the referee has lied, and even then it needs an answer.
                writeln!(output, "{}", game.aimed.unwrap_or_default())?;
            }
            Some(Request::Result(outcome)) => game.note(outcome),
            Some(Request::Over { has_won, ships }) if learning => {
                computer.rating = computer.rating.after(has_won);
                computer.learn(&ObservedGame { ships });
            }
            Some(Request::Quit) => return Ok(()),
            _ => {}
        }
        output.flush()?;
    }
}

/// What the bot knows of the game in progress.
struct ServedGame {
    number: usize,
    chart: Chart,
    /// The shot whose result has not been told yet.
    aimed: Option<Cell>,
}

impl ServedGame {
    fn new(rules: &Rules, number: usize) -> Self {
        Self { number, chart: Chart::new(rules), aimed: None }
    }

    /// Marks the result of the last shot. The protocol does not say which ship was killed, so that
    /// is worked out from the wounds joined to the shot.
    fn note(&mut self, outcome: Outcome) {
        let Some(at) = self.aimed.take() else { return };
        let shot = match self.chart.kill_of_joined_wounds(at) {
            Some(kill) if outcome == Outcome::Killed => kill,
            _ => Shot::new(at, outcome),
        };
        // A result that can't be true is marked as a miss, so that the cell is not tried again.
        if self.chart.note(&shot).is_err() {
            let _ = self.chart.note(&Shot::new(at, Outcome::Miss));
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 40,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn every_question_gets_one_line_whatever_else_is_said(lines in prop::collection::vec(
            "shoot|shoot\nresult (miss|wounded|killed|mine)|shoot\nresult wounded|new classic|place|\
             incoming [A-Z][0-9]{1,2} miss|over won( [A-K][0-9]-[A-K][0-9]){0,10}|[^a-z]{0,9}",
            0..60,
        )) {
            let input = lines.join("\n");
            let mut output = Vec::new();
            serve(Level::Admiral, Seed(1), true, input.as_bytes(), &mut output).unwrap();
            let questions = input.lines().filter(|line| ["shoot", "place"].contains(line)).count();
            prop_assert_eq!(output.lines().count(), questions);
        }
    }
}
