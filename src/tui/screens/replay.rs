//! Stepping through a recorded game.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui_core::layout::{Alignment, Rect};

use super::{Page, ReviewPage, Step, names_in};
use crate::picture::{FieldPicture, SHOT_FRAMES};
use crate::record::{Record, Violation};
use crate::rules::{Fleet, Game, Rules, Seat};
use crate::text::{Locale, Recap, capitalised, turns};
use crate::tui::action::{Action, Direction, Gesture, cycled, next_choice};
use crate::tui::canvas::{Canvas, pad, shortened, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, OnBar};
use crate::tui::widgets::animation::Animation;
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::fields::{Below, Beside, Fields, Panel};
use crate::tui::widgets::log::{MoveLog, draw_recap};
use crate::tui::widgets::move_list::{ListPosition, MoveList};

/// Moves in ten seconds.
const SPEEDS: [u32; 5] = [5, 10, 20, 40, 80];

/// Whose fleets are shown.
#[derive(Clone, Copy, PartialEq)]
enum Viewpoint {
    Everyone,
    Player(Seat),
    Announcements,
}

/// The screen that shows a recorded game move by move.
pub struct Replay {
    record: Record,
    whole: Game,
    violation: Option<Violation>,
    names: Vec<String>,
    shown: Game,
    viewpoint: Viewpoint,
    focus: Seat,
    speed: usize,
    /// While it plays by itself.
    next_step: Option<Instant>,
    shot_animation: Animation,
}

impl Replay {
    /// Opens before the first move. `violation` is why the game stops short of its record.
    pub fn new(record: Record, whole: Game, violation: Option<Violation>) -> Self {
        let names = names_in(&record);
        let shown = whole.rewound(0);
        let viewpoint = viewpoints(&whole)[0];
        Self {
            record,
            whole,
            violation,
            names,
            shown,
            viewpoint,
            focus: Seat(0),
            speed: 2,
            next_step: None,
            shot_animation: Animation::default(),
        }
    }

    fn moves(&self) -> usize {
        self.whole.table().log().len()
    }

    fn at(&self) -> usize {
        self.shown.table().log().len()
    }

    /// Goes so many moves on or back, and stops there. The shot of a single step forward is seen
    /// to land.
    fn step_by(&mut self, by: isize, context: &Context) {
        self.next_step = None;
        let before = self.at();
        self.shown = self.whole.rewound(before.saturating_add_signed(by));
        self.shot_animation = if self.at() == before + 1 {
            Animation::start(SHOT_FRAMES, context)
        } else {
            Animation::default()
        };
        if let Some(latest) = self.shown.table().log().last()
            && let Some(target) = latest.event.target()
        {
            self.focus = target;
        }
    }

    fn schedule(&mut self, now: Instant) {
        self.next_step =
            (self.at() < self.moves()).then(|| now + Duration::from_secs(10) / SPEEDS[self.speed]);
    }

    fn panel(&self, locale: Locale, seat: Seat, now: Instant) -> Panel<'_> {
        let table = self.shown.table();
        let is_visible = [Viewpoint::Everyone, Viewpoint::Player(seat)].contains(&self.viewpoint);
        let chart = &table.charts()[seat];
        let fleet = self.shown.fleet(seat).filter(|_| is_visible);
        let mut picture = FieldPicture::of(chart, fleet.map(Fleet::draft));
        let last =
            table.log().last().filter(|announcement| announcement.event.target() == Some(seat));
        picture.light(last.iter().flat_map(|announcement| announcement.event.cells()));
        if let Some((announcement, frame)) = last.zip(self.shot_animation.frame(now)) {
            picture.animate(&announcement.event, frame);
        }
        let key = if fleet.is_some() { "fleet-of" } else { "waters-of" };
        let title = t!(locale, key, name = self.names[seat]);
        Panel { seat, title, picture, chart: Some(chart), active: false }
    }

    /// At the last move: why the replay stops short, or what was wrong with the sheets.
    fn closing_words(&self, locale: Locale) -> Option<String> {
        if self.at() < self.moves() {
            return None;
        }
        if let Some(violation) = &self.violation {
            let cause = capitalised(&locale.violation(&self.record, violation));
            return Some(t!(locale, "replay-stops", cause = cause));
        }
        if self.whole.table().to_move().is_some() {
            return None;
        }
        let findings = [locale.forfeits(&self.record), locale.unchecked(&self.record)].concat();
        if findings.is_empty() {
            return None;
        }
        Some(format!("{}. {}", self.status(locale), findings.join(" ")))
    }

    fn fleets_on_view(&self, locale: Locale) -> String {
        let seats = self.whole.rules().each_seat();
        let unknown: Vec<_> = seats.filter(|&seat| self.whole.fleet(seat).is_none()).collect();
        if unknown.is_empty() {
            t!(locale, "replay-all-fleets")
        } else if unknown.len() == self.names.len() {
            t!(locale, "replay-no-fleets")
        } else {
            let names = locale.list(unknown.iter().map(|&seat| &self.names[seat]));
            t!(locale, "replay-some-fleets", names = names)
        }
    }

    fn status(&self, locale: Locale) -> String {
        if self.shown.table().to_move().is_none() {
            return locale.conclusion(&self.record.conclusion(Some(&self.shown)), &self.names);
        }
        let view = match self.viewpoint {
            Viewpoint::Everyone => self.fleets_on_view(locale),
            Viewpoint::Player(seat) => t!(locale, "replay-view-of", name = self.names[seat]),
            Viewpoint::Announcements => t!(locale, "replay-announced"),
        };
        let speed = locale.decimal(f64::from(SPEEDS[self.speed]) / 10.0, 1);
        format!("{view} · {}", t!(locale, "replay-speed", speed = speed))
    }
}

/// The viewpoints on offer. The fleets of an unfinished game stay hidden, and with no fleet
/// known every viewpoint would show the same.
fn viewpoints(game: &Game) -> Vec<Viewpoint> {
    let seats = game.rules().each_seat();
    if game.table().to_move().is_some() {
        vec![Viewpoint::Announcements]
    } else if seats.clone().all(|seat| game.fleet(seat).is_none()) {
        vec![Viewpoint::Everyone]
    } else {
        [Viewpoint::Everyone].into_iter().chain(seats.map(Viewpoint::Player)).collect()
    }
}

impl Page for Replay {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let speed =
            Binding::with_caption("+ -", "key-speed").or(KeyCode::Char('-'), Action::Speed(-1));
        let play = if self.next_step.is_some() { "key-stop" } else { "key-play" };
        let mut bindings = vec![
            Binding::left_right("key-step"),
            Binding::letter(' ', Action::PlayOrStop, play),
            speed
                .or(KeyCode::Char('+'), Action::Speed(1))
                .or(KeyCode::Char('='), Action::Speed(1))
                .on_bar(OnBar::IfRoomy),
            Binding::tab("key-field").on_bar(OnBar::IfCramped),
        ];
        bindings.extend(Binding::long_steps());
        if viewpoints(&self.whole).len() > 1 {
            bindings.push(Binding::letter('f', Action::NextViewpoint, "key-viewpoint"));
        }
        if self.violation.is_none() {
            bindings.push(Binding::letter('v', Action::Review, "key-review"));
            bindings.push(Binding::export());
        }
        bindings.into_iter().chain([Binding::escape("key-back")]).collect()
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        [vec![t!(locale, "help-replay")], locale.rules_in_full(self.whole.rules())].concat()
    }

    fn legend_rules(&self) -> Option<&Rules> {
        Some(self.whole.rules())
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        self.next_step.into_iter().chain(self.shot_animation.deadline(context.now)).min()
    }

    fn tick(&mut self, context: &mut Context) {
        if self.next_step.is_some_and(|time| time <= context.now) {
            self.step_by(1, context);
            self.schedule(context.now);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        match action {
            Action::Back => return Step::Close,
            Action::Export => return super::export(&self.record, &self.whole, context),
            Action::Go(Direction::Left | Direction::Up) => self.step_by(-1, context),
            Action::Go(Direction::Right | Direction::Down) => self.step_by(1, context),
            Action::Item(index, Gesture::Press) => {
                self.step_by(index as isize + 1 - self.at() as isize, context)
            }
            Action::LongStep(by) => self.step_by(by * 10, context),
            Action::First => self.step_by(isize::MIN, context),
            Action::Last => self.step_by(isize::MAX, context),
            Action::Review => {
                self.next_step = None;
                let mut review = ReviewPage::new(&self.record, &self.whole, context);
                if (1..self.moves()).contains(&self.at()) {
                    review.show_move(self.at() - 1);
                }
                return Step::Open(review.into());
            }
            Action::PlayOrStop if self.next_step.is_some() => self.next_step = None,
            Action::PlayOrStop => {
                self.step_by(if self.at() == self.moves() { isize::MIN } else { 1 }, context);
                self.schedule(context.now);
            }
            Action::Speed(by) => {
                self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1)
            }
            Action::NextViewpoint => {
                self.viewpoint = next_choice(&viewpoints(&self.whole), self.viewpoint, 1)
            }
            Action::Cycle(by) => self.focus = Seat(cycled(self.focus.0, by, self.names.len())),
            _ => {}
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, whole: Rect, context: &Context) {
        let rules = self.whole.rules();
        let locale = canvas.locale.for_width(rules.width());
        let palette = canvas.palette;
        let mut area = whole;
        let subject = format!("{} · {}", t!(locale, "key-replay"), locale.rules_name(rules));
        let place = t!(locale, "move-of", place = self.at(), count = self.moves());
        title_bar(canvas, &mut area, &subject, Some((place.clone(), palette.accent)));

        let panels =
            Seat::all(self.names.len()).map(|seat| self.panel(locale, seat, context.now)).collect();
        let beside = Beside::MoveList { first_is_own: false };
        let fields = Fields { panels, focus: self.focus.0, beside, below: Below::News };
        let Some(room) = fields.draw(canvas, area) else { return };
        if let Some(area) = room.beside {
            let list = MoveList {
                rules,
                moves: self.whole.table().log(),
                names: &self.names,
                position: ListPosition::At(self.at().checked_sub(1)),
                marks: None,
            };
            list.draw(canvas, area);
        }

        let table = self.shown.table();
        let mut below = room.below;
        if let Some(why) = self.closing_words(locale) {
            pad(&mut below, 3);
            // A fleet that is not known is nobody's fault.
            let is_sound = self.violation.is_none() && self.record.forfeits().is_empty();
            let style = if is_sound { palette.page } else { palette.bad };
            return canvas.paragraph(&mut below, &why, style, Alignment::Left);
        }
        let mut status = self.status(locale);
        let status_row = if room.beside.is_some() {
            let row = take_rows(&mut below, 1);
            let recap = Recap { locale, rules, names: &self.names, view: None };
            draw_recap(canvas, below, recap, turns(table.log()).next_back().unwrap_or_default());
            row
        } else {
            // With the log in its place, the title bar can't tell the move.
            if below.height == 1 {
                status = format!("{place} · {status}");
            }
            let log = MoveLog { table, names: &self.names, reader: None };
            log.draw_above_prompt(canvas, whole, below)
        };
        canvas.left(status_row, &shortened(&status, status_row.width.into()), palette.good);
    }
}
