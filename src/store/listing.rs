//! The list of saved games, which fills in while a screen stays alive, and their order.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::document::Document;
use super::games::{Batch, file_name};
use super::{Listed, Storage, StoreError, Wanted};
use crate::pool::{Jobs, Priority, Waker};
use crate::review::Summary;

/// A wait as short as this is not felt, and saves showing a list that is still empty.
pub const A_MOMENT: Duration = Duration::from_millis(40);

/// A search through fewer files than this is quick to do again.
const QUICK_SEARCH: usize = 100;

enum News {
    /// How many files were read, and those of them that are wanted.
    Read(usize, Batch),
    Ended(Result<(), StoreError>),
}

/// Games that are being read on the pool. Dropping it stops the reading.
pub struct Listing {
    /// Those found so far, the newest first.
    pub games: Vec<Listed>,
    /// Why the folder could not be read.
    pub error: Option<StoreError>,
    /// None once all that is wanted has come.
    news: Option<Receiver<News>>,
    read: usize,
    total: usize,
    _job: Jobs<()>,
}

impl Listing {
    /// Begins to read, and waits for [a moment](A_MOMENT). `waker` is woken as more games come.
    pub fn start(storage: &Storage, wanted: Wanted, waker: &Waker) -> Self {
        let (sender, news) = mpsc::channel();
        let mut job = Jobs::new(Priority::Awaited, waker);
        let storage = storage.clone();
        let waker = waker.clone();
        job.add(move || {
            let mut read_so_far = 0;
            let result = storage.read_games(wanted, |mut batch| {
                let read = batch.games.len();
                read_so_far += read;
                if wanted == Wanted::LatestUnfinished {
                    batch.games.retain(Listed::is_unfinished);
                    batch.games.truncate(1);
                }
                let is_enough = wanted == Wanted::LatestUnfinished && !batch.games.is_empty();
                let is_dropped = sender.send(News::Read(read, batch)).is_err();
                // Only a long search waits for the cache to be written, since the program may end soon.
                if is_enough && read_so_far < QUICK_SEARCH {
                    let _ = sender.send(News::Ended(Ok(())));
                }
                waker.wake();
                if is_enough || is_dropped {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            let _ = sender.send(News::Ended(result));
        });
        let mut listing =
            Self { games: Vec::new(), error: None, news: Some(news), read: 0, total: 0, _job: job };
        listing.wait(A_MOMENT);
        listing
    }

    /// Takes in what has come, and tells whether anything has.
    pub fn poll(&mut self) -> bool {
        self.wait(Duration::ZERO)
    }

    /// The same, but it waits up to this long for the rest.
    pub fn wait(&mut self, time: Duration) -> bool {
        let deadline = Instant::now() + time;
        let mut has_changed = false;
        while let Some(news) = &self.news {
            match news.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(News::Read(read, batch)) => {
                    self.games.extend(batch.games);
                    self.read += read;
                    self.total = batch.total;
                }
                Ok(News::Ended(result)) => {
                    self.error = result.err();
                    self.news = None;
                }
                Err(RecvTimeoutError::Disconnected) => self.news = None,
                Err(RecvTimeoutError::Timeout) => break,
            }
            has_changed = true;
        }
        if has_changed {
            self.games.sort_by_key(|game| Reverse(game.date()));
        }
        has_changed
    }

    /// The games so far that could be read.
    pub fn oldest_first(&self) -> Vec<&Summary> {
        self.games.iter().rev().filter_map(|game| game.summary.as_ref().ok()).collect()
    }

    /// While it is still reading, the share of the files that is done.
    pub fn progress(&self) -> Option<f64> {
        self.news.as_ref().map(|_| self.read as f64 / self.total.max(1) as f64)
    }
}

/// Games from before so many others go by their file times.
const MOST_REMEMBERED: usize = 200;

/// The order in which games were played, as `recent.json` has it. File times can't be trusted for
/// that, since a clock may be set back and a backup may be restored.
#[derive(Default, Serialize, Deserialize)]
pub struct Recent {
    /// The file names of records and journals, the last played first.
    played: Vec<String>,
}

impl Document for Recent {
    const FILE: &'static str = "recent.json";
}

impl Recent {
    /// How many games were played after this one, as far as that is remembered.
    pub fn games_since(&self, path: &Path) -> usize {
        let name = path.file_name().unwrap_or_default();
        self.played.iter().position(|played| name == played.as_str()).unwrap_or(MOST_REMEMBERED)
    }
}

impl Storage {
    /// Notes that a game is the last one played. If that fails, its own save fails too and says so.
    pub fn note_played(&self, path: &Path) {
        if self.peek::<Recent>().games_since(path) == 0 {
            return;
        }
        let name = file_name(path);
        let _ = self.change(|recent: &mut Recent| {
            recent.played.retain(|played| *played != name);
            recent.played.insert(0, name);
            recent.played.truncate(MOST_REMEMBERED);
        });
        // So small a loss is not worth a warning on leaving.
        self.set_unsaved_change(&Recent::path(self), None);
    }
}
