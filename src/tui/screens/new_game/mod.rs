//! Who plays, and by which rules.

mod draw;
mod rows;
mod spare;
mod start;

use ratatui::layout::Rect;
use seabattle::record::Name;
use seabattle::rules::{Rules, Seat};

use self::rows::SetupRow;
use self::spare::SpareShots;
use super::{HousePage, Page, Step};
use crate::ai::{Level, Rating};
use crate::session::NotForPaper;
use crate::store::settings::Seating;
use crate::text::Locale;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Typing};
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::input::erase_last;
use crate::tui::widgets::list::{Cursor, change};
use crate::tui::widgets::picture::FieldPicture;
use crate::tui::widgets::sample_field::sample_fleet;

const MOST_SEATS: usize = 4;

/// Which entry of the menu the game is set up from.
#[derive(Clone, Copy, PartialEq)]
pub enum GameMode {
    Solo,
    Hotseat,
    Host,
    /// The first seat's fleet is on paper, and so is the second's unless the computer has it.
    Paper,
}

impl GameMode {
    fn offered_rules(self, context: &mut Context) -> Vec<Rules> {
        let house = context.storage.house_rules();
        for notice in context.locale().damaged_rules(&house) {
            context.notify(notice);
        }
        let mut offered = house.with_presets();
        offered.retain(|rules| self != Self::Paper || NotForPaper::of(rules).is_none());
        offered
    }
}

/// The form that sets up a game.
pub struct NewGame {
    mode: GameMode,
    /// The presets and the house rules that this mode can be played by.
    offered_rules: Vec<Rules>,
    rules: Rules,
    /// A fleet of these rules. It is dealt when they change, so that drawing stays cheap.
    sample: Option<FieldPicture>,
    /// A level, or none for a person.
    seats: [Option<Level>; MOST_SEATS],
    names: [String; MOST_SEATS],
    seating: Seating,
    /// Where the matched level stands against the first person.
    rating: Rating,
    spare: SpareShots,
    /// Whether a host's guests come through a relay.
    internet: bool,
    cursor: Cursor,
    /// Whether the name on this row has been touched. Until then, typing replaces it.
    editing: bool,
}

impl NewGame {
    /// A form filled in as for the last game of this mode.
    pub fn new(mode: GameMode, context: &mut Context) -> Self {
        let offered_rules = mode.offered_rules(context);
        let settings = &context.settings;
        let last = match mode {
            GameMode::Solo => &settings.solo,
            GameMode::Hotseat => &settings.hotseat,
            GameMode::Host => &settings.host,
            GameMode::Paper => &settings.paper,
        };
        let faces_computer = matches!(mode, GameMode::Solo | GameMode::Paper);
        let usual = |seat| (faces_computer && seat > 0).then(|| settings.level());
        let mut seats =
            std::array::from_fn(|seat| last.seats.get(seat).copied().unwrap_or(usual(seat)));
        if matches!(mode, GameMode::Host | GameMode::Paper) {
            seats[0] = None;
        }
        let rules = offered_rules.iter().find(|rules| last.rules.as_deref() == Some(rules.name()));
        let rules = rules.cloned().unwrap_or_else(Rules::classic);
        let mut form = Self {
            mode,
            offered_rules,
            sample: sample_fleet(&rules),
            rules,
            seats,
            names: std::array::from_fn(|seat| {
                settings.names.get(seat).cloned().unwrap_or_default()
            }),
            seating: settings.seating,
            rating: Rating::default(),
            spare: SpareShots::default(),
            internet: settings.internet,
            cursor: Cursor(if faces_computer { 2 } else { 1 }),
            editing: false,
        };
        form.look_up_rating(context);
        form
    }

    fn look_up_rating(&mut self, context: &mut Context) {
        let person = self.seats.iter().position(Option::is_none).unwrap_or(0);
        if self.levels().contains(&Level::Matched)
            && let Some(name) = context.locale().default_name(&self.names, person)
        {
            self.rating = context.report(context.storage.rating(&name)).unwrap_or_default();
        }
    }

    fn set_rules(&mut self, rules: Rules) {
        self.sample = sample_fleet(&rules);
        self.rules = rules;
    }

    /// The levels of the seats that the computer has.
    fn levels(&self) -> Vec<Level> {
        self.seats[..self.rules.seats()].iter().flatten().copied().collect()
    }

    fn people(&self) -> usize {
        self.seats[..self.rules.seats()].iter().filter(|seat| seat.is_none()).count()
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
            None => erase_last(name),
        }
        self.editing = true;
    }
}

impl Page for NewGame {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let rows = [
            Binding::up_down("key-choose"),
            Binding::tab("key-choose").off_bar(),
            Binding::left_right("key-change"),
        ];
        let enter = if self.row() == SetupRow::House { "key-edit-rules" } else { "key-start" };
        rows.into_iter().chain([Binding::enter(enter), Binding::escape("key-back")]).collect()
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
            _ if chosen && self.row() == SetupRow::House => {
                return Step::Open(HousePage::new(&self.rules, self.offered_rules.clone()).into());
            }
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
        self.look_up_rating(context);
        self.seek_suggestion(context);
        Step::Stay
    }

    fn on_return(&mut self, context: &mut Context) {
        let Some(saved) = context.saved_rules.take() else { return };
        self.offered_rules = self.mode.offered_rules(context);
        self.set_rules(saved);
        self.cursor = Cursor(0);
    }

    fn tick(&mut self, _: &mut Context) {
        self.spare.poll();
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.spare.search.is_some()
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let title = match self.mode {
            GameMode::Host => "host-title",
            GameMode::Paper => "paper-title",
            GameMode::Solo | GameMode::Hotseat => "new-title",
        };
        title_bar(canvas, &mut area, &t!(canvas.locale, title), None);
        self.draw_cards(canvas, area);
    }
}
