//! What a move did, in a sentence or two.

use super::sentence;
use crate::picture::start_of_latest_turns;
use crate::record::Conclusion;
use crate::rules::{Announcement, Event, Piece, Role, Table, View, by_seat};
use crate::text::Locale;

/// Tells the moves of one game.
pub struct Narrator<'a> {
    pub locale: Locale,
    pub names: &'a [String],
}

impl Narrator<'_> {
    /// The move with this index and what followed from it. Whoever has just `typed` a shot
    /// needn't hear their own name.
    pub fn tell(&self, table: &Table, index: usize, typed: bool) -> String {
        let said = &table.log()[index];
        let mut parts = vec![sentence(&self.headline(said, typed))];
        for ship in said.event.shots().iter().filter_map(|shot| shot.sunk) {
            let piece = self.locale.named_piece(table.rules(), &Piece::new(Role::Ship, ship.cells));
            parts.push(t!(self.locale, "plain-sunk", piece = piece));
        }
        if let Some(target) = said.event.target()
            && said.event.hits() > 0
        {
            let [before, left] =
                [index, index + 1].map(|moves| table.rewound(moves).charts()[target].ships_left());
            if left < before {
                let name = &self.names[target];
                parts.push(t!(self.locale, "plain-ships-left", name = name, ships = left));
            }
        }
        parts.join(" ")
    }

    fn headline(&self, said: &Announcement, typed: bool) -> String {
        let name = &self.names[said.by];
        let what = self.locale.event(&said.event);
        match said.event.target() {
            None => t!(self.locale, "plain-does", name = name, what = what),
            Some(_) if typed => what,
            Some(target) if self.names.len() > 2 => {
                let target = &self.names[target];
                t!(self.locale, "plain-fires-at", name = name, target = target, what = what)
            }
            Some(_) => t!(self.locale, "plain-fires", name = name, what = what),
        }
    }

    /// Which shots of a counted volley hit, which only the fleet's owner knows.
    pub fn own_damage(&self, view: View, index: usize) -> Option<String> {
        let Event::Volley(target, tally) = &view.table().log()[index].event else { return None };
        if *target != view.seat() || tally.hits == 0 {
            return None;
        }
        let ships = view.fleet().cells(Role::Ship);
        let hit = tally.cells.iter().filter(|&&cell| ships.contains(cell));
        let cells = self.locale.list(hit.map(|&cell| self.locale.cell(cell)));
        Some(t!(self.locale, "plain-own-damage", cells = cells))
    }

    /// Each player's latest turn, oldest first.
    pub fn latest_turns(&self, table: &Table) -> Vec<String> {
        let first = start_of_latest_turns(table.log());
        (first..table.log().len()).map(|index| self.tell(table, index, false)).collect()
    }

    /// Who has won, and each player's shots and hits.
    pub fn result(&self, table: &Table, conclusion: &Conclusion) -> Vec<String> {
        let stop = if conclusion.is_decided() { '!' } else { '.' };
        let mut lines = vec![format!("{}{stop}", self.locale.conclusion(conclusion, self.names))];
        for (seat, name) in by_seat(self.names) {
            lines.push(sentence(&self.locale.shots_and_hits(table, seat, name)));
        }
        lines
    }
}
