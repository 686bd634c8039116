//! Knows a paste by its speed, where the terminal does not mark it.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind};

/// Nobody types two keys within this time.
pub const LONGEST_GAP: Duration = Duration::from_millis(2);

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
}
