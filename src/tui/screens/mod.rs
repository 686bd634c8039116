//! The screens, each with its own state.

mod battle;
mod dialog;
mod ending;
mod house;
mod menu;
mod network;
mod new_game;
mod paper;
mod placing;
mod play;
mod replay;
mod review;
mod saved;
mod settings;
mod stats;
mod submenu;
mod text_page;
mod training;
mod trial;

use std::path::Path;
use std::time::Instant;

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
pub use text_page::TextPage;

use self::dialog::Dialog;
use self::house::HousePage;
use self::menu::Menu;
use self::network::{JoinForm, LobbyPage};
use self::paper::PaperGame;
use self::play::Play;
use self::replay::Replay;
use self::review::ReviewPage;
use self::settings::SettingsPage;
use self::stats::Stats;
use self::submenu::Submenu;
use self::training::{DailyPage, LessonPage, PuzzlePage};
use self::trial::TrialPage;
use super::action::Action;
use super::canvas::{Canvas, shortened, take_columns};
use super::context::{Context, Notice};
use super::keys::{Binding, Typing};
use super::widgets::page::Prose;
use crate::opening::Opening;
use crate::phone::Phones;
use crate::play::Venue;
use crate::record::Record;
use crate::rules::{Game, Rules};
use crate::text::Locale;

/// The columns that a name may take.
const NAME_WIDTH: usize = 14;

/// What every screen does.
pub trait Page {
    /// Its table of keys. The key that leaves the screen comes last.
    fn bindings(&self, context: &Context) -> Vec<Binding>;

    /// Follows an action, and says what becomes of the screen.
    fn act(&mut self, action: Action, context: &mut Context) -> Step;

    /// Draws it in `area`, which is all of the terminal but the key bar.
    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context);

    /// Whether the help key works on it.
    fn has_help(&self) -> bool {
        true
    }

    /// What its help says besides the keys.
    fn help(&self, _: Locale) -> Vec<String> {
        Vec::new()
    }

    /// The rules of the fields that it shows, if its help is to explain their cells.
    fn legend_rules(&self) -> Option<&Rules> {
        None
    }

    /// What letters and digits mean on it now.
    fn typing(&self, _: &Context) -> Typing {
        Typing::Commands
    }

    /// Whether a click on a field would now fire at it.
    fn fires_on_a_click(&self) -> bool {
        false
    }

    /// Whether the first click is only to aim, whatever the settings say.
    fn wants_two_clicks(&self) -> bool {
        false
    }

    /// Time has passed, or work may have finished.
    fn tick(&mut self, _: &mut Context) {}

    /// The same while another screen lies over it. Only a game goes on there.
    fn tick_in_background(&mut self, _: &mut Context) {}

    /// The screen that takes its place by itself. The top screen is asked after each tick.
    fn successor(&mut self, _: &mut Context) -> Option<Screen> {
        None
    }

    /// When it next changes by itself.
    fn deadline(&self, _: &Context) -> Option<Instant> {
        None
    }

    /// The screen above it has closed.
    fn on_return(&mut self, _: &mut Context) {}

    /// The program has been suspended, so anyone may be at the keyboard now.
    fn cover(&mut self, _: &mut Context) {}

    /// Whether it waits for work on another thread.
    #[cfg(test)]
    fn is_busy(&self, _: std::time::Instant) -> bool {
        false
    }
}

/// What an action does to the stack of screens.
pub enum Step {
    Stay,
    Open(Screen),
    Replace(Screen),
    Close,
    /// Close, and give this to the screen beneath.
    Answer(Action),
}

/// Any one of the screens.
pub type Screen = Box<dyn Page>;

impl<T: Page + 'static> From<T> for Screen {
    fn from(page: T) -> Self {
        Box::new(page)
    }
}

/// The stack of screens that a command starts with.
pub(super) fn first_screens(
    opening: Opening,
    context: &mut Context,
) -> Result<Vec<Screen>, String> {
    Ok(match opening {
        Opening::Menu => vec![Menu::new(context).into()],
        Opening::Play(venue) => vec![Menu::default().into(), screen_for(venue, context)?],
        Opening::Daily(daily) => vec![DailyPage::new(*daily, context).into()],
        Opening::Puzzles(seed) => vec![PuzzlePage::open(seed, context).into()],
        Opening::Replay(record, game, violation) => {
            vec![Replay::new(*record, game, violation).into()]
        }
        Opening::Review(record, game) => vec![ReviewPage::new(&record, &game, context).into()],
    })
}

/// The screen for a game or a lobby, or the reason why its phones can't come.
fn screen_for(venue: Venue, context: &mut Context) -> Result<Screen, String> {
    Ok(match venue {
        Venue::Lobby(link) => LobbyPage::new(*link, Default::default()).into(),
        Venue::Game(game) if game.is_on_paper() => PaperGame::new(*game, context).into(),
        Venue::Game(game) => {
            let phones = Phones::open(&game, &context.settings, &context.storage, &context.waker);
            let phones = phones.map_err(|error| context.locale().net_error(&error))?;
            Play::new(*game, Default::default(), phones, context).into()
        }
    })
}

/// Goes to a game or a lobby by this step, or says why not.
fn open(venue: Venue, step: fn(Screen) -> Step, context: &mut Context) -> Step {
    match screen_for(venue, context) {
        Ok(screen) => step(screen),
        Err(reason) => context.refuse(&reason),
    }
}

/// Opens a saved game, or says why not.
fn resume(path: &Path, context: &mut Context) -> Step {
    match Venue::resume(path, context.session_options()) {
        Ok(venue) => open(venue, Step::Open, context),
        Err(error) => context.refuse(&context.locale().resume_failure(&error)),
    }
}

/// Saves a game as a GIF, and says where it went or why it didn't.
fn export(record: &Record, game: &Game, context: &mut Context) -> Step {
    let (locale, storage) = (context.locale(), &context.storage);
    context.notice =
        Some(match super::film(record, game, locale).and_then(|gif| storage.export(&gif)) {
            Ok(path) => Notice::Exported(t!(locale, "export-saved", path = path)),
            Err(error) => {
                let (path, cause) = (storage.exports_folder(), locale.io_error(&error));
                Notice::Warning(t!(locale, "export-failed", path = path, cause = cause))
            }
        });
    Step::Stay
}

/// Adds paragraphs of which the first stands out.
fn push_with_lead(words: &mut Prose, lines: Vec<String>, lead: Style, rest: Style) {
    for (index, line) in lines.into_iter().enumerate() {
        words.push(line, if index == 0 { lead } else { rest });
    }
}

/// Takes columns off `row` for a text, which is cut so that the last of them stays blank.
fn draw_column(canvas: &mut Canvas, row: &mut Rect, width: u16, text: &str, style: Style) {
    let text = shortened(text, width.saturating_sub(1).into());
    canvas.left(take_columns(row, width), &text, style);
}

/// The players' names, short enough for any line.
fn names_in(record: &Record) -> Vec<String> {
    record.players().iter().map(|player| shortened(&player.name.to_string(), NAME_WIDTH)).collect()
}
