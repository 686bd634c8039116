//! The first screen.

use ratatui_core::layout::{Alignment, Margin, Rect, Size};

use super::new_game::NewGame;
use super::saved::{SavedGames, players_of};
use super::{DailyPage, Page, SettingsPage, Stats, Step, Submenu};
use crate::net::{Unfinished, latest_unfinished};
use crate::play::GameKind;
use crate::store::{Listing, Wanted};
use crate::text::Locale;
use crate::tui::action::{Action, Gesture};
use crate::tui::canvas::{Canvas, MouseTarget, centred, shortened, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::widgets::art::{Art, waves};
use crate::tui::widgets::lettering::Lettering;
use crate::tui::widgets::list::{Cursor, progress_mark};

const LIST_WIDTH: u16 = 28;

#[derive(Clone, Copy, PartialEq)]
enum MenuRow {
    Continue,
    Solo,
    Hotseat,
    MoreWays,
    Learn,
    Daily,
    Saved,
    Progress,
    Settings,
}

const ROWS: [(MenuRow, &str); 9] = [
    (MenuRow::Continue, "menu-continue"),
    (MenuRow::Solo, "menu-solo"),
    (MenuRow::Hotseat, "menu-hotseat"),
    (MenuRow::MoreWays, "menu-more"),
    (MenuRow::Learn, "menu-learn"),
    (MenuRow::Daily, "menu-daily"),
    (MenuRow::Saved, "menu-saved"),
    (MenuRow::Progress, "menu-progress"),
    (MenuRow::Settings, "menu-settings"),
];

/// The main menu.
#[derive(Default)]
pub struct Menu {
    unfinished: Option<Unfinished>,
    /// The search for that game, while it goes on.
    search: Option<Listing>,
    /// None until the player moves, which stands for the first row.
    chosen: Option<MenuRow>,
    /// The days in a row on which the daily challenge was finished.
    streak: usize,
    /// Whether no game has been played here yet.
    is_first_visit: bool,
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

    fn index_of(&self, wanted: MenuRow) -> Option<usize> {
        self.rows().iter().position(|&(row, _)| row == wanted)
    }

    fn cursor(&self) -> Cursor {
        Cursor(self.chosen.and_then(|row| self.index_of(row)).unwrap_or(0))
    }

    /// What choosing a row leads to.
    fn open(&self, row: MenuRow, context: &mut Context) -> Step {
        let screen = match (row, &self.unfinished) {
            (MenuRow::Continue, Some(game)) => return super::resume(&game.path, context),
            (MenuRow::Continue, None) => return Step::Stay,
            (MenuRow::Solo, _) => NewGame::new(GameKind::Solo, context).into(),
            (MenuRow::Hotseat, _) => NewGame::new(GameKind::Hotseat, context).into(),
            (MenuRow::MoreWays, _) => Submenu::more_ways().into(),
            (MenuRow::Learn, _) => Submenu::learning().into(),
            (MenuRow::Daily, _) => return DailyPage::open(context),
            (MenuRow::Saved, _) => SavedGames::new(context).into(),
            (MenuRow::Progress, _) => Stats::new(context).into(),
            (MenuRow::Settings, _) => SettingsPage::new().into(),
        };
        Step::Open(screen)
    }

    fn welcomes(&self) -> bool {
        self.is_first_visit && self.chosen.is_none()
    }

    fn caption(&self, locale: Locale) -> String {
        match (self.rows()[self.cursor().0], &self.unfinished) {
            ((MenuRow::Continue, _), Some(Unfinished { summary: Some(game), .. }))
                if game.has_sequel =>
            {
                t!(locale, "menu-unfinished-tournament", players = shortened(&players_of(game), 40))
            }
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
            _ if self.welcomes() => t!(locale, "menu-welcome"),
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
        self.is_first_visit = !context.storage.has_games();
        self.streak = context.storage.streaks().current;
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
        let row = self.rows()[cursor.0].0;
        let starts_game =
            chosen && matches!(row, MenuRow::Solo | MenuRow::Hotseat | MenuRow::MoreWays);
        // After a new game the cursor goes back to its default, which may then be Continue.
        self.chosen = if starts_game { None } else { Some(row) };
        if action == Action::Leave {
            return Step::Close;
        }
        // Esc only tells the way out, so that backing out of screens can't overshoot.
        if action == Action::Back {
            context.notify(t!(context.locale(), "menu-how-to-quit"));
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
        let list_and_ship = |scale| LIST_WIDTH + 3 * scale + Art::SHIP.size(scale).width;
        let fits = |scale| {
            area.width >= title.size(scale).width.max(list_and_ship(scale)) + 2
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
        let width = scale.map_or(LIST_WIDTH, list_and_ship);
        let middle = centred(take_rows(&mut rest, list_rows), width, list_rows);
        waves(canvas, rest);
        if let Some(scale) = scale {
            let title_x = centred(heading, title.size(scale).width, 1).x;
            title.draw(canvas, title_x, heading.y, scale, palette.accent);
            let ship = Art::SHIP.size(scale);
            let (ship_x, ship_y) = (middle.right() - ship.width, middle.bottom() - ship.height);
            Art::SHIP.draw(canvas, ship_x, ship_y, scale, palette.strong);
        } else if let Some(letters) = letters {
            letters.draw(canvas, heading, palette.accent);
        } else {
            canvas.centre(heading, &name, palette.accent);
        }
        let mut list =
            centred(Rect { width: LIST_WIDTH, ..middle }, LIST_WIDTH, self.rows().len() as u16 + 1);
        for (index, &(entry, key)) in self.rows().iter().enumerate() {
            let row = self.cursor().row(canvas, take_rows(&mut list, 1), index);
            canvas.left(row, &t!(locale, key), Default::default());
            let note = match entry {
                MenuRow::Learn if self.is_first_visit => t!(locale, "menu-start-here"),
                MenuRow::Daily if self.streak > 0 => t!(locale, "menu-streak", days = self.streak),
                _ => continue,
            };
            let style = if index == self.cursor().0 { palette.selected } else { palette.accent };
            canvas.parts(row, &[(note + " ", style)], Alignment::Right);
        }
        let caption = self.caption(locale);
        let rows = canvas.wrap(&caption, area.width - 2).len() as u16;
        let mut band = centred(rest, area.width, rows);
        canvas.fill(band, palette.sea[0]);
        if let Some(learn) = self.index_of(MenuRow::Learn).filter(|_| self.welcomes()) {
            canvas.mouse_target(band, MouseTarget::Button(Action::Item(learn, Gesture::Press)));
        }
        band = band.inner(Margin::new(1, 0));
        canvas.paragraph(&mut band, &caption, palette.miss, Alignment::Center);
        if let Some(mark) = self.search.as_ref().and_then(|search| progress_mark(canvas, search)) {
            canvas.parts(area.inner(Margin::new(1, 0)), &[mark], Alignment::Right);
        }
    }
}
