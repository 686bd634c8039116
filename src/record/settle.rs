//! Settling the answers that say less than ours: a bare "hit", or "sunk" with no ship.
//!
//! Whose turn it is never depends on them, so a game is first skimmed with every hit as a wound.
//! One search for each hidden field then lays a fleet that fits all that was said about it.

use std::collections::BTreeMap;

use super::moves::WrittenResult;
use crate::rules::{
    Announcement, Cell, CellSet, Chart, Contact, Event, Fleet, Game, Hit, Move, Outcome, Piece,
    Role, Rules, Seat, Shot, Table, by_seat,
};

/// The shapes and places that all the searches of one game may try, which is under a second.
const SEARCH_STEPS: usize = 1_000_000;

/// A shot with all that was written of its answer.
#[derive(Clone, Copy)]
pub(super) struct Call {
    pub at: Cell,
    pub result: Option<WrittenResult>,
    pub ship: Option<CellSet>,
    pub size: Option<usize>,
}

/// A kill that the rest of the game has settled.
#[derive(Clone, Copy)]
pub(super) struct Kill {
    pub ship: CellSet,
    /// It was answered "hit", and the shooter went on to fire in its halo.
    pub is_untold: bool,
    /// It was answered "sunk", and another ship could be meant.
    pub is_in_doubt: bool,
}

/// By the seat that was fired at, and the cell.
pub(super) type Kills = BTreeMap<(Seat, Cell), Kill>;

/// A game between two, played only far enough to tell which field each shot was at.
#[derive(Clone)]
pub(super) struct Skim {
    table: Table,
    fleets: [Option<Fleet>; 2],
    /// By the seat that was fired at: the first call of each cell.
    calls: [Vec<Call>; 2],
}

impl Skim {
    /// Starts from a game that has no moves.
    pub(super) fn new(game: &Game) -> Self {
        let fleets = Seat::BOTH.map(|seat| game.fleet(seat).cloned());
        Self { table: game.table().clone(), fleets, calls: Default::default() }
    }

    /// The player to move. A skimmed game goes on until someone resigns.
    pub(super) fn to_move(&self) -> Option<Seat> {
        self.table.to_move()
    }

    /// Takes in a shot or a salvo. It gives none if the game can't go on with it.
    pub(super) fn fire(&mut self, calls: &[Call]) -> Option<()> {
        let by = self.to_move()?;
        let target = by.other();
        let mut shots = Vec::new();
        for call in calls {
            if self.table.charts()[target].shot().contains(call.at) {
                return self.take(Event::Wasted(target, call.at));
            }
            let fleet = self.fleets[target].as_ref();
            let truth = fleet.map(|fleet| fleet.answer(call.at, &CellSet::EMPTY).outcome);
            shots.push(as_a_wound(call.at, truth.or(call.result.map(WrittenResult::outcome))?));
            self.calls[target].push(*call);
        }
        self.take(Event::of_shots(self.table.rules(), target, shots))
    }

    /// Takes in a move that needs no answer.
    pub(super) fn play(&mut self, mv: &Move) -> Option<()> {
        self.take(self.table.event_without_answer(mv, self.to_move()?.other())?)
    }

    fn take(&mut self, event: Event) -> Option<()> {
        self.table.apply(Announcement { by: self.to_move()?, event }).ok()
    }

    /// The kills of both fields. Where no fleet fits, they are those before the first call at fault.
    pub(super) fn kills(&self) -> Kills {
        let rules = self.table.rules();
        let mut steps = SEARCH_STEPS;
        let mut kills = Kills::new();
        for (seat, calls) in by_seat(&self.calls) {
            let (ships, settled) = match &self.fleets[seat] {
                Some(fleet) => {
                    (fleet.ships().iter().map(|ship| ship.cells).collect(), calls.clone())
                }
                None if calls.iter().any(|call| says_less(rules, call)) => {
                    longest_reading(rules, calls, &mut steps)
                }
                None => continue,
            };
            for ship in ships {
                let hits = || settled.iter().enumerate().filter(|(_, call)| ship.contains(call.at));
                let Some((index, last)) = hits().nth(ship.len() - 1) else { continue };
                let halo = rules.halo(&Piece::new(Role::Ship, ship));
                let is_bare = last.result == Some(WrittenResult::AnyHit);
                let is_untold = is_bare && calls[index..].iter().any(|call| halo.contains(call.at));
                let is_in_doubt = self.fleets[seat].is_none()
                    && !is_bare
                    && says_less(rules, last)
                    && reading(rules, &settled, Some(ship), &mut steps).is_some();
                kills.insert((seat, last.at), Kill { ship, is_untold, is_in_doubt });
            }
        }
        kills
    }
}

/// Opens the halo of each kill of the latest move that the shooter was not told of.
pub(super) fn leave_untold(game: &mut Game, kills: &Kills) {
    let Some(latest) = game.table().log().last().map(|said| &said.event) else { return };
    let Some(target) = latest.target() else { return };
    let is_untold = |at: &Cell| kills.get(&(target, *at)).is_some_and(|kill| kill.is_untold);
    for at in Vec::from_iter(latest.shots().iter().map(|shot| shot.at).filter(is_untold)) {
        game.leave_untold(at);
    }
}

fn as_a_wound(at: Cell, outcome: Outcome) -> Shot {
    Shot::new(at, if outcome == Outcome::Killed { Outcome::Wounded } else { outcome })
}

fn says_less(rules: &Rules, call: &Call) -> bool {
    let may_be_several = rules.contact() == Contact::Anywhere && call.ship.is_none();
    call.result == Some(WrittenResult::AnyHit)
        || may_be_several && call.result == Some(WrittenResult::Exactly(Outcome::Killed))
}

/// The ships of a fleet that fits as many of the calls as any does, with those calls.
fn longest_reading(rules: &Rules, calls: &[Call], steps: &mut usize) -> (Vec<CellSet>, Vec<Call>) {
    if let Some(ships) = reading(rules, calls, None, steps) {
        return (ships, calls.to_vec());
    }
    // People give one name to ships of several sizes, so a name that can't be right is passed over.
    let mut calls: Vec<_> = calls.iter().map(|&call| Call { size: None, ..call }).collect();
    let counts: Vec<_> = (1..=calls.len()).collect();
    let mut ships = Vec::new();
    let mut longest = 0;
    let _ = counts.partition_point(|&count| {
        let Some(found) = reading(rules, &calls[..count], None, steps) else { return false };
        if count > longest {
            (ships, longest) = (found, count);
        }
        true
    });
    calls.truncate(longest);
    (ships, calls)
}

/// The ships of a fleet that fits the calls, and has no ship that lies as `unlike` does.
fn reading(
    rules: &Rules,
    calls: &[Call],
    unlike: Option<CellSet>,
    steps: &mut usize,
) -> Option<Vec<CellSet>> {
    let mut chart = Chart::new(rules);
    let mut hits = Vec::new();
    for &Call { at, result, ship, size } in calls {
        let shot = as_a_wound(at, result?.outcome());
        chart.note(&shot).ok()?;
        if shot.outcome == Outcome::Wounded {
            let sank = (result? != WrittenResult::AnyHit).then(|| result != Some(WOUNDED));
            hits.push(Hit { at, sank, ship, size, unlike });
        }
    }
    chart.fleet_for(&hits, steps)
}

const WOUNDED: WrittenResult = WrittenResult::Exactly(Outcome::Wounded);
