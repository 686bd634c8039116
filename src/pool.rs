//! The few threads that all slow work shares: the computer's moves, hints and reviews.
//!
//! Work is handed in through a [`Jobs`]. Dropping that cancels whatever has not begun, so work
//! that nobody wants any more never piles up.

use std::any::Any;
use std::collections::VecDeque;
use std::marker::PhantomData;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// An exact count of an open field takes some 50 MB, and each thread may be on one. A fourth would
/// take a review to the edge of its 200 MB.
const MOST_THREADS: usize = 3;
/// One thread may be waiting for an outside bot, and the other work must go on meanwhile.
const FEWEST_THREADS: usize = 2;

/// Tells a front end's loop that there is something new to look at. The default tells nobody.
#[derive(Clone, Default)]
pub struct Waker(Option<Arc<dyn Fn() + Send + Sync>>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(wake)))
    }

    pub fn wake(&self) {
        if let Some(wake) = &self.0 {
            wake();
        }
    }
}

/// Which work goes first when all threads are taken.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// A player is waiting for it.
    Awaited,
    Background,
}

struct QueuedJob {
    owner: u64,
    priority: Priority,
    run: Box<dyn FnOnce() + Send>,
}

struct Pool {
    /// Sorted by priority, and then by age.
    queue: VecDeque<QueuedJob>,
    threads: usize,
    idle: usize,
}

static POOL: Mutex<Pool> = Mutex::new(Pool { queue: VecDeque::new(), threads: 0, idle: 0 });
static WORK_ADDED: Condvar = Condvar::new();

/// Locks a mutex whose content stays sound even if another thread has panicked while holding it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get())
}

/// Threads start only when there is work for them, so a game between people has none.
fn enqueue(job: QueuedJob) {
    let mut pool = lock(&POOL);
    let place = pool.queue.partition_point(|earlier| earlier.priority <= job.priority);
    pool.queue.insert(place, job);
    if pool.queue.len() > pool.idle && pool.threads < cores().clamp(FEWEST_THREADS, MOST_THREADS) {
        pool.threads += usize::from(thread::Builder::new().spawn(work).is_ok());
    }
    if pool.threads > 0 {
        return WORK_ADDED.notify_one();
    }
    // The system has no thread to give, so the caller does the work.
    if let Some(job) = pool.queue.pop_front() {
        drop(pool);
        (job.run)();
    }
}

/// Drops an owner's jobs that have not begun, and tells how many.
fn cancel(owner: u64) -> usize {
    let mut pool = lock(&POOL);
    let cancelled: VecDeque<_>;
    (cancelled, pool.queue) = pool.queue.drain(..).partition(|job| job.owner == owner);
    // A job may own things that are slow to drop, so the lock goes first.
    drop(pool);
    cancelled.len()
}

fn work() {
    let mut pool = lock(&POOL);
    loop {
        if let Some(job) = pool.queue.pop_front() {
            drop(pool);
            (job.run)();
            pool = lock(&POOL);
        } else {
            pool.idle += 1;
            pool = WORK_ADDED.wait(pool).unwrap_or_else(PoisonError::into_inner);
            pool.idle -= 1;
        }
    }
}

/// A channel is much code to compile, so one kind carries the results of every type.
type AnyResult = thread::Result<Box<dyn Any + Send>>;

/// One caller's work on the pool. Results come in the order in which they are finished.
pub struct Jobs<T> {
    id: u64,
    priority: Priority,
    waker: Waker,
    sender: Sender<AnyResult>,
    results: Receiver<AnyResult>,
    result_type: PhantomData<T>,
    pending: usize,
}

impl<T: Send + 'static> Jobs<T> {
    /// `waker` is woken after each result.
    pub fn new(priority: Priority, waker: &Waker) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let (sender, results) = mpsc::channel();
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        Self {
            id,
            priority,
            waker: waker.clone(),
            sender,
            results,
            result_type: PhantomData,
            pending: 0,
        }
    }

    pub fn add(&mut self, job: impl FnOnce() -> T + Send + 'static) {
        let sender = self.sender.clone();
        let waker = self.waker.clone();
        let run = move || {
            // A panic is passed to the caller, who would otherwise wait for ever.
            let result = panic::catch_unwind(AssertUnwindSafe(job));
            if sender.send(result.map(|value| Box::new(value) as _)).is_ok() {
                waker.wake();
            }
        };
        self.pending += 1;
        enqueue(QueuedJob { owner: self.id, priority: self.priority, run: Box::new(run) });
    }

    /// How many results have yet to be taken.
    pub fn pending(&self) -> usize {
        self.pending
    }

    /// Drops the jobs that have not begun. Those that have will still give their results.
    pub fn cancel_waiting(&mut self) {
        self.pending -= cancel(self.id);
    }

    /// The next result, if one is ready.
    pub fn try_next(&mut self) -> Option<T> {
        let result = self.results.try_recv().ok()?;
        self.take(result)
    }

    /// Waits for the next result, unless none is pending.
    pub fn wait_next(&mut self) -> Option<T> {
        if self.pending == 0 {
            return None;
        }
        let result = self.results.recv().ok()?;
        self.take(result)
    }

    fn take(&mut self, result: AnyResult) -> Option<T> {
        self.pending -= 1;
        let value = result.unwrap_or_else(|panic| panic::resume_unwind(panic));
        value.downcast().ok().map(|value| *value)
    }
}

impl<T> Drop for Jobs<T> {
    fn drop(&mut self) {
        cancel(self.id);
    }
}

/// Gives `work` each number below `count`, on threads of its own, and returns the results in order.
/// It is for long runs that nobody plays in, which take every core or `SEABATTLE_THREADS`.
pub fn on_all_cores<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let results = Mutex::new(Vec::new());
    share_out(count, &|number| {
        let result = work(number);
        let mut results = lock(&results);
        let length = results.len().max(number + 1);
        results.resize_with(length, || None);
        results[number] = Some(result);
    });
    std::mem::take(&mut *lock(&results)).into_iter().flatten().collect()
}

/// This part is not generic, so the code that starts threads is compiled once.
fn share_out(count: usize, work: &(dyn Fn(usize) + Sync)) {
    let next = AtomicUsize::new(0);
    let take_turns = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers.take_while(|&number| number < count).for_each(work);
    };
    let wanted = std::env::var("SEABATTLE_THREADS").ok().and_then(|threads| threads.parse().ok());
    thread::scope(|scope| {
        for _ in 1..wanted.unwrap_or_else(cores).min(count) {
            // Where the system has no thread to give, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, take_turns);
        }
        take_turns();
    });
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn any_amount_of_work_keeps_to_a_few_threads() {
        let mut jobs = Jobs::new(Priority::Background, &Waker::default());
        for _ in 0..200 {
            jobs.add(|| thread::current().id());
        }
        let threads: Vec<_> = std::iter::from_fn(|| jobs.wait_next()).collect();
        assert_eq!(threads.len(), 200);
        assert!(threads.into_iter().collect::<HashSet<_>>().len() <= MOST_THREADS);
    }

    #[test]
    fn work_that_has_not_begun_is_dropped_when_cancelled() {
        let (gate, begun) = (Arc::new(Mutex::new(())), Arc::new(AtomicUsize::new(0)));
        let closed = lock(&gate);
        let mut jobs = Jobs::new(Priority::Background, &Waker::default());
        for _ in 0..50 {
            let (gate, begun) = (gate.clone(), begun.clone());
            jobs.add(move || {
                begun.fetch_add(1, Ordering::Relaxed);
                drop(lock(&gate));
            });
        }
        jobs.cancel_waiting();
        drop(closed);
        while jobs.wait_next().is_some() {}
        assert!(begun.load(Ordering::Relaxed) <= MOST_THREADS);
    }
}
