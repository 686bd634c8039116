//! The players' guesses on their reconnaissance fields, which are saved with the game.

use seabattle::rules::{Cell, Seat};
use serde::{Deserialize, Serialize};

use crate::tui::widgets::picture::{FieldPicture, Sign};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Guess {
    Ship,
    Water,
}

#[derive(Serialize, Deserialize)]
struct Stroke {
    by: Seat,
    target: Seat,
    at: String,
    guess: Guess,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Pencil(Vec<Stroke>);

impl Pencil {
    /// From nothing to a ship, to water, and back to nothing.
    pub fn cycle(&mut self, by: Seat, target: Seat, at: Cell) {
        let at = at.to_string();
        match self.0.iter().position(|it| (it.by, it.target, &it.at) == (by, target, &at)) {
            None => self.0.push(Stroke { by, target, at, guess: Guess::Ship }),
            Some(index) if self.0[index].guess == Guess::Ship => self.0[index].guess = Guess::Water,
            Some(index) => drop(self.0.remove(index)),
        }
    }

    /// A guess gives way to an answer.
    pub fn draw(&self, picture: &mut FieldPicture, by: Seat, target: Seat) {
        for stroke in self.0.iter().filter(|stroke| (stroke.by, stroke.target) == (by, target)) {
            let Ok(at) = stroke.at.parse() else { continue };
            if matches!(picture.at(at).sign, Sign::Blank | Sign::Shaded | Sign::Volley { .. }) {
                picture.sign(
                    at,
                    if stroke.guess == Guess::Ship { Sign::ShipGuess } else { Sign::WaterGuess },
                );
            }
        }
    }
}
