//! What a phone can do. It always acts for the seat that its secret holds, and for no other.

use std::time::Instant;

use hyper::StatusCode;
use serde::Deserialize;

use super::field::cell_at;
use super::layout::{Change, Layout};
use super::server::Refusal;
use super::{PhoneNews, Phones, turn_of};
use crate::play::{LiveGame, Question};
use crate::record::Name;
use crate::rules::{Cell, Duty, Move, Seat};
use crate::session::Input;
use crate::store::Holder;
use crate::text::{Locale, capitalised};
use crate::user_text::name_key;

#[derive(Deserialize)]
pub struct Act {
    /// That of the picture which the player was looking at.
    turn: String,
    deed: Deed,
}

/// A cell is given by its index, counted along the rows.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Deed {
    Join(String),
    /// Asks what a change makes of a fleet that is being laid. It changes nothing here.
    Edit(Layout, Change),
    Lay(Layout),
    /// Fires at these cells of a seat's field, or gives one of one's own away.
    Choose(Seat, Vec<usize>),
    Skip,
    Resign,
    /// The player is ready for the next game.
    Again,
}

fn refused(reason: &str) -> Refusal {
    Refusal(StatusCode::UNPROCESSABLE_ENTITY, capitalised(reason))
}

impl Phones {
    /// Does what a phone asks, and gives the answer as JSON.
    pub(super) fn act(
        &mut self,
        game: &mut LiveGame,
        key: Option<&str>,
        locale: Locale,
        Act { turn, deed }: Act,
        now: Instant,
    ) -> Result<String, Refusal> {
        let done = || Ok("{}".into());
        let no_seat = || Refusal(StatusCode::FORBIDDEN, t!(locale, "barred.seat"));
        let garbage = || refused(&t!(locale, "barred.garbage"));
        let too_late =
            || Refusal(StatusCode::CONFLICT, capitalised(&t!(locale, "refused-not-now")));
        let Some(guest) = self.guest_with(key) else {
            let (Deed::Join(name), Some(key)) = (deed, key) else { return Err(no_seat()) };
            return self.join(game, key, &name, locale, now).and_then(|()| done());
        };
        let seat = game.guests()[guest].seat;
        let input = match (deed, game.question(seat), seat) {
            (Deed::Join(_), ..) => return done(),
            _ if turn != turn_of(game) => return Err(too_late()),
            (Deed::Again, Question::Over, _) => {
                self.ready.insert(guest);
                self.go_on_if_ready(game, now);
                return done();
            }
            (Deed::Edit(layout, change), Question::Fleet, _) => {
                return layout.after(change, game.rules(), locale).ok_or_else(garbage);
            }
            (Deed::Lay(layout), Question::Fleet, Some(seat)) => {
                let draft = layout.draft(game.rules()).ok_or_else(garbage)?;
                let illegal = |error| refused(&locale.fleet_error(game.rules(), &error));
                Input::Fleet(seat, draft.validate(game.rules()).map_err(illegal)?)
            }
            (Deed::Choose(target, cells), Question::Move(duty), Some(seat)) => {
                let cells = cells.into_iter().map(|index| cell_at(game.rules(), index)).collect();
                let mv = Option::and_then(cells, |cells| move_at(duty, target, cells));
                Input::Move(seat, mv.ok_or_else(garbage)?)
            }
            (Deed::Skip, Question::Move(_), Some(seat)) => Input::Move(seat, Move::Skip),
            (Deed::Resign, Question::Move(_), Some(seat)) => Input::Move(seat, Move::Resign),
            _ => return Err(too_late()),
        };
        game.submit(input, now).map_err(|error| refused(&locale.input_error(&error)))?;
        done()
    }

    /// Seats a phone: under the name that it gives, or else in the next seat that has no name yet.
    fn join(
        &mut self,
        game: &mut LiveGame,
        key: &str,
        name: &str,
        locale: Locale,
        now: Instant,
    ) -> Result<(), Refusal> {
        let name = Name::new(name).ok_or_else(|| refused(&t!(locale, "name-length")))?;
        let guests = game.guests();
        let is_free = |index: &usize| self.party.holders[*index] == Holder::Nobody;
        let named =
            guests.iter().position(|guest| name_key(&guest.name) == name_key(&name.to_string()));
        let guest = match named {
            Some(guest) if is_free(&guest) => guest,
            Some(_) => return Err(refused(&t!(locale, "phone-name-seated", name = name))),
            None if !self.has_free_seat() => return Err(refused(&t!(locale, "phone-full"))),
            None => (0..guests.len())
                .find(|index| is_free(index) && guests[*index].may_be_named)
                .ok_or_else(|| refused(&t!(locale, "phone-choose-name")))?,
        };
        if let Some(seat) = guests[guest].seat.filter(|_| guests[guest].may_be_named) {
            let renamed = game.submit(Input::Name(seat, name), now);
            renamed.map_err(|error| refused(&locale.input_error(&error)))?;
        }
        self.party.holders[guest] = Holder::Key(key.into());
        self.party.former.retain(|former| former != key);
        self.keep_party();
        self.news.push(PhoneNews::Joined(game.guests().swap_remove(guest).name));
        Ok(())
    }
}

fn move_at(duty: Duty, target: Seat, cells: Vec<Cell>) -> Option<Move> {
    match (duty, &cells[..]) {
        (Duty::Volley(_), _) => Some(Move::Volley(cells)),
        (Duty::MinePenalty | Duty::SweeperPenalty, &[at]) => Some(Move::Reveal(at)),
        (_, &[at]) => Some(Move::Shot { at, target: Some(target) }),
        _ => None,
    }
}
