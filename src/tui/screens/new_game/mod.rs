//! Who plays, and by which rules.

use ratatui::layout::{Alignment, Margin, Rect};
use seabattle::record::Name;
use seabattle::rules::{Rules, Seat};
use unicode_segmentation::UnicodeSegmentation;

use super::{Page, Play, Step, open_match};
use crate::ai::Level;
use crate::net::{HostPlan, NetGame, Route};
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
    Host,
}

#[derive(Clone, Copy, PartialEq)]
enum SetupRow {
    Rules,
    Seat(Seat),
    Seating,
    Reach,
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
    /// Whether a host's guests come through a relay.
    internet: bool,
    cursor: Cursor,
    /// Whether the name on this row has been touched. Until then, typing replaces it.
    editing: bool,
}

impl NewGame {
    /// A form filled in as for the last game of this mode.
    pub fn new(mode: GameMode, context: &Context) -> Self {
        let settings = &context.settings;
        let last = match mode {
            GameMode::Solo => &settings.solo,
            GameMode::Hotseat => &settings.hotseat,
            GameMode::Host => &settings.host,
        };
        let usual = |seat| (mode == GameMode::Solo && seat > 0).then(|| settings.level());
        let mut seats =
            std::array::from_fn(|seat| last.seats.get(seat).copied().unwrap_or(usual(seat)));
        if mode == GameMode::Host {
            seats[0] = None;
        }
        Self {
            mode,
            rules: last.rules.as_deref().and_then(Rules::preset).unwrap_or_else(Rules::classic),
            seats,
            names: std::array::from_fn(|seat| {
                settings.names.get(seat).cloned().unwrap_or_default()
            }),
            seating: settings.seating,
            internet: settings.internet,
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
        if self.mode == GameMode::Host {
            rows.push(SetupRow::Reach);
        } else if self.people() > 1 {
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
        self.is_here(seat).then_some(seat)
    }

    /// Whether a person at this keyboard has the seat.
    fn is_here(&self, seat: Seat) -> bool {
        self.seats[seat].is_none() && (self.mode != GameMode::Host || seat == 0)
    }

    fn is_hosts_own(&self, row: SetupRow) -> bool {
        self.mode == GameMode::Host && row == SetupRow::Seat(0)
    }

    fn change(&mut self, by: isize) {
        match self.row() {
            SetupRow::Rules => {
                let presets: Vec<_> = Rules::preset_names().map(Some).collect();
                let name = next_choice(&presets, self.rules.preset_name(), by);
                self.rules = name.and_then(Rules::preset).unwrap_or_else(Rules::classic);
            }
            row if self.is_hosts_own(row) => {}
            SetupRow::Reach => self.internet = !self.internet,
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

    fn host(&self, context: &mut Context) -> Result<NetGame, String> {
        let locale = context.locale();
        let seats = &self.seats[..self.rules.seats()];
        if self.people() < 2 {
            return Err(t!(locale, "new-no-guest"));
        }
        let name = locale.default_name(&self.names, 0).ok_or_else(|| t!(locale, "name-length"))?;
        context.change_settings(|settings| {
            settings.host =
                LastGame { rules: Some(self.rules.name().into()), seats: seats.to_vec() };
            settings.internet = self.internet;
            settings.remember_name(&self.names[0]);
        });
        let others = seats[1..].iter().map(|&level| locale.named_level(level?)).collect();
        let route = if self.internet {
            Route::relays(&context.settings.relays())
        } else {
            Route::Discovery
        };
        let plan = HostPlan { rules: self.rules.clone(), name, others, spare: Vec::new(), route };
        NetGame::host(plan, context.session_options()).map_err(|error| locale.net_error(&error))
    }

    fn open_lobby(&self, context: &mut Context) -> Step {
        match self.host(context) {
            Ok(game) => Step::Replace(open_match(game, context)),
            Err(reason) => {
                context.notify(capitalised(&reason));
                Step::Stay
            }
        }
    }

    fn start(&self, context: &mut Context) -> Step {
        if self.mode == GameMode::Host {
            return self.open_lobby(context);
        }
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
                let who = match self.seats[seat] {
                    Some(level) => locale.level(level),
                    None if self.is_here(seat) => t!(locale, "new-person"),
                    None => t!(locale, "new-guest"),
                };
                (t!(locale, "new-seat", number = seat + 1), who)
            }
            SetupRow::Seating => (t!(locale, "new-seating"), t!(locale, seating_key(self.seating))),
            SetupRow::Reach => (
                t!(locale, "new-reach"),
                t!(locale, if self.internet { "reach-internet" } else { "reach-local" }),
            ),
            SetupRow::Start => {
                let key = if self.mode == GameMode::Host { "new-open-lobby" } else { "new-start" };
                canvas.left(
                    area,
                    &t!(locale, key),
                    if selected { palette.selected } else { palette.accent },
                );
                return;
            }
        };
        canvas.left(take_columns(&mut area, 11), &label, Default::default());
        let width = if matches!(row, SetupRow::Seat(_)) { 15 } else { area.width };
        let place = take_columns(&mut area, width);
        if self.is_hosts_own(row) {
            canvas.left(place, &format!("  {}", t!(locale, "new-you")), Default::default());
        } else {
            chooser(canvas, place, index, &value, selected);
        }
        if let SetupRow::Seat(seat) = row
            && self.is_here(seat)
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
                None if self.mode != GameMode::Host => t!(locale, "about-person"),
                None if seat == 0 => t!(locale, "about-host"),
                None => t!(locale, "about-guest"),
            },
            SetupRow::Seating => t!(locale, format!("{}.about", seating_key(self.seating))),
            SetupRow::Reach => {
                t!(locale, if self.internet { "about-internet" } else { "about-local" })
            }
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
        let title = if self.mode == GameMode::Host { "host-title" } else { "new-title" };
        title_bar(canvas, &mut area, &t!(locale, title), None);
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
