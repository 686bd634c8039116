//! Telling a key that is meant from one that was only pressed twice, or held.

use std::time::{Duration, Instant};

use crate::tui::action::Action;
use crate::tui::screens::battle::REPEAT_WITHIN;

/// Nobody has read a shot that has been on the screen for less than this.
const READING_TIME: Duration = Duration::from_millis(200);

/// Knows when the keys that must not repeat were last pressed.
#[derive(Default)]
pub struct RepeatGuard {
    last_answer: Option<(Action, Instant)>,
    last_erased: Option<Instant>,
    asked: Option<Instant>,
}

impl RepeatGuard {
    /// Notes that the screen has just changed what it asks.
    pub fn note_question(&mut self, now: Instant) {
        self.asked = Some(now);
    }

    /// Notes a press of an answer's key, and tells whether it repeats the last. Every press counts,
    /// so a key that is held never gets through.
    pub fn repeats_answer(&mut self, key: Action, now: Instant) -> bool {
        let last = self.last_answer.replace((key, now));
        last.is_some_and(|(last_key, time)| last_key == key && now < time + REPEAT_WITHIN)
    }

    /// Whether the question is too new to have been read.
    pub fn is_unread(&self, now: Instant) -> bool {
        self.asked.is_some_and(|asked| now < asked + READING_TIME)
    }

    /// Notes that Backspace has erased a character.
    pub fn note_erasing(&mut self, now: Instant) {
        self.last_erased = Some(now);
    }

    /// Whether Backspace has only run on from erasing, and so is not meant to undo.
    pub fn is_still_erasing(&mut self, now: Instant) -> bool {
        self.last_erased =
            self.last_erased.filter(|&time| now < time + REPEAT_WITHIN).and(Some(now));
        self.last_erased.is_some()
    }
}
