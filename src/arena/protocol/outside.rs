//! The referee's side of a dialogue with another program.

use std::time::Duration;

use seabattle::rules::{Cell, CellSet, Chart, Draft, Fleet, Move, Outcome, Piece, Role, Rules};
use seabattle::rules::{Seat, Table, View};

use super::Fault;
use super::lines::{read_ships, write_ships};
use super::process::Process;
use crate::arena::Referee;

const TIME_TO_START: Duration = Duration::from_secs(10);
const TIME_TO_ANSWER: Duration = Duration::from_secs(1);

pub struct Outside {
    command: Vec<String>,
    referee: Referee,
    /// None before the first game, and after a fault.
    process: Option<Process>,
    name: String,
    /// How many moves of this game it has been told.
    told: usize,
}

impl Outside {
    pub fn new(command: &[String], referee: &Referee) -> Self {
        let (command, referee) = (command.to_vec(), referee.clone());
        Self { command, referee, process: None, name: String::new(), told: 0 }
    }

    /// What it called itself.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Starts the program, unless it is running and sound.
    pub fn greet(&mut self) -> Result<(), Fault> {
        if self.process.as_mut().is_some_and(Process::is_running) {
            return Ok(());
        }
        self.process = Some(Process::start(&self.command, &self.referee)?);
        let time = self.referee.timeout.unwrap_or_default().max(TIME_TO_START);
        self.name = self.ask_within(time, "seabattle 1", |answer| {
            let (word, name) = answer.split_once(char::is_whitespace).unwrap_or((answer, ""));
            (word == "ready").then(|| Ok(name.trim().to_owned()))
        })?;
        Ok(())
    }

    pub fn begin(&mut self) -> Result<(), Fault> {
        self.greet()?;
        self.told = 0;
        self.say("new classic");
        Ok(())
    }

    pub fn place(&mut self) -> Result<Fleet, Fault> {
        self.ask("place", |answer| {
            let mut draft = Draft::default();
            let ships = read_ships(answer.split_whitespace())?;
            draft.pieces.extend(ships.into_iter().map(|cells| Piece::new(Role::Ship, cells)));
            Some(draft.validate(&Rules::classic()).map_err(Fault::IllegalFleet))
        })
    }

    pub fn shoot(&mut self, chart: &Chart) -> Result<Cell, Fault> {
        self.ask("shoot", |answer| {
            let at = answer.parse().ok()?;
            Some(chart.check_open(at).map(|()| at).map_err(Fault::Refused))
        })
    }

    pub fn choose(&mut self, view: &View) -> Result<Move, Fault> {
        self.catch_up(view.table(), view.seat());
        self.shoot(&view.table().charts()[usize::from(view.seat() == 0)]).map(Move::shot)
    }

    /// Tells it the shots that it has not heard yet.
    pub fn catch_up(&mut self, table: &Table, seat: Seat) {
        for said in table.log().iter().skip(self.told) {
            for shot in said.event.shots() {
                if said.by == seat {
                    self.tell(shot.outcome);
                } else {
                    self.say(&format!("incoming {} {}", shot.at, shot.outcome.word()));
                }
            }
        }
        self.told = table.log().len();
    }

    pub fn tell(&self, outcome: Outcome) {
        self.say(&format!("result {}", outcome.word()));
    }

    pub fn over(&self, won: bool, ships: &[CellSet]) {
        self.say(&format!("over {} {}", if won { "won" } else { "lost" }, write_ships(ships)));
    }

    fn say(&self, line: &str) {
        if let Some(process) = &self.process {
            process.say(line);
        }
    }

    fn ask<T>(&mut self, question: &'static str, read: impl Reader<T>) -> Result<T, Fault> {
        self.ask_within(self.referee.timeout.unwrap_or(TIME_TO_ANSWER), question, read)
    }

    fn ask_within<T>(
        &mut self,
        time: Duration,
        question: &'static str,
        read: impl Reader<T>,
    ) -> Result<T, Fault> {
        self.say(question);
        let answer = self.process.as_ref().ok_or(Fault::Died)?.listen(time);
        let result = answer.and_then(|answer| {
            read(&answer).unwrap_or_else(|| {
                Err(Fault::Unreadable(question, answer.chars().take(60).collect()))
            })
        });
        // Its next line could be the answer to any question, so it starts afresh.
        if result.is_err() {
            self.process.take().inspect(Process::kill);
        }
        result
    }
}

/// Makes sense of an answer, or gives none.
trait Reader<T>: FnOnce(&str) -> Option<Result<T, Fault>> {}

impl<T, F: FnOnce(&str) -> Option<Result<T, Fault>>> Reader<T> for F {}
