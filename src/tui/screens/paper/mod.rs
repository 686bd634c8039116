//! The screen of a game on paper: against the computer, or as a score sheet for two people.

mod act;
mod answer_keys;
mod correcting;
mod draw;
mod finished;
mod flow;
mod keys;
mod offers;
mod question;
mod question_card;
mod repeats;

use std::collections::BTreeMap;
use std::time::Instant;

use ratatui::layout::Rect;
use seabattle::rules::{Cell, Duty, Event, Rules, Seat};

use self::offers::Offers;
use self::repeats::RepeatGuard;
use super::battle::Battle;
use super::battle::visible_game::{BattleStage, VisibleGame};
use super::ending::Ending;
use super::placing::Placing;
use super::{Page, Step, names_in};
use crate::session::{Awaited, Call, PaperQuestion, Session};
use crate::text::Locale;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Typing};
use crate::tui::widgets::aim::Aim;
use crate::tui::widgets::animation::Animation;

/// What the game needs next, as the screen asks for it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    /// The computer is laying its fleet or choosing its move.
    Wait,
    /// The answer to a shot whose cell is settled: the computer's, or a dying shot.
    Answer { field: Seat, at: Cell },
    /// A cell of this seat's field, and its answer.
    ShotAndAnswer(Seat),
    /// A shot at this seat's fleet, which answers for itself.
    Fire(Seat),
    /// A cell of this seat's own field, for hitting a mine or a minesweeper.
    Penalty(Seat),
    /// The game is over, or can't go on.
    Nothing,
}

/// What the person at the keyboard is busy with.
enum Mode {
    /// With the game's [`Task`].
    Playing,
    /// With the earlier answer under the aim on this seat's field.
    Correcting(Seat),
    /// With the ways to settle an entry that was not taken.
    Choosing(Offers),
    /// With this seat's fleet, after the end.
    TypingFleet(Seat),
}

/// A sentence about the last key, which stays until the next.
enum Remark {
    Done(String),
    Refused(String),
}

/// The latest shot, for as long as it is seen to land.
struct Landing {
    event: Event,
    animation: Animation,
}

/// A game in which a person's fleet is on paper, so that its answers are entered by hand.
pub struct PaperGame {
    session: Session,
    /// By seat, cut to fit any line.
    names: Vec<String>,
    mode: Mode,
    /// The firing at the computer's fleet, and for either kind of game the hint and the scrolling.
    battle: Battle,
    /// The cell that is being chosen for anything else. There is none until the player chooses, so
    /// a doubled key has nothing to act on.
    aim: Option<Aim>,
    /// An answer about a seat's field that was refused, and is tried again after a correction.
    refused: Option<(Seat, Call)>,
    remark: Option<Remark>,
    landing: Option<Landing>,
    repeats: RepeatGuard,
    /// When the computer's next move is shown, unless a key has hurried it.
    due: Option<Instant>,
    ending: Ending,
    /// By seat, the fleets that are being typed in. They keep the work while their editor is closed.
    typed_fleets: BTreeMap<Seat, Placing>,
}

/// The other of the two seats.
fn opponent(seat: Seat) -> Seat {
    usize::from(seat == 0)
}

impl PaperGame {
    pub fn new(session: Session, context: &mut Context) -> Self {
        let mut game = Self {
            names: names_in(session.record()),
            session,
            mode: Mode::Playing,
            battle: Battle::new(&context.waker),
            aim: None,
            refused: None,
            remark: None,
            landing: None,
            repeats: RepeatGuard::default(),
            due: None,
            ending: Ending::default(),
            typed_fleets: BTreeMap::new(),
        };
        context.show_notices(&mut game.session);
        game
    }

    fn task(&self) -> Task {
        let duty = self.session.table().and_then(|table| table.duty());
        match (self.session.paper_question(), duty) {
            (Some(PaperQuestion::Answer { field, at }), _)
            | (Some(PaperQuestion::ShotAndAnswer { field, .. }), Some(Duty::DyingShot(at))) => {
                Task::Answer { field, at }
            }
            (Some(PaperQuestion::ShotAndAnswer { field, .. }), _) => Task::ShotAndAnswer(field),
            (Some(PaperQuestion::Move(by)), Some(Duty::MinePenalty | Duty::SweeperPenalty)) => {
                Task::Penalty(by)
            }
            (Some(PaperQuestion::Move(by)), _) => Task::Fire(opponent(by)),
            (None, _) if self.session.awaited() == Awaited::Nothing => Task::Nothing,
            (None, _) => Task::Wait,
        }
    }

    /// The task, unless the player has turned to something else.
    fn present_task(&self) -> Option<Task> {
        matches!(self.mode, Mode::Playing).then(|| self.task())
    }

    fn is_score_sheet(&self) -> bool {
        self.session.people().count() > 1
    }

    /// The game as the battle needs it, while a person fires at a fleet that is known here.
    fn firing(&self) -> Option<VisibleGame<'_>> {
        let Task::Fire(_) = self.present_task()? else { return None };
        VisibleGame::new(&self.session, &self.names, None, BattleStage::Aiming)
    }

    /// The seat on whose field a cell is being chosen, other than by the battle.
    fn aimed_field(&self) -> Option<Seat> {
        match (&self.mode, self.task()) {
            (&Mode::Correcting(field), _)
            | (Mode::Playing, Task::ShotAndAnswer(field) | Task::Penalty(field)) => Some(field),
            _ => None,
        }
    }

    /// Whether some of a cell's name has been typed.
    fn is_typed(&self) -> bool {
        match self.firing() {
            Some(game) => self.battle.is_typed(&game),
            None => self.aim.as_ref().is_some_and(Aim::is_typed),
        }
    }

    fn editor(&self) -> Option<&Placing> {
        let Mode::TypingFleet(seat) = self.mode else { return None };
        self.typed_fleets.get(&seat)
    }

    fn locale(&self, context: &Context) -> Locale {
        context.locale().for_width(self.session.rules().width())
    }
}

impl Page for PaperGame {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        self.all_keys(context)
    }

    fn typing(&self, context: &Context) -> Typing {
        if let Some(editor) = self.editor() {
            editor.typing(context)
        } else if let Some(game) = self.firing() {
            self.battle.typing(&game, context)
        } else if self.aimed_field().is_some() {
            self.aim.clone().unwrap_or_default().typing(context)
        } else if matches!(self.present_task(), Some(Task::Answer { .. } | Task::Wait)) {
            Typing::Coordinates
        } else {
            Typing::Commands
        }
    }

    fn fires_on_a_click(&self) -> bool {
        matches!((&self.mode, self.task()), (Mode::Playing, Task::Fire(_)))
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        let rules = self.session.rules();
        let about = if self.editor().is_some() {
            vec![t!(locale, "help-paper-fleet"), t!(locale, "help-typing")]
        } else {
            let kind = if self.is_score_sheet() { "help-paper-sheet" } else { "help-paper-solo" };
            let keys = answer_keys::in_words(locale, rules);
            vec![t!(locale, kind), keys, t!(locale, "help-paper-slips")]
        };
        [about, locale.rules_in_full(rules)].concat()
    }

    fn legend_rules(&self) -> Option<&Rules> {
        self.editor().is_none().then(|| self.session.rules())
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        self.follow(action, context)
    }

    fn tick(&mut self, context: &mut Context) {
        self.battle.hints.poll();
        self.follow_computer(context);
        self.ending.tick(&self.session, false, context);
    }

    fn tick_in_background(&mut self, _: &mut Context) {
        self.ending.make_still();
    }

    fn deadline(&self, context: &Context) -> Option<Instant> {
        let now = context.now;
        let landing = self.landing.as_ref().and_then(|landing| landing.animation.deadline(now));
        let computer = self.due.filter(|&due| due > now);
        [landing, computer, self.ending.deadline(now)].into_iter().flatten().min()
    }

    fn on_return(&mut self, context: &mut Context) {
        // The settings may have been open.
        self.session.set_learning(context.settings.learning.is_on());
        context.show_notices(&mut self.session);
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        matches!(self.battle.hints.current(), Some(crate::session::Hint::Pending))
            || self.present_task() == Some(Task::Wait) && self.due.is_none()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        self.draw_screen(canvas, area, context);
    }
}
