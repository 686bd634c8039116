//! The whole game as lines of text, for screen readers, dumb terminals and scripts.
//!
//! It is written to be heard: short sentences, the news first, and a drawing only when asked for.
//! It has no game logic. Each line becomes an input to the session, or a question about the table.

mod command;
mod console;
mod field;
mod game;
mod menu;
mod network;
mod new_game;
mod news;
mod placing;
mod replay;
mod report;
mod review;
mod saved;
mod training;

use std::io;
use std::time::Instant;

use self::command::Word;
use self::console::{Console, Heard};
use crate::environment::Environment;
use crate::opening::Opening;
use crate::session::SessionOptions;
use crate::store::Storage;
use crate::store::settings::Settings;
use crate::text::{Locale, capitalised};

/// Why the dialogue stops, from however deep in it.
enum Stop {
    /// The player typed `quit`.
    Quit,
    EndOfInput,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

type Flow<T = ()> = Result<T, Stop>;

/// What there is to say to a line, or why the line can't be used.
type Answer = Result<Vec<String>, String>;

/// The dialogue with the player. Each file of this folder adds one part of it.
pub struct Plain {
    console: Console,
    storage: Storage,
    /// The stored settings, under this run's flags.
    settings: Settings,
    environment: Environment,
    /// What was last said to be wrong with a match's connection, or said of the phones.
    told_trouble: Option<String>,
}

impl Plain {
    /// A dialogue on standard input and output.
    pub fn new(storage: Storage, settings: Settings) -> Self {
        Self {
            console: Console::new(),
            storage,
            settings,
            environment: Environment::detect(),
            told_trouble: None,
        }
    }

    /// What a game that starts now is given.
    pub fn session_options(&self) -> SessionOptions {
        SessionOptions {
            storage: self.storage.clone(),
            learning: self.settings.learning.is_on(),
            waker: self.console.waker(),
        }
    }

    /// Talks until `quit` or the end of input. Every game is saved by then.
    pub fn run(mut self, opening: Opening) -> io::Result<()> {
        match self.open(opening) {
            Ok(()) | Err(Stop::Quit | Stop::EndOfInput) => Ok(()),
            Err(Stop::Failed(error)) => Err(error),
        }
    }

    fn open(&mut self, opening: Opening) -> Flow {
        self.storage.load_or_tell::<Settings>();
        self.say_storage_notices()?;
        match opening {
            Opening::Menu => {}
            Opening::Play(venue) => {
                if let Some(failure) = self.play(venue)? {
                    return Err(io::Error::other(failure).into());
                }
            }
            Opening::Replay(record, game, violation) => {
                return self.replay(&record, &game, violation.as_ref());
            }
            Opening::Daily(daily) => return self.daily(*daily),
            Opening::Puzzles(seed) => return self.puzzles(seed),
            Opening::Review(record, game) => return self.review(&record, &game),
        }
        self.menu()
    }

    fn locale(&self) -> Locale {
        Locale::new(&self.settings, &self.environment)
    }

    fn say(&self, text: impl AsRef<str>) -> Flow {
        Ok(self.console.write(text.as_ref(), self.environment.symbols_for(&self.settings))?)
    }

    fn say_all(&self, lines: impl IntoIterator<Item = String>) -> Flow {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// Says what was wrong with any file that has been read.
    fn say_storage_notices(&self) -> Flow {
        let notices = self.storage.take_notices();
        self.say_all(notices.iter().map(|notice| self.locale().store_error(notice)))
    }

    /// Says why a line could not be used.
    fn refuse(&self, reason: &str) -> Flow {
        self.say(sentence(reason))
    }

    fn say_answer(&self, answer: Answer) -> Flow {
        match answer {
            Ok(lines) => self.say_all(lines),
            Err(reason) => self.refuse(&reason),
        }
    }

    /// Waits for a line. `quit` and the end of input stop the dialogue.
    fn read(&mut self) -> Flow<String> {
        loop {
            if let Some(line) = self.listen(true, None)? {
                return Ok(line);
            }
        }
    }

    /// Waits for a line, if one is wanted, or for news from another thread.
    fn listen(&mut self, wants_line: bool, deadline: Option<Instant>) -> Flow<Option<String>> {
        self.say_storage_notices()?;
        match self.console.next(wants_line, deadline) {
            Heard::Line(line) if Word::of(&line) == Some(Word::Quit) => Err(Stop::Quit),
            Heard::Line(line) => Ok(Some(line)),
            Heard::TooLong => self.refuse(&t!(self.locale(), "plain-too-long")).map(|()| None),
            Heard::Woken => Ok(None),
            Heard::End => Err(Stop::EndOfInput),
        }
    }

    fn ask(&mut self, question: &str) -> Flow<String> {
        self.say(question)?;
        self.read()
    }

    /// Asks a question to which any answer but yes means no.
    fn confirm(&mut self, question: &str) -> Flow<bool> {
        let answer = self.ask(&format!("{question} {}", t!(self.locale(), "plain-yes-or-no")))?;
        Ok(Word::of(&answer) == Some(Word::Yes))
    }
}

/// A phrase with a capital and a full stop.
fn sentence(phrase: &str) -> String {
    let stop = if phrase.ends_with(['.', '?', '!']) { "" } else { "." };
    capitalised(phrase) + stop
}
