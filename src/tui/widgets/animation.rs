//! The clock of a short animation.

use std::time::{Duration, Instant};

use crate::tui::context::Context;

/// How long each frame is shown.
const FRAME: Duration = Duration::from_millis(70);

/// Frames that follow each other from a moment on. Nothing waits for them, and once they are over
/// they ask for no more drawing.
#[derive(Clone, Copy, Default)]
pub struct Animation {
    began: Option<Instant>,
    frames: u32,
}

impl Animation {
    /// Starts now, unless the settings have turned animation off.
    pub fn start(frames: u32, context: &Context) -> Self {
        Self { began: context.settings.animation.is_on().then_some(context.now), frames }
    }

    /// The frame to show, counted from 0, until the last is over.
    pub fn frame(self, now: Instant) -> Option<usize> {
        let frame = now.saturating_duration_since(self.began?).as_millis() / FRAME.as_millis();
        (frame < self.frames.into()).then_some(frame as usize)
    }

    /// When the picture next changes.
    pub fn deadline(self, now: Instant) -> Option<Instant> {
        Some(self.began? + FRAME * (self.frame(now)? as u32 + 1))
    }
}
