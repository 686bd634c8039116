//! Choosing an earlier answer, to give the right one in its place.

use super::{Mode, PaperGame};
use crate::rules::{Cell, Seat, other_seat};
use crate::session::{Call, PaperError};
use crate::tui::action::{Action, Gesture};
use crate::tui::context::Context;
use crate::tui::widgets::aim::Aim;

impl PaperGame {
    /// Every answer that can be corrected, with the seat that gave it, the earliest first.
    pub(super) fn answers(&self) -> Vec<(Seat, Call)> {
        let mut shots = Vec::new();
        for said in self.game.table().map_or(&[][..], |table| table.log()) {
            let Some(field) = said.event.target() else { continue };
            shots.extend(said.event.cells().into_iter().map(|at| (field, at)));
        }
        for by in self.game.seats() {
            shots.extend(self.game.waiting_shots(by).into_iter().map(|at| (other_seat(by), at)));
        }
        let mut answers = Vec::new();
        for (field, at) in shots {
            // A cell that was fired at again has only its first answer.
            if let Some(call) = self.game.answer_at(field, at)
                && !answers.contains(&(field, call))
            {
                answers.push((field, call));
            }
        }
        answers
    }

    /// Starts on the chosen cell if that has an answer, and else on the latest answer.
    pub(super) fn begin_correcting(&mut self, context: &Context) {
        let chosen = self.aimed_field().zip(self.aim.as_ref().map(|aim| aim.at));
        let chosen = chosen.filter(|&(field, at)| self.game.answer_at(field, at).is_some());
        match chosen.or(self.answers().pop().map(|(field, call)| (field, call.at))) {
            Some((field, at)) => self.correct_at(field, at, context),
            None => self.refuse(t!(context.locale(), "paper-nothing-to-correct")),
        }
    }

    /// Turns to the answer about a cell, if one was entered.
    pub(super) fn correct_at(&mut self, field: Seat, at: Cell, context: &Context) {
        if self.game.answer_at(field, at).is_none() {
            return self.refuse(self.locale(context).paper_error(&PaperError::NotAnswered(at)));
        }
        self.battle.hints.cancel();
        self.ending.make_still();
        self.mode = Mode::Correcting(field);
        self.aim = Some(Aim::at(at));
    }

    pub(super) fn act_while_correcting(&mut self, field: Seat, action: Action, context: &Context) {
        match action {
            Action::Back => {
                self.mode = Mode::Playing;
                self.aim = None;
                self.asked_at = Some(context.now);
            }
            Action::Point(seat, at, Gesture::Press) | Action::ListedShot(seat, at) => {
                self.correct_at(seat, at, context)
            }
            Action::Cycle(_) => {
                let other = self.answers().into_iter().rfind(|&(seat, _)| seat != field);
                if let Some((seat, call)) = other {
                    self.correct_at(seat, call.at, context);
                }
            }
            Action::LongStep(by) | Action::Scroll(by) => {
                self.step_through_answers(field, by, context)
            }
            Action::Accept => self.refuse(t!(context.locale(), "paper-press-answer")),
            _ => self.move_aim(field, action, context),
        }
    }

    fn step_through_answers(&mut self, field: Seat, by: isize, context: &Context) {
        let answers = self.answers();
        let aimed_at = self.aim.as_ref().map(|aim| (field, aim.at));
        let index = answers.iter().position(|&(seat, call)| Some((seat, call.at)) == aimed_at);
        let next = index.map_or(answers.len().saturating_sub(1), |it| it.saturating_add_signed(by));
        if let Some(&(seat, call)) = answers.get(next) {
            self.correct_at(seat, call.at, context);
        }
    }
}
