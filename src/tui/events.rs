//! Keys, signals and finished work, through one channel, so that waiting costs nothing.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use super::Exit;
use super::action::Gesture;
use super::input::{self, UserInput};
use crate::platform::{self, SuspendScope, SystemEvent};
use crate::pool::Waker;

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

    /// Starts the threads that read the terminal and the signals.
    pub fn listen(&self) -> io::Result<()> {
        let sender = self.sender.clone();
        platform::watch_system(move |event| {
            let _ = sender.send(match event {
                SystemEvent::Suspend => LoopEvent::Suspend(SuspendScope::Process),
                SystemEvent::Resized => LoopEvent::Resized,
                SystemEvent::Continued => LoopEvent::Continued,
                SystemEvent::Ended(signal) => LoopEvent::Ended(Exit::Signal(signal)),
            });
        })?;
        input::start_reading(self.sender.clone());
        Ok(())
    }

    /// Waits for an event, and gives [`LoopEvent::Wake`] if the deadline comes first.
    pub fn next(&self, deadline: Option<Instant>) -> LoopEvent {
        let event = match deadline.map(|time| time.saturating_duration_since(Instant::now())) {
            Some(time) => self.receiver.recv_timeout(time).ok(),
            // This can't fail, since the channel's own sender keeps it open.
            None => self.receiver.recv().ok(),
        };
        event.unwrap_or(LoopEvent::Wake)
    }

    /// An event that has arrived already.
    pub fn ready(&self) -> Option<LoopEvent> {
        self.receiver.try_recv().ok()
    }
}
