//! Laying a fleet: accept the one dealt, deal another, or type one.

use super::command::{Spelling, TypedLine, Word};
use crate::rules::{Draft, Fleet, Piece, Role, Rules, Seat};
use crate::session::{Dealer, Session};
use crate::text::Locale;

/// The fleet that a person is being offered.
pub struct Offer {
    pub seat: Seat,
    pub fleet: Fleet,
    dealer: Dealer,
}

impl Offer {
    /// The first offer, unless the rules leave no room for a fleet.
    pub fn new(session: &Session, seat: Seat) -> Option<Self> {
        let mut dealer = session.dealer(seat);
        Some(Self { seat, fleet: dealer.deal()?, dealer })
    }

    pub fn deal_another(&mut self) {
        if let Some(fleet) = self.dealer.deal() {
            self.fleet = fleet;
        }
    }
}

/// What the words that come next in a typed fleet are.
#[derive(Clone, Copy)]
enum Section {
    Pieces(Role),
    Coast,
}

/// Reads a line such as `A1-D1 F1-H1 mines C5 H8 coast 7 8`, or says what is wrong with it.
pub fn read_fleet(spelling: Spelling, line: &TypedLine) -> Result<Fleet, String> {
    let locale = spelling.locale;
    let mut draft = Draft::default();
    let mut section = Section::Pieces(Role::Ship);
    for word in &line.words {
        match (Word::of(word), section) {
            (Some(Word::Mines), _) => section = Section::Pieces(Role::Mine),
            (Some(Word::Sweepers), _) => section = Section::Pieces(Role::Sweeper),
            (Some(Word::Submarine), _) => section = Section::Pieces(Role::Submarine),
            (Some(Word::Coast), _) => section = Section::Coast,
            (_, Section::Coast) => {
                let land = word.parse().map_err(|_| t!(locale, "plain-not-land", typed = word))?;
                draft.coast.push(land);
            }
            (_, Section::Pieces(role)) => match spelling.piece(word) {
                Some(cells) => draft.pieces.push(Piece::new(role, cells)),
                None if draft == Draft::default() => return Err(line.not_understood(locale)),
                None => return Err(t!(locale, "unreadable-ship", text = word)),
            },
        }
    }
    draft.validate(spelling.rules).map_err(|error| locale.fleet_error(spelling.rules, &error))
}

/// How to type a fleet under these rules.
pub fn placing_help(locale: Locale, rules: &Rules) -> Vec<String> {
    let mut lines = vec![t!(locale, "plain-help-placing"), locale.field_and_fleet(rules)];
    if rules.extras() > 0 {
        lines.push(t!(locale, "plain-help-extras"));
    }
    if rules.coast().is_some() {
        lines.push(t!(locale, "plain-help-coast", rows = rules.height()));
    }
    lines
}
