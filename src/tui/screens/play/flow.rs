//! Which phase the screen is in after each fleet and each move, and when the curtain falls.

use seabattle::rules::{Move, Seat};

use super::curtain::{Curtain, CurtainReason};
use super::{Phase, Play};
use crate::session::{Awaited, Controller, Input};
use crate::store::settings::Seating;
use crate::text::capitalised;
use crate::tui::action::{Action, Gesture};
use crate::tui::context::Context;
use crate::tui::screens::battle::BattleCommand;
use crate::tui::screens::battle::visible_game::{BattleStage, VisibleGame};
use crate::tui::screens::ending::Ending;
use crate::tui::screens::placing::Placing;
use crate::tui::screens::{Page, Step};

/// More keys than anyone types ahead on purpose.
const MOST_TYPED_AHEAD: usize = 256;

impl Play {
    /// Whether several people take turns at this keyboard.
    pub(super) fn is_hot_seat(&self) -> bool {
        self.session.people().count() > 1
    }

    fn is_side_by_side(&self) -> bool {
        self.is_hot_seat() && self.session.seating() == Seating::SideBySide
    }

    /// Takes the fleet off the screen, if others may come to look, and goes on.
    pub(super) fn hand_over(&mut self, context: &mut Context) {
        if self.is_hot_seat() {
            self.viewer = None;
            self.battle.hand_over();
            self.typed_ahead.clear();
        } else {
            self.viewer = self.session.people().next();
        }
        self.advance(context);
    }

    /// Moves to the phase for whatever the session now waits for.
    pub(super) fn advance(&mut self, context: &mut Context) {
        // Once a key has skipped the wait, the rest of the computer's turn has none either.
        let hurried =
            matches!(self.phase, Phase::Battle(BattleStage::Watching)) && self.due.is_none();
        let delay = context.settings.pace.delay();
        self.phase = self.next_phase(context);
        let is_watching = matches!(self.phase, Phase::Battle(BattleStage::Watching));
        // The hurry ends with the computer's turn, though the watching may go on.
        let to_move = self.session.table().and_then(|table| table.to_move());
        let is_elsewhere =
            to_move.is_some_and(|seat| self.session.controller(seat) == Controller::Remote);
        let waits = is_watching && (!hurried || is_elsewhere) && !delay.is_zero();
        self.due = if waits { Some(context.now + delay) } else { None };
        if let Some(visible_game) =
            VisibleGame::new(&self.session, &self.names, self.viewer, BattleStage::Aiming)
            && visible_game.owes_penalty()
        {
            self.battle.begin_penalty(&visible_game);
        }
        if !matches!(self.phase, Phase::Waiting | Phase::Battle(_)) {
            self.typed_ahead.clear();
        }
    }

    fn next_phase(&mut self, context: &Context) -> Phase {
        let is_person = |seat| self.session.controller(seat) == Controller::Person;
        let curtain = |seat, reason| Phase::Curtain(Curtain::new(seat, reason, context.now));
        match self.session.awaited() {
            Awaited::Fleet(seat) if !is_person(seat) => Phase::Waiting,
            Awaited::Fleet(seat) if self.viewer != Some(seat) => {
                curtain(seat, CurtainReason::Place)
            }
            Awaited::Fleet(seat) => {
                let offers_trial = self.session.trial_opponent().is_some();
                let fresh =
                    || Placing::new(seat, self.session.dealer(seat), offers_trial).map(Box::new);
                self.half_laid.take().or_else(fresh).map_or(Phase::Stalled, Phase::Placing)
            }
            Awaited::Lot => Phase::Waiting,
            Awaited::Move(seat) if !is_person(seat) => Phase::Battle(BattleStage::Watching),
            Awaited::Move(seat) if self.viewer == Some(seat) || self.is_side_by_side() => {
                Phase::Battle(BattleStage::Aiming)
            }
            Awaited::Move(seat) => curtain(seat, CurtainReason::Fire),
            Awaited::Answer(_) => Phase::Battle(BattleStage::Watching),
            Awaited::Sheet(_) | Awaited::Nothing if self.session.finished_game().is_some() => {
                Phase::Over(match self.phase {
                    Phase::Battle(_) => Ending::after_last_move(&self.session, context),
                    Phase::Over(ending) => ending,
                    _ => Ending::default(),
                })
            }
            Awaited::Sheet(_) | Awaited::Nothing => Phase::Stalled,
        }
    }

    pub(super) fn lift_curtain(&mut self, context: &mut Context) {
        let Phase::Curtain(Curtain { seat, reason, .. }) = self.phase else { return };
        self.submit(Input::Show(seat), context);
        self.viewer = Some(seat);
        self.advance(context);
        if reason == CurtainReason::Peek && self.visible_game().is_some_and(|it| !it.owes_penalty())
        {
            self.phase = Phase::Battle(BattleStage::Peeking);
        }
    }

    /// Gives the session an input, and tells whether it was taken. If not, the screen says why.
    pub(super) fn submit(&mut self, input: Input, context: &mut Context) -> bool {
        let result = self.session.submit(input);
        if let Err(error) = &result {
            let locale = context.locale().for_width(self.session.rules().width());
            self.battle.error_message = Some(capitalised(&locale.input_error(error)));
        }
        context.show_notices(&mut self.session);
        result.is_ok()
    }

    /// Plays a move for the person who is to move.
    pub(super) fn play(&mut self, mv: Move, context: &mut Context) {
        if let Awaited::Move(mover) = self.session.awaited()
            && self.session.controller(mover) == Controller::Person
            && self.submit(Input::Move(mover, mv), context)
        {
            self.after_move(mover, context);
        }
    }

    fn after_move(&mut self, mover: Seat, context: &mut Context) {
        // A shared move is shown once it has its answer.
        if self.online.is_some() {
            return self.poll_match(context);
        }
        self.battle.on_move(context);
        let Some(table) = self.session.table() else { return };
        let others_play =
            self.session.people().any(|seat| Some(seat) != self.viewer && table.in_play(seat));
        let turn_passed = table.to_move().is_some_and(|next| next != mover);
        if self.is_side_by_side() {
            self.viewer = None;
        } else if self.viewer == Some(mover) && turn_passed && others_play {
            self.phase = Phase::Battle(BattleStage::ShowingResult);
            self.typed_ahead.clear();
            return;
        }
        self.advance(context);
    }

    pub(super) fn act_in_battle(
        &mut self,
        action: Action,
        stage: BattleStage,
        context: &mut Context,
    ) -> Step {
        let is_looking = matches!(stage, BattleStage::ShowingResult | BattleStage::Peeking);
        if is_looking && action == Action::Accept {
            self.hand_over(context);
            return Step::Stay;
        }
        if self.battle.scroll(action, context) {
            return Step::Stay;
        }
        if stage == BattleStage::Watching && self.holds_back(action) {
            if action == Action::Accept {
                self.battle.enter_guard.note_enter(context.now);
            }
            return Step::Stay;
        }
        let Some(visible_game) = VisibleGame::new(&self.session, &self.names, self.viewer, stage)
        else {
            return Step::Stay;
        };
        match self.battle.act(action, &visible_game, context) {
            Some(BattleCommand::Play(mv)) => self.play(mv, context),
            Some(BattleCommand::Pencil { by, target, at }) => {
                self.submit(Input::Pencil { by, target, at }, context);
            }
            Some(BattleCommand::NoteHint) => {
                self.submit(Input::HintTaken, context);
            }
            Some(BattleCommand::Pause) => return self.pause(),
            Some(BattleCommand::Peek) => {
                if let Some(seat) = visible_game.table.to_move() {
                    self.phase =
                        Phase::Curtain(Curtain::new(seat, CurtainReason::Peek, context.now));
                }
            }
            None => {}
        }
        Step::Stay
    }

    /// While the computer moves, any key skips its wait, and one that would fire is kept for later.
    /// Tells whether the action has been dealt with.
    fn holds_back(&mut self, action: Action) -> bool {
        if action == Action::Back || action.is_hover_or_release() {
            return false;
        }
        // Between machines nothing is kept for later, since the field may change before then.
        if self.online.is_some() {
            if self.session.awaited_computer().is_some() {
                self.due = None;
            }
            return false;
        }
        let is_typing =
            self.visible_game().is_some_and(|visible_game| self.battle.is_typed(&visible_game));
        // The key that ends the wait must not also fire, unless it completes a typed cell.
        let only_hurries = self.due.take().is_some() && !is_typing;
        let commits = matches!(
            action,
            Action::Accept | Action::Mark | Action::Hint | Action::Point(.., Gesture::Press)
        );
        if !commits && self.typed_ahead.is_empty() {
            return false;
        }
        if !self.is_hot_seat() && !only_hurries && self.typed_ahead.len() < MOST_TYPED_AHEAD {
            self.typed_ahead.push(action);
        }
        true
    }

    /// Takes the computer's fleet or move once it is ready and due, and tells whether it was.
    pub(super) fn follow_computer(&mut self, context: &mut Context) -> bool {
        let awaited = self.session.awaited();
        let is_waiting =
            matches!(self.phase, Phase::Waiting | Phase::Battle(BattleStage::Watching));
        let is_due = self.due.is_none_or(|due| due <= context.now);
        if !(is_waiting && is_due && self.session.play_computer()) {
            return false;
        }
        context.show_notices(&mut self.session);
        match awaited {
            Awaited::Move(mover) => self.after_move(mover, context),
            _ if self.online.is_some() => self.poll_match(context),
            _ => self.advance(context),
        }
        true
    }

    /// Acts on the keys that were kept. Those that are still too early go back into the queue.
    pub(super) fn replay_typed_ahead(&mut self, context: &mut Context) {
        if !matches!(self.phase, Phase::Battle(_)) {
            return;
        }
        // An Enter that was kept was pressed before the player saw their turn come.
        if self.typed_ahead.contains(&Action::Accept) {
            self.battle.enter_guard.note_enter(context.now);
        }
        for action in std::mem::take(&mut self.typed_ahead) {
            if matches!(self.phase, Phase::Battle(_)) {
                self.act(action, context);
            }
        }
    }
}
