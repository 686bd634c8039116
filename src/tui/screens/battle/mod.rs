//! The state of the battle screen: the aims, the volley being marked, the hint and the splash.

mod act;
mod draw;
pub mod visible_game;

use std::collections::BTreeMap;
use std::time::Instant;

pub(super) use draw::{describe_hint, draw_guesses};

use self::visible_game::{BattleStage, VisibleGame};
use crate::picture::SHOT_FRAMES;
use crate::pool::Waker;
use crate::rules::{Cell, Duty, Move, Seat};
use crate::session::Hints;
use crate::tui::context::Context;
use crate::tui::guards::RepeatGuard;
use crate::tui::keys::Typing;
use crate::tui::widgets::aim::Aim;
use crate::tui::widgets::animation::Animation;

/// What the battle asks of the game.
pub enum BattleCommand {
    Play(Move),
    Pencil { by: Seat, target: Seat, at: Cell },
    NoteHint,
    Pause,
    Peek,
}

/// What the person at the keyboard has aimed at, marked and asked for.
pub struct Battle {
    /// By player, the field that they were last firing at, and the aim.
    saved_aims: BTreeMap<Seat, (Seat, Aim)>,
    /// The aim at one's own field, while a penalty is owed.
    penalty_aim: Aim,
    /// The field that must be on the screen, if not the one aimed at.
    pub(super) focused_field: Option<Seat>,
    /// The cells of the volley being made.
    pub(super) marks: Vec<Cell>,
    /// Why the last key did nothing.
    pub error_message: Option<String>,
    /// The odds of the field aimed at, while they are asked for.
    pub hints: Hints,
    shot_animation: Animation,
    /// How many lines the move list is scrolled back from the latest.
    pub(super) scrolled_back: usize,
    pub(super) enter_guard: RepeatGuard,
}

impl Battle {
    /// A battle in which nobody has aimed yet.
    pub fn new(waker: &Waker) -> Self {
        Self {
            saved_aims: BTreeMap::new(),
            penalty_aim: Aim::default(),
            focused_field: None,
            marks: Vec::new(),
            error_message: None,
            hints: Hints::new(waker),
            shot_animation: Animation::default(),
            scrolled_back: 0,
            enter_guard: RepeatGuard::default(),
        }
    }

    /// The field aimed at, and the aim.
    pub(super) fn aim(&self, game: &VisibleGame) -> Option<(Seat, Aim)> {
        let viewer = game.viewer().filter(|&viewer| game.table.in_play(viewer))?;
        if game.owes_penalty() {
            return game.view.map(|_| (viewer, self.penalty_aim.clone()));
        }
        let targets = game.targets();
        let saved = self.saved_aims.get(&viewer);
        let target = match saved {
            Some((target, _)) if targets.contains(target) => *target,
            _ => *targets.first()?,
        };
        let aim = match (game.duty(), saved) {
            (Some(Duty::DyingShot(at)), _) => Aim::at(at),
            (_, Some((_, aim))) => aim.clone(),
            (_, None) => Aim::centred(game.rules()),
        };
        Some((target, aim))
    }

    fn save_aim(&mut self, game: &VisibleGame, target: Seat, aim: Aim) {
        // A hint is about one field, so it goes when the aim leaves that.
        if self.aim(game).is_some_and(|(aimed_at, _)| aimed_at != target) {
            self.hints.cancel();
        }
        if game.owes_penalty() {
            self.penalty_aim = aim;
        } else if let Some(viewer) = game.viewer() {
            self.saved_aims.insert(viewer, (target, aim));
        }
    }

    /// Clears the input for the move that was just played, and starts its splash.
    pub fn on_move(&mut self, context: &Context) {
        self.clear_pending_input();
        self.shot_animation = Animation::start(SHOT_FRAMES, context);
    }

    /// Clears all that the next person at the keyboard must not see.
    pub fn hand_over(&mut self) {
        self.clear_pending_input();
        self.penalty_aim = Aim::default();
        self.enter_guard = RepeatGuard::default();
        self.shot_animation = Animation::default();
    }

    fn clear_pending_input(&mut self) {
        self.hints.cancel();
        self.error_message = None;
        self.focused_field = None;
        self.marks.clear();
        self.scrolled_back = 0;
    }

    /// Starts a penalty's aim off the fleet, so that a second press of Enter gives nothing away.
    pub fn begin_penalty(&mut self, game: &VisibleGame) {
        let harmless = game.view.map(|view| game.rules().field() - view.revealable());
        let middle = Aim::centred(game.rules()).at;
        let start = harmless.and_then(|cells| cells.iter().find(|&cell| cell >= middle));
        self.penalty_aim = Aim::at(start.unwrap_or(middle));
    }

    /// When the latest shot's animation shows its next frame.
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.shot_animation.deadline(now)
    }

    /// What letters and digits mean now.
    pub fn typing(&self, game: &VisibleGame, context: &Context) -> Typing {
        self.aim(game).map_or(Typing::Commands, |(_, aim)| aim.typing(context))
    }

    /// Whether some of a cell's name has been typed.
    pub fn is_typed(&self, game: &VisibleGame) -> bool {
        self.aim(game).is_some_and(|(_, aim)| aim.is_typed())
    }

    /// The field that must be on the screen.
    pub(super) fn focus(&self, game: &VisibleGame) -> Seat {
        let last_target =
            game.table.log().last().and_then(|announcement| announcement.event.target());
        let usual = match game.stage {
            BattleStage::Aiming => self.aim(game).map(|(target, _)| target),
            BattleStage::Peeking => game.viewer(),
            // Two fields of unequal size would trade sizes at every turn.
            BattleStage::Watching if game.names.len() == 2 => {
                self.aim(game).map(|(target, _)| target)
            }
            _ => last_target,
        };
        self.focused_field.or(usual).unwrap_or_default()
    }
}
