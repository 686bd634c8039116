//! A daily challenge in progress: the first try, which is saved at every shot, or practice.

use jiff::civil::Date;

use super::SessionOptions;
use crate::pool::{Jobs, Priority};
use crate::rules::{Cell, Refusal, Shot};
use crate::store::{DailyLog, FirstTry, StoreError};
use crate::training::{DailyHunt, DailyResult, Moment, Streaks};

/// One try at one day's fleet.
pub struct Daily {
    hunt: DailyHunt,
    /// Whether it is the first try, which counts.
    counts: bool,
    /// When it was opened. A try that goes past midnight still belongs to this day.
    now: Moment,
    log: DailyLog,
    scoring: Jobs<DailyResult>,
    result: Option<DailyResult>,
    errors: Vec<StoreError>,
    options: SessionOptions,
}

impl Daily {
    /// Opens a day, or else today, and goes on with its first try if one was begun. Otherwise only
    /// today's can count. A day that has not begun here can't be opened.
    pub fn open(now: Moment, date: Option<Date>, options: SessionOptions) -> Option<Self> {
        let date = Some(date.unwrap_or(now.date())).filter(|&date| date <= now.date())?;
        let (log, errors) = match options.storage.load::<DailyLog>() {
            Ok(log) => (log, Vec::new()),
            Err(error) => (DailyLog::default(), vec![error]),
        };
        let shots = log.days.get(&date).map(FirstTry::shots);
        let mut daily = Self {
            counts: shots.is_some() || date == now.date(),
            hunt: DailyHunt::after(date, &shots.unwrap_or_default()),
            scoring: Jobs::new(Priority::Awaited, &options.waker),
            result: None,
            now,
            log,
            errors,
            options,
        };
        daily.score_if_over();
        Some(daily)
    }

    /// Starts a finished day again, as practice.
    pub fn practise(&mut self) {
        if self.hunt.is_over() {
            self.hunt = DailyHunt::after(self.hunt.date(), &[]);
            self.counts = false;
            self.scoring = Jobs::new(Priority::Awaited, &self.options.waker);
            self.result = None;
        }
    }

    pub fn hunt(&self) -> &DailyHunt {
        &self.hunt
    }

    pub fn counts(&self) -> bool {
        self.counts
    }

    pub fn log(&self) -> &DailyLog {
        &self.log
    }

    pub fn streaks(&self) -> Streaks {
        self.log.streaks(self.now)
    }

    /// Fires, and saves the shot before its answer can be seen.
    pub fn fire(&mut self, at: Cell) -> Result<Shot, Refusal> {
        let shot = self.hunt.fire(at)?;
        if self.counts {
            self.save();
        }
        self.score_if_over();
        Ok(shot)
    }

    /// The shots that another copy of the program has stored come first, so that a second window
    /// is no second try.
    fn save(&mut self) {
        let date = self.hunt.date();
        let merge = |log: &mut DailyLog| {
            let first_try = log.days.entry(date).or_insert(FirstTry::new(self.now));
            let mut shots = first_try.shots();
            shots.extend(self.hunt.shots().iter().map(|shot| shot.at));
            let hunt = DailyHunt::after(date, &shots);
            first_try.set_shots(hunt.shots().iter().map(|shot| shot.at));
            first_try.finished = hunt.is_over();
            (hunt, log.clone())
        };
        match self.options.storage.change(merge) {
            Ok(merged) => (self.hunt, self.log) = merged,
            Err(error) => self.errors.push(error),
        }
    }

    fn score_if_over(&mut self) {
        if self.hunt.is_over() {
            let hunt = self.hunt.clone();
            self.scoring.add(move || hunt.result());
        }
    }

    /// Takes in the result if it is ready, and tells whether it has just come.
    pub fn poll(&mut self) -> bool {
        let Some(result) = self.scoring.try_next() else { return false };
        self.result = Some(result);
        true
    }

    /// Waits for the result of a finished hunt.
    pub fn wait(&mut self) {
        if let Some(result) = self.scoring.wait_next() {
            self.result = Some(result);
        }
    }

    /// The par and the costs, once the hunt is over and they are worked out.
    pub fn result(&self) -> Option<&DailyResult> {
        self.result.as_ref()
    }

    /// What went wrong with the file since this was last asked.
    pub fn take_errors(&mut self) -> Vec<StoreError> {
        std::mem::take(&mut self.errors)
    }
}
