//! The referee's side of a dialogue with another program.

use std::time::Duration;

use super::BotFault;
use super::lines::{read_ships, write_ships};
use super::process::Process;
use crate::arena::BotOptions;
use crate::rules::{Cell, CellSet, Chart, Draft, Fleet, Move, Outcome, Piece, Role, Rules};
use crate::rules::{Seat, Table, View};

const TIME_TO_START: Duration = Duration::from_secs(10);
const TIME_TO_ANSWER: Duration = Duration::from_secs(1);

/// An outside program that plays classic games. After a fault it is killed, and the next game
/// starts it again.
pub struct ExternalBot {
    command: Vec<String>,
    bot_options: BotOptions,
    /// None before the first game, and after a fault.
    process: Option<Process>,
    name: String,
    /// How many moves of this game it has been told.
    told: usize,
}

impl ExternalBot {
    /// A bot that will run this program with these arguments. Nothing is started yet.
    pub fn new(command: &[String], bot_options: &BotOptions) -> Self {
        Self {
            command: command.to_vec(),
            bot_options: bot_options.clone(),
            process: None,
            name: String::new(),
            told: 0,
        }
    }

    /// What it called itself.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Starts the program and waits for its greeting, unless it is running already.
    pub fn greet(&mut self) -> Result<(), BotFault> {
        if self.process.as_mut().is_some_and(Process::is_running) {
            return Ok(());
        }
        self.process = Some(Process::start(&self.command, &self.bot_options)?);
        let time = self.bot_options.timeout.unwrap_or_default().max(TIME_TO_START);
        self.name = self.ask_within(time, "seabattle 1", |answer| {
            let (word, name) = answer.split_once(char::is_whitespace).unwrap_or((answer, ""));
            if word == "ready" { Some(Ok(name.trim().to_owned())) } else { None }
        })?;
        Ok(())
    }

    /// Begins a game, and starts the program if need be.
    pub fn begin(&mut self) -> Result<(), BotFault> {
        self.greet()?;
        self.told = 0;
        self.say("new classic");
        Ok(())
    }

    /// Asks for its fleet.
    pub fn place(&mut self) -> Result<Fleet, BotFault> {
        self.ask("place", |answer| {
            let mut draft = Draft::default();
            let ships = read_ships(answer.split_whitespace())?;
            draft.pieces.extend(ships.into_iter().map(|cells| Piece::new(Role::Ship, cells)));
            Some(draft.validate(&Rules::classic()).map_err(BotFault::IllegalFleet))
        })
    }

    /// Asks for a shot at a chart.
    pub fn shoot(&mut self, chart: &Chart) -> Result<Cell, BotFault> {
        self.ask("shoot", |answer| {
            let at = answer.parse().ok()?;
            Some(chart.check_open(at).map(|()| at).map_err(BotFault::Refused))
        })
    }

    /// Tells it what has happened since its last move, and asks for the next.
    pub fn choose(&mut self, view: &View) -> Result<Move, BotFault> {
        self.catch_up(view.table(), view.seat());
        let opponent = view.seat().other();
        self.shoot(&view.table().charts()[opponent]).map(Move::shot)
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

    /// Tells it the result of its own shot.
    pub fn tell(&self, outcome: Outcome) {
        self.say(&format!("result {}", outcome.word()));
    }

    /// Tells it that the game has ended, and shows it the opponent's ships.
    pub fn over(&self, won: bool, ships: &[CellSet]) {
        self.say(&format!("over {} {}", if won { "won" } else { "lost" }, write_ships(ships)));
    }

    fn say(&self, line: &str) {
        if let Some(process) = &self.process {
            process.say(line);
        }
    }

    fn ask<T>(
        &mut self,
        question: &'static str,
        parse: impl FnOnce(&str) -> Parsed<T>,
    ) -> Result<T, BotFault> {
        self.ask_within(self.bot_options.timeout.unwrap_or(TIME_TO_ANSWER), question, parse)
    }

    fn ask_within<T>(
        &mut self,
        time: Duration,
        question: &'static str,
        parse: impl FnOnce(&str) -> Parsed<T>,
    ) -> Result<T, BotFault> {
        self.say(question);
        let process = self.process.as_ref().ok_or(BotFault::Died)?;
        let result = process.listen(time).and_then(|answer| match parse(&answer) {
            Some(result) => result,
            None => Err(BotFault::Unreadable(question, answer.chars().take(60).collect())),
        });
        // After a fault, its next line could be the answer to any question. So it is killed, and
        // the next game starts it afresh.
        if result.is_err()
            && let Some(process) = self.process.take()
        {
            process.kill();
        }
        result
    }
}

/// It is `None` for an answer that is unreadable, and a fault for one that is against the rules.
type Parsed<T> = Option<Result<T, BotFault>>;
