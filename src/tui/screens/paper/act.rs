//! Turning the player's actions into entries.

use std::time::Duration;

use super::flow::GivenAnswer;
use super::{Mode, PaperGame, Remark};
use crate::play::Question;
use crate::rules::{Cell, Move, Outcome, Seat};
use crate::session::{Call, Input};
use crate::text::{Locale, capitalised};
use crate::tui::action::{Action, Gesture};
use crate::tui::context::Context;
use crate::tui::keyboard::column;
use crate::tui::screens::battle::BattleCommand;
use crate::tui::screens::battle::visible_game::{BattleStage, VisibleGame};
use crate::tui::screens::{Dialog, SettingsPage, Step};
use crate::tui::widgets::aim::Aim;

/// Nobody has read a shot that has been on the screen for less than this.
const READING_TIME: Duration = Duration::from_millis(200);

impl PaperGame {
    pub(super) fn follow(&mut self, action: Action, context: &mut Context) -> Step {
        if let Mode::TypingFleet(seat) = self.mode {
            self.act_on_fleet(seat, action, context);
            return Step::Stay;
        }
        if action.is_hover_or_release()
            || matches!(action, Action::Item(_, gesture) if gesture != Gesture::Press)
        {
            // Otherwise the chosen cell would be lost on the mouse's way to an answer's button.
            return if self.firing().is_some() { self.fire(action, context) } else { Step::Stay };
        }
        self.ending.end_fireworks();
        if action == Action::Erase {
            self.erase_guard.note(action, context.now);
        }
        if let Some(outcome) = self.answer_keys(context).answer(action) {
            self.answer(outcome, action, context);
            return Step::Stay;
        }
        self.remark = None;
        match self.mode {
            Mode::Correcting(field) => self.act_while_correcting(field, action, context),
            Mode::Choosing(_) => self.act_on_offers(action, context),
            _ => return self.act_in_play(action, context),
        }
        Step::Stay
    }

    fn act_in_play(&mut self, action: Action, context: &mut Context) -> Step {
        let task = self.task();
        let target = self.known_target().or(self.aimed_field());
        match (action, task) {
            (Action::Leave, _) => return Step::Close,
            (Action::Settings, _) => return Step::Open(SettingsPage::new().into()),
            (Action::OfferResign, _) => return self.offer_to_resign(context.locale()),
            (Action::Resign, _) => self.play(Move::Resign, context),
            (Action::Undo, _) if self.erase_guard.is_repeat(Action::Erase, context.now) => {
                self.erase_guard.note(Action::Erase, context.now)
            }
            (Action::Undo, _) => self.undo(context),
            (Action::Correct, _) => self.begin_correcting(context),
            (Action::ListedShot(field, at), _) => self.correct_at(field, at, context),
            (Action::Point(field, at, Gesture::Press), _)
                if Some(field) != target && self.game.answer_at(field, at).is_some() =>
            {
                self.correct_at(field, at, context)
            }
            (Action::Scroll(_) | Action::LongStep(_), _) => _ = self.battle.scroll(action, context),
            (_, Question::Over | Question::Stalled) => {
                return self.act_after_the_end(action, context);
            }
            (Action::Cycle(_), _) if self.may_change_first() => {
                self.change_first(self.game.record().first().other(), context)
            }
            _ if self.known_target().is_some() => return self.fire(action, context),
            (Action::Back, _) if self.aim.is_some() => self.aim = None,
            (Action::Back, _) => return self.pause(),
            (_, Question::Wait(_)) => _ = self.game.hurry(),
            (Action::Hint, Question::ShotAndAnswer(field)) => self.toggle_hint(field, context),
            (Action::Accept, Question::ShotAndAnswer(_) | Question::Answer { .. }) => {
                self.refuse(t!(context.locale(), "paper-press-answer"))
            }
            (_, Question::ShotAndAnswer(field)) => self.move_aim(field, action, context),
            (_, Question::Move(_)) => self.pay_penalty(target.unwrap_or_default(), action, context),
            (_, Question::Answer { .. } | Question::Fleet) => {}
        }
        Step::Stay
    }

    pub(super) fn refuse(&mut self, reason: String) {
        self.remark = Some(Remark::Refused(capitalised(&reason)));
    }

    /// Follows a press of an answer's key.
    fn answer(&mut self, outcome: Outcome, key: Action, context: &mut Context) {
        // The hyphen may be the middle of "e-5".
        if key == Action::Answer(Outcome::Miss) && self.aim.as_ref().is_some_and(Aim::is_half_typed)
        {
            return;
        }
        let locale = self.locale(context);
        let is_repeat = self.answer_guard.is_repeat(key, context.now);
        // Every press counts, so a key that is held never gets through.
        self.answer_guard.note(key, context.now);
        let is_unread = self.asked_at.is_some_and(|asked| context.now < asked + READING_TIME);
        match (&self.mode, self.task()) {
            (&Mode::Correcting(field), _) => {
                if let Some(at) = self.take_cell(locale) {
                    self.enter(GivenAnswer::Correction(field, Call::new(at, outcome)), context);
                }
            }
            (Mode::Playing, Question::Answer { at, .. }) if is_repeat || is_unread => {
                self.refuse(t!(locale, "paper-too-quick", cell = locale.cell(at)))
            }
            (Mode::Playing, Question::Answer { field, at }) => {
                self.enter(GivenAnswer::Call(field, Call::new(at, outcome)), context)
            }
            _ if is_repeat && self.aim.is_none() => {}
            (Mode::Playing, Question::ShotAndAnswer(field)) => {
                if let Some(at) = self.take_cell(locale) {
                    self.enter(GivenAnswer::Call(field, Call::new(at, outcome)), context);
                }
            }
            (Mode::Playing, Question::Wait(_)) => _ = self.game.hurry(),
            _ => self.refuse(t!(locale, "paper-no-answer-due")),
        }
    }

    /// The cell that the player has chosen. If there is none, the screen says so.
    fn take_cell(&mut self, locale: Locale) -> Option<Cell> {
        let taken = match &mut self.aim {
            Some(aim) => aim.take(self.game.rules(), locale),
            None => Err(t!(locale, "battle-aim-first")),
        };
        match taken {
            Ok(at) => Some(at),
            Err(reason) => {
                self.aim = None;
                self.refuse(reason);
                None
            }
        }
    }

    /// Follows an action that may choose a cell of a seat's field.
    pub(super) fn move_aim(&mut self, field: Seat, action: Action, context: &Context) {
        let rules = self.game.rules();
        let locale = self.locale(context);
        let is_column = |typed| column(typed, locale.labels, rules.width()).is_some();
        let start = self.aim.as_ref().map_or_else(|| self.first_aim(field), |aim| Aim::at(aim.at));
        let mut aim = match action {
            Action::Point(seat, _, Gesture::Press) if seat != field => {
                return self.refuse(t!(locale, "battle-wrong-field"));
            }
            // The first arrow only brings the aim into sight.
            Action::Go(_) if self.aim.is_none() => {
                self.aim = Some(start);
                return;
            }
            // A column begins a new name, so a mistyped cell needs no erasing.
            Action::Type(typed) if is_column(typed) => start,
            Action::Go(_) | Action::OpenPrompt | Action::Point(.., Gesture::Press) => start,
            Action::Type(typed) if typed.is_alphanumeric() => self.aim.take().unwrap_or(start),
            Action::Erase if self.is_typed() => self.aim.take().unwrap_or(start),
            _ => return,
        };
        aim.follow(action, rules, locale);
        let is_erased = action == Action::Erase && !aim.is_typed();
        self.aim = (!is_erased).then_some(aim);
    }

    /// Where the aim appears: on the latest shot at the field, or else in its middle.
    fn first_aim(&self, field: Seat) -> Aim {
        let latest = self.answers().into_iter().rfind(|&(seat, _)| seat == field);
        latest.map_or_else(|| Aim::centred(self.game.rules()), |(_, call)| Aim::at(call.at))
    }

    fn pay_penalty(&mut self, seat: Seat, action: Action, context: &mut Context) {
        self.move_aim(seat, action, context);
        let is_click = matches!(action, Action::Point(field, _, Gesture::Press) if field == seat);
        if action == Action::Skip && !self.aim.as_ref().is_some_and(Aim::is_half_typed) {
            // The same key answers "miss", so a repeat of it must not answer the next shot.
            self.answer_guard.note(Action::Answer(Outcome::Miss), context.now);
            self.play(Move::Skip, context);
        } else if (action == Action::Accept || is_click)
            && let Some(at) = self.take_cell(self.locale(context))
        {
            self.play(Move::Reveal(at), context);
        }
    }

    fn fire(&mut self, action: Action, context: &mut Context) -> Step {
        let game = VisibleGame::new(&self.game, &self.names, None, BattleStage::Aiming);
        match game.and_then(|game| self.battle.act(action, &game, context)) {
            Some(BattleCommand::Play(mv)) => self.play(mv, context),
            Some(BattleCommand::Pencil { by, target, at }) => {
                self.submit(Input::Pencil { by, target, at }, context);
            }
            Some(BattleCommand::NoteHint) => _ = self.submit(Input::HintTaken, context),
            Some(BattleCommand::Pause) => return self.pause(),
            Some(BattleCommand::Peek) | None => {}
        }
        Step::Stay
    }

    fn toggle_hint(&mut self, field: Seat, context: &mut Context) {
        if self.battle.hints.current().is_some() {
            self.battle.hints.cancel();
        } else if self.battle.hints.warns_first(self.game.hint_costs_rank()) {
            context.notify(t!(context.locale(), "hint-warning"));
        } else if let Some(chart) = self.game.answered_chart(field)
            && self.submit(Input::HintTaken, context)
        {
            self.battle.hints.ask(&chart);
        }
    }

    fn pause(&self) -> Step {
        Dialog::pause(&self.game, Vec::new(), self.person_to_move().is_some())
    }

    pub(super) fn person_to_move(&self) -> Option<Seat> {
        self.game.asked().filter(|_| self.game.unanswered().is_none())
    }

    fn offer_to_resign(&self, locale: Locale) -> Step {
        let Some(seat) = self.person_to_move() else { return Step::Stay };
        Dialog::resign(&self.names[seat], locale)
    }
}
