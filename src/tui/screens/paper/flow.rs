//! Handing entries to the session, and bringing the screen up to what came of them.

use super::mending::Offers;
use super::{Landing, Mode, PaperGame, Remark};
use crate::picture::SHOT_FRAMES;
use crate::play::{News, Question};
use crate::rules::{CellSet, Event, Move, Seat, Shot};
use crate::session::{Call, Input, InputError, PaperError, PaperInput};
use crate::tui::context::Context;
use crate::tui::screens::ending::Ending;
use crate::tui::widgets::aim::Aim;
use crate::tui::widgets::animation::Animation;

/// An answer about a cell of a seat's field, on its way to the session.
#[derive(Clone, Copy)]
pub enum GivenAnswer {
    Call(Seat, Call),
    Correction(Seat, Call),
}

impl GivenAnswer {
    pub fn field_and_call(self) -> (Seat, Call) {
        let (Self::Call(field, call) | Self::Correction(field, call)) = self;
        (field, call)
    }

    /// The same answer, saying which ship sank.
    pub fn naming_ship(mut self, cells: CellSet) -> Self {
        let (Self::Call(_, call) | Self::Correction(_, call)) = &mut self;
        call.ship = Some(cells);
        self
    }
}

impl PaperGame {
    /// Gives the session an input, and tells whether it was taken. If not, the screen says why.
    pub(super) fn submit(&mut self, input: Input, context: &mut Context) -> bool {
        let result = self.game.submit(input, context.now);
        if let Err(error) = &result {
            self.refuse(self.locale(context).input_error(error));
        }
        self.show_notices(context);
        result.is_ok()
    }

    /// Drops the rest of the news of an entry, since whoever made it sees to what follows.
    pub(super) fn show_notices(&mut self, context: &mut Context) {
        while let Some(news) = self.game.take_news() {
            if let News::Notice(notice) = news {
                context.notify(context.locale().notice(&notice));
            }
        }
    }

    /// Plays a move that needs no answer to be entered, for the person who is to move.
    pub(super) fn play(&mut self, mv: Move, context: &mut Context) {
        let moves_before = self.game.moves();
        if let Some(seat) = self.person_to_move()
            && self.submit(Input::Move(seat, mv), context)
        {
            self.remark = None;
            self.after_move(moves_before, context);
        }
    }

    /// Enters an answer. If it can't be taken as it is, the screen offers the ways to settle it.
    pub(super) fn enter(&mut self, entry: GivenAnswer, context: &mut Context) {
        let locale = self.locale(context);
        let moves_before = self.game.moves();
        let input = match entry {
            GivenAnswer::Call(_, call) => PaperInput::Call(call),
            GivenAnswer::Correction(field, call) => PaperInput::Correct(field, call),
        };
        let result = self.game.submit(Input::Paper(input), context.now);
        self.show_notices(context);
        self.remark = None;
        match (result, entry) {
            (Ok(()), GivenAnswer::Call(field, call)) => {
                let is_wasted =
                    self.event_after(moves_before) == Some(&Event::Wasted(field, call.at));
                if is_wasted {
                    let words = t!(locale, "paper-wasted", cell = locale.cell(call.at));
                    self.remark = Some(Remark::Done(words));
                }
                self.after_move(moves_before, context);
                if self.game.moves() == moves_before {
                    // The shot is in a salvo that is not whole yet.
                    self.land(Event::Shot(field, Shot::new(call.at, call.outcome)), context);
                }
            }
            (Ok(()), GivenAnswer::Correction(_, call)) => {
                self.remark =
                    Some(Remark::Done(t!(locale, "paper-corrected", call = locale.call(call))));
                self.after_change(context);
                self.try_refused_again(context);
            }
            (Err(error), _) => {
                self.refused = None;
                self.offer_ways_on(entry, &error, context);
            }
        }
    }

    fn offer_ways_on(&mut self, entry: GivenAnswer, error: &InputError, context: &Context) {
        let paper_error = if let InputError::Paper(error) = error { Some(&**error) } else { None };
        let offers = match paper_error {
            Some(PaperError::WhichShip(ships)) => Offers::ships(entry, ships),
            Some(PaperError::Impossible { suspects, .. }) if !suspects.is_empty() => {
                Offers::corrections(entry, suspects)
            }
            _ => return self.refuse(self.locale(context).input_error(error)),
        };
        self.aim = None;
        self.mode = Mode::Choosing(offers);
    }

    /// Enters the answer that was refused before a correction, once its field is the one fired at.
    fn try_refused_again(&mut self, context: &mut Context) {
        let Some((field, call)) = self.refused else { return };
        let is_asked_for = match self.task() {
            Question::ShotAndAnswer(asked) if asked == field => true,
            // The computer may choose another cell in the corrected game.
            Question::Answer { field: asked, at } if asked == field => at == call.at,
            _ => return,
        };
        self.refused = None;
        if is_asked_for {
            let correction = self.remark.take();
            self.enter(GivenAnswer::Call(field, call), context);
            self.remark = self.remark.take().or(correction);
        }
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        let locale = self.locale(context);
        let before = self.answers();
        if !self.submit(Input::Paper(PaperInput::Undo), context) {
            return;
        }
        let after = self.answers();
        let words = match before.into_iter().rfind(|answer| !after.contains(answer)) {
            Some((_, call)) => t!(locale, "paper-undone-call", call = locale.call(call)),
            None => t!(locale, "paper-undone"),
        };
        self.remark = Some(Remark::Done(words));
        self.refused = None;
        self.typed_fleets.clear();
        self.after_change(context);
        // A shot that is asked about again has been seen before, so it needs no pause.
        self.game.hurry();
    }

    pub(super) fn change_first(&mut self, first: Seat, context: &mut Context) {
        if self.submit(Input::Paper(PaperInput::First(first)), context) {
            self.after_change(context);
        }
    }

    /// Takes the computer's fleet or move once it is ready and due. It waits while the player
    /// is busy with something else.
    pub(super) fn follow_computer(&mut self, context: &mut Context) {
        let mut moves_before = self.game.moves();
        self.game.hold_computer(!matches!(self.mode, Mode::Playing));
        while let Some(news) = self.game.poll(context.now) {
            match news {
                News::Notice(notice) => context.notify(context.locale().notice(&notice)),
                News::Asked => {
                    self.after_move(moves_before, context);
                    moves_before = self.game.moves();
                }
                _ => {}
            }
        }
    }

    /// The move that came after so many, if one has.
    fn event_after(&self, moves_before: usize) -> Option<&Event> {
        Some(&self.game.table()?.log().get(moves_before)?.event)
    }

    fn land(&mut self, event: Event, context: &Context) {
        self.landing = Some(Landing { event, animation: Animation::start(SHOT_FRAMES, context) });
    }

    fn after_move(&mut self, moves_before: usize, context: &mut Context) {
        self.after_change(context);
        if let Some(event) = self.event_after(moves_before).cloned() {
            self.land(event, context);
        }
        if self.game.finished_game().is_some() {
            self.ending = Ending::after_last_move(&self.game, context);
        }
        self.try_refused_again(context);
    }

    /// Drops all that was meant for the game as it stood, and asks for what it needs now.
    pub(super) fn after_change(&mut self, context: &Context) {
        self.mode = Mode::Playing;
        self.aim = None;
        self.landing = None;
        self.ending = Ending::default();
        self.battle.hand_over();
        self.asked_at = Some(context.now);
        self.game.hold_computer(false);
    }

    /// Goes back to where an entry was made, with its cell still chosen.
    pub(super) fn ask_again(&mut self, entry: GivenAnswer) {
        let (field, call) = entry.field_and_call();
        self.mode = match entry {
            GivenAnswer::Call(..) => Mode::Playing,
            GivenAnswer::Correction(..) => Mode::Correcting(field),
        };
        self.aim = self.aimed_field().map(|_| Aim::at(call.at));
    }
}
