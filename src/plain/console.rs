//! Lines in and lines out. Waiting for a line can be interrupted by news from another thread.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use crate::pool::Waker;
use crate::store::settings::Symbols;
use crate::text::{printable, spelt};

/// Forty ships of eight cells each can be typed in fewer bytes than this.
const LONGEST_LINE: usize = 4096;

/// What ends a wait.
pub enum Heard {
    /// Without the spaces around it.
    Line(String),
    TooLong,
    /// Some work on another thread has news.
    Woken,
    End,
}

/// Standard input and output.
pub struct Console {
    sender: Sender<Heard>,
    heard: Receiver<Heard>,
    /// Asks the reading thread for one line. It reads no further, so piped lines wait their turn.
    request: Sender<()>,
    is_reading: bool,
    /// A line that was read too early, and comes again when one is next wanted.
    pub held: Option<String>,
}

impl Console {
    pub fn new() -> Self {
        let (sender, heard) = mpsc::channel();
        let (request, requests) = mpsc::channel();
        let lines = sender.clone();
        thread::spawn(move || {
            for () in requests {
                let line = read_line(&mut io::stdin().lock()).unwrap_or(Heard::End);
                if lines.send(line).is_err() {
                    break;
                }
            }
        });
        Self { sender, heard, request, is_reading: false, held: None }
    }

    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        // The dialogue may have ended already, and then nobody is left to wake.
        Waker::new(move || _ = sender.send(Heard::Woken))
    }

    /// Whether a person types the input as it is needed.
    pub fn is_terminal(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// Waits for news, for the deadline or, if one is wanted, for a line.
    pub fn next(&mut self, wants_line: bool, deadline: Option<Instant>) -> Heard {
        if let Some(line) = self.held.take_if(|_| wants_line) {
            return Heard::Line(line);
        }
        if wants_line && !self.is_reading {
            self.is_reading = self.request.send(()).is_ok();
        }
        let heard = match deadline.map(|time| time.saturating_duration_since(Instant::now())) {
            Some(time) => self.heard.recv_timeout(time).unwrap_or(Heard::Woken),
            None => self.heard.recv().unwrap_or(Heard::End),
        };
        self.is_reading &= matches!(heard, Heard::Woken);
        heard
    }

    /// Rings the terminal's bell. A script gets nothing but lines.
    pub fn ring(&self) -> io::Result<()> {
        if io::stdout().is_terminal() { io::stdout().write_all(b"\x07") } else { Ok(()) }
    }

    /// Writes each line of the text, with nothing in it that a terminal would obey.
    pub fn write(&self, text: &str, symbols: Symbols) -> io::Result<()> {
        let mut out = io::stdout().lock();
        for line in text.lines() {
            writeln!(out, "{}", spelt(&printable(line), symbols))?;
        }
        out.flush()
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Heard> {
    let mut bytes = Vec::new();
    let length = input.take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes)?;
    if length == 0 {
        return Ok(Heard::End);
    }
    if length == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Heard::TooLong);
    }
    let line = String::from_utf8_lossy(&bytes);
    Ok(Heard::Line(line.trim_start_matches('\u{feff}').trim().into()))
}
