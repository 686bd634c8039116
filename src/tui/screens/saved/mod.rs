//! The list of saved games.

use crossterm::event::KeyCode;
use jiff::tz::TimeZone;
use ratatui::layout::{Alignment, Margin, Rect};
use seabattle::record::{Playback, ReadError};

use super::{Dialog, NAME_WIDTH, Page, Play, Replay, ReviewPage, Step};
use crate::net::delete_game;
use crate::review::Summary;
use crate::store::{Listed, LoadError, load_record};
use crate::text::{Locale, capitalised};
use crate::tui::action::{Action, Gesture};
use crate::tui::canvas::{Canvas, centred, shortened, take_columns, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::list::Cursor;

/// The screen from which a saved game is resumed, replayed, reviewed or deleted.
pub struct SavedGames {
    games: Vec<Listed>,
    cursor: Cursor,
    is_confirming_delete: bool,
}

/// A game's players, shortened and joined by commas.
pub fn players_of(game: &Summary) -> String {
    let names: Vec<_> =
        game.players.iter().map(|player| shortened(&player.name, NAME_WIDTH)).collect();
    names.join(", ")
}

fn file_name(game: &Listed) -> String {
    game.path.file_name().unwrap_or_default().to_string_lossy().into()
}

impl SavedGames {
    /// Lists the games in the storage.
    pub fn new(context: &Context) -> Self {
        Self { games: context.storage.games(), cursor: Cursor(0), is_confirming_delete: false }
    }

    fn can_resume(&self) -> bool {
        self.games
            .get(self.cursor.0)
            .is_some_and(|game| game.summary.as_ref().is_ok_and(|it| !it.is_finished()))
    }

    fn open(game: &Listed, action: Action, context: &mut Context) -> Result<Step, String> {
        let locale = context.locale();
        let record = load_record(&game.path).map_err(|error| locale.load_error(&error))?;
        let Playback { partial: game, violation, .. } = record.play();
        let why_not = || {
            violation
                .as_ref()
                .map_or_else(|| t!(locale, "not-begun"), |it| locale.violation(&record, it))
        };
        Ok(Step::Open(match game {
            Some(game) if action != Action::Review => Replay::new(record, game, violation).into(),
            Some(game) if violation.is_none() => ReviewPage::new(&record, &game, 0, context).into(),
            _ => return Err(why_not()),
        }))
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, index: usize) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let game = &self.games[index];
        let (players, rules, result, style) = match &game.summary {
            Ok(game) if game.is_finished() => {
                let winners: Vec<_> =
                    game.players.iter().filter(|it| it.won).map(|it| &it.name).collect();
                (
                    players_of(game),
                    locale.edited_name(&game.rules, game.edited),
                    locale.winners(&winners),
                    palette.page,
                )
            }
            Ok(game) => (
                players_of(game),
                locale.edited_name(&game.rules, game.edited),
                t!(locale, "saved-unfinished", moves = game.moves),
                palette.good,
            ),
            Err(LoadError::Read(ReadError::LaterVersion(_))) => {
                (file_name(game), String::new(), t!(locale, "saved-later"), palette.bad)
            }
            Err(_) => (file_name(game), String::new(), t!(locale, "saved-damaged"), palette.bad),
        };
        let date = game
            .date()
            .to_zoned_datetime(TimeZone::system())
            .strftime(&t!(locale, "date-format"))
            .to_string();
        let mut area = self.cursor.row(canvas, area, index);
        let (date_width, rules_width) = if area.width < 70 { (0, 0) } else { (17, 16) };
        let players_width = (area.width - date_width - rules_width) / 2;
        let columns = [
            (&*date, date_width, palette.dim),
            (&players, players_width, palette.page),
            (&rules, rules_width, palette.dim),
            (&result, players_width + 1, style),
        ];
        for (words, width, style) in columns {
            let style = if index == self.cursor.0 { palette.selected } else { style };
            canvas.left(
                take_columns(&mut area, width),
                &shortened(words, width.saturating_sub(1).into()),
                style,
            );
        }
    }
}

impl Page for SavedGames {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if !self.games.is_empty() {
            bindings.push(Binding::up_down("key-choose").off_bar());
            bindings.extend(Binding::long_steps());
            bindings.extend([
                Binding::enter(if self.can_resume() { "key-resume" } else { "key-replay" }),
                Binding::letter('p', Action::Replay, "key-replay").on_bar_if(self.can_resume()),
                Binding::letter('v', Action::Review, "key-review"),
                Binding::letter('x', Action::Delete, "key-delete")
                    .or(KeyCode::Delete, Action::Delete),
            ]);
        }
        bindings.into_iter().chain([Binding::escape("key-back")]).collect()
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        vec![t!(locale, "help-saved")]
    }

    fn on_return(&mut self, context: &mut Context) {
        // An answer to "delete?" must meet the list that the question was about.
        if std::mem::take(&mut self.is_confirming_delete) {
            return;
        }
        let chosen = self.games.get(self.cursor.0).map(|game| game.path.clone());
        self.games = context.storage.games();
        let found = self.games.iter().position(|game| Some(&game.path) == chosen.as_ref());
        self.cursor =
            Cursor(found.unwrap_or(self.cursor.0).min(self.games.len().saturating_sub(1)));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        let before = self.cursor.0;
        // The mouse must cross other rows on its way to the key bar, so only a click selects.
        let chosen = !matches!(action, Action::Item(_, Gesture::Hover))
            && self.cursor.follow(action, self.games.len())
            && before == self.cursor.0;
        let locale = context.locale();
        let Some(game) = self.games.get(self.cursor.0) else {
            return if action == Action::Back { Step::Close } else { Step::Stay };
        };
        let step = match action {
            Action::Back => Ok(Step::Close),
            _ if chosen && self.can_resume() => Ok(Play::resume(&game.path, context)),
            _ if chosen || matches!(action, Action::Replay | Action::Review) => {
                Self::open(game, action, context)
            }
            Action::Delete => {
                self.is_confirming_delete = true;
                let question = t!(locale, "delete-question", file = file_name(game));
                Ok(Step::Open(
                    Dialog::confirm("delete-title", question, "delete-yes", Action::Confirm).into(),
                ))
            }
            Action::Confirm => {
                let deleted = delete_game(&context.storage, &game.path)
                    .map_err(|error| locale.open_error(&error));
                self.on_return(context);
                deleted.map(|()| Step::Stay)
            }
            _ => Ok(Step::Stay),
        };
        step.unwrap_or_else(|reason| {
            context.notify(capitalised(&reason));
            Step::Stay
        })
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, context: &Context) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let place = t!(locale, "place-of", place = self.cursor.0 + 1, count = self.games.len());
        let status = if self.games.is_empty() { None } else { Some((place, palette.dim)) };
        title_bar(canvas, &mut area, &t!(locale, "menu-saved").to_lowercase(), status);
        let mut page = centred(area.inner(Margin::new(1, 1)), 110, u16::MAX);
        let Some(chosen) = self.games.get(self.cursor.0) else {
            return canvas.paragraph(
                &mut centred(page, page.width, 3),
                &t!(locale, "saved-none"),
                palette.dim,
                Alignment::Center,
            );
        };
        let rows = page.height - 3;
        let mut list = take_rows(&mut page, rows);
        for index in self.cursor.page(self.games.len(), rows) {
            self.draw_row(canvas, take_rows(&mut list, 1), index);
        }
        take_rows(&mut page, 1);
        let (about, style) = match &chosen.summary {
            Ok(_) => (
                context.storage.games_folder().join(file_name(chosen)).to_string_lossy().into(),
                palette.dim,
            ),
            Err(error) => (capitalised(&locale.load_error(error)), palette.bad),
        };
        canvas.paragraph(&mut page, &about, style, Alignment::Left);
    }
}
