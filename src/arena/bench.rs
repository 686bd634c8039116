//! The number of shots that a player needs to sink classic fleets.

use std::time::{Duration, Instant};

use seabattle::rules::{Cell, Chart, Fleet, Rules};

use super::protocol::BotFault;
use super::{BotOptions, Contestant, Entrant, in_blocks};
use crate::ai::{FleetStyle, ObservedGame, Seed, Stream, deal, stable_hash};

/// Where the fleets come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fleets {
    Style(FleetStyle),
    Of(Entrant),
}

pub struct Bench {
    pub shooter: Entrant,
    pub fleets: Fleets,
    pub games: usize,
    /// Further fleets that are shown to the shooter before each block.
    pub lessons: usize,
    pub seed: Seed,
    pub bot_options: BotOptions,
}

/// Who spoilt a game.
pub enum ForfeitedBy {
    Shooter(BotFault),
    Placer(BotFault),
}

struct BenchGame {
    shots: Vec<Cell>,
    time: Duration,
    slowest: Duration,
}

#[derive(Debug)]
pub struct Figures {
    /// The games that were played to the end.
    pub games: usize,
    pub mean_shots: f64,
    pub standard_error: f64,
    pub mean_time: Duration,
    pub slowest: Duration,
    /// A hash of every shot.
    pub signature: u64,
}

impl Bench {
    /// Plays every game and reports each by its number. There are no figures if all were spoilt.
    pub fn run<E: Send>(
        &self,
        report: impl Fn(usize, Option<&ForfeitedBy>) -> Result<(), E> + Sync,
    ) -> Result<Option<Figures>, E> {
        let rules = Rules::classic();
        let blocks = in_blocks(self.games, |numbers| {
            let mut shooter = Contestant::new(&self.shooter, &rules, &self.bot_options);
            let mut lay = self.placer(&rules);
            let earlier =
                (0..self.lessons).map(|lesson| self.seed.game(numbers.start).game(lesson));
            for fleet in earlier.filter_map(|seed| lay(seed).ok()) {
                if shooter.begin().is_ok() {
                    shooter.show(false, &ObservedGame::of_fleet(&fleet));
                }
            }
            let mut hunts = Vec::new();
            for number in numbers {
                let seed = self.seed.game(number);
                let fleet = lay(seed).map_err(ForfeitedBy::Placer);
                let hunt = fleet
                    .and_then(|it| hunt(&mut shooter, &it, seed).map_err(ForfeitedBy::Shooter));
                report(number, hunt.as_ref().err())?;
                hunts.extend(hunt);
            }
            Ok(hunts)
        })?;
        Ok(Figures::of(&blocks.into_iter().flatten().collect::<Vec<_>>()))
    }

    /// The placer is told nothing, so every shooter meets the same fleets.
    fn placer<'a>(&self, rules: &'a Rules) -> Box<dyn FnMut(Seed) -> Result<Fleet, BotFault> + 'a> {
        match &self.fleets {
            &Fleets::Style(style) => Box::new(move |seed| {
                let mut rng = seed.rng(Stream::Deal { seat: 1, number: 0 });
                deal(rules, style, &mut rng).map_err(|_| BotFault::NoRoom)
            }),
            Fleets::Of(entrant) => {
                let mut placer = Contestant::new(entrant, rules, &self.bot_options);
                Box::new(move |seed| placer.begin().and_then(|()| placer.place(seed, 1)))
            }
        }
    }
}

fn hunt(shooter: &mut Contestant, fleet: &Fleet, seed: Seed) -> Result<BenchGame, BotFault> {
    let mut hunt = BenchGame { shots: Vec::new(), time: Duration::ZERO, slowest: Duration::ZERO };
    let mut chart = Chart::new(fleet.rules());
    shooter.begin()?;
    while chart.ships_left() > 0 {
        let start = Instant::now();
        let at = shooter.aim(seed, &chart)?;
        let time = start.elapsed();
        (hunt.time, hunt.slowest) = (hunt.time + time, hunt.slowest.max(time));
        let shot = fleet.answer(at, &chart.shot());
        chart.check_open(at).and_then(|()| chart.note(&shot)).map_err(BotFault::Refused)?;
        shooter.tell(shot.outcome);
        hunt.shots.push(at);
    }
    shooter.show(true, &ObservedGame::of_fleet(fleet));
    Ok(hunt)
}

impl Figures {
    fn of(hunts: &[BenchGame]) -> Option<Self> {
        let slowest = hunts.iter().map(|hunt| hunt.slowest).max()?;
        let games = hunts.len() as f64;
        let lengths = || hunts.iter().map(|hunt| hunt.shots.len() as f64);
        let mean_shots = lengths().sum::<f64>() / games;
        let squares: f64 = lengths().map(|shots| (shots - mean_shots).powi(2)).sum();
        let shots = hunts.iter().flat_map(|hunt| &hunt.shots);
        let signature = stable_hash(shots.map(|at| (at.row() * 10 + at.col()) as u8));
        Some(Self {
            games: hunts.len(),
            mean_shots,
            standard_error: (squares / (games - 1.0).max(1.0) / games).sqrt(),
            mean_time: hunts
                .iter()
                .map(|hunt| hunt.time)
                .sum::<Duration>()
                .div_f64(lengths().sum()),
            slowest,
            signature,
        })
    }
}
