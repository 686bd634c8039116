//! The one reader of keys, pastes and the mouse.

mod burst;
mod decoder;
mod meaning;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;

use crossterm::event::{self, Event};
pub use meaning::UserInput;

use self::decoder::Decoder;
use super::Exit;
use super::events::LoopEvent;
use crate::platform;

/// Reads the terminal on threads of its own. They are never joined, because a read from a terminal
/// that has gone never returns.
pub fn start_reading(sender: Sender<LoopEvent>) {
    thread::spawn(move || {
        let pass_on = |events: Vec<Event>| {
            for event in events.into_iter().filter_map(meaning::of) {
                let _ = sender.send(event);
            }
        };
        // However the reading ends, no key will ever come again.
        let _ = if platform::KEYS_ARE_BYTES { read_bytes(pass_on) } else { read_console(pass_on) };
        sender.send(LoopEvent::Ended(Exit::Quit))
    });
}

/// Reads a terminal that sends bytes. The waiting is done on a channel, since macOS can't poll
/// the keyboard's file.
fn read_bytes(pass_on: impl Fn(Vec<Event>)) -> io::Result<()> {
    let mut keyboard: Box<dyn Read + Send> = if io::stdin().is_terminal() {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(platform::KEYBOARD_FILE)?)
    };
    let (sender, arrivals) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = [0; 1024];
        loop {
            match keyboard.read(&mut bytes) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(length @ 1..) if sender.send(bytes[..length].to_vec()).is_ok() => {}
                _ => break,
            }
        }
    });
    let mut decoder = Decoder::default();
    loop {
        let arrival = match decoder.patience() {
            Some(patience) => arrivals.recv_timeout(patience),
            None => arrivals.recv().map_err(RecvTimeoutError::from),
        };
        match arrival {
            Ok(bytes) => pass_on(decoder.take(&bytes)),
            Err(RecvTimeoutError::Timeout) => pass_on(decoder.stop_waiting()),
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
    }
}

/// Reads the Windows console, which gives whole keys, and a paste as keys too.
fn read_console(pass_on: impl Fn(Vec<Event>)) -> io::Result<()> {
    loop {
        let mut events = vec![event::read()?];
        while matches!(events.last(), Some(Event::Key(_))) && event::poll(burst::LONGEST_GAP)? {
            events.push(event::read()?);
        }
        pass_on(burst::with_paste_joined(events));
    }
}
