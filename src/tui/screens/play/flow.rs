//! What follows each fleet and each move, and when the curtain falls.

use seabattle::rules::{Move, Seat};

use super::battle::BattleCommand;
use super::battle::scene::BattleStage;
use super::crew::Answer;
use super::curtain::{Curtain, CurtainReason};
use super::placing::Placing;
use super::{Phase, Play, scene};
use crate::arena::protocol::BotFault;
use crate::store::settings::Seating;
use crate::text::capitalised;
use crate::tui::action::{Action, Gesture};
use crate::tui::context::Context;
use crate::tui::screens::{Page, Step};

/// More keys than anyone types ahead on purpose.
const MOST_AHEAD: usize = 256;

impl Play {
    pub(super) fn is_shared(&self) -> bool {
        self.session.people().count() > 1
    }

    fn is_side_by_side(&self) -> bool {
        self.is_shared() && self.session.seating == Seating::SideBySide
    }

    /// Takes the fleet off the screen, if others may come to look, and goes on.
    pub(super) fn hand_over(&mut self, context: &mut Context) {
        self.viewer = self.session.people().next().filter(|_| !self.is_shared());
        if self.is_shared() {
            self.battle.hand_over();
            self.ahead.clear();
        }
        self.advance(context);
    }

    fn advance(&mut self, context: &mut Context) {
        let (session, now) = (&self.session, context.now);
        let hurried =
            matches!(self.phase, Phase::Battle(BattleStage::Watching)) && self.due.is_none();
        let delay =
            Some(context.settings.pace.delay()).filter(|delay| !delay.is_zero() && !hurried);
        let mover = session.game.as_ref().and_then(|game| game.view(game.table().to_move()?));
        self.due = None;
        self.phase = match (session.record.to_place(), mover) {
            (Some(seat), _) if !session.is_person(seat) => {
                session.crew.ask_for_fleet(session.seed, seat);
                Phase::Waiting
            }
            (Some(seat), _) if self.viewer != Some(seat) => {
                Phase::Curtain(Curtain::new(seat, CurtainReason::Place, now))
            }
            (Some(seat), _) => {
                let fresh = || Placing::new(session.rules(), session.seed, seat).map(Box::new);
                self.shelved.take().or_else(fresh).map_or(Phase::Stalled, Phase::Placing)
            }
            (_, None) => Phase::Over(0),
            (_, Some(view)) if !session.is_person(view.seat()) => {
                session.crew.ask_for_move(session.seed, &view);
                self.due = delay.map(|delay| now + delay);
                Phase::Battle(BattleStage::Watching)
            }
            (_, Some(view)) if self.viewer == Some(view.seat()) || self.is_side_by_side() => {
                Phase::Battle(BattleStage::Aiming)
            }
            (_, Some(view)) => Phase::Curtain(Curtain::new(view.seat(), CurtainReason::Fire, now)),
        };
        if let Some(scene) = scene(&self.session, self.viewer, BattleStage::Aiming)
            .filter(|scene| scene.owes_penalty())
        {
            self.battle.begin_penalty(&scene);
        }
        if !matches!(self.phase, Phase::Waiting | Phase::Battle(_)) {
            self.ahead.clear();
        }
    }

    pub(super) fn lift(&mut self, context: &mut Context) {
        let Phase::Curtain(Curtain { seat, reason, .. }) = self.phase else { return };
        self.viewer = Some(seat);
        self.advance(context);
        if reason == CurtainReason::Peek && self.scene().is_some_and(|scene| !scene.owes_penalty())
        {
            self.phase = Phase::Battle(BattleStage::Peeking);
        }
    }

    pub(super) fn play(&mut self, mv: Move, context: &mut Context) {
        let mover = self.session.to_move();
        if let Err(refusal) = self.session.play(mv, context) {
            let locale = context.locale().for_width(self.session.rules().width());
            self.battle.complaint = Some(capitalised(&locale.refusal(&refusal)));
            return;
        }
        self.battle.hear_move(context);
        let Some(table) = self.session.table() else { return };
        let others_play =
            self.session.people().any(|seat| Some(seat) != self.viewer && table.in_play(seat));
        let turn_passed = table.to_move().is_some() && table.to_move() != mover;
        if self.is_side_by_side() {
            self.viewer = None;
        } else if self.viewer == mover && turn_passed && others_play {
            self.phase = Phase::Battle(BattleStage::ShowingResult);
            return self.ahead.clear();
        }
        self.advance(context);
    }

    pub(super) fn in_battle(
        &mut self,
        action: Action,
        stage: BattleStage,
        context: &mut Context,
    ) -> Step {
        let Some(scene) = scene(&self.session, self.viewer, stage) else { return Step::Stay };
        let commits = matches!(
            action,
            Action::Accept | Action::Mark | Action::Hint | Action::Point(.., Gesture::Press)
        );
        match (stage, action) {
            (BattleStage::ShowingResult | BattleStage::Peeking, Action::Accept) => {
                self.hand_over(context);
                return Step::Stay;
            }
            _ if action == Action::Back || action.is_mouse_passing() => {}
            (BattleStage::Watching, _) => {
                // The key that ends the wait must not also fire. What follows it is kept.
                let only_hurries = self.due.take().is_some() && !self.battle.is_typed(&scene);
                if commits || !self.ahead.is_empty() {
                    let keeps = scene.solo && !only_hurries && self.ahead.len() < MOST_AHEAD;
                    self.ahead.extend(keeps.then_some(action));
                    return Step::Stay;
                }
            }
            _ => {}
        }
        match self.battle.act(action, &scene, context) {
            Some(BattleCommand::Play(mv)) => self.play(mv, context),
            Some(BattleCommand::Pencil { by, target, at }) => {
                self.session.mark(by, target, at, context)
            }
            Some(BattleCommand::NoteHint) => self.session.note_hint(context),
            Some(BattleCommand::Pause) => return self.pause(),
            Some(BattleCommand::Peek) => {
                let curtain = scene
                    .table
                    .to_move()
                    .map(|seat| Curtain::new(seat, CurtainReason::Peek, context.now));
                self.phase = curtain.map_or(Phase::Stalled, Phase::Curtain);
            }
            None => {}
        }
        Step::Stay
    }

    /// Takes the computer's fleet or move, once it is ready and due.
    pub(super) fn hear_crew(&mut self, context: &mut Context) {
        let Some(answer) = self
            .due
            .is_none_or(|due| due <= context.now)
            .then(|| self.session.crew.answer())
            .flatten()
        else {
            return;
        };
        let mover = self.session.to_move();
        match answer {
            Answer::Fleet(Ok(fleet)) => {
                self.session.add_fleet(&fleet, context);
                self.advance(context);
            }
            Answer::Fleet(Err(fault)) => {
                self.report(mover, &fault, context);
                self.phase = Phase::Stalled;
            }
            Answer::Move(Ok(mv)) => self.play(mv, context),
            Answer::Move(Err(fault)) => {
                self.play(Move::Resign, context);
                self.report(mover, &fault, context);
            }
        }
        if matches!(self.phase, Phase::Battle(_)) {
            // Those that are still too early go back into the queue.
            for action in std::mem::take(&mut self.ahead) {
                if matches!(self.phase, Phase::Battle(_)) {
                    self.act(action, context);
                }
            }
        }
    }

    fn report(&self, seat: Option<Seat>, fault: &BotFault, context: &mut Context) {
        let (locale, name) = (context.locale(), seat.map_or("", |seat| &self.session.names[seat]));
        context.notify(t!(locale, "bot-forfeits", name = name, cause = locale.bot_fault(fault)));
    }
}
