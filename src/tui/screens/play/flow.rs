//! Which phase the screen is in after each fleet and each move, and when the curtain falls.

use super::curtain::{Curtain, CurtainReason};
use super::{Phase, Play};
use crate::play::{News, Question, Wait};
use crate::rules::Move;
use crate::session::Input;
use crate::store::settings::Seating;
use crate::text::capitalised;
use crate::tui::action::{Action, Gesture};
use crate::tui::context::Context;
use crate::tui::screens::battle::visible_game::{BattleStage, VisibleGame};
use crate::tui::screens::battle::{Battle, BattleCommand};
use crate::tui::screens::ending::Ending;
use crate::tui::screens::placing::Placing;
use crate::tui::screens::{Page, Step, names_in};

/// More keys than anyone types ahead on purpose.
const MOST_TYPED_AHEAD: usize = 256;

impl Play {
    /// Whether several people take turns at this keyboard.
    pub(super) fn is_hot_seat(&self) -> bool {
        self.game.people().count() > 1
    }

    fn is_side_by_side(&self) -> bool {
        self.is_hot_seat() && self.game.seating() == Seating::SideBySide
    }

    /// Takes the fleet off the screen, if others may come to look, and goes on.
    pub(super) fn hand_over(&mut self, context: &mut Context) {
        if self.is_hot_seat() {
            self.viewer = None;
            self.battle.hand_over();
            self.typed_ahead.clear();
        } else {
            self.viewer = self.game.people().next();
        }
        self.advance(context);
    }

    /// Moves to the phase for whatever the session now waits for.
    pub(super) fn advance(&mut self, context: &mut Context) {
        self.phase = self.next_phase(context);
        if let Some(visible_game) =
            VisibleGame::new(&self.game, &self.names, self.viewer, BattleStage::Aiming)
            && visible_game.owes_penalty()
        {
            self.battle.begin_penalty(&visible_game);
        }
        if !matches!(self.phase, Phase::Waiting | Phase::Battle(_)) {
            self.typed_ahead.clear();
        }
    }

    fn next_phase(&mut self, context: &Context) -> Phase {
        let curtain = |seat, reason| Phase::Curtain(Curtain::new(seat, reason, context.now));
        let seat = self.game.asked().unwrap_or_default();
        match self.game.question_here() {
            Question::Fleet if self.viewer != Some(seat) => curtain(seat, CurtainReason::Place),
            Question::Fleet => {
                let offers_trial = self.game.trial_opponent().is_some();
                let fresh =
                    || Placing::new(seat, self.game.dealer(seat), offers_trial).map(Box::new);
                self.half_laid.take().or_else(fresh).map_or(Phase::Stalled, Phase::Placing)
            }
            Question::Move(_) if self.viewer == Some(seat) || self.is_side_by_side() => {
                Phase::Battle(BattleStage::Aiming)
            }
            Question::Move(_) => curtain(seat, CurtainReason::Fire),
            Question::Wait(Wait::Fleet(_) | Wait::Lot) => Phase::Waiting,
            Question::Wait(Wait::Move(_) | Wait::Answer) => Phase::Battle(BattleStage::Watching),
            Question::Wait(Wait::Sheets) | Question::Over => Phase::Over(match self.phase {
                Phase::Battle(_) => Ending::after_last_move(&self.game, context),
                Phase::Over(ending) => ending,
                _ => Ending::default(),
            }),
            _ => Phase::Stalled,
        }
    }

    pub(super) fn lift_curtain(&mut self, context: &mut Context) {
        let Phase::Curtain(Curtain { seat, reason, .. }) = self.phase else { return };
        self.submit(Input::Show(seat), context);
        self.viewer = Some(seat);
        self.advance(context);
        if reason == CurtainReason::Peek
            && self.visible_game().is_some_and(|game| !game.owes_penalty())
        {
            self.phase = Phase::Battle(BattleStage::Peeking);
        }
    }

    /// Gives the game an input. If it is not taken, the screen says why.
    pub(super) fn submit(&mut self, input: Input, context: &mut Context) {
        if let Err(error) = self.game.submit(input, context.now) {
            let locale = context.locale().for_width(self.game.rules().width());
            self.battle.error_message = Some(capitalised(&locale.input_error(&error)));
        }
        while let Some(news) = self.game.take_news() {
            self.follow(news, context);
        }
    }

    /// Plays a move for the person who is to move.
    pub(super) fn play(&mut self, mv: Move, context: &mut Context) {
        if let Some(mover) = self.game.asked() {
            self.submit(Input::Move(mover, mv), context);
        }
    }

    /// Lets the game go on, and tells whether it asks for something new.
    pub(super) fn keep_up(&mut self, context: &mut Context) -> bool {
        let mut is_asked = false;
        self.serve_phones(context);
        loop {
            self.game.hold_computer(!matches!(
                self.phase,
                Phase::Waiting | Phase::Battle(BattleStage::Watching)
            ));
            let Some(news) = self.game.poll(context.now) else { break };
            is_asked |= matches!(news, News::Asked);
            self.follow(news, context);
        }
        if let Some(phones) = &mut self.phones {
            phones.show(&self.game, context.now);
        }
        is_asked
    }

    fn follow(&mut self, news: News, context: &mut Context) {
        match news {
            News::Moved(index) => self.after_move(index, context),
            News::Asked => self.advance(context),
            News::Notice(notice) => context.notify(context.locale().notice(&notice)),
            News::Link(news) => self.line.hear(&news, context),
            News::Bell => context.owes_bell = true,
            News::NextGame => {
                self.names = names_in(self.game.record());
                self.battle = Battle::new(&context.waker);
                self.players = None;
                self.poster = self.first_poster();
                self.line.drop_news();
                self.hand_over(context);
            }
            News::Began => self.follow_start_of_battle(),
            News::Result => {}
        }
    }

    fn after_move(&mut self, index: usize, context: &mut Context) {
        self.line.drop_old_news(context.now);
        self.battle.on_move(context);
        let Some(table) = self.game.table() else { return };
        let mover = table.log()[index].by;
        let others_play =
            self.game.people().any(|seat| Some(seat) != self.viewer && table.in_play(seat));
        let turn_passed = table.to_move().is_some_and(|next| next != mover);
        if self.is_side_by_side() {
            self.viewer = None;
        } else if self.viewer == Some(mover) && turn_passed && others_play {
            self.hand_over(context);
        }
    }

    pub(super) fn act_in_battle(
        &mut self,
        action: Action,
        stage: BattleStage,
        context: &mut Context,
    ) -> Step {
        if stage == BattleStage::Peeking && action == Action::Accept {
            self.hand_over(context);
            return Step::Stay;
        }
        if self.battle.scroll(action, context) {
            return Step::Stay;
        }
        if stage == BattleStage::Watching && self.holds_back(action) {
            if action == Action::Accept {
                self.battle.enter_guard.note(Action::Accept, context.now);
            }
            return Step::Stay;
        }
        let Some(visible_game) = VisibleGame::new(&self.game, &self.names, self.viewer, stage)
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
        let was_pausing = self.game.hurry();
        // Between machines nothing is kept for later, since the field may change before then.
        if self.game.has_other_screens() {
            return false;
        }
        let is_typing =
            self.visible_game().is_some_and(|visible_game| self.battle.is_typed(&visible_game));
        // The key that ends the wait must not also fire, unless it completes a typed cell.
        let only_hurries = was_pausing && !is_typing;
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

    /// Acts on the keys that were kept. Those that are still too early go back into the queue.
    pub(super) fn replay_typed_ahead(&mut self, context: &mut Context) {
        if !matches!(self.phase, Phase::Battle(_)) {
            return;
        }
        // An Enter that was kept was pressed before the player saw their turn come.
        if self.typed_ahead.contains(&Action::Accept) {
            self.battle.enter_guard.note(Action::Accept, context.now);
        }
        for action in std::mem::take(&mut self.typed_ahead) {
            if matches!(self.phase, Phase::Battle(_)) {
                self.act(action, context);
                self.keep_up(context);
            }
        }
    }
}
