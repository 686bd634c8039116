//! The heat map of a field, worked out behind the screen.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use seabattle::rules::{Chart, Seat};

use crate::ai::Chances;
use crate::pool::Waker;
use crate::review::chances;

pub enum Hint {
    Pending(Seat, Receiver<Chances>),
    Ready(Seat, Chances),
    /// The sampler found too few fleets.
    Unknown,
}

impl Hint {
    pub fn ask(target: Seat, chart: &Chart, waker: &Waker) -> Self {
        let ((sender, receiver), chart, waker) = (mpsc::channel(), chart.clone(), waker.clone());
        std::thread::spawn(move || {
            chances(&chart).map(|chances| sender.send(chances));
            drop(sender);
            waker.wake();
        });
        Self::Pending(target, receiver)
    }

    pub fn poll(&mut self) {
        if let Self::Pending(target, receiver) = self {
            match receiver.try_recv() {
                Ok(chances) => *self = Self::Ready(*target, chances),
                Err(TryRecvError::Disconnected) => *self = Self::Unknown,
                Err(TryRecvError::Empty) => {}
            }
        }
    }
}
