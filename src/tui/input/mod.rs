//! The one reader of keys, pastes and the mouse.

mod decoder;

use std::fs::File;
use std::io::{IsTerminal, Read};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event;
use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui_core::layout::Position;

use self::decoder::Decoder;
use super::Exit;
use super::action::Gesture;
use super::events::LoopEvent;
use super::keyboard::physical;
use crate::platform::{self, SuspendScope};

/// Nobody types two keys within this time.
pub const LONGEST_GAP: Duration = Duration::from_millis(2);

/// Reads the terminal on threads of its own. They are never joined, because a read from a terminal
/// that has gone never returns.
pub fn start_reading(sender: Sender<LoopEvent>) {
    thread::spawn(move || {
        let pass_on = |events: Vec<Event>| {
            for event in events.into_iter().filter_map(meaning_of) {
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
        while matches!(events.last(), Some(Event::Key(_))) && event::poll(LONGEST_GAP)? {
            events.push(event::read()?);
        }
        pass_on(with_paste_joined(events));
    }
}

/// The events that came at once, with their text as one paste if no hand could have typed it.
pub fn with_paste_joined(events: Vec<Event>) -> Vec<Event> {
    let text: String = events.iter().filter_map(character_of).collect();
    // A key that is held down can repeat as fast as a paste.
    if text.chars().all(|character| text.starts_with(character)) {
        return events;
    }
    let others = events.into_iter().filter(|event| character_of(event).is_none());
    [Event::Paste(text)].into_iter().chain(others).collect()
}

fn character_of(event: &Event) -> Option<char> {
    match event.as_key_event().filter(|key| key.kind != KeyEventKind::Release)?.code {
        KeyCode::Char(character) => Some(character),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

/// What the player did at the terminal.
pub enum UserInput {
    Key(KeyCode),
    Paste(String),
    Mouse(Gesture, Position),
}

/// What the main loop is to make of an event, if anything.
fn meaning_of(event: Event) -> Option<LoopEvent> {
    let input = match event {
        Event::Resize(..) => return Some(LoopEvent::Resized),
        Event::Paste(text) => UserInput::Paste(text),
        // Windows reports releases too, and AltGr as Ctrl with Alt.
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            let chord = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
            let control = chord == KeyModifiers::CONTROL;
            let is_alt_gr =
                platform::ALT_GR_IS_CTRL_ALT && chord == KeyModifiers::CONTROL | KeyModifiers::ALT;
            let alt = chord.contains(KeyModifiers::ALT) && !is_alt_gr;
            let control_letter = if control { key.code.as_char().map(physical) } else { None };
            match control_letter {
                Some('c') => return Some(LoopEvent::Ended(Exit::Quit)),
                Some('z') => return Some(LoopEvent::Suspend(SuspendScope::Job)),
                Some('l') => return Some(LoopEvent::Continued),
                Some('h') => UserInput::Key(KeyCode::Backspace),
                Some('j') => UserInput::Key(KeyCode::Enter),
                Some(_) => UserInput::Key(KeyCode::Null),
                // Alt with a key is meant for the desktop.
                None if alt && key.code != KeyCode::Esc => UserInput::Key(KeyCode::Null),
                None => UserInput::Key(key.code),
            }
        }
        Event::Mouse(mouse) => {
            let gesture = match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Gesture::Press,
                MouseEventKind::Down(_) => Gesture::SecondaryPress,
                MouseEventKind::Up(MouseButton::Left) => Gesture::Release,
                MouseEventKind::Moved | MouseEventKind::Drag(_) => Gesture::Hover,
                MouseEventKind::ScrollUp => Gesture::WheelUp,
                MouseEventKind::ScrollDown => Gesture::WheelDown,
                _ => return None,
            };
            UserInput::Mouse(gesture, Position::new(mouse.column, mouse.row))
        }
        _ => return None,
    };
    Some(LoopEvent::Input(input, Instant::now()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(codes: &[KeyCode]) -> Vec<Event> {
        codes.iter().map(|&code| Event::Key(code.into())).collect()
    }

    #[test]
    fn a_cell_and_a_line_end_that_come_at_once_are_a_paste() {
        let pasted = keys(&[KeyCode::Char('e'), KeyCode::Char('5'), KeyCode::Enter]);
        assert_eq!(with_paste_joined(pasted), [Event::Paste("e5\n".into())]);
    }

    #[test]
    fn one_key_a_held_key_and_arrows_stay_keys() {
        for codes in
            [&[KeyCode::Enter][..], &[KeyCode::Char(' '); 3], &[KeyCode::Up, KeyCode::Left]]
        {
            assert_eq!(with_paste_joined(keys(codes)), keys(codes));
        }
    }

    fn read_as(code: KeyCode, modifiers: KeyModifiers) -> KeyCode {
        match meaning_of(Event::Key(crossterm::event::KeyEvent::new(code, modifiers))) {
            Some(LoopEvent::Input(UserInput::Key(key), _)) => key,
            _ => panic!("{code} is not read as a key"),
        }
    }

    #[test]
    fn alt_with_a_key_is_not_that_key() {
        for key in [KeyCode::Char('c'), KeyCode::Char('т'), KeyCode::Enter, KeyCode::Backspace] {
            assert_eq!(read_as(key, KeyModifiers::SHIFT), key);
            assert_eq!(read_as(key, KeyModifiers::ALT), KeyCode::Null);
            assert_eq!(read_as(key, KeyModifiers::ALT | KeyModifiers::SHIFT), KeyCode::Null);
        }
        assert_eq!(read_as(KeyCode::Esc, KeyModifiers::ALT), KeyCode::Esc);
    }
}
