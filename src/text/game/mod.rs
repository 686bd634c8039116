//! The game and its files, put into words.

mod faults;
mod files;
mod recap;
mod rules;

pub use recap::{Recap, turns, turns_since};

use super::{Locale, printable};
use crate::ai::Level;
use crate::record::Conclusion;
use crate::rules::{Cell, Chart, Event, Mark, Outcome, Piece, Role, Rules, Seat, ShipClass, Shot};

impl Locale {
    /// The name of a computer level.
    pub fn level(self, level: Level) -> String {
        t!(self, format!("level-{}", level.word()))
    }

    /// The word that answers a shot.
    pub fn outcome(self, outcome: Outcome) -> String {
        t!(self, format!("outcome-{}", outcome.word()))
    }

    /// The name of a class of ship. One that a rule file made up is not translated.
    pub fn class(self, class: &ShipClass) -> String {
        let known = self.find(&format!("ship-{}", class.name), &[("size", &class.size)]);
        known.unwrap_or_else(|| printable(&class.name))
    }

    /// The name of a kind of piece.
    pub fn role(self, role: Role) -> String {
        match role {
            Role::Mine => t!(self, "role-mine"),
            Role::Sweeper => t!(self, "role-sweeper"),
            Role::Submarine => t!(self, "role-submarine"),
            _ => t!(self, "role-ship"),
        }
    }

    /// The short name of all the ships of a class, such as "cruisers".
    pub fn class_in_roster(self, class: &ShipClass) -> String {
        let key = format!("roster-{}", class.name);
        self.find(&key, &[("size", &class.size), ("count", &class.count)])
            .unwrap_or_else(|| self.class(class))
    }

    /// The name of so many pieces of a kind, without their number.
    pub fn role_in_roster(self, role: Role, count: usize) -> String {
        match role {
            Role::Mine => t!(self, "roster-mines", count = count),
            Role::Sweeper => t!(self, "roster-sweepers", count = count),
            _ => self.role(role),
        }
    }

    /// A piece's kind and cells, such as "cruiser F1-H1".
    pub fn named_piece(self, rules: &Rules, piece: &Piece) -> String {
        let class = rules.classes().iter().find(|class| class.has_shape(&piece.cells));
        let kind = match class {
            Some(class) if piece.role == Role::Ship => self.class(class),
            _ => self.role(piece.role),
        };
        format!("{kind} {}", self.piece(&piece.cells))
    }

    /// What is in a cell by the announcements alone, such as "open water".
    pub fn what_is_at(self, chart: &Chart, at: Cell) -> String {
        let is_by_a_wreck =
            || chart.wrecks().iter().any(|wreck| wreck.cells.grown_all_round().contains(at));
        let key = match chart.mark(at) {
            Mark::Shaded => "aim-on-shaded",
            Mark::Revealed => "aim-on-revealed",
            Mark::Miss => "aim-on-miss",
            Mark::Halo if is_by_a_wreck() => "aim-on-wreck-halo",
            Mark::Halo => "aim-on-halo",
            Mark::Wounded => "aim-on-wounded",
            Mark::Killed => "aim-on-killed",
            Mark::Mine => "aim-on-mine",
            Mark::GivenMine => "aim-on-given-mine",
            Mark::Sweeper => "aim-on-sweeper",
            Mark::Submarine => "aim-on-submarine",
            Mark::Volley(_) => "aim-on-volley",
            // Behind a secret coast it may as well be land.
            _ if chart.rules().coast().is_some() => "aim-on-unknown",
            _ => "aim-on-open",
        };
        t!(self, key)
    }

    /// A shot's cell and the answer to it.
    pub fn shot(self, shot: &Shot) -> String {
        format!("{} {}", self.cell(shot.at), self.outcome(shot.outcome))
    }

    /// A move in a few words, without who made it.
    pub fn event(self, event: &Event) -> String {
        match event {
            Event::Volley(_, tally) => {
                let cells: Vec<_> = tally.cells.iter().map(|&cell| self.cell(cell)).collect();
                let told = t!(self, "event-volley", cells = cells.join(" "), hits = tally.hits);
                let sunk = tally.sunk.iter().map(|size| t!(self, "event-sunk", size = size));
                self.list([told].into_iter().chain(sunk))
            }
            Event::ShipRevealed(cell) => t!(self, "event-ship-revealed", cell = self.cell(*cell)),
            Event::MineRevealed(cell) => t!(self, "event-mine-revealed", cell = self.cell(*cell)),
            Event::Wasted(_, cell) => t!(self, "event-wasted", cell = self.cell(*cell)),
            Event::Skip => t!(self, "event-skip"),
            Event::Resign => t!(self, "event-resign"),
            _ => self.list(event.shots().iter().map(|shot| self.shot(shot))),
        }
    }

    /// The items with commas between them.
    pub fn list(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
    }

    /// How a game ended, in a phrase, given every seat's name.
    pub fn conclusion(self, conclusion: &Conclusion, names: &[impl ToString]) -> String {
        let named =
            |seats: &[Seat]| Vec::from_iter(seats.iter().map(|&seat| names[seat].to_string()));
        match conclusion {
            Conclusion::Unfinished => t!(self, "import-unfinished"),
            Conclusion::Left(seats) => t!(self, "ended-left", names = self.list(named(seats))),
            Conclusion::AwaitsSheets(seats) => {
                t!(self, "ended-awaits", names = self.list(named(seats)), count = seats.len())
            }
            decided => self.winners(&named(decided.winners())),
        }
    }

    /// Such as "Anna and Vera win".
    pub(super) fn winners(self, names: &[impl ToString]) -> String {
        if names.is_empty() {
            return t!(self, "nobody-wins");
        }
        let names = names.iter().map(ToString::to_string);
        let joined =
            names.clone().reduce(|first, second| t!(self, "and", first = first, second = second));
        t!(self, "winners", names = joined.unwrap_or_default(), count = names.len())
    }
}
