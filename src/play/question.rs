//! The one thing that a viewer is being asked.

use super::LiveGame;
use crate::rules::{Cell, Duty, Seat};
use crate::session::{Awaited, Controller};
use crate::training::{FIRST_BATTLE, Tip};

/// What a game needs from a viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Their fleet.
    Fleet,
    /// A move that needs no answer from them: a shot or a volley at a known fleet, or a penalty.
    Move(Duty),
    /// On paper, the answer to a shot whose cell is settled: the computer's, or a dying shot.
    Answer { field: Seat, at: Cell },
    /// On paper, a cell of this seat's field and its answer.
    ShotAndAnswer(Seat),
    /// Nothing for now.
    Wait(Wait),
    /// Nothing, since the game is over and its result can be told.
    Over,
    /// Nothing, since it can't go on.
    Stalled,
}

/// What a game waits for that is not the viewer's to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Fleet(Seat),
    /// The toss, which machines that share a game draw together.
    Lot,
    Move(Seat),
    Answer,
    /// A sheet that could change the result.
    Sheets,
}

impl LiveGame {
    /// The person at this machine whom the game waits for.
    pub fn asked(&self) -> Option<Seat> {
        match self.awaited() {
            Awaited::Fleet(seat) | Awaited::Move(seat) | Awaited::Answer(seat) => {
                self.people().find(|&person| person == seat)
            }
            _ => None,
        }
    }

    /// The question for a keyboard that all the people here share.
    pub fn question_here(&self) -> Question {
        self.question(self.asked().or(self.people().next()))
    }

    /// The question for a seat, or for an onlooker.
    pub fn question(&self, viewer: Option<Seat>) -> Question {
        let is_wrapping_up = self.link().is_some_and(|link| link.is_wrapping_up());
        match self.awaited() {
            _ if self.is_broken_off() => Question::Stalled,
            Awaited::Fleet(seat) if Some(seat) == viewer => Question::Fleet,
            Awaited::Fleet(_) if viewer.is_some_and(|seat| self.may_lay_now(seat)) => {
                Question::Fleet
            }
            Awaited::Fleet(seat) => Question::Wait(Wait::Fleet(seat)),
            Awaited::Lot => Question::Wait(Wait::Lot),
            Awaited::Move(seat) if Some(seat) == viewer => self.move_question(seat),
            Awaited::Move(seat) => Question::Wait(Wait::Move(seat)),
            Awaited::Answer(field) => match self.cell_asked().filter(|_| Some(field) == viewer) {
                Some(at) => Question::Answer { field, at },
                None => Question::Wait(Wait::Answer),
            },
            Awaited::Sheet(_) if is_wrapping_up => Question::Wait(Wait::Sheets),
            _ if self.finished_game().is_some() => Question::Over,
            _ => Question::Stalled,
        }
    }

    fn move_question(&self, by: Seat) -> Question {
        let field = by.other();
        let needs_answer =
            self.controller(by) == Controller::Paper && self.own_fleet(field).is_none();
        match self.table().and_then(|table| table.duty()) {
            Some(Duty::DyingShot(at)) if needs_answer => Question::Answer { field, at },
            Some(Duty::Shot | Duty::Volley(_)) if needs_answer => Question::ShotAndAnswer(field),
            Some(duty) => Question::Move(duty),
            None => Question::Stalled,
        }
    }

    /// What a newcomer needs to know now, if this is a first battle.
    pub fn tip(&self) -> Option<Tip> {
        let seat = self.people().next().filter(|_| self.allows_hints() && !self.is_on_paper())?;
        (*self.rules() == *FIRST_BATTLE).then(|| Tip::of(self.table(), seat))
    }

    /// Whether the match has failed with this game unfinished.
    pub fn is_broken_off(&self) -> bool {
        self.link().is_some_and(|link| link.failure().is_some()) && self.finished_game().is_none()
    }
}
