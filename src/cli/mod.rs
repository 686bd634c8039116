//! The command line: arguments here, and a file for each command or family of them.

mod arena;
mod bench;
mod help;
mod import;
mod input;
mod odds;
mod output;
mod review;
mod rules;
mod saved;
mod screen;
mod series;
mod shell;
mod start;
mod values;
mod verify;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::screen::{Launcher, Looks};
use crate::ai::Seed;
use crate::environment::Environment;
use crate::opening::Opening;
use crate::play::GamePlan;
use crate::store::Storage;
use crate::store::settings::{Colours, Settings, Symbols, Theme};
use crate::text::{Locale, printable};

#[derive(Parser)]
#[command(name = "seabattle", bin_name = "seabattle", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    looks: Looks,
}

#[derive(Subcommand)]
enum Command {
    Learn,
    Hotseat(start::Hotseat),
    Solo(start::Solo),
    Phones(start::Phones),
    Tournament(start::Tournament),
    Host(start::Host),
    Join(start::Join),
    Paper(start::Paper),
    Daily(start::Daily),
    Puzzles {
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    Resume(saved::Resume),
    Replay(saved::Replay),
    Review(review::Args),
    Verify(verify::Args),
    Import(import::Args),
    Export(saved::Export),
    Rules(rules::Args),
    Odds(odds::Args),
    Arena(arena::Arena),
    Bench(bench::Args),
    Bot(arena::Bot),
    Completions {
        shell: clap_complete::Shell,
    },
    Man,
}

/// The whole program.
pub fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        let kind = error.downcast_ref().map(io::Error::kind);
        if kind == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        output::warn(&format!("seabattle: {error:#}"));
        keep_window_open();
        ExitCode::FAILURE
    })
}

/// A double click gives no arguments, and its window would close before the error could be read.
fn keep_window_open() {
    let may_be_a_double_click =
        crate::platform::WINDOW_CLOSES_WITH_PROGRAM && std::env::args_os().len() == 1;
    if may_be_a_double_click && io::stdin().is_terminal() && io::stderr().is_terminal() {
        let locale = Locale::new(&Storage::find().peek(), &Environment::detect());
        output::warn(&t!(locale, "press-enter-to-close"));
        let _ = io::stdin().read_line(&mut String::new());
    }
}

fn run() -> Result<ExitCode> {
    crate::platform::survive_file_size_limit();
    let storage = Storage::find();
    let environment = Environment::detect();
    let mut settings = storage.peek::<Settings>();
    // The words of the help are looked up only when some are to be printed.
    let matches = Cli::command().try_get_matches().unwrap_or_else(|error| {
        settings.language = help::language_asked_for().or(settings.language);
        if std::env::args_os().any(|argument| argument == "--ascii") {
            settings.symbols = Symbols::Ascii;
        }
        output::keep_to(environment.symbols_for(&settings));
        // The parser repeats a bad argument as it is, so it is given harmless ones to repeat.
        let harmless = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        let command =
            help::described_with_help(Cli::command(), Locale::new(&settings, &environment));
        command.try_get_matches_from(harmless).err().unwrap_or(error).exit()
    });
    let cli = Cli::from_arg_matches(&matches)?;
    cli.looks.apply(&mut settings);
    let locale = Locale::new(&settings, &environment);
    output::keep_to(environment.symbols_for(&settings));
    let has_many_colours = environment.theme_for(&settings) != Theme::Mono
        && environment.colours_for(&settings) != Colours::Basic;
    let launcher = Launcher {
        storage,
        settings,
        locale,
        bots: Default::default(),
        plain: cli.looks.is_plain(&environment),
        labels: cli.looks.labels,
    };
    match cli.command {
        None => launcher.show(|_| Ok(Opening::Menu)),
        Some(Command::Learn) => {
            let plan = GamePlan::first_battle(&launcher.settings);
            launcher.start(plan)
        }
        Some(Command::Hotseat(args)) => start::hotseat(args, launcher),
        Some(Command::Solo(args)) => start::solo(args, launcher),
        Some(Command::Phones(args)) => start::phones(args, launcher),
        Some(Command::Tournament(args)) => start::tournament(args, launcher),
        Some(Command::Host(args)) => start::host(args, launcher),
        Some(Command::Join(args)) => start::join(args, launcher),
        Some(Command::Paper(args)) => start::paper(args, launcher),
        Some(Command::Daily(args)) => start::daily(args, launcher),
        Some(Command::Puzzles { seed }) => launcher.show(|_| Ok(Opening::Puzzles(seed.map(Seed)))),
        Some(Command::Resume(args)) => saved::resume(args, launcher),
        Some(Command::Replay(args)) => saved::replay(args, launcher),
        Some(Command::Review(args)) => review::run(args, launcher),
        Some(Command::Verify(args)) => verify::run(args, locale),
        Some(Command::Import(args)) => import::run(args, &launcher.storage, locale),
        Some(Command::Export(args)) => saved::export(args, locale),
        Some(Command::Rules(args)) => rules::run(args, locale),
        Some(Command::Odds(args)) => odds::run(args, locale, has_many_colours),
        Some(Command::Arena(args)) => arena::arena(args, locale),
        Some(Command::Bench(args)) => bench::run(args, locale),
        Some(Command::Bot(args)) => arena::bot(args),
        Some(Command::Completions { shell }) => shell::completions(Cli::command(), shell, locale),
        Some(Command::Man) => shell::manual_page(Cli::command(), locale),
    }
}
