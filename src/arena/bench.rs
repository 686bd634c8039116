//! The number of shots that a player needs to sink fleets.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::protocol::BotFault;
use super::{BotOptions, Contestant, Entrant, in_blocks};
use crate::ai::{FleetStyle, ObservedGame, Seed, Stream, deal, stable_hash};
use crate::rules::{Cell, Chart, Fleet, Rules};

/// Where the fleets come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fleets {
    /// They are dealt at random in a style.
    Style(FleetStyle),
    /// They are laid by a player.
    Of(Entrant),
    /// Every game has this fleet, which a search found to be the hardest.
    Hardest(Fleet),
}

/// A benchmark: one player fires at a series of fleets, and nobody fires back.
pub struct Bench {
    pub shooter: Entrant,
    pub rules: Rules,
    pub fleets: Fleets,
    pub games: usize,
    /// How many further fleets the shooter is shown before each block, for it to learn from.
    pub lessons: usize,
    pub seed: Seed,
    pub bot_options: BotOptions,
}

/// Whose fault ended a game early.
pub enum ForfeitedBy {
    Shooter(BotFault),
    Placer(BotFault),
}

/// One game that was played to its end.
struct BenchGame {
    shots: Vec<Cell>,
    time: Duration,
    slowest: Duration,
}

/// The results of a benchmark.
#[derive(Debug)]
pub struct Figures {
    /// The games that were played to the end.
    pub games: usize,
    pub mean_shots: f64,
    /// The standard error of `mean_shots`.
    pub standard_error: f64,
    /// The mean time to aim one shot.
    pub mean_time: Duration,
    /// The longest time to aim one shot.
    pub slowest: Duration,
    /// A hash of every shot, which changes whenever play does.
    pub signature: u64,
}

impl Bench {
    /// Plays every game and reports each by its number. There are no figures if all were forfeited.
    /// An error from `report` ends the benchmark.
    pub fn run<E: Send>(
        &self,
        report: impl Fn(usize, Option<&ForfeitedBy>) -> Result<(), E> + Sync,
    ) -> Result<Option<Figures>, E> {
        let blocks = in_blocks(self.games, |numbers| self.run_block(numbers, &report))?;
        let games: Vec<_> = blocks.into_iter().flatten().collect();
        Ok(Figures::of(&games))
    }

    fn run_block<E>(
        &self,
        numbers: Range<usize>,
        report: impl Fn(usize, Option<&ForfeitedBy>) -> Result<(), E>,
    ) -> Result<Vec<BenchGame>, E> {
        let mut shooter = Contestant::new(&self.shooter, &self.rules, &self.bot_options);
        let mut lay = self.placer();
        for lesson in 0..self.lessons {
            if let Ok(fleet) = lay(self.seed.game(numbers.start).game(lesson))
                && shooter.begin().is_ok()
            {
                shooter.show(false, &ObservedGame::of_fleet(&fleet));
            }
        }
        let mut games = Vec::new();
        for number in numbers {
            let seed = self.seed.game(number);
            let result = match lay(seed) {
                Ok(fleet) => sink_fleet(&mut shooter, &fleet, seed).map_err(ForfeitedBy::Shooter),
                Err(fault) => Err(ForfeitedBy::Placer(fault)),
            };
            report(number, result.as_ref().err())?;
            if let Ok(game) = result {
                games.push(game);
            }
        }
        Ok(games)
    }

    /// The placer is told nothing, so every shooter meets the same fleets.
    fn placer(&self) -> Box<dyn FnMut(Seed) -> Result<Fleet, BotFault> + '_> {
        let rules = &self.rules;
        match &self.fleets {
            Fleets::Hardest(fleet) => Box::new(|_| Ok(fleet.clone())),
            &Fleets::Style(style) => Box::new(move |seed| {
                let mut rng = seed.rng(Stream::Deal { seat: 1, number: 0 });
                deal(rules, style, &mut rng).map_err(|_| BotFault::NoRoom)
            }),
            Fleets::Of(entrant) => {
                let mut placer = Contestant::new(entrant, rules, &self.bot_options);
                Box::new(move |seed| {
                    placer.begin()?;
                    placer.place(seed, 1)
                })
            }
        }
    }
}

fn sink_fleet(shooter: &mut Contestant, fleet: &Fleet, seed: Seed) -> Result<BenchGame, BotFault> {
    let mut game = BenchGame { shots: Vec::new(), time: Duration::ZERO, slowest: Duration::ZERO };
    let mut chart = Chart::new(fleet.rules());
    shooter.begin()?;
    while chart.ships_left() > 0 {
        let start = Instant::now();
        let at = shooter.aim(seed, &chart)?;
        let time = start.elapsed();
        game.time += time;
        game.slowest = game.slowest.max(time);
        let shot = fleet.answer(at, &chart.shot());
        chart.check_open(at).map_err(BotFault::Refused)?;
        chart.note(&shot).map_err(BotFault::Refused)?;
        shooter.tell(shot.outcome);
        game.shots.push(at);
    }
    shooter.show(true, &ObservedGame::of_fleet(fleet));
    Ok(game)
}

impl Figures {
    fn of(games: &[BenchGame]) -> Option<Self> {
        let slowest = games.iter().map(|game| game.slowest).max()?;
        let count = games.len() as f64;
        let lengths = || games.iter().map(|game| game.shots.len() as f64);
        let total_shots: f64 = lengths().sum();
        let mean_shots = total_shots / count;
        let squares: f64 = lengths().map(|shots| (shots - mean_shots).powi(2)).sum();
        let variance = squares / (count - 1.0).max(1.0);
        let total_time: Duration = games.iter().map(|game| game.time).sum();
        let shots = games.iter().flat_map(|game| &game.shots);
        Some(Self {
            games: games.len(),
            mean_shots,
            standard_error: (variance / count).sqrt(),
            mean_time: total_time.div_f64(total_shots),
            slowest,
            signature: stable_hash(shots.map(|at| (at.row() * 10 + at.col()) as u8)),
        })
    }
}
