//! How long a fleet would last: for a player who is laying it, and beside a random one.

use serde::{Deserialize, Serialize};

use crate::ai::analysis::{Hunt, hunt_work, hunts_for, hunts_for_random_fleets};
use crate::ai::{Computer, FleetStyle, Level, Seed, Stream, deal, is_classic};
use crate::pool::{Jobs, Priority, Waker};
use crate::rules::{CellSet, Chart, Fleet, Role, Rules};

/// The hunts are shared out in so many jobs, so that a trial that nobody wants stops soon.
const JOBS: usize = 16;
/// The hunts of each job, for this fleet and as many for random ones.
const MOST_HUNTS_PER_JOB: usize = 40;
/// The admiral thinks some hundred times longer than the other levels.
const ADMIRAL_HUNTS_PER_JOB: usize = 3;
/// The work of one job under rules other than classic.
const WORK_PER_JOB: usize = 20_000_000;

/// The work of the hunts for one fleet.
const WORK: usize = 150_000_000;
/// With this many hunts, a figure is good to about a fifth of a shot.
const MOST_HUNTS: usize = 1000;
const FEWEST_HUNTS: usize = 40;

/// What a trial found. The means are over all its hunts.
#[derive(Clone, Debug, PartialEq)]
pub struct TrialResult {
    /// Who hunted.
    pub level: Level,
    pub this_fleet: FleetFigures,
    pub random_fleet: FleetFigures,
    /// The cells of the ships that tend to be sunk first and last.
    pub first_sunk: CellSet,
    pub last_sunk: CellSet,
}

/// How long a fleet lasts, and the main reason.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FleetFigures {
    pub shots: f64,
    /// The cells outside the long ships and their halos, all of which may hide a boat.
    pub open_water: f64,
}

/// The sums of some hunts.
#[derive(Default)]
struct Sums {
    hunts: usize,
    this_fleet: FleetFigures,
    random_fleet: FleetFigures,
    /// By ship: the shots until it sank.
    sunk_after: Vec<usize>,
}

/// A trial in progress, which stops when this is dropped.
pub struct FleetTrial {
    fleet: Fleet,
    level: Level,
    jobs: Jobs<Sums>,
    finished: Vec<Sums>,
}

impl FleetTrial {
    /// Lets `opponent` hunt a classic fleet, without what it has learnt. Under other rules only
    /// the lieutenant is quick enough. There is no trial if even that one is too slow, or if shots
    /// get no answers of their own.
    pub fn start(fleet: &Fleet, opponent: Level, waker: &Waker) -> Option<Self> {
        let rules = fleet.rules();
        let level = if is_classic(rules) { opponent } else { Level::Lieutenant };
        let hunts = match level {
            Level::Cadet | Level::Lieutenant | Level::Captain => {
                (WORK_PER_JOB / hunt_work(&Chart::new(rules))).min(MOST_HUNTS_PER_JOB)
            }
            _ => ADMIRAL_HUNTS_PER_JOB,
        };
        if hunts == 0 || rules.tells_only_counts() {
            return None;
        }
        let mut jobs = Jobs::new(Priority::Awaited, waker);
        for job in 0..JOBS {
            let fleet = fleet.clone();
            jobs.add(move || Sums::of_hunts(&fleet, level, Seed(3).game(job), hunts));
        }
        Some(Self { fleet: fleet.clone(), level, jobs, finished: Vec::new() })
    }

    /// The fleet on trial.
    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// Takes in the hunts that are done.
    pub fn poll(&mut self) {
        while let Some(sums) = self.jobs.try_next() {
            self.finished.push(sums);
        }
    }

    /// Waits for all the hunts.
    pub fn wait(mut self) -> Option<TrialResult> {
        while let Some(sums) = self.jobs.wait_next() {
            self.finished.push(sums);
        }
        self.result()
    }

    /// The result, once every hunt has been taken in.
    pub fn result(&self) -> Option<TrialResult> {
        if self.jobs.pending() > 0 {
            return None;
        }
        let hunts = self.finished.iter().map(|sums| sums.hunts).sum::<usize>().max(1) as f64;
        let mean = |of: fn(&Sums) -> FleetFigures| FleetFigures {
            shots: self.finished.iter().map(|sums| of(sums).shots).sum::<f64>() / hunts,
            open_water: self.finished.iter().map(|sums| of(sums).open_water).sum::<f64>() / hunts,
        };
        let ships = self.fleet.ships();
        let sunk_after =
            |&ship: &usize| self.finished.iter().map(|sums| sums.sunk_after[ship]).sum::<usize>();
        Some(TrialResult {
            level: self.level,
            this_fleet: mean(|sums| sums.this_fleet),
            random_fleet: mean(|sums| sums.random_fleet),
            first_sunk: ships[(0..ships.len()).min_by_key(sunk_after)?].cells,
            last_sunk: ships[(0..ships.len()).max_by_key(sunk_after)?].cells,
        })
    }
}

impl Sums {
    fn of_hunts(fleet: &Fleet, level: Level, seed: Seed, hunts: usize) -> Self {
        let rules = fleet.rules();
        let hunter = Computer::new(level, rules);
        let mut sums = Self { sunk_after: vec![0; fleet.ships().len()], ..Self::default() };
        for number in 0..hunts {
            let seed = seed.game(number);
            let Ok(random) = deal(rules, FleetStyle::Uniform, &mut seed.rng(Stream::Lot)) else {
                break;
            };
            let shots = hunter.hunt(seed, fleet);
            for (ship, sum) in fleet.ships().iter().zip(&mut sums.sunk_after) {
                *sum += shots.iter().rposition(|&at| ship.cells.contains(at)).unwrap_or(0);
            }
            sums.hunts += 1;
            sums.this_fleet.shots += shots.len() as f64;
            sums.this_fleet.open_water += open_water(rules, fleet) as f64;
            sums.random_fleet.shots += hunter.hunt(seed, &random).len() as f64;
            sums.random_fleet.open_water += open_water(rules, &random) as f64;
        }
        sums
    }
}

fn open_water(rules: &Rules, fleet: &Fleet) -> usize {
    let mut water = rules.field();
    for piece in &fleet.draft().pieces {
        if piece.role == Role::Ship && piece.cells.len() > 1 {
            water = water - piece.cells - rules.halo(piece);
        }
    }
    water.len()
}

/// The mean shots that it takes to sink a fleet, one shot at a time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hiding {
    pub this_fleet: f64,
    pub random_fleet: f64,
}

impl Hiding {
    /// Measures a fleet, unless its rules make that too slow.
    pub fn of(fleet: &Fleet) -> Option<Self> {
        let rules = fleet.rules();
        let count = (WORK / hunt_work(&Chart::new(rules))).min(MOST_HUNTS);
        if count < FEWEST_HUNTS {
            return None;
        }
        let rng = &mut Seed(2).rng(Stream::Analysis(0));
        let random_fleet = mean_shots(&hunts_for_random_fleets(rules, count, rng))?;
        let this_fleet = mean_shots(&hunts_for(fleet, count, rng))?;
        Some(Self { this_fleet, random_fleet })
    }
}

fn mean_shots(hunts: &[Hunt]) -> Option<f64> {
    let shots: usize = hunts.iter().map(Vec::len).sum();
    (!hunts.is_empty()).then(|| shots as f64 / hunts.len() as f64)
}
