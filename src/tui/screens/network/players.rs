//! The code, the seats and the chat so far, as the lobby shows them and a game does on request.

use ratatui::layout::{Alignment, Margin, Rect};
use seabattle::rules::Seat;

use super::OnlineMatch;
use crate::net::{Attendance, Lobby, NetGame, SeatState};
use crate::text::Locale;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred, pad, shortened, take_columns, take_rows};
use crate::tui::keys::Binding;
use crate::tui::screens::{Dialog, Step};
use crate::tui::widgets::art::{Art, waves};
use crate::tui::widgets::list::Cursor;

const PAGE_WIDTH: u16 = 76;
const CARD_WIDTH: u16 = 56;
const MOST_CHAT_ROWS: u16 = 12;

/// The state of the page about a match's players.
#[derive(Default)]
pub struct PlayersView {
    /// Among the guests who can be turned away.
    cursor: Cursor,
    /// The guest whom the open question is about.
    in_question: Option<(Seat, String)>,
}

fn removable_seats(game: &NetGame) -> Vec<Seat> {
    (0..game.seats().len()).filter(|&seat| game.can_turn_away(seat)).collect()
}

impl PlayersView {
    /// The keys. `leave` is the catalog's key for what Esc does.
    pub fn bindings(game: &NetGame, leave: &'static str) -> Vec<Binding> {
        let guests = removable_seats(game).len();
        let mut bindings = Vec::new();
        if guests > 1 {
            bindings.push(Binding::up_down("key-choose"));
        }
        if guests > 0 {
            bindings.push(Binding::letter('x', Action::Delete, "key-turn-away"));
        }
        bindings.extend([OnlineMatch::chat_key(), Binding::escape(leave)]);
        bindings
    }

    fn selected(&self, game: &NetGame) -> Option<Seat> {
        let seats = removable_seats(game);
        seats.get(self.cursor.0).or(seats.last()).copied()
    }

    /// Chooses a guest, asks about turning them away, or does so.
    pub fn act(&mut self, action: Action, game: &mut NetGame, locale: Locale) -> Step {
        self.cursor.follow(action, removable_seats(game).len());
        let seats = game.seats();
        let name_at = |seat: Seat| seats.get(seat).map(|it| locale.seat_name(it));
        match (action, self.selected(game), self.in_question.take()) {
            (Action::Delete, Some(seat), _) => {
                let name = name_at(seat).unwrap_or_default();
                let question = t!(locale, "turn-away-question", name = name);
                self.in_question = Some((seat, name));
                let dialog =
                    Dialog::confirm("turn-away-title", question, "turn-away-yes", Action::Confirm);
                return Step::Open(dialog.into());
            }
            // Someone else may have taken the seat while the question was open.
            (Action::Confirm, _, Some((seat, name))) if name_at(seat).as_ref() == Some(&name) => {
                game.turn_away(seat)
            }
            _ => {}
        }
        Step::Stay
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, game: &NetGame) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let lobby = game.lobby();
        let mut rest = area;
        draw_large_code(canvas, &mut rest, &lobby.code.to_string());
        let mut page = centred(rest, PAGE_WIDTH.min(area.width - 2), u16::MAX);
        let code = t!(locale, "lobby-code", code = lobby.code.to_string());
        canvas.centre(take_rows(&mut page, 1), &code, palette.strong);
        if let Some(trouble) = locale.link_trouble(&game.link_state()) {
            canvas.paragraph(&mut page, &trouble, palette.bad, Alignment::Center);
        } else if game.is_in_lobby() {
            let key = if game.is_host() { "lobby-waiting" } else { "lobby-waiting-guest" };
            canvas.paragraph(&mut page, &t!(locale, key), palette.good, Alignment::Center);
        }
        pad(&mut page, 14);
        let card_rows = lobby.seats.len() as u16 + 2;
        let card = centred(take_rows(&mut page, card_rows), CARD_WIDTH, card_rows);
        self.draw_seats(canvas, card, game, &lobby);
        if let Some(fingerprint) = &lobby.fingerprint {
            let line = t!(locale, "lobby-fingerprint", fingerprint = fingerprint);
            canvas.centre(take_rows(&mut page, 1), &line, palette.strong);
            let about = t!(locale, "fingerprint-about");
            canvas.paragraph(&mut page, &about, palette.dim, Alignment::Center);
        }
        if !lobby.addresses.is_empty() {
            let line = t!(locale, "lobby-address", addresses = locale.list(&lobby.addresses));
            canvas.paragraph(&mut page, &line, palette.dim, Alignment::Center);
        }
        pad(&mut page, 3);
        draw_chat(canvas, page, game);
    }

    fn draw_seats(&self, canvas: &mut Canvas, card: Rect, game: &NetGame, lobby: &Lobby) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        if card.height < 3 {
            return;
        }
        canvas.frame(card, false, palette.dim);
        if let Some(rules) = &lobby.rules {
            let title = format!("{}: {}", t!(locale, "new-rules"), locale.rules_name(rules));
            let title = shortened(&title, card.width.saturating_sub(6).into());
            canvas.centre(card, &format!(" {title} "), palette.page);
        }
        let removable = removable_seats(game);
        let mut rows = card.inner(Margin::new(1, 1));
        for (seat, state) in lobby.seats.iter().enumerate() {
            let mut row = take_rows(&mut rows, 1);
            let is_selected = self.selected(game) == Some(seat);
            if let Some(index) = removable.iter().position(|&it| it == seat) {
                Cursor(if is_selected { index } else { usize::MAX }).row(canvas, row, index);
            }
            take_columns(&mut row, 2);
            let (name_style, status_style) = match state.attendance {
                _ if is_selected => (palette.selected, palette.selected),
                Attendance::Free => (palette.dim, palette.dim),
                Attendance::Here => (palette.strong, palette.good),
                Attendance::Away | Attendance::Unknown => (palette.strong, palette.bad),
            };
            let width = row.width / 2;
            let name = format!("{}. {}", seat + 1, locale.seat_name(state));
            let name = shortened(&name, width.saturating_sub(1).into());
            canvas.left(take_columns(&mut row, width), &name, name_style);
            canvas.left(row, &seat_status(locale, state, seat == game.own_seat()), status_style);
        }
    }
}

fn seat_status(locale: Locale, state: &SeatState, is_own: bool) -> String {
    let status = if is_own { Some(t!(locale, "seat-you")) } else { locale.seat_status(state) };
    let status = status.unwrap_or_default();
    if state.has_laid { t!(locale, "seat-laid", status = status) } else { status }
}

/// Takes the top of `area` for the code in large digits on the sea, if there is room for them.
fn draw_large_code(canvas: &mut Canvas, area: &mut Rect, code: &str) {
    let width = |scale: u16| (4 * code.len() as u16 - 1) * scale;
    let fits = |&scale: &u16| width(scale) + 4 <= area.width && area.height >= 10 * scale + 9;
    let Some(scale) = [3, 2, 1].into_iter().find(fits).filter(|_| !canvas.is_ascii()) else {
        return pad(area, 14);
    };
    let height = Art::code_sign('0').size(scale).height;
    let band = take_rows(area, height + 2 * scale);
    waves(canvas, band);
    canvas.fill(centred(band, width(scale) + 4, band.height), canvas.palette.sea[0]);
    let place = centred(band, width(scale), height);
    for (sign, index) in code.chars().zip(0..) {
        let x = place.x + 4 * scale * index;
        Art::code_sign(sign).draw(canvas, x, place.y, scale, canvas.palette.accent);
    }
    pad(area, 18);
}

/// Draws as many of the latest lines as fit.
fn draw_chat(canvas: &mut Canvas, mut area: Rect, game: &NetGame) {
    let said = game.chat().iter().map(|line| format!("{}: {}", line.name, line.text));
    let rows: Vec<_> = said.flat_map(|line| canvas.wrap(&line, area.width)).collect();
    let hidden = rows.len().saturating_sub(area.height.min(MOST_CHAT_ROWS).into());
    for row in &rows[hidden..] {
        canvas.left(take_rows(&mut area, 1), row, canvas.palette.page);
    }
}
