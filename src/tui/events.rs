//! Keys, signals and finished work, through one channel, so that waiting costs nothing.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Instant;
use std::{io, thread};

use crossterm::event::{self, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::Exit;
use super::action::Gesture;
use super::keyboard::physical;
use crate::platform::{self, SuspendScope, SystemEvent};
use crate::pool::Waker;

/// What the player did at the terminal.
pub enum UserInput {
    Key(KeyCode),
    Paste(String),
    Mouse(Gesture, Position),
}

/// Anything that wakes the main loop.
pub enum LoopEvent {
    /// With the time at which it was read, which the curtain goes by.
    Input(UserInput, Instant),
    Resized,
    Wake,
    Suspend(SuspendScope),
    Continued,
    Ended(Exit),
}

impl LoopEvent {
    /// Whether many of these may arrive at once, so that one frame should serve them all.
    pub fn comes_in_bursts(&self) -> bool {
        matches!(
            self,
            Self::Resized | Self::Wake | Self::Input(UserInput::Mouse(Gesture::Hover, _), _)
        )
    }
}

/// The channel that the main loop waits on.
pub struct Events {
    sender: Sender<LoopEvent>,
    receiver: Receiver<LoopEvent>,
}

impl Events {
    /// A channel that nothing sends to yet.
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver }
    }

    /// Lets another thread wake the loop.
    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        // The loop may have ended already, and then nobody is left to wake.
        Waker::new(move || _ = sender.send(LoopEvent::Wake))
    }

    /// Starts the threads that read the terminal and the signals. They are never joined, because
    /// a read from a terminal that has gone never returns.
    ///
    /// # Errors
    ///
    /// Fails if the signal handlers can't be installed.
    pub fn listen(&self) -> io::Result<()> {
        let sender = self.sender.clone();
        platform::watch_system(move |event| {
            let _ = sender.send(match event {
                SystemEvent::Suspend => LoopEvent::Suspend(SuspendScope::Process),
                SystemEvent::Continued => LoopEvent::Continued,
                SystemEvent::Ended(signal) => LoopEvent::Ended(Exit::Signal(signal)),
            });
        })?;
        let sender = self.sender.clone();
        thread::spawn(move || {
            while let Ok(event) = event::read() {
                if let Some(event) = translate(event) {
                    let _ = sender.send(event);
                }
            }
            sender.send(LoopEvent::Ended(Exit::Quit))
        });
        Ok(())
    }

    /// Waits for an event.
    ///
    /// # Errors
    ///
    /// Fails if the deadline passes first, or the channel is closed.
    pub fn next(&self, deadline: Option<Instant>) -> Result<LoopEvent, RecvTimeoutError> {
        match deadline {
            Some(time) => {
                self.receiver.recv_timeout(time.saturating_duration_since(Instant::now()))
            }
            None => Ok(self.receiver.recv()?),
        }
    }

    /// An event that has arrived already.
    pub fn ready(&self) -> Option<LoopEvent> {
        self.receiver.try_recv().ok()
    }
}

fn translate(event: event::Event) -> Option<LoopEvent> {
    let input = match event {
        event::Event::Resize(..) => return Some(LoopEvent::Resized),
        event::Event::Paste(text) => UserInput::Paste(text),
        // Windows reports releases too, and AltGr as Ctrl with Alt.
        event::Event::Key(key) if key.kind != KeyEventKind::Release => {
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
                // Alt with a key is meant for the desktop, or is Esc and that key read as one.
                None if alt && key.code != KeyCode::Esc => UserInput::Key(KeyCode::Null),
                None => UserInput::Key(key.code),
            }
        }
        event::Event::Mouse(mouse) => {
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

    fn read_as(code: KeyCode, modifiers: KeyModifiers) -> KeyCode {
        match translate(event::Event::Key(event::KeyEvent::new(code, modifiers))) {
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
