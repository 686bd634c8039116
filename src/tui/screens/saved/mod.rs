//! The list of saved games.

mod game_card;

use std::path::PathBuf;

use crossterm::event::KeyCode;
use jiff::tz::TimeZone;
use ratatui_core::layout::{Rect, Size};
use ratatui_core::style::Style;

use self::game_card::Previews;
use super::{Dialog, NAME_WIDTH, Page, Replay, ReviewPage, Step, draw_column};
use crate::net::delete_game;
use crate::record::{Conclusion, Playback, ReadError};
use crate::review::Summary;
use crate::rules::Seat;
use crate::store::{Listed, Listing, LoadError, Wanted, load_record};
use crate::text::Locale;
use crate::tui::action::{Action, Gesture};
use crate::tui::canvas::{Canvas, shortened, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::list::{Cursor, progress_mark, why_empty};
use crate::tui::widgets::page::{CARD_EDGES, card, message_page, page, page_room};

/// The pictures grow at the list's expense only while it still shows so many games, or all.
const SHORTEST_LIST: u16 = 7;
/// Any rows of a window beyond these go to the list first.
const ROWS_FOR_PICTURES: u16 = 27;

/// A narrower row has only the players and the result.
const FULL_ROW: u16 = 70;
const NARROWEST_DATE: u16 = 17;
const NARROWEST_RULES: u16 = 13;

/// The screen from which a saved game is resumed, replayed, reviewed or deleted.
pub struct SavedGames {
    listing: Listing,
    /// The game that the player has come to. The cursor stays on it while the list fills in.
    followed: Option<PathBuf>,
    folder: PathBuf,
    cursor: Cursor,
    previews: Previews,
    is_confirming_delete: bool,
}

/// A game's players, shortened and joined by commas.
pub fn players_of(game: &Summary) -> String {
    short_names(game).join(", ")
}

fn short_names(game: &Summary) -> Vec<String> {
    game.players.iter().map(|player| shortened(&player.name, NAME_WIDTH)).collect()
}

fn file_name(game: &Listed) -> String {
    game.path.file_name().unwrap_or_default().to_string_lossy().into()
}

impl SavedGames {
    /// Lists the games in the storage.
    pub fn new(context: &Context) -> Self {
        Self {
            listing: Listing::start(&context.storage, Wanted::All, &context.waker),
            followed: None,
            folder: context.storage.games_folder(),
            cursor: Cursor(0),
            previews: Previews::new(&context.waker),
            is_confirming_delete: false,
        }
    }

    fn can_resume(&self) -> bool {
        self.listing.games.get(self.cursor.0).is_some_and(Listed::can_resume)
    }

    /// Puts the cursor on the game that it follows, or keeps it within the list if that is gone.
    fn place_cursor(&mut self) {
        let games = &self.listing.games;
        let found = games.iter().position(|game| Some(&game.path) == self.followed.as_ref());
        self.cursor = Cursor(found.unwrap_or(self.cursor.0).min(games.len().saturating_sub(1)));
    }

    fn open(game: &Listed, action: Action, context: &mut Context) -> Result<Step, String> {
        let locale = context.locale();
        let record = load_record(&game.path).map_err(|error| locale.load_error(&error))?;
        let Playback { game, violation, .. } = record.play();
        Ok(match game {
            Some(game) if action == Action::Export && violation.is_none() => {
                super::export(&record, &game, context)
            }
            Some(game) if action == Action::Review && violation.is_none() => {
                Step::Open(ReviewPage::new(&record, &game, context).into())
            }
            Some(game) if !matches!(action, Action::Review | Action::Export) => {
                Step::Open(Replay::new(record, game, violation).into())
            }
            _ => {
                let why_not = violation.map(|violation| locale.violation(&record, &violation));
                return Err(why_not.unwrap_or_else(|| t!(locale, "not-begun")));
            }
        })
    }

    /// Asks for the picture of the game under the cursor, and takes it in once it is ready.
    fn update_preview(&mut self) {
        let chosen = self.listing.games.get(self.cursor.0).filter(|game| game.summary.is_ok());
        self.previews.update(chosen.map(|game| game.path.as_path()));
    }
}

impl Page for SavedGames {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if !self.listing.games.is_empty() {
            bindings.push(Binding::up_down("key-choose").off_bar());
            bindings.extend(Binding::long_steps());
            bindings.extend([
                Binding::enter(if self.can_resume() { "key-resume" } else { "key-replay" }),
                Binding::letter('p', Action::Replay, "key-replay").on_bar_if(self.can_resume()),
                Binding::letter('v', Action::Review, "key-review"),
                Binding::export(),
                Binding::letter('x', Action::Delete, "key-delete")
                    .or(KeyCode::Delete, Action::Delete),
            ]);
        }
        bindings.into_iter().chain([Binding::escape("key-back")]).collect()
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        let folder = self.folder.to_string_lossy().into_owned();
        vec![t!(locale, "help-saved"), t!(locale, "saved-folder", folder = folder)]
    }

    fn tick(&mut self, _: &mut Context) {
        if self.listing.poll() {
            self.place_cursor();
        }
        self.update_preview();
    }

    #[cfg(test)]
    fn is_busy(&self, _: std::time::Instant) -> bool {
        self.previews.is_loading() || self.listing.progress().is_some()
    }

    fn on_return(&mut self, context: &mut Context) {
        // An answer to "delete?" must meet the list that the question was about.
        if std::mem::take(&mut self.is_confirming_delete) {
            return;
        }
        self.listing = Listing::start(&context.storage, Wanted::All, &context.waker);
        // The game may have been played on since its picture was made.
        self.previews = Previews::new(&context.waker);
        self.place_cursor();
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        let before = self.cursor.0;
        // The mouse must cross other rows on its way to the key bar, so only a click selects.
        let chosen = !matches!(action, Action::Item(_, Gesture::Hover))
            && self.cursor.follow(action, self.listing.games.len())
            && before == self.cursor.0;
        let locale = context.locale();
        let Some(game) = self.listing.games.get(self.cursor.0) else {
            return if action == Action::Back { Step::Close } else { Step::Stay };
        };
        self.followed = Some(game.path.clone());
        let step = match action {
            Action::Back => Ok(Step::Close),
            _ if chosen && self.can_resume() => Ok(super::resume(&game.path, context)),
            _ if chosen || matches!(action, Action::Replay | Action::Review | Action::Export) => {
                Self::open(game, action, context)
            }
            Action::Delete => {
                self.is_confirming_delete = true;
                let question = t!(locale, "delete-question", file = file_name(game));
                Ok(Dialog::confirm("delete-title", question, "delete-yes"))
            }
            Action::Confirm => {
                let deleted = delete_game(&context.storage, &game.path)
                    .map_err(|error| locale.open_error(&error));
                self.on_return(context);
                deleted.map(|()| Step::Stay)
            }
            _ => Ok(Step::Stay),
        };
        step.unwrap_or_else(|reason| context.refuse(&reason))
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let place =
            t!(locale, "place-of", place = self.cursor.0 + 1, count = self.listing.games.len());
        let status = if self.listing.games.is_empty() { None } else { Some((place, palette.dim)) };
        let title = t!(locale, "menu-saved");
        let status = progress_mark(canvas, &self.listing).or(status);
        title_bar(canvas, &mut area, &title.to_lowercase(), status);
        let Some(chosen) = self.listing.games.get(self.cursor.0) else {
            let message = why_empty(canvas, &self.listing, "saved-none");
            return message_page(canvas, area, &title, message);
        };
        let room = page_room(area);
        let fewest_games = SHORTEST_LIST.max(room.height.saturating_sub(ROWS_FOR_PICTURES));
        let fewest_rows =
            self.listing.games.len().min(fewest_games.into()) as u16 + CARD_EDGES.height;
        let card_rows = game_card::height(room, fewest_rows);
        let all_rows = self.listing.games.len().min(room.height.into()) as u16 + CARD_EDGES.height;
        let mut page = page(canvas, area, Size::new(room.width, all_rows + card_rows));
        let list_rows = page.height - card_rows;
        draw_list(canvas, take_rows(&mut page, list_rows), &self.listing.games, self.cursor);
        game_card::draw(canvas, page, chosen, self.previews.of(&chosen.path));
    }
}

/// When a game began, in this machine's time zone.
pub fn date_of(game: &Listed, locale: Locale) -> String {
    let date = game.date().to_zoned_datetime(TimeZone::system());
    date.strftime(&t!(locale, "date-format")).to_string()
}

/// Who won, or how far the game has got, or what is wrong with its file.
pub fn result_of(canvas: &Canvas, game: &Listed) -> (String, Style) {
    let locale = canvas.locale;
    let palette = canvas.palette;
    match &game.summary {
        Ok(game) if game.conclusion != Conclusion::Unfinished => {
            let seat = game.players.iter().position(|player| player.won).map(Seat);
            let style = seat.map_or(palette.page, |seat| palette.player(seat));
            (locale.conclusion(&game.conclusion, &short_names(game)), style)
        }
        Ok(game) => (t!(locale, "saved-unfinished", moves = game.moves), palette.accent),
        Err(LoadError::Read(ReadError::LaterVersion(_))) => {
            (t!(locale, "saved-later"), palette.bad)
        }
        Err(_) => (t!(locale, "saved-damaged"), palette.bad),
    }
}

/// Draws the page of the list that has the cursor.
fn draw_list(canvas: &mut Canvas, area: Rect, games: &[Listed], cursor: Cursor) {
    let mut inside = card(canvas, area, &t!(canvas.locale, "saved-list"), canvas.palette.accent);
    for index in cursor.page(games.len(), inside.height) {
        let row = cursor.row(canvas, take_rows(&mut inside, 1), index);
        draw_row(canvas, row, &games[index], index == cursor.0);
    }
}

fn draw_row(canvas: &mut Canvas, mut area: Rect, game: &Listed, is_selected: bool) {
    let locale = canvas.locale;
    let palette = canvas.palette;
    let (players, rules) = match &game.summary {
        Ok(game) => (players_of(game), locale.edited_name(&game.rules, game.edited)),
        Err(_) => (file_name(game), String::new()),
    };
    let (result, result_style) = result_of(canvas, game);
    let (date_width, rules_width) = if area.width < FULL_ROW {
        (0, 0)
    } else {
        (NARROWEST_DATE.max(area.width / 6), NARROWEST_RULES.max(area.width / 6))
    };
    let players_width = (area.width - date_width - rules_width) / 2;
    let columns = [
        (date_of(game, locale), date_width, palette.dim),
        (players, players_width, palette.page),
        (rules, rules_width, palette.dim),
        (result, players_width + 1, result_style),
    ];
    for (words, width, style) in columns {
        let style = if is_selected { palette.selected } else { style };
        draw_column(canvas, &mut area, width, &words, style);
    }
}
