//! The number of shots that a player needs to sink fleets.

use std::fmt;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::protocol::BotFault;
use super::{BotOptions, Contestant, Entrant, in_blocks};
use crate::ai::{Fitted, FleetStyle, ObservedGame, Seed, Stream, deal, stable_hash};
use crate::rules::{Cell, Chart, Fleet, Rules, Seat};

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

/// Who fires.
#[derive(Clone, Debug)]
pub enum Shooter {
    Player(Entrant),
    /// The best response to the fleets of its lessons.
    Fitted,
}

impl fmt::Display for Shooter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Player(entrant) => entrant.fmt(f),
            Self::Fitted => f.write_str("fitted"),
        }
    }
}

/// A benchmark: one player fires at a series of fleets, and nobody fires back.
pub struct Bench {
    pub shooter: Shooter,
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
        let blocks = match &self.shooter {
            Shooter::Player(entrant) => in_blocks(self.games, |numbers| {
                let mut shooter = self.taught(entrant, numbers.start);
                self.run_block(numbers, &report, |fleet, seed| play(&mut shooter, fleet, seed))
            }),
            Shooter::Fitted => {
                let fitted = Fitted::study(&self.rules, &self.sample());
                in_blocks(self.games, |numbers| {
                    self.run_block(numbers, &report, |fleet, seed| {
                        sink_fleet(fleet, |chart| fitted.aim(seed, chart).ok_or(BotFault::Died))
                    })
                })
            }
        }?;
        let games: Vec<_> = blocks.into_iter().flatten().collect();
        Ok(Figures::of(&games))
    }

    /// The fleets for `fitted` to study. They come from other seeds than those it is measured on.
    fn sample(&self) -> Vec<Fleet> {
        let blocks = in_blocks(self.lessons, |numbers| {
            let mut lay = self.placer();
            let fleets = numbers.filter_map(|lesson| lay(Seed(!self.seed.0).game(lesson)).ok());
            Ok::<Vec<_>, ()>(fleets.collect())
        });
        blocks.unwrap_or_default().concat()
    }

    /// A player who has had the lessons for the block that begins with game `first`.
    fn taught(&self, entrant: &Entrant, first: usize) -> Contestant {
        let mut shooter = Contestant::new(entrant, &self.rules, &self.bot_options);
        let mut lay = self.placer();
        for lesson in 0..self.lessons {
            if let Ok(fleet) = lay(self.seed.game(first).game(lesson))
                && shooter.begin().is_ok()
            {
                shooter.show(false, &ObservedGame::of_fleet(&fleet));
            }
        }
        shooter
    }

    fn run_block<E>(
        &self,
        numbers: Range<usize>,
        report: impl Fn(usize, Option<&ForfeitedBy>) -> Result<(), E>,
        mut sink: impl FnMut(&Fleet, Seed) -> Result<BenchGame, BotFault>,
    ) -> Result<Vec<BenchGame>, E> {
        let mut lay = self.placer();
        let mut games = Vec::new();
        for number in numbers {
            let seed = self.seed.game(number);
            let result = match lay(seed) {
                Ok(fleet) => sink(&fleet, seed).map_err(ForfeitedBy::Shooter),
                Err(fault) => Err(ForfeitedBy::Placer(fault)),
            };
            report(number, result.as_ref().err())?;
            games.extend(result.ok());
        }
        Ok(games)
    }

    /// The placer is told nothing, so every shooter meets the same fleets.
    fn placer(&self) -> Box<dyn FnMut(Seed) -> Result<Fleet, BotFault> + '_> {
        let rules = &self.rules;
        match &self.fleets {
            Fleets::Hardest(fleet) => Box::new(|_| Ok(fleet.clone())),
            &Fleets::Style(style) => Box::new(move |seed| {
                let mut rng = seed.rng(Stream::Deal { seat: Seat(1), number: 0 });
                deal(rules, style, &mut rng).map_err(|_| BotFault::NoRoom)
            }),
            Fleets::Of(entrant) => {
                let mut placer = Contestant::new(entrant, rules, &self.bot_options);
                Box::new(move |seed| {
                    placer.begin()?;
                    placer.place(seed, Seat(1))
                })
            }
        }
    }
}

fn play(shooter: &mut Contestant, fleet: &Fleet, seed: Seed) -> Result<BenchGame, BotFault> {
    shooter.begin()?;
    let game = sink_fleet(fleet, |chart| {
        let at = shooter.aim(seed, chart)?;
        chart.check_open(at).map_err(BotFault::Refused)?;
        shooter.tell(fleet.answer(at, &chart.shot()).outcome);
        Ok(at)
    })?;
    shooter.show(true, &ObservedGame::of_fleet(fleet));
    Ok(game)
}

fn sink_fleet(
    fleet: &Fleet,
    mut aim: impl FnMut(&Chart) -> Result<Cell, BotFault>,
) -> Result<BenchGame, BotFault> {
    let mut game = BenchGame { shots: Vec::new(), time: Duration::ZERO, slowest: Duration::ZERO };
    let mut chart = Chart::new(fleet.rules());
    while chart.ships_left() > 0 {
        let start = Instant::now();
        let at = aim(&chart)?;
        let time = start.elapsed();
        game.time += time;
        game.slowest = game.slowest.max(time);
        chart.note(&fleet.answer(at, &chart.shot())).map_err(BotFault::Refused)?;
        game.shots.push(at);
    }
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
