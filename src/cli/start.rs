//! The commands that start a game: `hotseat`, `solo`, `phones`, `tournament`, `paper`, `host`, `join`
//! and `daily`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail, ensure};
use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::output::warn;
use super::screen::Launcher;
use super::series::{BotArgs, check_can_play, entrant};
use super::values;
use crate::ai::{Level, Seed};
use crate::arena::protocol::ExternalBot;
use crate::arena::{BotOptions, Entrant};
use crate::net::{Address, Code, NetGame, Route};
use crate::opening::Opening;
use crate::play::{GameKind, GamePlan, Reach, Venue};
use crate::record::Name;
use crate::session::{self, MOST_GAMES};
use crate::store::settings::Seating;
use crate::text::{Locale, printable};

/// Gives the first seats these names.
fn name_seats(plan: &mut GamePlan, names: &[String], locale: Locale, refusal: &str) -> Result<()> {
    for (seat, name) in plan.names.iter_mut().zip(names) {
        *seat = Name::new(name).with_context(|| t!(locale, refusal))?.to_string();
    }
    Ok(())
}

#[derive(clap::Args)]
pub struct Hotseat {
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    players: Vec<String>,
    #[arg(long)]
    side_by_side: bool,
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "N,N", value_delimiter = ',', value_parser = values::spare_shots)]
    spare: Vec<usize>,
}

pub fn hotseat(args: Hotseat, launcher: Launcher) -> Result<ExitCode> {
    let mut plan = launcher.plan(GameKind::Hotseat, &args.rules)?;
    name_seats(&mut plan, &args.players, launcher.locale, "players-length")?;
    let (found, expected) = (args.players.len(), plan.rules.seats());
    ensure!(
        [0, expected].contains(&found),
        t!(launcher.locale, "players-count", found = found, expected = expected)
    );
    if args.side_by_side {
        plan.seating = Seating::SideBySide;
    }
    plan.spare_shots = args.spare;
    plan.seed = args.seed.map(Seed);
    launcher.start(plan)
}

#[derive(clap::Args)]
pub struct Solo {
    #[arg(long, value_name = "L", value_parser = entrant)]
    level: Option<Entrant>,
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "N,N", value_delimiter = ',', value_parser = values::spare_shots)]
    spare: Vec<usize>,
    #[command(flatten)]
    bots: BotArgs,
}

pub fn solo(args: Solo, launcher: Launcher) -> Result<ExitCode> {
    let locale = launcher.locale;
    let mut plan = launcher.plan(GameKind::Solo, &args.rules)?;
    plan.spare_shots = args.spare;
    plan.seed = args.seed.map(Seed);
    match &args.level {
        Some(Entrant::Level(level)) => plan.levels[1..].fill(Some(*level)),
        Some(opponent @ Entrant::Program(words)) => {
            check_can_play(locale, opponent, &plan.rules)?;
            let processes = launcher.bots.clone();
            // The bot is started only once every way out of the program would kill it.
            return launcher.show(|options| {
                let mut bot = ExternalBot::new(
                    words,
                    &BotOptions { processes, ..args.bots.bot_options(locale)? },
                );
                if let Err(fault) = bot.greet() {
                    bail!("{}: {}", printable(&opponent.to_string()), locale.bot_fault(&fault));
                }
                let given: String = bot.name().chars().take(Name::MAX_CHARS).collect();
                plan.computers_name =
                    Name::new(&given).or_else(|| Name::new(&t!(locale, "unnamed-bot")));
                plan.bot = Some(bot.into());
                let started = plan.start(&locale, options);
                started.map(Opening::Play).map_err(|error| anyhow!(locale.plan_error(&error)))
            });
        }
        None => {}
    }
    launcher.start(plan)
}

#[derive(clap::Args)]
pub struct Phones {
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
    #[arg(long, value_name = "N")]
    name: Option<String>,
    #[arg(long, value_name = "L,L", value_delimiter = ',', value_parser = offered_level)]
    computers: Vec<Level>,
    #[arg(long, value_name = "N,N", value_delimiter = ',', value_parser = values::spare_shots)]
    spare: Vec<usize>,
    #[arg(long, value_name = "ADDR:PORT", value_parser = values::address)]
    listen: Option<Address>,
}

pub fn phones(args: Phones, mut launcher: Launcher) -> Result<ExitCode> {
    let mut plan = launcher.plan(GameKind::Phones, &args.rules)?;
    name_seats(&mut plan, args.name.as_slice(), launcher.locale, "name-length")?;
    plan.uses_keyboard = args.name.is_some();
    give_last_seats(&mut plan, args.computers);
    plan.spare_shots = args.spare;
    launcher.listen_at(args.listen);
    launcher.start(plan)
}

fn give_last_seats(plan: &mut GamePlan, levels: Vec<Level>) {
    for (seat, level) in plan.rules.each_seat().rev().zip(levels.into_iter().rev()) {
        plan.levels[seat] = Some(level);
    }
}

#[derive(clap::Args)]
pub struct Tournament {
    #[arg(long, required = true, value_name = "NAMES", value_delimiter = ',')]
    players: Vec<String>,
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u8).range(1..=MOST_GAMES as i64))]
    games: u8,
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
    #[arg(long, value_name = "N,N", value_delimiter = ',', value_parser = values::spare_shots)]
    spare: Vec<usize>,
    #[arg(long)]
    phones: bool,
    #[arg(long, value_name = "ADDR:PORT", value_parser = values::address, requires = "phones")]
    listen: Option<Address>,
}

pub fn tournament(args: Tournament, mut launcher: Launcher) -> Result<ExitCode> {
    let locale = launcher.locale;
    let mut plan = launcher.plan(GameKind::Tournament, &args.rules)?;
    plan.enter(&args.players, &locale).map_err(|error| anyhow!(locale.plan_error(&error)))?;
    plan.games = args.games.into();
    plan.spare_shots = args.spare;
    plan.uses_keyboard = !args.phones;
    launcher.listen_at(args.listen);
    launcher.start(plan)
}

#[derive(clap::Args)]
pub struct Paper {
    #[arg(long, value_name = "L", value_parser = values::level())]
    level: Option<Level>,
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    players: Vec<String>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// Opens a game against a level with one's fleet on paper, or else a score sheet.
pub fn paper(args: Paper, launcher: Launcher) -> Result<ExitCode> {
    let mut plan = launcher.plan(GameKind::Paper, &args.rules)?;
    let found = args.players.len();
    let is_enough = matches!((found, args.level), (0 | 2, _) | (1, Some(_)));
    ensure!(
        is_enough || plan.check().is_err(),
        t!(launcher.locale, "paper-players-count", found = found)
    );
    name_seats(&mut plan, &args.players, launcher.locale, "players-length")?;
    plan.levels[1] = args.level;
    plan.computers_name = args.players.get(1).and_then(|name| Name::new(name));
    plan.seed = args.seed.map(Seed);
    launcher.start(plan)
}

#[derive(clap::Args)]
pub struct Host {
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
    #[arg(long, value_name = "N")]
    name: Option<String>,
    #[arg(long, value_name = "L,L", value_delimiter = ',', value_parser = rank)]
    computers: Vec<Level>,
    #[arg(long, value_name = "N,N", value_delimiter = ',', value_parser = values::spare_shots)]
    spare: Vec<usize>,
    #[arg(long)]
    internet: bool,
    #[arg(long, value_name = "ADDR:PORT", value_parser = values::address, conflicts_with_all = ["internet", "relay"])]
    listen: Option<Address>,
    #[arg(long, value_name = "HOST:PORT", value_parser = values::relay)]
    relay: Option<Address>,
}

/// People put a space after each comma, which a parser of bare words would refuse.
fn one_of(levels: &[Level], word: &str) -> Result<Level, String> {
    let level = Level::from_word(word).filter(|level| levels.contains(level));
    level.ok_or_else(|| Vec::from_iter(levels.iter().map(|level| level.word())).join(", "))
}

fn rank(word: &str) -> Result<Level, String> {
    one_of(&Level::RANKS, word)
}

fn offered_level(word: &str) -> Result<Level, String> {
    one_of(&Level::OFFERED, word)
}

/// The one way that `--listen`, `--address` or `--relay` allows, if any is given.
fn named_route(address: Option<Address>, relay: Option<Address>) -> Option<Route> {
    address.map(Route::Direct).or(relay.map(|relay| Route::Relays(vec![relay])))
}

pub fn host(args: Host, launcher: Launcher) -> Result<ExitCode> {
    let mut plan = launcher.plan(GameKind::Host, &args.rules)?;
    name_seats(&mut plan, args.name.as_slice(), launcher.locale, "name-length")?;
    let people = plan.rules.seats().saturating_sub(args.computers.len());
    ensure!(people >= 2, t!(launcher.locale, "net-no-guest-seat"));
    give_last_seats(&mut plan, args.computers);
    plan.spare_shots = args.spare;
    let usual = if args.internet { Reach::Internet } else { Reach::ThisNetwork };
    plan.reach = named_route(args.listen, args.relay).map_or(usual, Reach::Only);
    launcher.start(plan)
}

#[derive(clap::Args)]
pub struct Join {
    // A code typed with spaces and without quotes comes as several words.
    #[arg(required = true, num_args = 1.., value_name = "CODE")]
    code: Vec<String>,
    #[arg(long, value_name = "N")]
    name: Option<String>,
    #[arg(long, value_name = "HOST:PORT", value_parser = values::address, conflicts_with = "relay")]
    address: Option<Address>,
    #[arg(long, value_name = "HOST:PORT", value_parser = values::relay)]
    relay: Option<Address>,
}

pub fn join(args: Join, launcher: Launcher) -> Result<ExitCode> {
    let locale = launcher.locale;
    let in_words = |error| anyhow!(locale.net_error(&error));
    let code = Code::parse(&args.code.concat()).with_context(|| t!(locale, "net-bad-code"))?;
    let name = match &args.name {
        Some(name) => Name::new(name),
        None => locale.guest_name(&launcher.settings.names),
    };
    let name = name.with_context(|| t!(locale, "name-length"))?;
    let route = match named_route(args.address, args.relay) {
        Some(route) => route,
        None => Route::for_code(&code, &launcher.settings.relays()).map_err(in_words)?,
    };
    launcher.show(|options| {
        if io::stderr().is_terminal() {
            warn(&t!(locale, "link-searching"));
        }
        // A refusal is a failure of the command, so no screen opens before there is a seat.
        let seated =
            NetGame::join(code, &name, route, options).and_then(NetGame::wait_until_seated);
        Ok(Opening::Play(Venue::of_match(seated.map_err(in_words)?)))
    })
}

#[derive(clap::Args)]
pub struct Daily {
    #[arg(long, value_name = "DATE", value_parser = date)]
    date: Option<Date>,
}

/// The parser's own errors are in English, and this one stands inside them.
fn date(word: &str) -> Result<Date, String> {
    word.trim().parse().map_err(|_| t!(Locale::default(), "date-unknown"))
}

pub fn daily(args: Daily, launcher: Launcher) -> Result<ExitCode> {
    let locale = launcher.locale;
    launcher.show(|options| {
        let daily = session::Daily::open(ZonedDateTime::now().into(), args.date, options);
        Ok(Opening::Daily(daily.with_context(|| t!(locale, "daily-not-begun"))?.into()))
    })
}
