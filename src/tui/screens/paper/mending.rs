//! Settling an answer that was not taken, and choosing an earlier one to correct.

use super::flow::GivenAnswer;
use super::{Mode, PaperGame};
use crate::picture::{FieldPicture, Sign, Tone};
use crate::rules::{Cell, CellSet, Seat};
use crate::session::{Call, PaperError, Suspect};
use crate::text::Locale;
use crate::tui::action::{Action, Direction, Gesture, cycled};
use crate::tui::context::Context;
use crate::tui::widgets::aim::Aim;

/// One way to settle an answer.
#[derive(Clone, Copy)]
enum Offer {
    /// This was the ship that sank.
    Ship(CellSet),
    /// The answer itself was the slip.
    AnswerAgain,
    /// An earlier answer was.
    Correct { said: Call, instead: Call },
}

/// An entry that was not taken, and the ways on from it.
pub struct Offers {
    entry: GivenAnswer,
    offers: Vec<Offer>,
    pub chosen: usize,
}

impl Offers {
    /// For a "killed" that could mean any of these ships.
    pub fn ships(entry: GivenAnswer, ships: &[CellSet]) -> Self {
        Self { entry, offers: ships.iter().copied().map(Offer::Ship).collect(), chosen: 0 }
    }

    /// For an answer that no fleet could give. It opens on the offer that changes nothing.
    pub fn corrections(entry: GivenAnswer, suspects: &[Suspect]) -> Self {
        let mut offers = vec![Offer::AnswerAgain];
        for &Suspect { said, ref instead } in suspects {
            offers.extend(instead.iter().map(|&instead| Offer::Correct { said, instead }));
        }
        Self { entry, offers, chosen: 0 }
    }

    /// The seat whose field it is about.
    pub fn field(&self) -> Seat {
        self.entry.field_and_call().0
    }

    fn call(&self) -> Call {
        self.entry.field_and_call().1
    }

    /// Whether the answer was impossible, rather than unclear.
    pub fn is_about_a_slip(&self) -> bool {
        matches!(self.offers.first(), Some(Offer::AnswerAgain))
    }

    pub fn question(&self, locale: Locale) -> String {
        let key = if self.is_about_a_slip() { "paper-prompt-slip" } else { "paper-prompt-ship" };
        t!(locale, key, call = locale.call(self.call()))
    }

    /// The words on each offer's button.
    pub fn labels(&self, locale: Locale) -> Vec<String> {
        let label = |offer: &Offer| match *offer {
            Offer::Ship(cells) => locale.piece(&cells),
            Offer::AnswerAgain => {
                t!(locale, "paper-offer-again", cell = locale.cell(self.call().at))
            }
            Offer::Correct { said, instead } => {
                let mut label =
                    format!("{} → {}", locale.call(said), locale.outcome(instead.outcome));
                if let Some(ship) = instead.ship.filter(|ship| ship.len() > 1) {
                    label = format!("{label} {}", locale.piece(&ship));
                }
                label
            }
        };
        self.offers.iter().map(label).collect()
    }

    /// Lights the cells of every offer, and points at those of the chosen one.
    pub fn show_on(&self, picture: &mut FieldPicture) {
        for &offer in &self.offers {
            match offer {
                Offer::Correct { said, .. } => picture.doubt(said.at),
                _ => picture.light(self.cells_of(offer).iter()),
            }
        }
        picture.aim = Some(self.call().at);
        match self.offers.get(self.chosen) {
            Some(Offer::Ship(cells)) => {
                // The fires of its wounds would hide the hull.
                for cell in cells.iter() {
                    picture.sign(cell, Sign::Blank);
                }
                picture.hull(cells, Tone::Held);
            }
            Some(Offer::Correct { said, .. }) => picture.aim = Some(said.at),
            _ => {}
        }
    }

    fn cells_of(&self, offer: Offer) -> CellSet {
        match offer {
            Offer::Ship(cells) => cells,
            Offer::AnswerAgain => self.call().at.into(),
            Offer::Correct { said, .. } => said.at.into(),
        }
    }

    /// Follows an action that moves among the offers, and gives the one that it takes.
    fn follow(&mut self, action: Action) -> Option<Offer> {
        let count = self.offers.len();
        match action {
            Action::Go(Direction::Left | Direction::Up) => {
                self.chosen = cycled(self.chosen, -1, count)
            }
            Action::Go(_) => self.chosen = cycled(self.chosen, 1, count),
            Action::Cycle(by) => self.chosen = cycled(self.chosen, by, count),
            Action::Point(field, at, Gesture::Press) | Action::ListedShot(field, at)
                if field == self.field() =>
            {
                // Another click on the same cell goes on to the next offer that has it.
                let mut onwards = (1..=count).map(|step| (self.chosen + step) % count);
                let found = onwards.find(|&index| self.cells_of(self.offers[index]).contains(at));
                self.chosen = found.unwrap_or(self.chosen);
            }
            Action::Item(index, Gesture::Press) => return self.offers.get(index).copied(),
            Action::Accept => return self.offers.get(self.chosen).copied(),
            Action::Back | Action::Erase => return Some(Offer::AnswerAgain),
            _ => {}
        }
        None
    }
}

impl PaperGame {
    pub(super) fn act_on_offers(&mut self, action: Action, context: &mut Context) {
        let Mode::Choosing(offers) = &mut self.mode else { return };
        let Some(offer) = offers.follow(action) else { return };
        let entry = offers.entry;
        let (field, call) = entry.field_and_call();
        self.ask_again(entry);
        match offer {
            Offer::AnswerAgain => {}
            Offer::Ship(cells) => self.enter(entry.naming_ship(cells), context),
            Offer::Correct { instead, .. } => {
                self.refused = Some((field, call));
                self.enter(GivenAnswer::Correction(field, instead), context);
            }
        }
    }

    /// Every answer that can be corrected, with the seat that gave it, the earliest first.
    pub(super) fn answers(&self) -> Vec<(Seat, Call)> {
        let mut shots = Vec::new();
        for said in self.game.table().map_or(&[][..], |table| table.log()) {
            let Some(field) = said.event.target() else { continue };
            shots.extend(said.event.cells().into_iter().map(|at| (field, at)));
        }
        for by in self.game.seats() {
            shots.extend(self.game.waiting_shots(by).into_iter().map(|at| (by.other(), at)));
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
        let next =
            index.map_or(answers.len().saturating_sub(1), |index| index.saturating_add_signed(by));
        if let Some(&(seat, call)) = answers.get(next) {
            self.correct_at(seat, call.at, context);
        }
    }
}
