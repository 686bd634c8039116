//! Who plays, and by which rules.

use ratatui::layout::{Alignment, Margin, Rect};
use seabattle::record::Name;
use seabattle::rules::{Rules, Seat};
use unicode_segmentation::UnicodeSegmentation;

use super::{Page, Play, Step};
use crate::ai::Level;
use crate::session::{Session, Setup};
use crate::store::settings::{LastGame, Seating};
use crate::text::{Locale, capitalised};
use crate::tui::action::{Action, Gesture, next_choice};
use crate::tui::canvas::{Canvas, MouseTarget, centred, pad, shortened, take_columns, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Typing};
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::fleet_preview::fleet_preview;
use crate::tui::widgets::list::{Cursor, change, chooser};

const MOST_SEATS: usize = 4;

/// Which entry of the menu the game is set up from.
#[derive(Clone, Copy, PartialEq)]
pub enum GameMode {
    Solo,
    Hotseat,
}

#[derive(Clone, Copy, PartialEq)]
enum SetupRow {
    Rules,
    Seat(Seat),
    Seating,
    Start,
}

/// The form that sets up a game.
pub struct NewGame {
    mode: GameMode,
    rules: Rules,
    /// A level, or none for a person.
    seats: [Option<Level>; MOST_SEATS],
    names: [String; MOST_SEATS],
    seating: Seating,
    cursor: Cursor,
    /// Whether the name on this row has been touched. Until then, typing replaces it.
    editing: bool,
}

impl NewGame {
    /// A form filled in as for the last game of this mode.
    pub fn new(mode: GameMode, context: &Context) -> Self {
        let settings = &context.settings;
        let last = if mode == GameMode::Solo { &settings.solo } else { &settings.hotseat };
        let usual = |seat| (mode == GameMode::Solo && seat > 0).then(|| settings.level());
        let seats =
            std::array::from_fn(|seat| last.seats.get(seat).copied().unwrap_or(usual(seat)));
        Self {
            mode,
            rules: last.rules.as_deref().and_then(Rules::preset).unwrap_or_else(Rules::classic),
            seats,
            names: std::array::from_fn(|seat| {
                settings.names.get(seat).cloned().unwrap_or_default()
            }),
            seating: settings.seating,
            cursor: Cursor(if mode == GameMode::Solo { 2 } else { 1 }),
            editing: false,
        }
    }

    fn people(&self) -> usize {
        self.seats[..self.rules.seats()].iter().filter(|seat| seat.is_none()).count()
    }

    fn rows(&self) -> Vec<SetupRow> {
        let mut rows = vec![SetupRow::Rules];
        rows.extend((0..self.rules.seats()).map(SetupRow::Seat));
        if self.people() > 1 {
            rows.push(SetupRow::Seating);
        }
        rows.push(SetupRow::Start);
        rows
    }

    fn row(&self) -> SetupRow {
        self.rows().get(self.cursor.0).copied().unwrap_or(SetupRow::Start)
    }

    /// The seat whose name is under the cursor.
    fn seat_being_named(&self) -> Option<Seat> {
        let SetupRow::Seat(seat) = self.row() else { return None };
        self.seats[seat].is_none().then_some(seat)
    }

    fn change(&mut self, by: isize) {
        match self.row() {
            SetupRow::Rules => {
                let presets: Vec<_> = Rules::preset_names().map(Some).collect();
                let name = next_choice(&presets, self.rules.preset_name(), by);
                self.rules = name.and_then(Rules::preset).unwrap_or_else(Rules::classic);
            }
            SetupRow::Seat(seat) => {
                let choices: Vec<_> = [None].into_iter().chain(Level::RANKS.map(Some)).collect();
                self.seats[seat] = next_choice(&choices, self.seats[seat], by);
            }
            SetupRow::Seating => {
                self.seating = next_choice(&[Seating::Pass, Seating::SideBySide], self.seating, by)
            }
            SetupRow::Start => {}
        }
    }

    /// Adds a character to a name, or erases the last one if none is given.
    fn edit_name(&mut self, seat: Seat, typed: Option<char>) {
        let name = &mut self.names[seat];
        match typed {
            Some(typed) if !self.editing => *name = typed.into(),
            Some(typed) => {
                if name.chars().count() < Name::MAX_CHARS {
                    name.push(typed);
                }
            }
            None => name.truncate(name.grapheme_indices(true).next_back().map_or(0, |(at, _)| at)),
        }
        self.editing = true;
    }

    fn start(&self, context: &mut Context) -> Step {
        let locale = context.locale();
        let participant = |seat: Seat| locale.participant(self.seats[seat], &self.names, seat);
        let seats = (0..self.rules.seats()).filter_map(participant).collect();
        let setup = Setup { rules: self.rules.clone(), seats, seating: self.seating, seed: None };
        let session = match Session::start(setup, context.session_options()) {
            Ok(session) => session,
            Err(error) => {
                context.notify(capitalised(&locale.start_error(&error)));
                return Step::Stay;
            }
        };
        context.change_settings(|settings| {
            let last = if self.mode == GameMode::Solo {
                &mut settings.solo
            } else {
                &mut settings.hotseat
            };
            *last = LastGame {
                rules: Some(self.rules.name().into()),
                seats: self.seats[..self.rules.seats()].to_vec(),
            };
            settings.names = self.names.to_vec();
            settings.seating = self.seating;
        });
        Step::Replace(Play::new(session, context).into())
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, index: usize, row: SetupRow) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let selected = index == self.cursor.0;
        let mut area = self.cursor.row(canvas, area, index);
        let (label, value) = match row {
            SetupRow::Rules => (t!(locale, "new-rules"), self.rules.name().into()),
            SetupRow::Seat(seat) => {
                let who = self.seats[seat]
                    .map_or_else(|| t!(locale, "new-person"), |level| locale.level(level));
                (t!(locale, "new-seat", number = seat + 1), who)
            }
            SetupRow::Seating => (t!(locale, "new-seating"), t!(locale, seating_key(self.seating))),
            SetupRow::Start => {
                canvas.left(
                    area,
                    &t!(locale, "new-start"),
                    if selected { palette.selected } else { palette.accent },
                );
                return;
            }
        };
        canvas.left(take_columns(&mut area, 11), &label, Default::default());
        let width = if matches!(row, SetupRow::Seat(_)) { 15 } else { area.width };
        chooser(canvas, take_columns(&mut area, width), index, &value, selected);
        if let SetupRow::Seat(seat) = row
            && self.seats[seat].is_none()
        {
            let name = locale
                .default_name(&self.names, seat)
                .map(|name| name.to_string())
                .unwrap_or_default();
            let name = if selected && self.editing { &self.names[seat] } else { &name };
            let name = shortened(name, area.width.saturating_sub(1).into())
                + if selected { "_" } else { "" };
            canvas.mouse_target(area, MouseTarget::Button(Action::Item(index, Gesture::Hover)));
            canvas.left(area, &name, if selected { palette.selected } else { palette.good });
        }
    }

    fn about_row(&self, locale: Locale) -> Option<String> {
        Some(match self.row() {
            SetupRow::Seat(seat) => match self.seats[seat] {
                Some(level) => t!(locale, format!("about-{}", level.word())),
                None => t!(locale, "about-person"),
            },
            SetupRow::Seating => t!(locale, format!("{}.about", seating_key(self.seating))),
            SetupRow::Rules | SetupRow::Start => return None,
        })
    }
}

fn seating_key(seating: Seating) -> &'static str {
    if seating == Seating::Pass { "seating-pass" } else { "seating-side-by-side" }
}

impl Page for NewGame {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let rows = [
            Binding::up_down("key-choose"),
            Binding::tab("key-choose").off_bar(),
            Binding::left_right("key-change"),
        ];
        rows.into_iter().chain([Binding::enter("key-start"), Binding::escape("key-back")]).collect()
    }

    fn typing(&self, _: &Context) -> Typing {
        if self.seat_being_named().is_some() { Typing::Name } else { Typing::Commands }
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        locale.rules_in_full(&self.rules)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        let before = self.cursor.0;
        let chosen = self.cursor.follow(action, self.rows().len());
        if self.cursor.0 != before {
            self.editing = false;
        }
        match (action, self.seat_being_named()) {
            (Action::Back, _) => return Step::Close,
            _ if action == Action::Accept || chosen && self.row() == SetupRow::Start => {
                return self.start(context);
            }
            (Action::Type(typed), Some(seat)) if Name::is_printable(typed) => {
                self.edit_name(seat, Some(typed))
            }
            (Action::Erase, Some(seat)) => self.edit_name(seat, None),
            _ => {
                if let Some(by) = change(action) {
                    self.change(by);
                }
            }
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        title_bar(canvas, &mut area, &t!(locale, "new-title"), None);
        let mut page = centred(area, 74.min(area.width - 2), 21);
        pad(&mut page, 16);
        let rows = self.rows();
        let mut card = take_rows(&mut page, rows.len() as u16 + 2);
        canvas.frame(card, false, palette.dim);
        card = card.inner(Margin::new(1, 1));
        for (index, row) in rows.into_iter().enumerate() {
            self.draw_row(canvas, take_rows(&mut card, 1), index, row);
        }
        page = page.inner(Margin::new(1, 0));
        let about_rules = [
            (locale.rules_in_brief(&self.rules), palette.strong),
            (locale.field_and_fleet(&self.rules), palette.dim),
        ];
        if let Some(about) = self.about_row(locale) {
            canvas.paragraph(&mut page, &(about + "\n"), palette.good, Alignment::Left);
        }
        for (paragraph, style) in about_rules {
            canvas.paragraph(&mut page, &paragraph, style, Alignment::Left);
        }
        let top = (page.y + 1).max(page.bottom().saturating_sub(7));
        fleet_preview(
            canvas,
            Rect { y: top, height: area.bottom().saturating_sub(top), ..area },
            &self.rules,
        );
    }
}
