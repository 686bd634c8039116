//! What helps a player to aim: the odds on request, and their own guesses in pencil.

use serde::{Deserialize, Serialize};

use crate::ai::Chances;
use crate::pool::{Jobs, Priority, Waker};
use crate::review::chances;
use crate::review::notes::Note;
use crate::rules::{Cell, Chart, Seat};

pub const PENCIL: Note<Pencil> = Note::new("pencil");

/// How the hint that was asked for stands.
#[derive(Clone, Copy)]
pub enum Hint<'a> {
    Pending,
    Ready(&'a Chances),
    /// Too few of the fleets that were sampled fit the field.
    Unknown,
}

/// Works out one hint at a time, however fast they are asked for, since each can take 70 MB.
pub struct Hints {
    jobs: Jobs<(Chart, Option<Chances>)>,
    wanted: Option<Chart>,
    /// It is kept, so that hiding a hint and asking again costs nothing.
    latest: Option<(Chart, Option<Chances>)>,
    has_warned: bool,
}

impl Hints {
    pub fn new(waker: &Waker) -> Self {
        Self {
            jobs: Jobs::new(Priority::Awaited, waker),
            wanted: None,
            latest: None,
            has_warned: false,
        }
    }

    /// Whether a hint must be asked for again, since the first request only says what it costs.
    pub fn warns_first(&mut self, costs_rank: bool) -> bool {
        costs_rank && !std::mem::replace(&mut self.has_warned, true)
    }

    /// Asks for the odds of this chart, in place of any others.
    pub fn ask(&mut self, chart: &Chart) {
        self.cancel();
        self.wanted = Some(chart.clone());
        self.poll();
    }

    pub fn cancel(&mut self) {
        self.wanted = None;
        self.jobs.cancel_waiting();
    }

    /// Takes in a finished count, and starts the one that is wanted.
    pub fn poll(&mut self) {
        if let Some(counted) = self.jobs.try_next() {
            self.latest = Some(counted);
        }
        if matches!(self.current(), Some(Hint::Pending))
            && self.jobs.pending() == 0
            && let Some(chart) = self.wanted.clone()
        {
            self.jobs.add(move || {
                let chances = chances(&chart);
                (chart, chances)
            });
        }
    }

    /// The hint that was asked for, if one was.
    pub fn current(&self) -> Option<Hint<'_>> {
        let wanted = self.wanted.as_ref()?;
        Some(match &self.latest {
            Some((chart, Some(chances))) if chart == wanted => Hint::Ready(chances),
            Some((chart, None)) if chart == wanted => Hint::Unknown,
            _ => Hint::Pending,
        })
    }
}

/// What a player thinks is in a cell.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Guess {
    Ship,
    Water,
}

#[derive(Serialize, Deserialize)]
struct PencilMark {
    by: Seat,
    target: Seat,
    at: String,
    guess: Guess,
}

/// Every player's guesses.
#[derive(Default, Serialize, Deserialize)]
pub struct Pencil(Vec<PencilMark>);

impl Pencil {
    /// Changes a cell from nothing to a ship, from a ship to water, or from water to nothing.
    pub(super) fn cycle(&mut self, by: Seat, target: Seat, at: Cell) {
        let at = at.to_string();
        match self.0.iter().position(|mark| (mark.by, mark.target, &mark.at) == (by, target, &at)) {
            None => self.0.push(PencilMark { by, target, at, guess: Guess::Ship }),
            Some(index) if self.0[index].guess == Guess::Ship => self.0[index].guess = Guess::Water,
            Some(index) => {
                self.0.remove(index);
            }
        }
    }

    /// One player's guesses about one field.
    pub fn guesses(&self, by: Seat, target: Seat) -> impl Iterator<Item = (Cell, Guess)> {
        let marks = self.0.iter().filter(move |mark| (mark.by, mark.target) == (by, target));
        marks.filter_map(|mark| Some((mark.at.parse().ok()?, mark.guess)))
    }
}
