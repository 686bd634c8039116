//! Who plays, and by which rules.

mod draw;
mod rows;
mod rules_list;

use ratatui_core::layout::Rect;

use self::rows::{SetupRow, SpareShots};
use self::rules_list::RulesList;
use super::{Page, Step, open};
use crate::ai::{Level, Rating};
use crate::picture::FieldPicture;
use crate::play::{GameKind, GamePlan};
use crate::record::Name;
use crate::rules::{Rules, Seat};
use crate::store::Ratings;
use crate::text::Locale;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Typing};
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::input::erase_last;
use crate::tui::widgets::list::{Cursor, change};
use crate::tui::widgets::samples::sample_fleet;

/// The presets and the house rules that a kind of game can be played by.
fn offered_rules(kind: GameKind, context: &mut Context) -> Vec<Rules> {
    let house = context.storage.house_rules();
    for notice in context.locale().damaged_rules(&house) {
        context.notify(notice);
    }
    house.with_presets().into_iter().filter(|rules| kind.suits(rules)).collect()
}

/// The form that sets up a game.
pub struct NewGame {
    plan: GamePlan,
    offered_rules: Vec<Rules>,
    /// A fleet of these rules. It is dealt when they change, so that drawing stays cheap.
    sample: Option<FieldPicture>,
    /// Where the matched level stands against the first person.
    rating: Rating,
    spare: SpareShots,
    cursor: Cursor,
    /// Whether the name on this row has been touched. Until then, typing replaces it.
    editing: bool,
}

impl NewGame {
    /// A form filled in as for the last game of this kind.
    pub fn new(kind: GameKind, context: &mut Context) -> Self {
        let offered_rules = offered_rules(kind, context);
        let plan = GamePlan::as_last_time(kind, &offered_rules, &context.settings);
        let mut form = Self {
            offered_rules,
            sample: sample_fleet(&plan.rules),
            plan,
            rating: Rating::default(),
            spare: SpareShots::default(),
            cursor: Cursor(if matches!(kind, GameKind::Solo | GameKind::Paper) { 2 } else { 1 }),
            editing: false,
        };
        form.look_up_rating(context);
        form
    }

    fn look_up_rating(&mut self, context: &mut Context) {
        let person = self.plan.levels.iter().position(Option::is_none).map_or(Seat(0), Seat);
        if self.plan.seats().contains(&Some(Level::Matched))
            && let Some(name) = context.locale().default_name(&self.plan.names, person)
        {
            self.rating =
                context.report(context.storage.load::<Ratings>()).unwrap_or_default().of(&name);
        }
    }

    fn set_rules(&mut self, rules: Rules) {
        self.sample = sample_fleet(&rules);
        self.plan.rules = rules;
    }

    /// Starts the game and remembers the form, or says why it can't start.
    fn start(&mut self, context: &mut Context) -> Step {
        self.plan.spare_shots = self.spare_shots();
        match self.plan.start(&context.locale(), context.session_options()) {
            Ok(venue) => {
                context.change_settings(|settings| self.plan.remember(settings));
                open(venue, Step::Replace, context)
            }
            Err(error) => context.refuse(&context.locale().plan_error(&error)),
        }
    }

    fn row(&self) -> SetupRow {
        self.rows().get(self.cursor.0).copied().unwrap_or(SetupRow::Start)
    }

    /// The seat whose name is under the cursor.
    fn seat_being_named(&self) -> Option<Seat> {
        let SetupRow::Seat(seat) = self.row() else { return None };
        self.plan.is_named_here(seat).then_some(seat)
    }

    /// Adds a character to a name, or erases the last one if none is given.
    fn edit_name(&mut self, seat: Seat, typed: Option<char>) {
        let name = &mut self.plan.names[seat];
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
        let enter = match self.row() {
            SetupRow::Rules => "key-all-rules",
            SetupRow::Spare => "key-change",
            SetupRow::SpareOf(_) => "key-next",
            _ => "key-start",
        };
        rows.into_iter().chain([Binding::enter(enter), Binding::escape("key-back")]).collect()
    }

    fn typing(&self, _: &Context) -> Typing {
        match self.row() {
            _ if self.seat_being_named().is_some() => Typing::Name,
            SetupRow::SpareOf(_) => Typing::Coordinates,
            _ => Typing::Commands,
        }
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        locale.rules_in_full(&self.plan.rules)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        let before = self.cursor.0;
        let chosen = self.cursor.follow(action, self.rows().len());
        if self.cursor.0 != before {
            self.editing = false;
        }
        match (action, self.row(), self.seat_being_named()) {
            (Action::Back, ..) => return Step::Close,
            (_, SetupRow::Rules, _) if chosen => {
                return Step::Open(
                    RulesList::new(&self.offered_rules, &self.plan.rules, context).into(),
                );
            }
            // Enter here is meant for the handicap, and must not start a game without one.
            (Action::Accept, SetupRow::Spare, _) => self.change(1, context),
            (Action::Accept, SetupRow::SpareOf(_), _) => {
                (self.cursor.0, self.editing) = (before + 1, false)
            }
            (Action::Type(typed), SetupRow::SpareOf(seat), _) => {
                self.spare.type_digit(seat, typed, std::mem::replace(&mut self.editing, true));
            }
            (_, row, _) if action == Action::Accept || chosen && row == SetupRow::Start => {
                return self.start(context);
            }
            (Action::Type(typed), _, Some(seat)) if Name::is_printable(typed) => {
                self.edit_name(seat, Some(typed))
            }
            (Action::Erase, _, Some(seat)) => self.edit_name(seat, None),
            _ => {
                if let Some(by) = change(action) {
                    self.change(by, context);
                }
            }
        }
        self.look_up_rating(context);
        self.seek_suggestion(context);
        Step::Stay
    }

    fn on_return(&mut self, context: &mut Context) {
        let Some(saved) = context.saved_rules.take() else { return };
        self.offered_rules = offered_rules(self.plan.kind, context);
        self.set_rules(saved);
        self.cursor = Cursor(self.rows().len() - 1);
    }

    fn tick(&mut self, _: &mut Context) {
        self.spare.poll();
    }

    #[cfg(test)]
    fn is_busy(&self, _: std::time::Instant) -> bool {
        self.spare.search.is_some()
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let title = match self.plan.kind {
            GameKind::Host => "host-title",
            GameKind::Paper => "paper-title",
            GameKind::Phones => "phones-title",
            GameKind::Tournament => "tournament-title",
            GameKind::Solo | GameKind::Hotseat => "new-title",
        };
        title_bar(canvas, &mut area, &t!(canvas.locale, title), None);
        self.draw_cards(canvas, area);
    }
}
