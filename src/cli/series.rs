//! What `arena` and `bench` share: their options, the progress bar and the care of outside bots.

use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::input;
use super::output::{symbols, warn};
use crate::ai::is_classic;
use crate::arena::protocol::{BotFault, DialogueLog};
use crate::arena::{BotOptions, Entrant};
use crate::platform;
use crate::rules::Rules;
use crate::store::settings::Symbols;
use crate::text::{Locale, printable};

/// The options for outside bots.
#[derive(clap::Args)]
pub struct BotArgs {
    #[arg(long, value_name = "SECONDS", value_parser = parse_timeout)]
    timeout: Option<Duration>,
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

// The options for a series of games.
#[derive(clap::Args)]
pub struct SeriesArgs {
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    pub games: u32,
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    #[arg(long)]
    pub no_learning: bool,
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    bots: BotArgs,
}

/// Reads an argument that names a level or an outside bot. An error is in English, like the
/// parser's own around it.
pub fn entrant(word: &str) -> Result<Entrant, String> {
    word.parse().map_err(|()| t!(Locale::default(), "level-unknown"))
}

fn parse_timeout(word: &str) -> Result<Duration, String> {
    match word.parse() {
        Ok(seconds) if seconds > 0.0 && seconds <= 3600.0 => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(t!(Locale::default(), "timeout-unknown")),
    }
}

/// Checks that an entrant can play by these rules. An outside bot can play only the classic rules.
pub fn check_can_play(locale: Locale, entrant: &Entrant, rules: &Rules) -> Result<()> {
    if matches!(entrant, Entrant::Program(_)) && !is_classic(rules) {
        bail!(t!(locale, "outside-needs-classic"));
    }
    Ok(())
}

impl BotArgs {
    /// The options for running bots, with the log opened if one is asked for.
    pub fn bot_options(&self, locale: Locale) -> Result<BotOptions> {
        let log = match &self.log {
            Some(path) => {
                let file = File::create(path)
                    .map_err(|error| input::in_file(locale, path, locale.io_error(&error)))?;
                DialogueLog::to(file)
            }
            None => DialogueLog::default(),
        };
        Ok(BotOptions { timeout: self.timeout, log, ..BotOptions::default() })
    }
}

impl SeriesArgs {
    /// The options for running bots. From now on, a signal that ends this program kills them too.
    pub fn bot_options(&self, locale: Locale) -> Result<BotOptions> {
        let bot_options =
            BotOptions { learning: !self.no_learning, ..self.bots.bot_options(locale)? };
        // Bots run in groups of their own, so a signal such as Ctrl-C would not reach them.
        let bots = bot_options.processes.clone();
        platform::before_dying(move || bots.kill_all())?;
        Ok(bot_options)
    }

    /// A bar that counts the games. It draws on standard error, and only if that is a terminal.
    pub fn progress_bar(&self) -> Result<ProgressBar> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta_precise}")?;
        let style = if symbols() == Symbols::Ascii { style.progress_chars("#-") } else { style };
        Ok(ProgressBar::new(self.games.into())
            .with_style(style)
            .with_finish(ProgressFinish::AndClear))
    }
}

/// Says on standard error why a bot forfeited a game. It fails if the bot could not even be
/// started, which ends the whole series.
pub fn report_forfeit(
    locale: Locale,
    bar: &ProgressBar,
    number: usize,
    name: &str,
    fault: &BotFault,
) -> Result<()> {
    let cause = locale.bot_fault(fault);
    if matches!(fault, BotFault::NotStarted(_)) {
        bail!("{}: {cause}", printable(name));
    }
    bar.suspend(|| {
        warn(&t!(locale, "arena-forfeit", number = number + 1, name = name, cause = cause))
    });
    Ok(())
}
