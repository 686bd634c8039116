//! Stepping through a recorded game.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::{Alignment, Rect};
use seabattle::record::{Record, Violation};
use seabattle::rules::{Fleet, PartialGame, Seat};

use super::{Page, ReviewPage, Step, names_in};
use crate::text::{Locale, capitalised};
use crate::tui::action::{Action, Direction, cycled, next_choice};
use crate::tui::canvas::{Canvas, pad, shortened};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, OnBar};
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::fields::{Fields, Panel};
use crate::tui::widgets::log::MoveLog;
use crate::tui::widgets::picture::FieldPicture;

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
    whole: PartialGame,
    violation: Option<Violation>,
    names: Vec<String>,
    shown: PartialGame,
    viewpoint: Viewpoint,
    focus: Seat,
    speed: usize,
    /// While it plays by itself.
    next_step: Option<Instant>,
}

impl Replay {
    /// Opens before the first move. `violation` is why the game stops short of its record.
    pub fn new(record: Record, whole: PartialGame, violation: Option<Violation>) -> Self {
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
            focus: 0,
            speed: 2,
            next_step: None,
        }
    }

    fn moves(&self) -> usize {
        self.whole.table().log().len()
    }

    fn at(&self) -> usize {
        self.shown.table().log().len()
    }

    fn step_by(&mut self, by: isize) {
        self.shown = self.whole.rewound(self.at().saturating_add_signed(by));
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

    fn panel(&self, locale: Locale, seat: Seat) -> Panel<'_> {
        let table = self.shown.table();
        let is_visible = [Viewpoint::Everyone, Viewpoint::Player(seat)].contains(&self.viewpoint);
        let chart = &table.charts()[seat];
        let fleet = self.shown.fleet(seat).filter(|_| is_visible);
        let mut picture = FieldPicture::of(chart, fleet.map(Fleet::draft));
        let last =
            table.log().last().filter(|announcement| announcement.event.target() == Some(seat));
        picture.light(last.iter().flat_map(|announcement| announcement.event.cells()));
        let title = t!(
            locale,
            if fleet.is_some() { "fleet-of" } else { "waters-of" },
            name = self.names[seat]
        );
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
        Some(format!("{} {}.", findings.join(" "), self.status(locale)))
    }

    fn status(&self, locale: Locale) -> String {
        let table = self.shown.table();
        if !table.winners().is_empty() {
            return locale.winners_of(table, &self.names);
        }
        let view = match self.viewpoint {
            Viewpoint::Everyone => t!(locale, "replay-all-fleets"),
            Viewpoint::Player(seat) => t!(locale, "replay-view-of", name = self.names[seat]),
            Viewpoint::Announcements => t!(locale, "replay-announced"),
        };
        let speed = locale.decimal(f64::from(SPEEDS[self.speed]) / 10.0, 1);
        format!("{view} · {}", t!(locale, "replay-speed", speed = speed))
    }
}

/// The viewpoints on offer. The fleets of an unfinished game stay hidden.
fn viewpoints(game: &PartialGame) -> Vec<Viewpoint> {
    match game.table().to_move() {
        Some(_) => vec![Viewpoint::Announcements],
        None => [Viewpoint::Everyone]
            .into_iter()
            .chain((0..game.rules().seats()).map(Viewpoint::Player))
            .collect(),
    }
}

impl Page for Replay {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let speed =
            Binding::with_caption("+ -", "key-speed").or(KeyCode::Char('-'), Action::Speed(-1));
        let mut bindings = vec![
            Binding::left_right("key-step"),
            Binding::letter(
                ' ',
                Action::PlayOrStop,
                if self.next_step.is_some() { "key-stop" } else { "key-play" },
            ),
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
        }
        bindings.into_iter().chain([Binding::escape("key-back")]).collect()
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        [t!(locale, "help-replay"), locale.marks(self.whole.rules())]
            .into_iter()
            .chain(locale.rules_in_full(self.whole.rules()))
            .collect()
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        self.next_step
    }

    fn tick(&mut self, context: &mut Context) {
        if self.next_step.is_some_and(|time| time <= context.now) {
            self.step_by(1);
            self.schedule(context.now);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        let by = match action {
            Action::Go(Direction::Left) => Some(-1),
            Action::Go(Direction::Right) => Some(1),
            Action::LongStep(by) => Some(by * 10),
            Action::First => Some(isize::MIN),
            Action::Last => Some(isize::MAX),
            _ => None,
        };
        if let Some(by) = by {
            self.step_by(by);
            self.next_step = None;
        }
        match action {
            Action::Back => return Step::Close,
            Action::Review => {
                self.next_step = None;
                return Step::Open(
                    ReviewPage::new(
                        &self.record,
                        &self.whole,
                        self.at().saturating_sub(1),
                        context,
                    )
                    .into(),
                );
            }
            Action::PlayOrStop if self.next_step.is_some() => self.next_step = None,
            Action::PlayOrStop => {
                self.step_by(if self.at() == self.moves() { isize::MIN } else { 1 });
                self.schedule(context.now);
            }
            Action::Speed(by) => {
                self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1)
            }
            Action::NextViewpoint => {
                self.viewpoint = next_choice(&viewpoints(&self.whole), self.viewpoint, 1)
            }
            Action::Cycle(by) => self.focus = cycled(self.focus, by, self.names.len()),
            _ => {}
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let locale = canvas.locale.for_width(self.whole.rules().width());
        let palette = canvas.palette;
        let whole = area;
        let place = t!(locale, "move-of", place = self.at(), count = self.moves());
        title_bar(
            canvas,
            &mut area,
            &format!("{} · {}", t!(locale, "key-replay"), locale.rules_name(self.whole.rules())),
            Some((place.clone(), palette.accent)),
        );
        let panels = (0..self.names.len()).map(|seat| self.panel(locale, seat)).collect();
        let Some(mut rest) =
            (Fields { panels, focus: self.focus, below: 1..=6, beside: 0 }).draw(canvas, area)
        else {
            return;
        };
        match self.closing_words(locale) {
            Some(why) => {
                pad(&mut rest.below, 3);
                canvas.paragraph(&mut rest.below, &why, palette.bad, Alignment::Left);
            }
            None => {
                let log = MoveLog { table: self.shown.table(), names: &self.names, reader: None };
                let row = log.draw_above_prompt(canvas, whole, rest.below);
                // With the log in its place, the title bar can't tell the move.
                let place =
                    if rest.below.height == 1 { format!("{place} · ") } else { String::new() };
                canvas.left(
                    row,
                    &shortened(&(place + &self.status(locale)), row.width.into()),
                    palette.good,
                );
            }
        }
    }
}
