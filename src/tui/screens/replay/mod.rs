//! Stepping through a recorded game.

mod draw;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui_core::layout::Rect;

use super::{Page, ReviewPage, Step, names_in};
use crate::record::{Record, Violation};
use crate::rules::{Game, Rules, Seat};
use crate::text::Locale;
use crate::tui::action::{Action, Direction, Gesture, cycled, next_choice};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, OnBar};
use crate::tui::widgets::animation::Animation;
use crate::tui::widgets::picture::SHOT_FRAMES;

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
            focus: 0,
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

    /// Goes so many moves on or back. The shot of a single step forward is seen to land.
    fn step_by(&mut self, by: isize, context: &Context) {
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
}

/// The viewpoints on offer. The fleets of an unfinished game stay hidden, and with no fleet
/// known every viewpoint would show the same.
fn viewpoints(game: &Game) -> Vec<Viewpoint> {
    let seats = 0..game.rules().seats();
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
        let by = match action {
            Action::Go(Direction::Left | Direction::Up) => Some(-1),
            Action::Go(Direction::Right | Direction::Down) => Some(1),
            Action::Item(index, Gesture::Press) => Some(index as isize + 1 - self.at() as isize),
            Action::LongStep(by) => Some(by * 10),
            Action::First => Some(isize::MIN),
            Action::Last => Some(isize::MAX),
            _ => None,
        };
        if let Some(by) = by {
            self.step_by(by, context);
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
                self.step_by(if self.at() == self.moves() { isize::MIN } else { 1 }, context);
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

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        self.draw_screen(canvas, area, context.now);
    }
}
