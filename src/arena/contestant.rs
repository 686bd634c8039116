//! A level or an outside program, behind one set of calls.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::protocol::{BotFault, DialogueLog, ExternalBot, Processes};
use crate::ai::{Computer, Level, ObservedGame, Seed};
use crate::platform::split_command;
use crate::rules::{Cell, Chart, Fleet, Game, Move, Outcome, Rules, Seat, View};

/// A player as a command line names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    /// A level of the built-in computer player.
    Level(Level),
    /// A program and its arguments.
    Program(Vec<String>),
}

impl FromStr for Entrant {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let Some(command) = text.strip_prefix("cmd:") else {
            return Level::from_word(text).map(Self::Level).ok_or(());
        };
        match split_command(command) {
            Some(words) if !words.is_empty() => Ok(Self::Program(words)),
            _ => Err(()),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => f.write_str(level.word()),
            Self::Program(words) => write!(f, "cmd:{}", shell_words::join(words)),
        }
    }
}

impl Entrant {
    /// What a record calls it. A record never holds a command line.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Level(level) => level.word(),
            Self::Program(_) => "outside",
        }
    }
}

/// The terms that contestants play on.
#[derive(Clone, Default)]
pub struct BotOptions {
    /// Whether the admiral learns from game to game, and the matched level follows its results.
    pub learning: bool,
    /// The time for an outside bot's answer, if not the protocol's.
    pub timeout: Option<Duration>,
    /// Where the dialogues with outside bots are written down.
    pub log: DialogueLog,
    /// The outside bots that are running.
    pub processes: Processes,
}

/// An entrant that is ready to play one game after another.
pub enum Contestant {
    /// The built-in computer player.
    Computer { computer: Computer, learning: bool },
    /// An outside program.
    External(Box<ExternalBot>),
}

impl Contestant {
    /// An outside program is not started until its first game begins.
    pub fn new(entrant: &Entrant, rules: &Rules, bot_options: &BotOptions) -> Self {
        match entrant {
            Entrant::Level(level) => Self::Computer {
                computer: Computer::new(*level, rules),
                learning: bot_options.learning,
            },
            Entrant::Program(words) => {
                Self::External(Box::new(ExternalBot::new(words, bot_options)))
            }
        }
    }

    /// The strength that it plays at, if it is the matched level.
    pub fn strength(&self) -> Option<u8> {
        match self {
            Self::Computer { computer, .. } => computer.strength(),
            Self::External(_) => None,
        }
    }

    /// Begins a game.
    pub fn begin(&mut self) -> Result<(), BotFault> {
        match self {
            Self::Computer { .. } => Ok(()),
            Self::External(bot) => bot.begin(),
        }
    }

    /// Lays its fleet.
    pub fn place(&mut self, seed: Seed, seat: Seat) -> Result<Fleet, BotFault> {
        match self {
            Self::Computer { computer, .. } => {
                computer.place(seed, seat).map_err(|_| BotFault::NoRoom)
            }
            Self::External(bot) => bot.place(),
        }
    }

    /// Its move in a whole game.
    pub fn choose(&mut self, seed: Seed, view: &View) -> Result<Move, BotFault> {
        match self {
            Self::Computer { computer, .. } => Ok(computer.choose(seed, view)),
            Self::External(bot) => bot.choose(view),
        }
    }

    /// A shot in a game of shooting only. [`tell`](Self::tell) gives it the result.
    pub fn aim(&mut self, seed: Seed, chart: &Chart) -> Result<Cell, BotFault> {
        match self {
            Self::Computer { computer, .. } => computer.aim(seed, chart).ok_or(BotFault::Died),
            Self::External(bot) => bot.shoot(chart),
        }
    }

    /// Tells it the result of the shot that it aimed last.
    pub fn tell(&mut self, outcome: Outcome) {
        if let Self::External(bot) = self {
            bot.tell(outcome);
        }
    }

    /// Shows the opponent's sheet at the end of a game.
    pub fn show(&mut self, won: bool, observed: &ObservedGame) {
        match self {
            Self::Computer { computer, learning: true } => computer.learn(observed),
            Self::Computer { .. } => {}
            Self::External(bot) => bot.over(won, &observed.ships),
        }
    }

    /// Ends a game that it played at `seat`.
    pub fn finish(&mut self, game: &Game, seat: Seat) {
        let has_won = game.table().winners().contains(&seat);
        match self {
            Self::Computer { computer, learning: true } => {
                computer.rating = computer.rating.after(has_won);
            }
            Self::Computer { .. } => {}
            Self::External(bot) => bot.catch_up(game.table(), seat),
        }
        let opponent = game.rules().seat_after(seat);
        if let Some(observed) = ObservedGame::of(game, opponent) {
            self.show(has_won, &observed);
        }
    }
}
