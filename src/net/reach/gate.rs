//! The host's door: who may come in, and the connections that are trying.

use std::collections::VecDeque;
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use super::{Mailbox, Report};
use crate::net::wire::{Door, Ticket, receive};
use crate::net::{Code, NetError};
use crate::pool::lock;

/// After so many wrong guesses a code lets nobody in, which leaves a guesser one chance in a thousand.
const WRONG_GUESSES_ALLOWED: usize = 10;
/// Past this many handshakes at once the oldest is cut, so silent callers can't keep a guest out.
const MOST_HANDSHAKES: usize = 32;

struct GateState {
    code: Code,
    has_free_seat: bool,
    wrong_guesses: usize,
    tickets: Vec<Ticket>,
    /// Oldest first.
    handshakes: VecDeque<Arc<TcpStream>>,
}

/// Shared by the host and every thread that takes connections for it.
#[derive(Clone)]
pub struct Gate {
    pub(super) mailbox: Mailbox,
    state: Arc<Mutex<GateState>>,
}

impl Gate {
    pub fn new(code: &Code, wrong_guesses: usize, mailbox: &Mailbox) -> Self {
        let state = GateState {
            code: code.clone(),
            has_free_seat: false,
            wrong_guesses,
            tickets: Vec::new(),
            handshakes: VecDeque::new(),
        };
        Self { mailbox: mailbox.clone(), state: Arc::new(Mutex::new(state)) }
    }

    /// Sets whether the code lets anyone in, and which tickets do.
    pub fn admit(&self, has_free_seat: bool, tickets: Vec<Ticket>) {
        let mut state = lock(&self.state);
        state.has_free_seat = has_free_seat;
        state.tickets = tickets;
    }

    /// Lets in only this code from now on, with no wrong guess counted against it.
    pub fn change_code(&self, code: &Code) {
        let mut state = lock(&self.state);
        state.code = code.clone();
        state.wrong_guesses = 0;
        // These began with the old code, and must not get in by it.
        for handshake in state.handshakes.drain(..) {
            let _ = handshake.shutdown(Shutdown::Both);
        }
    }

    pub fn wrong_guesses(&self) -> usize {
        lock(&self.state).wrong_guesses
    }

    pub fn is_closed(&self) -> bool {
        self.wrong_guesses() >= WRONG_GUESSES_ALLOWED
    }

    /// Goes through the handshake with a caller, on a thread of its own.
    pub(super) fn answer(&self, stream: TcpStream) {
        let Ok(handle) = stream.try_clone().map(Arc::new) else { return };
        let mut state = lock(&self.state);
        state.handshakes.push_back(handle.clone());
        if state.handshakes.len() > MOST_HANDSHAKES
            && let Some(oldest) = state.handshakes.pop_front()
        {
            let _ = oldest.shutdown(Shutdown::Both);
        }
        drop(state);
        let gate = self.clone();
        // If the system has no thread to give, the caller is dropped and tries again.
        let _ = thread::Builder::new().spawn(move || {
            let result = receive(stream, &gate);
            lock(&gate.state).handshakes.retain(|other| !Arc::ptr_eq(other, &handle));
            match result {
                Ok(channel) => gate.mailbox.post(Report::Connected(channel.into(), None)),
                Err(NetError::WrongCode) => gate.mailbox.post(Report::WrongGuess),
                Err(_) => {}
            }
        });
    }
}

impl Door for Gate {
    fn code(&self) -> Code {
        lock(&self.state).code.clone()
    }

    fn tickets(&self) -> Vec<Ticket> {
        lock(&self.state).tickets.clone()
    }

    fn check_open(&self) -> Result<(), NetError> {
        if self.is_closed() {
            return Err(NetError::LobbyClosed);
        }
        if lock(&self.state).has_free_seat { Ok(()) } else { Err(NetError::Full) }
    }

    fn judge_guess(&self, is_right: &mut dyn FnMut() -> bool) -> Result<(), NetError> {
        let mut state = lock(&self.state);
        if state.wrong_guesses >= WRONG_GUESSES_ALLOWED {
            return Err(NetError::LobbyClosed);
        }
        if is_right() {
            return Ok(());
        }
        state.wrong_guesses += 1;
        Err(NetError::WrongCode)
    }
}
