//! Ending a thread that sleeps between its tries.

use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use crate::pool::lock;

/// The thread's end of a [`StopOnDrop`].
#[derive(Clone, Default)]
pub struct StopSignal(Arc<(Mutex<bool>, Condvar)>);

impl StopSignal {
    pub fn is_stopped(&self) -> bool {
        *lock(&self.0.0)
    }

    /// Sleeps, and tells whether the thread is still wanted.
    pub fn sleep(&self, time: Duration) -> bool {
        let (is_stopped, changed) = &*self.0;
        let waited = changed.wait_timeout_while(lock(is_stopped), time, |is_stopped| !*is_stopped);
        !*waited.unwrap_or_else(PoisonError::into_inner).0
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
        let (is_stopped, changed) = &*self.0.0;
        *lock(is_stopped) = true;
        changed.notify_all();
    }
}
