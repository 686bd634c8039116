//! The seats that are played on phones. This machine holds their fleets, as it does a person's at
//! the keyboard.

use serde::{Deserialize, Serialize};

use super::setup::is_taken;
use super::{Controller, InputError, Session};
use crate::record::Name;
use crate::review::notes::{self, Note};
use crate::rules::Seat;

pub(super) const PHONES: Note<OnPhones> = Note::new("phones");

#[derive(Serialize, Deserialize)]
pub(super) struct OnPhones {
    /// What the link and the phones' keys are stored under. It opens nothing by itself.
    pub party: String,
    pub seats: Vec<Seat>,
}

/// Someone who plays on a phone: in this game, or in other games of its tournament.
pub struct Guest {
    pub name: String,
    /// There is none while they sit a game out.
    pub seat: Option<Seat>,
    /// Whether whoever comes may give the seat a name of their own.
    pub may_be_named: bool,
}

impl Session {
    /// The name of the party, if phones take part.
    pub fn party(&self) -> Option<&str> {
        self.party.as_deref()
    }

    /// Everyone who needs a phone. They keep their order from game to game.
    pub fn guests(&self) -> Vec<Guest> {
        let mut guests = Vec::new();
        if let Some(tournament) = self.tournament.as_ref().filter(|_| self.party.is_some()) {
            let pair = tournament.next();
            for (index, player) in tournament.players.iter().enumerate() {
                let seat = pair.iter().flatten().position(|&seated| seated == index).map(Seat);
                let name = Name::new(&player.name).map(|name| name.to_string());
                let name = name.filter(|_| player.level.is_none());
                guests.extend(name.map(|name| Guest { name, seat, may_be_named: false }));
            }
            return guests;
        }
        for seat in self.seats().filter(|&seat| self.controllers[seat] == Controller::Phone) {
            let (name, may_be_named) = (self.name(seat).to_string(), self.may_lay_now(seat));
            guests.push(Guest { name, seat: Some(seat), may_be_named });
        }
        guests
    }

    /// Whether a phone's seat lacks its fleet. Nobody can see another's, so all lay theirs at once.
    pub fn may_lay_now(&self, seat: Seat) -> bool {
        self.controllers.get(seat.0) == Some(&Controller::Phone) && !self.record.has_laid(seat)
    }

    pub(super) fn rename(&mut self, seat: Seat, name: Name) -> Result<(), InputError> {
        let others = self.seats().filter(|&other| other != seat);
        let taken: Vec<_> = others.map(|other| self.name(other).clone()).collect();
        if is_taken(&name, &taken) {
            return Err(InputError::NameTaken(name));
        }
        self.record.set_name(seat, name);
        // What the computer keeps of a person goes by their name.
        notes::STRENGTH.set(&mut self.record, None);
        self.settle_strength();
        self.load_observed_games();
        self.save();
        Ok(())
    }
}
