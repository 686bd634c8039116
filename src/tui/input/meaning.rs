//! What a key, a paste or the mouse means to the main loop.

use std::time::Instant;

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui_core::layout::Position;

use crate::platform::{self, SuspendScope};
use crate::tui::Exit;
use crate::tui::action::Gesture;
use crate::tui::events::LoopEvent;
use crate::tui::keyboard::physical;

/// What the player did at the terminal.
pub enum UserInput {
    Key(KeyCode),
    Paste(String),
    Mouse(Gesture, Position),
}

/// What the main loop is to make of an event, if anything.
pub fn of(event: Event) -> Option<LoopEvent> {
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

    fn read_as(code: KeyCode, modifiers: KeyModifiers) -> KeyCode {
        match of(Event::Key(crossterm::event::KeyEvent::new(code, modifiers))) {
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
