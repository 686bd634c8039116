//! Cuts a terminal's bytes into keys, however a slow link has joined or split them.
//!
//! The byte of Esc also begins an Alt chord, an arrow, a report of the mouse and a paste. This file
//! finds where each of those ends, and a library says what it is.

use std::time::Duration;

use crossterm::event::{Event, KeyCode};

const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// No field takes as much text as this, so the rest of a paste is dropped as it comes.
const LONGEST_PASTE: usize = 4096;
/// No key or report of the mouse is longer than this.
const LONGEST_SEQUENCE: usize = 64;
/// An Esc that nothing follows for so long is the key itself.
const WAIT_AFTER_ESC: Duration = Duration::from_millis(40);
/// Anything else that has begun is sure to go on, unless the link is lost.
const WAIT_FOR_THE_REST: Duration = Duration::from_secs(1);

/// What the bytes since the last key come to.
enum Reading {
    Incomplete,
    Whole(Option<Event>),
    /// The last byte is no part of it, and begins the next key.
    EndedBefore(Option<Event>),
}

/// Holds the bytes of a key that has not all come yet.
#[derive(Default)]
pub struct Decoder {
    pending: Vec<u8>,
}

impl Decoder {
    /// Takes in more bytes, and gives the events that they complete.
    pub fn take(&mut self, bytes: &[u8]) -> Vec<Event> {
        let mut events = Vec::new();
        for &byte in bytes {
            self.take_byte(byte, &mut events);
        }
        events
    }

    fn take_byte(&mut self, byte: u8, events: &mut Vec<Event>) {
        self.pending.push(byte);
        match read(&self.pending) {
            Reading::Incomplete if self.pending.len() > LONGEST_PASTE + PASTE_END.len() => {
                // The last few bytes stay, since they may be the start of the paste's end.
                self.pending.remove(LONGEST_PASTE);
            }
            Reading::Incomplete => {}
            Reading::Whole(event) => {
                self.pending.clear();
                events.extend(event);
            }
            Reading::EndedBefore(event) => {
                self.pending.clear();
                events.extend(event);
                self.take_byte(byte, events);
            }
        }
    }

    /// How long to wait for more bytes before [`Self::stop_waiting`], if a key has begun.
    pub fn patience(&self) -> Option<Duration> {
        match self.pending[..] {
            [] => None,
            [ESC] => Some(WAIT_AFTER_ESC),
            _ => Some(WAIT_FOR_THE_REST),
        }
    }

    /// Gives what the bytes so far mean, now that no more have come.
    pub fn stop_waiting(&mut self) -> Vec<Event> {
        let pending = std::mem::take(&mut self.pending);
        match pending.strip_prefix(PASTE_START) {
            Some(text) => vec![paste(text)],
            None if pending == [ESC] => vec![escape()],
            None => Vec::new(),
        }
    }
}

fn escape() -> Event {
    Event::Key(KeyCode::Esc.into())
}

fn paste(text: &[u8]) -> Event {
    Event::Paste(String::from_utf8_lossy(text).into())
}

fn read(bytes: &[u8]) -> Reading {
    if let Some(text) = bytes.strip_prefix(PASTE_START) {
        return match text.strip_suffix(PASTE_END) {
            Some(text) => Reading::Whole(Some(paste(text))),
            None => Reading::Incomplete,
        };
    }
    match bytes {
        // The old form of a mouse report has three bytes of any kind.
        [ESC, b'[', b'M', _, _, _] => Reading::Whole(named(bytes)),
        [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] | [ESC, b'[', b'M', ..] => {
            Reading::Incomplete
        }
        // Esc and Enter may have been pressed in a hurry, or as Alt-Enter. Neither must fire.
        [ESC, b'\r' | b'\n'] => Reading::Whole(Some(escape())),
        [ESC, b'\t' | 0x08] => Reading::Whole(named(bytes)),
        [ESC, ..0x20] => Reading::EndedBefore(Some(escape())),
        [ESC, b'[' | b'O', .., last] => match last {
            0x20..0x40 if bytes.len() < LONGEST_SEQUENCE => Reading::Incomplete,
            0x20..0x7f => Reading::Whole(named(bytes)),
            _ => Reading::EndedBefore(None),
        },
        [ESC, character @ ..] | character => match str::from_utf8(character) {
            Ok(_) => Reading::Whole(named(bytes)),
            Err(error) if error.error_len().is_none() => Reading::Incomplete,
            Err(_) if character.len() > 1 => Reading::EndedBefore(None),
            Err(_) => Reading::Whole(None),
        },
    }
}

/// The event that a whole sequence stands for, if it is a known one.
fn named(sequence: &[u8]) -> Option<Event> {
    if reports_place_zero(sequence) {
        return None;
    }
    terminput_crossterm::to_crossterm(terminput::Event::parse_from(sequence).ok()??).ok()
}

/// Whether it is a report of the mouse off the screen, at which the library's count would overflow.
fn reports_place_zero(sequence: &[u8]) -> bool {
    let Some((b'M' | b'm', numbers)) = sequence.split_last() else { return false };
    let numbers = String::from_utf8_lossy(numbers);
    numbers.split(';').skip(1).any(|number| number.parse() == Ok(0_u16))
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyModifiers, MouseEventKind};
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::ai::{Seed, Stream};

    fn word(event: &Event) -> String {
        match event {
            Event::Key(key) if key.modifiers == KeyModifiers::ALT => format!("Alt-{:?}", key.code),
            Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => format!("^{}", key.code),
            Event::Key(key) => key.code.as_char().map_or(format!("{:?}", key.code), String::from),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => {
                format!("{},{}", mouse.column, mouse.row)
            }
            other => format!("{other:?}"),
        }
    }

    #[test]
    fn bytes_give_the_same_keys_wherever_they_are_split() {
        for (bytes, meant) in [
            ("e5\r", "e 5 Enter"),
            ("e5\x1b\r", "e 5 Esc"),
            ("\x1b", "Esc"),
            ("\x1b\x1b", "Esc Esc"),
            ("\x1b\x1b[<35;70;3M", "Esc 69,2"),
            ("\x1b[MC!\"a", "0,1 a"),
            ("\x1b[<35;0;3Ma", "a"),
            ("\x1b\x1b[A\x1bOB", "Esc Up Down"),
            ("\x1b[[B\x1bOQ\x1b[12~", "F(2) F(2) F(2)"),
            ("\x1bc\x1bтт", "Alt-Char('c') Alt-Char('т') т"),
            ("\x1b\x03", "Esc ^c"),
            ("\x1b[1;\x03", "^c"),
            ("\x1b[99;99zq", "q"),
            ("\x1b[200~e5\r\x1b[A\x1b[201~\r", "Paste(\"e5\\r\\u{1b}[A\") Enter"),
            ("\x1b\x1b[200~e5", "Esc Paste(\"e5\")"),
        ] {
            for split in 0..bytes.len() {
                let (first, second) = bytes.as_bytes().split_at(split);
                let mut decoder = Decoder::default();
                let events = [decoder.take(first), decoder.take(second), decoder.stop_waiting()];
                let words: Vec<_> = events.iter().flatten().map(word).collect();
                assert_eq!(words.join(" "), meant, "{bytes:?}");
            }
        }
    }

    #[test]
    fn a_huge_paste_is_cut_and_none_of_it_becomes_keys() {
        let bytes = [PASTE_START, &b"e5\r".repeat(100_000), PASTE_END, b"q"].concat();
        let events = Decoder::default().take(&bytes);
        assert!(matches!(&events[0], Event::Paste(text) if text.len() <= LONGEST_PASTE));
        assert_eq!(events[1..], [Event::Key(KeyCode::Char('q').into())]);
    }

    #[test]
    fn after_any_noise_the_next_key_is_read() {
        let alphabet = b"\x1b\x1b\x1b[[[O<?;;:0012359MmuR~AZ\r\xd1\x82\xff";
        let mut rng = Seed(1).rng(Stream::Lot);
        let mut decoder = Decoder::default();
        for _ in 0..50_000 {
            decoder.take(if rng.random() { b"\x1b[" } else { b"" });
            for _ in 0..rng.random_range(0..10) {
                decoder.take(&[*alphabet.choose(&mut rng).unwrap()]);
            }
            decoder.stop_waiting();
            assert_eq!(decoder.take(b"\r"), [Event::Key(KeyCode::Enter.into())]);
        }
    }
}
