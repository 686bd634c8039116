//! Ending a thread that sleeps or waits on a socket.

use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use crate::pool::lock;

#[derive(Default)]
struct StopState {
    is_stopped: bool,
    watched: Option<TcpStream>,
}

/// The thread's end of a [`StopOnDrop`].
#[derive(Clone, Default)]
pub struct StopSignal(Arc<(Mutex<StopState>, Condvar)>);

impl StopSignal {
    pub fn is_stopped(&self) -> bool {
        lock(&self.0.0).is_stopped
    }

    /// Sleeps, and tells whether the thread is still wanted.
    pub fn sleep(&self, time: Duration) -> bool {
        let (state, changed) = &*self.0;
        let waited = changed.wait_timeout_while(lock(state), time, |state| !state.is_stopped);
        !waited.unwrap_or_else(PoisonError::into_inner).0.is_stopped
    }

    /// Runs `wait` on a connection that stopping would cut meanwhile.
    pub fn watching<T>(&self, stream: &TcpStream, wait: impl FnOnce() -> T) -> T {
        let mut state = lock(&self.0.0);
        state.watched = stream.try_clone().ok();
        if state.is_stopped {
            let _ = stream.shutdown(Shutdown::Both);
        }
        drop(state);
        let result = wait();
        lock(&self.0.0).watched = None;
        result
    }
}

/// Stops a thread when it is dropped.
#[derive(Default)]
pub struct StopOnDrop(StopSignal);

impl StopOnDrop {
    pub fn signal(&self) -> StopSignal {
        self.0.clone()
    }
}

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        let (state, changed) = &*self.0.0;
        let mut state = lock(state);
        state.is_stopped = true;
        if let Some(stream) = state.watched.take() {
            let _ = stream.shutdown(Shutdown::Both);
        }
        changed.notify_all();
    }
}
