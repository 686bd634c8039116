//! The players' guesses on their reconnaissance fields, which are saved with the game.

use serde::{Deserialize, Serialize};

use crate::review::notes::Note;
use crate::rules::{Cell, Seat};

pub const PENCIL: Note<Pencil> = Note::new("pencil");

/// What a player thinks is in a cell.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Guess {
    Ship,
    Water,
}

#[derive(Serialize, Deserialize)]
struct PencilMark {
    by: Seat,
    target: Seat,
    at: String,
    guess: Guess,
}

/// Every player's guesses.
#[derive(Default, Serialize, Deserialize)]
pub struct Pencil(Vec<PencilMark>);

impl Pencil {
    /// Changes a cell from nothing to a ship, from a ship to water, or from water to nothing.
    pub(super) fn cycle(&mut self, by: Seat, target: Seat, at: Cell) {
        let at = at.to_string();
        match self.0.iter().position(|it| (it.by, it.target, &it.at) == (by, target, &at)) {
            None => self.0.push(PencilMark { by, target, at, guess: Guess::Ship }),
            Some(index) if self.0[index].guess == Guess::Ship => self.0[index].guess = Guess::Water,
            Some(index) => {
                self.0.remove(index);
            }
        }
    }

    /// One player's guesses about one field.
    pub fn guesses(&self, by: Seat, target: Seat) -> impl Iterator<Item = (Cell, Guess)> {
        let marks = self.0.iter().filter(move |mark| (mark.by, mark.target) == (by, target));
        marks.filter_map(|mark| Some((mark.at.parse().ok()?, mark.guess)))
    }
}
