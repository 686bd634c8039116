//! The first screen.

use ratatui_core::layout::{Alignment, Margin, Rect, Size};

use super::new_game::NewGame;
use super::saved::{SavedGames, players_of};
use super::{JoinForm, Page, SettingsPage, Stats, Step, TextPage, TrainingMenu};
use crate::net::{Unfinished, latest_unfinished};
use crate::play::GameKind;
use crate::store::{Listing, Wanted};
use crate::text::Locale;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred, shortened, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::widgets::art::{Art, waves};
use crate::tui::widgets::lettering::Lettering;
use crate::tui::widgets::list::{Cursor, progress_mark};

const LIST_WIDTH: u16 = 24;

#[derive(Clone, Copy, PartialEq)]
enum MenuRow {
    Continue,
    Solo,
    Hotseat,
    Host,
    Join,
    Paper,
    Training,
    Saved,
    Statistics,
    Guide,
    Settings,
    Quit,
}

const ROWS: [(MenuRow, &str); 12] = [
    (MenuRow::Continue, "menu-continue"),
    (MenuRow::Hotseat, "menu-hotseat"),
    (MenuRow::Solo, "menu-solo"),
    (MenuRow::Host, "menu-host"),
    (MenuRow::Join, "menu-join"),
    (MenuRow::Paper, "menu-paper"),
    (MenuRow::Training, "menu-training"),
    (MenuRow::Saved, "menu-saved"),
    (MenuRow::Statistics, "menu-statistics"),
    (MenuRow::Guide, "menu-guide"),
    (MenuRow::Settings, "menu-settings"),
    (MenuRow::Quit, "menu-quit"),
];

/// The main menu.
#[derive(Default)]
pub struct Menu {
    unfinished: Option<Unfinished>,
    /// The search for that game, while it goes on.
    search: Option<Listing>,
    /// None until the player moves: then it is Continue, or else Solo.
    chosen: Option<MenuRow>,
}

impl Menu {
    /// A menu that offers to continue the latest unfinished game, if there is one.
    pub fn new(context: &mut Context) -> Self {
        let mut menu = Self::default();
        menu.on_return(context);
        menu
    }

    fn rows(&self) -> &'static [(MenuRow, &'static str)] {
        if self.unfinished.is_some() { &ROWS } else { &ROWS[1..] }
    }

    fn cursor(&self) -> Cursor {
        let index_of = |wanted| self.rows().iter().position(|&(row, _)| row == wanted);
        let chosen = self.chosen.and_then(index_of);
        Cursor(chosen.or(index_of(MenuRow::Continue)).or(index_of(MenuRow::Solo)).unwrap_or(0))
    }

    /// What choosing a row leads to.
    fn open(&self, row: MenuRow, context: &mut Context) -> Step {
        let screen = match (row, &self.unfinished) {
            (MenuRow::Continue, Some(game)) => return super::resume(&game.path, context),
            (MenuRow::Continue, None) | (MenuRow::Quit, _) => return Step::Close,
            (MenuRow::Solo, _) => NewGame::new(GameKind::Solo, context).into(),
            (MenuRow::Hotseat, _) => NewGame::new(GameKind::Hotseat, context).into(),
            (MenuRow::Host, _) => NewGame::new(GameKind::Host, context).into(),
            (MenuRow::Join, _) => JoinForm::new(context).into(),
            (MenuRow::Paper, _) => NewGame::new(GameKind::Paper, context).into(),
            (MenuRow::Training, _) => TrainingMenu::default().into(),
            (MenuRow::Saved, _) => SavedGames::new(context).into(),
            (MenuRow::Statistics, _) => Stats::new(context).into(),
            (MenuRow::Guide, _) => TextPage::how_to_play(context.locale()).into(),
            (MenuRow::Settings, _) => SettingsPage::new().into(),
        };
        Step::Open(screen)
    }

    fn caption(&self, locale: Locale) -> String {
        match (self.rows()[self.cursor().0], &self.unfinished) {
            ((MenuRow::Continue, _), Some(Unfinished { summary: Some(game), .. })) => {
                t!(
                    locale,
                    "menu-unfinished",
                    players = shortened(&players_of(game), 30),
                    rules = shortened(&locale.edited_name(&game.rules, game.edited), 16),
                    moves = game.moves
                )
            }
            ((MenuRow::Continue, _), Some(Unfinished { code, .. })) => {
                let code = code.as_ref().map(ToString::to_string).unwrap_or_default();
                t!(locale, "menu-unfinished-lobby", code = code)
            }
            ((_, key), _) => t!(locale, format!("{key}.about")),
        }
    }
}

impl Page for Menu {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let quit = Binding::letter('q', Action::Leave, "key-quit")
            .or(crossterm::event::KeyCode::Esc, Action::Back);
        let [_, ends] = Binding::long_steps();
        vec![Binding::up_down("key-choose"), ends, Binding::enter("key-select"), quit]
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        vec![t!(locale, "guide-aim")]
    }

    fn on_return(&mut self, context: &mut Context) {
        self.unfinished = None;
        self.search =
            Some(Listing::start(&context.storage, Wanted::LatestUnfinished, &context.waker));
        self.tick(context);
    }

    fn tick(&mut self, context: &mut Context) {
        let Some(search) = &mut self.search else { return };
        search.poll();
        if search.progress().is_none() {
            self.unfinished = latest_unfinished(&context.storage, search);
            self.search = None;
        }
    }

    #[cfg(test)]
    fn is_busy(&self, _: std::time::Instant) -> bool {
        self.search.is_some()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        let mut cursor = self.cursor();
        let chosen = cursor.follow(action, self.rows().len());
        // Esc only points at the way out, so that backing out of screens can't overshoot.
        let row = if action == Action::Back { MenuRow::Quit } else { self.rows()[cursor.0].0 };
        let starts_game = chosen
            && matches!(
                row,
                MenuRow::Solo | MenuRow::Hotseat | MenuRow::Host | MenuRow::Join | MenuRow::Paper
            );
        // After a new game the cursor goes back to its default, which may then be Continue.
        self.chosen = if starts_game { None } else { Some(row) };
        if action == Action::Leave {
            return Step::Close;
        }
        if !chosen {
            return Step::Stay;
        }
        // It would only slow the next screen, and it begins again on the way back.
        self.search = None;
        self.open(row, context)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let title = Art::title(canvas.locale.language);
        let fits = |scale| {
            area.width
                >= title.size(scale).width.max(Art::SHIP.size(scale).width + LIST_WIDTH + 8) + 2
                && area.height >= 11 * scale + 10
        };
        let scale = [2, 1].into_iter().find(|&scale| fits(scale) && !canvas.is_ascii());
        let name = t!(locale, "game-name");
        // ASCII lacks the half blocks of the title and the ship, so it has plainer large letters.
        let room = Size::new(area.width, area.height.saturating_sub(ROWS.len() as u16 + 5).min(12));
        let letters = Lettering::fit(canvas, &name, room).filter(|_| canvas.is_ascii());
        let letter_rows = letters.as_ref().map_or(1, |letters| letters.size().height);
        let title_rows = scale.map_or(letter_rows, |scale| title.size(scale).height);
        let list_rows =
            scale.map_or(0, |scale| Art::SHIP.size(scale).height).max(ROWS.len() as u16 + 1);
        let mut rest = area;
        let spare = area.height.saturating_sub(title_rows + list_rows + 5);
        take_rows(&mut rest, spare / 5);
        let heading = take_rows(&mut rest, title_rows + 1);
        canvas.centre(
            take_rows(&mut rest, 2 + spare / 4),
            &t!(locale, "menu-tagline"),
            palette.dim,
        );
        let width =
            scale.map_or(LIST_WIDTH, |scale| LIST_WIDTH + 3 * scale + Art::SHIP.size(scale).width);
        let middle = centred(take_rows(&mut rest, list_rows), width, list_rows);
        waves(canvas, rest);
        if let Some(scale) = scale {
            title.draw(
                canvas,
                centred(heading, title.size(scale).width, 1).x,
                heading.y,
                scale,
                palette.accent,
            );
            let ship = Art::SHIP.size(scale);
            Art::SHIP.draw(
                canvas,
                middle.right() - ship.width,
                middle.bottom() - ship.height,
                scale,
                palette.strong,
            );
        } else if let Some(letters) = letters {
            letters.draw(canvas, heading, palette.accent);
        } else {
            canvas.centre(heading, &name, palette.accent);
        }
        let mut list =
            centred(Rect { width: LIST_WIDTH, ..middle }, LIST_WIDTH, self.rows().len() as u16 + 1);
        for (index, (_, key)) in self.rows().iter().enumerate() {
            let row = self.cursor().row(canvas, take_rows(&mut list, 1), index);
            canvas.left(row, &t!(locale, key), Default::default());
        }
        let caption = self.caption(locale);
        let rows = canvas.wrap(&caption, area.width - 2).len() as u16;
        let mut band = centred(rest, area.width, rows);
        canvas.fill(band, palette.sea[0]);
        band = band.inner(Margin::new(1, 0));
        canvas.paragraph(&mut band, &caption, palette.miss, Alignment::Center);
        if let Some(mark) = self.search.as_ref().and_then(|search| progress_mark(canvas, search)) {
            canvas.parts(area.inner(Margin::new(1, 0)), &[mark], Alignment::Right);
        }
    }
}
