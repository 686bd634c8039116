//! The code, the seats and the chat so far, as the lobby shows them and a game does on request.

use ratatui_core::layout::{Rect, Size};

use super::MatchLine;
use crate::net::{Attendance, Lobby, NetGame, SeatState};
use crate::rules::{Seat, by_seat};
use crate::text::Locale;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centred, take_columns, take_rows};
use crate::tui::keys::Binding;
use crate::tui::screens::{Dialog, Step, draw_column};
use crate::tui::widgets::art::waves;
use crate::tui::widgets::lettering::Lettering;
use crate::tui::widgets::list::Cursor;
use crate::tui::widgets::page::{
    CARD_EDGES, Prose, card, clear_for_cards, page, page_room, take_card_columns,
};
use crate::tui::widgets::samples::rules_card;

/// The size of the seats and the chat alone.
const SMALL: Size = Size::new(78, 16);
/// From this size on, the rules stand beside them.
const MEDIUM: Size = Size::new(110, 22);
const LARGE: Size = Size::new(140, 28);
/// The rows above the cards that are kept for the code, as the cards grow.
const CODE_ROWS: u16 = 9;

/// The columns of calm water on each side of the digits.
const MARGIN: u16 = 2;

/// The state of the page about a match's players.
#[derive(Default)]
pub struct PlayersView {
    /// Among the guests who can be turned away.
    cursor: Cursor,
    /// The guest whom the open question is about.
    in_question: Option<(Seat, String)>,
}

/// The seats whose guests can be turned away.
pub(super) fn removable_seats(game: &NetGame) -> Vec<Seat> {
    Seat::all(game.seats().len()).filter(|&seat| game.can_turn_away(seat)).collect()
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
        if game.offers_new_code() {
            bindings.push(Binding::letter('n', Action::NewCode, "key-new-code"));
        }
        bindings.extend([MatchLine::chat_key(), Binding::escape(leave)]);
        bindings
    }

    pub(super) fn selected(&self, game: &NetGame) -> Option<Seat> {
        let seats = removable_seats(game);
        seats.get(self.cursor.0).or(seats.last()).copied()
    }

    /// Chooses a guest, asks about turning them away, or does so.
    pub fn act(&mut self, action: Action, game: &mut NetGame, locale: Locale) -> Step {
        self.cursor.follow(action, removable_seats(game).len());
        let seats = game.seats();
        let name_at = |seat: Seat| seats.get(seat.0).map(|state| locale.seat_name(state));
        match (action, self.selected(game), self.in_question.take()) {
            (Action::Delete, Some(seat), _) => {
                let name = name_at(seat).unwrap_or_default();
                let question = t!(locale, "turn-away-question", name = name);
                self.in_question = Some((seat, name));
                return Dialog::confirm("turn-away-title", question, "turn-away-yes");
            }
            (Action::NewCode, ..) => _ = game.renew_code(),
            // Someone else may have taken the seat while the question was open.
            (Action::Confirm, _, Some((seat, name))) if name_at(seat).as_ref() == Some(&name) => {
                game.turn_away(seat)
            }
            _ => {}
        }
        Step::Stay
    }

    /// Draws the code, the seats and the chat so far, and with room the rules.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, game: &NetGame) {
        let lobby = game.lobby();
        let room = page_room(area);
        let fits = |size: &Size| size.width <= room.width && size.height + CODE_ROWS <= room.height;
        let size = [LARGE, MEDIUM].into_iter().find(fits).unwrap_or(SMALL);
        let mut page = page_under_code(canvas, area, &lobby.code.to_string(), size);
        let mut left = page;
        if let Some(rules) = &lobby.rules
            && size != SMALL
        {
            left = take_card_columns(&mut page, size.width / 2);
            rules_card(canvas, page, rules);
        }
        self.draw_match(canvas, &mut left, game, &lobby, size != SMALL);
        draw_chat(canvas, left, game);
    }

    /// Takes the top of `area` for the card with the seats.
    fn draw_match(
        &self,
        canvas: &mut Canvas,
        area: &mut Rect,
        game: &NetGame,
        lobby: &Lobby,
        is_roomy: bool,
    ) {
        let status = status(canvas, game);
        let mut details = details(canvas, lobby);
        // In a small window the rules have no card, so they are named here.
        if let Some(rules) = lobby.rules.as_ref().filter(|_| !is_roomy) {
            let locale = canvas.locale;
            let name = format!("{}: {}", t!(locale, "new-rules"), locale.rules_name(rules));
            details.push(name, canvas.palette.page);
        }
        let gap = u16::from(is_roomy);
        let width = area.width - CARD_EDGES.width;
        let text_rows = status.rows(canvas, width) + details.rows(canvas, width);
        let seat_rows = lobby.seats.len() as u16;
        let place = take_rows(area, text_rows + seat_rows + 2 * gap + CARD_EDGES.height);
        let title = t!(canvas.locale, "lobby-code", code = lobby.code.to_string());
        let mut inside = card(canvas, place, &title, canvas.palette.accent);
        status.draw(canvas, &mut inside);
        take_rows(&mut inside, gap);
        self.draw_seats(canvas, take_rows(&mut inside, seat_rows), game, lobby);
        take_rows(&mut inside, gap);
        details.draw(canvas, &mut inside);
    }

    fn draw_seats(&self, canvas: &mut Canvas, mut rows: Rect, game: &NetGame, lobby: &Lobby) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let removable = removable_seats(game);
        for (seat, state) in by_seat(lobby.seats.iter()) {
            let mut row = take_rows(&mut rows, 1);
            let is_selected = self.selected(game) == Some(seat);
            if let Some(index) = removable.iter().position(|&other| other == seat) {
                Cursor(if is_selected { index } else { usize::MAX }).row(canvas, row, index);
            }
            take_columns(&mut row, 2);
            let (name_style, status_style) = match state.attendance {
                _ if is_selected => (palette.selected, palette.selected),
                Attendance::Free => (palette.dim, palette.dim),
                Attendance::Here => (palette.player(seat), palette.good),
                Attendance::Away | Attendance::Unknown => (palette.player(seat), palette.bad),
            };
            let width = row.width / 2;
            let name = format!("{}. {}", seat.number(), locale.seat_name(state));
            draw_column(canvas, &mut row, width, &name, name_style);
            canvas.left(row, &seat_status(locale, state, seat == game.own_seat()), status_style);
        }
    }
}

fn seat_status(locale: Locale, state: &SeatState, is_own: bool) -> String {
    let status = if is_own { Some(t!(locale, "seat-you")) } else { locale.seat_status(state) };
    let status = status.unwrap_or_default();
    if state.has_laid { t!(locale, "seat-laid", status = status) } else { status }
}

/// What is wrong with the link, or else what the lobby waits for.
fn status(canvas: &Canvas, game: &NetGame) -> Prose {
    if let Some(trouble) = canvas.locale.link_trouble(&game.link_state()) {
        return Prose::of(trouble, canvas.palette.bad);
    }
    if let Some(offer) = canvas.locale.new_code_offer(game) {
        return Prose::of(offer, canvas.palette.accent);
    }
    if !game.is_in_lobby() {
        return Prose::default();
    }
    let key = if game.is_host() { "lobby-waiting" } else { "lobby-waiting-guest" };
    Prose::of(t!(canvas.locale, key), canvas.palette.good)
}

/// The fingerprint and the host's addresses, as far as they are known.
fn details(canvas: &Canvas, lobby: &Lobby) -> Prose {
    let locale = canvas.locale;
    let palette = canvas.palette;
    let mut details = Prose::default();
    if let Some(fingerprint) = &lobby.fingerprint {
        details.push(t!(locale, "lobby-fingerprint", fingerprint = fingerprint), palette.strong);
        details.push(t!(locale, "fingerprint-about"), palette.dim);
    }
    if !lobby.addresses.is_empty() {
        let addresses = locale.list(&lobby.addresses);
        details.push(t!(locale, "lobby-address", addresses = addresses), palette.dim);
    }
    details
}

/// Draws as many of the latest lines as fit.
fn draw_chat(canvas: &mut Canvas, area: Rect, game: &NetGame) {
    let locale = canvas.locale;
    let palette = canvas.palette;
    if area.height <= CARD_EDGES.height {
        return;
    }
    let mut inside = card(canvas, area, &t!(locale, "lobby-chat"), palette.accent);
    if game.chat().is_empty() {
        return Prose::of(t!(locale, "lobby-no-chat"), palette.dim).draw(canvas, &mut inside);
    }
    let said = game.chat().iter().map(|line| format!("{}: {}", line.name, line.text));
    let rows: Vec<_> = said.flat_map(|line| canvas.wrap(&line, inside.width)).collect();
    let hidden = rows.len().saturating_sub(inside.height.into());
    for row in &rows[hidden..] {
        canvas.left(take_rows(&mut inside, 1), row, palette.page);
    }
}

/// Draws `code` as large as the room beside the cards allows, and gives the place for the cards.
pub fn page_under_code(canvas: &mut Canvas, area: Rect, code: &str, cards: Size) -> Rect {
    let room = page_room(area);
    let fitting = |scale| {
        let digits = Lettering::digits(code, scale).for_screen(canvas);
        let size = Size::new(digits.size().width + 2 * MARGIN, digits.size().height + 2 * scale);
        let fits = size.width <= room.width && size.height + cards.height <= room.height;
        fits.then_some((digits, size))
    };
    let Some((digits, size)) = [3, 2, 1].into_iter().find_map(fitting) else {
        return page(canvas, area, cards);
    };
    waves(canvas, area);
    let mut block = centred(room, room.width, size.height + cards.height);
    let banner = take_rows(&mut block, size.height);
    canvas.fill(centred(banner, size.width, size.height), canvas.palette.sea[0]);
    digits.draw(canvas, banner, canvas.palette.accent);

    let place = centred(block, cards.width, cards.height);
    clear_for_cards(canvas, place);
    place
}
