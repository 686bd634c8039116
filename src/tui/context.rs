//! What every screen shares.

use std::borrow::Cow;
use std::time::Instant;

use super::canvas::DrawReport;
use super::palette::Palette;
use super::screens::Step;
use crate::environment::Environment;
use crate::pool::Waker;
use crate::rules::Rules;
use crate::session::SessionOptions;
use crate::store::settings::{Settings, Symbols};
use crate::store::{Storage, StoreError};
use crate::text::{Locale, capitalised, spelt};

/// A line across the top of any screen.
pub(super) enum Notice {
    Warning(String),
    /// The game on the screen has been saved as a GIF, and this says where.
    Exported(String),
}

/// The settings, the storage and the state of the terminal, which every screen is given.
pub struct Context {
    pub storage: Storage,
    /// The stored settings, under this run's flags.
    pub settings: Settings,
    pub(super) environment: Environment,
    pub(super) look: Look,
    pub(super) now: Instant,
    pub(super) waker: Waker,
    /// What is on the screen now, which the next input is aimed at.
    pub(super) drawn: DrawReport,
    /// Shown over any screen until the next key.
    pub(super) notice: Option<Notice>,
    /// The rules that have just been chosen or saved, for the form beneath to take.
    pub(super) saved_rules: Option<Rules>,
    /// What is printed on the ordinary screen at the end, where it can be copied.
    pub(super) parting_lines: Vec<String>,
    /// Whether the bell is to ring with the next frame.
    pub(super) owes_bell: bool,
}

impl Context {
    /// A context for the terminal that the program runs in.
    pub fn new(storage: Storage, settings: Settings) -> Self {
        Self::with_environment(Environment::detect(), storage, settings)
    }

    /// A context for a terminal with the given abilities and language.
    pub(super) fn with_environment(
        environment: Environment,
        storage: Storage,
        settings: Settings,
    ) -> Self {
        let look = Look::new(&settings, &environment);

        let mut context = Self {
            storage,
            settings,
            environment,
            look,
            now: Instant::now(),
            waker: Waker::default(),
            drawn: DrawReport::default(),
            notice: None,
            saved_rules: None,
            parting_lines: Vec::new(),
            owes_bell: false,
        };
        if environment.may_draw_symbols_wide
            && context.settings.symbols == Symbols::Auto
            && context.look.symbols == Symbols::Unicode
        {
            context.notify(t!(context.locale(), "wide-symbols"));
        }
        context.storage.load_or_tell::<Settings>();
        context.show_storage_notices();
        context
    }

    /// The words of the chosen language.
    pub fn locale(&self) -> Locale {
        self.look.locale
    }

    /// What a game that starts now is given.
    pub fn session_options(&self) -> SessionOptions {
        SessionOptions {
            storage: self.storage.clone(),
            learning: self.settings.learning.is_on(),
            waker: self.waker.clone(),
        }
    }

    /// Changes a setting now and for later runs.
    pub(super) fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.look = Look::new(&self.settings, &self.environment);
        self.report(self.storage.change(change));
    }

    /// Shows a notice until the next key.
    pub(super) fn notify(&mut self, notice: String) {
        self.notice = Some(Notice::Warning(notice));
    }

    /// Says why something can't be done, on the screen that asked for it.
    pub(super) fn refuse(&mut self, reason: &str) -> Step {
        self.notify(capitalised(reason));
        Step::Stay
    }

    /// Shows what was wrong with any file that has been read.
    pub(super) fn show_storage_notices(&mut self) {
        let notices = self.storage.take_notices();
        if !notices.is_empty() {
            let words: Vec<_> =
                notices.iter().map(|notice| self.locale().store_error(notice)).collect();
            self.notify(words.join(" "));
        }
    }

    /// Returns the value, or shows the error as a notice.
    pub(super) fn report<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        result.inspect_err(|error| self.notify(self.locale().store_error(error))).ok()
    }
}

/// The colours, the language and the characters that every screen is drawn with.
#[derive(Clone)]
pub struct Look {
    pub palette: Palette,
    pub locale: Locale,
    pub symbols: Symbols,
}

impl Look {
    pub fn new(settings: &Settings, environment: &Environment) -> Self {
        Self {
            palette: Palette::new(
                environment.theme_for(settings),
                environment.colours_for(settings),
            ),
            locale: Locale::new(settings, environment),
            symbols: environment.symbols_for(settings),
        }
    }

    /// The text in characters that the terminal has.
    pub fn spell<'a>(&self, text: &'a str) -> Cow<'a, str> {
        spelt(text, self.symbols)
    }
}
