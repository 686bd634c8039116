//! What `arena` and `bench` share: their options, the progress bar and the care of outside bots.

use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use seabattle::rules::Rules;

use super::input;
use super::output::warn;
use crate::ai::is_classic;
use crate::arena::protocol::{BotFault, DialogueLog};
use crate::arena::{BotOptions, Entrant};
use crate::text::{Locale, printable};

/// The options for outside bots.
#[derive(clap::Args)]
pub struct BotArgs {
    #[arg(long, value_name = "SECONDS", value_parser = parse_timeout)]
    timeout: Option<Duration>,
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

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

/// The parser's own errors are in English, and these stand inside them.
pub fn entrant(word: &str) -> Result<Entrant, String> {
    word.parse().map_err(|()| t!(Locale::default(), "level-unknown"))
}

fn parse_timeout(word: &str) -> Result<Duration, String> {
    let seconds = word.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 3600.0);
    seconds.map(Duration::from_secs_f64).ok_or_else(|| t!(Locale::default(), "timeout-unknown"))
}

pub fn check_can_play(locale: Locale, entrant: &Entrant, rules: &Rules) -> Result<()> {
    if matches!(entrant, Entrant::Program(_)) && !is_classic(rules) {
        bail!(t!(locale, "outside-needs-classic"));
    }
    Ok(())
}

impl BotArgs {
    pub fn bot_options(&self, locale: Locale) -> Result<BotOptions> {
        let open = |path: &PathBuf| {
            File::create(path)
                .map(DialogueLog::to)
                .map_err(|it| input::in_file(locale, path, locale.io_error(&it)))
        };
        let log = self.log.as_ref().map(open).transpose()?.unwrap_or_default();
        Ok(BotOptions { timeout: self.timeout, log, ..BotOptions::default() })
    }
}

impl SeriesArgs {
    /// Bots are in process groups of their own, so a signal to this program is passed on to them.
    pub fn bot_options(&self, locale: Locale) -> Result<BotOptions> {
        let bot_options =
            BotOptions { learning: !self.no_learning, ..self.bots.bot_options(locale)? };
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            let mut signals =
                signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
            let processes = bot_options.processes.clone();
            std::thread::spawn(move || {
                let signal = signals.forever().next().unwrap_or(SIGTERM);
                processes.kill_all();
                signal_hook::low_level::emulate_default_handler(signal)
            });
        }
        Ok(bot_options)
    }

    /// It draws on standard error, and only if that is a terminal.
    pub fn progress_bar(&self) -> Result<ProgressBar> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta_precise}")?;
        Ok(ProgressBar::new(self.games.into())
            .with_style(style)
            .with_finish(ProgressFinish::AndClear))
    }
}

/// Says why a game was lost. A program that can't even start ends the whole series.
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
