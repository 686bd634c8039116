//! What the full-screen commands share.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};

use super::output::warn;
use super::values::{LabelsParser, choice, language};
use crate::arena::protocol::Processes;
use crate::environment::Environment;
use crate::net::Address;
use crate::opening::Opening;
use crate::plain::Plain;
use crate::platform;
use crate::play::{GameKind, GamePlan};
use crate::rules::Labels;
use crate::session::SessionOptions;
use crate::store::Storage;
use crate::store::settings::{Colours, Keys, Pace, Settings, Switch, Symbols, Theme};
use crate::text::{Language, Locale};
use crate::tui::{self, Context, Exit};

/// The flags that override settings for one run.
#[derive(clap::Args)]
#[command(next_display_order = 100)]
pub struct Looks {
    #[arg(long, global = true, ignore_case = true, value_parser = language())]
    language: Option<Language>,
    #[arg(long, global = true, value_parser = LabelsParser)]
    pub labels: Option<Labels>,
    #[arg(long, global = true, ignore_case = true, value_parser = choice::<Theme>())]
    theme: Option<Theme>,
    #[arg(long, global = true, alias = "colors", value_parser = choice::<Colours>())]
    colours: Option<Colours>,
    #[arg(long, global = true)]
    ascii: bool,
    #[arg(long, global = true)]
    plain: bool,
    #[arg(long, global = true, value_parser = choice::<Keys>())]
    keys: Option<Keys>,
    #[arg(long, global = true, value_parser = choice::<Switch>())]
    mouse: Option<Switch>,
    #[arg(long, global = true, value_parser = choice::<Switch>())]
    animation: Option<Switch>,
    #[arg(long, global = true, value_parser = choice::<Pace>())]
    pace: Option<Pace>,
}

impl Looks {
    /// Whether the game is to be lines of text. A dumb terminal can show nothing else.
    pub fn is_plain(&self, environment: &Environment) -> bool {
        self.plain || environment.is_dumb && io::stdout().is_terminal()
    }

    pub fn apply(&self, settings: &mut Settings) {
        settings.language = self.language.or(settings.language);
        settings.labels = self.labels.or(settings.labels);
        settings.theme = self.theme.unwrap_or(settings.theme);
        settings.colours = self.colours.unwrap_or(settings.colours);
        settings.symbols = if self.ascii { Symbols::Ascii } else { settings.symbols };
        settings.keys = self.keys.unwrap_or(settings.keys);
        settings.mouse = self.mouse.unwrap_or(settings.mouse);
        settings.animation = self.animation.unwrap_or(settings.animation);
        settings.pace = self.pace.unwrap_or(settings.pace);
    }
}

/// Opens the front end for a command that a person plays or looks through.
pub struct Launcher {
    pub storage: Storage,
    pub settings: Settings,
    pub locale: Locale,
    /// The outside bots that the command starts, so that none outlives it.
    pub bots: Processes,
    pub plain: bool,
    /// What `--labels` gave.
    pub labels: Option<Labels>,
}

impl Launcher {
    /// Shows what `open` gives, which is called only once a terminal is known to be there.
    pub fn show(self, open: impl FnOnce(SessionOptions) -> Result<Opening>) -> Result<ExitCode> {
        self.show_boxed(Box::new(open))
    }

    /// The box lets all the commands share one compiled copy of the front ends' start.
    fn show_boxed(
        self,
        open: Box<dyn FnOnce(SessionOptions) -> Result<Opening> + '_>,
    ) -> Result<ExitCode> {
        let (locale, labels) = (self.locale, self.labels);
        let open = |options| {
            let opening = open(options)?;
            let width = opening.field_width();
            match labels {
                Some(own @ Labels::Own(_)) if own.for_width(width) != own => {
                    let labels = own.to_string();
                    bail!(t!(locale, "read-too-few-labels", labels = labels, width = width))
                }
                _ => Ok(opening),
            }
        };
        if self.plain {
            return self.talk(open);
        }
        // With a record piped in, the keys come from the controlling terminal.
        let has_keys =
            io::stdin().is_terminal() || std::fs::File::open(platform::KEYBOARD_FILE).is_ok();
        if !has_keys || !io::stdout().is_terminal() {
            bail!(t!(self.locale, "no-terminal"));
        }
        let leave = self.leaving();
        let exit = tui::run(Context::new(self.storage, self.settings), open);
        leave();
        if let Ok(Exit::Signal(signal)) = exit {
            platform::die_of(signal);
        }
        exit.map(|_| ExitCode::SUCCESS)
    }

    /// The usual game of a kind, by the rules that a command names.
    pub fn plan(&self, kind: GameKind, rules: &Path) -> Result<GamePlan> {
        Ok(GamePlan::new(kind, super::input::rules(self.locale, rules)?, &self.settings))
    }

    /// Has phones come to this address in this run, if one is given.
    pub fn listen_at(&mut self, address: Option<Address>) {
        self.settings.listen =
            address.map(|address| address.to_string()).or(self.settings.listen.take());
    }

    /// Starts a game and shows it.
    pub fn start(self, mut plan: GamePlan) -> Result<ExitCode> {
        let locale = self.locale;
        let in_words = |error| anyhow!(locale.plan_error(&error));
        plan.check().map_err(in_words)?;
        self.show(|options| plan.start(&locale, options).map(Opening::Play).map_err(in_words))
    }

    fn talk(self, open: impl FnOnce(SessionOptions) -> Result<Opening>) -> Result<ExitCode> {
        let leave = self.leaving();
        platform::before_dying(leave.clone())?;
        let plain = Plain::new(self.storage, self.settings);
        let talked = open(plain.session_options()).and_then(|opening| Ok(plain.run(opening)?));
        leave();
        talked.map(|()| ExitCode::SUCCESS)
    }

    /// What has to be done on every way out.
    fn leaving(&self) -> impl Fn() + Clone + Send + 'static {
        let bots = self.bots.clone();
        let storage = self.storage.clone();
        let locale = self.locale;
        move || {
            bots.kill_all();
            for error in storage.save_again() {
                let unsaved = t!(locale, "store-unsaved", cause = locale.store_error(&error));
                warn(&format!("seabattle: {unsaved}"));
            }
        }
    }
}
