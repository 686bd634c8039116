//! All that was entered in a game on paper, and the game that follows from it.
//!
//! Each player's entries keep their order, and the rules say how the two interleave. A corrected
//! answer may change whose turn it was, so some entries of one player can come to *wait* for their
//! turn. So do the first shots of a salvo, until it is whole.

use super::entry::{Call, Jotting, Step};
use crate::rules::{Announcement, Cell, Duty, Event, Game, Move, Seat};

/// A game on paper is for two.
pub const SEATS: usize = 2;

/// An answer as it was before it was corrected.
#[derive(Clone)]
struct Correction {
    /// How many entries there were then.
    entries: usize,
    index: usize,
    old: Jotting,
}

/// The entries of a game, in the order in which they were made.
#[derive(Clone, Default)]
pub struct Notebook {
    entries: Vec<Jotting>,
    /// By seat: how many of its entries the game has dealt with.
    played: [usize; SEATS],
    corrections: Vec<Correction>,
}

impl Notebook {
    /// The notebook that led to a game, with the entries that wait beyond it.
    pub fn of(game: &Game, waiting: Vec<Jotting>) -> Self {
        let mut notebook = Self::default();
        for announcement in game.table().log() {
            notebook.add_played(game, announcement);
        }
        let seated = waiting.into_iter().filter(|entry| game.rules().has_seat(entry.by));
        notebook.entries.extend(seated);
        notebook
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Adds an entry, which waits until [`Self::play_on`] takes it.
    pub fn add(&mut self, by: Seat, step: Step) {
        self.entries.push(Jotting { by, step });
    }

    /// Adds what the game has just taken. It goes before any entries of that seat that still wait.
    pub fn add_played(&mut self, game: &Game, announcement: &Announcement) {
        for entry in Jotting::of(announcement, |seat| game.fleet(seat).is_none()) {
            let by = entry.by;
            let first_waiting = self.indices_of(by).nth(self.played[by]);
            self.entries.insert(first_waiting.unwrap_or(self.entries.len()), entry);
            self.played[by] += 1;
            if first_waiting.is_some() {
                // The corrections point at entries that have now moved.
                self.corrections.clear();
            }
        }
    }

    fn indices_of(&self, seat: Seat) -> impl Iterator<Item = usize> {
        (0..self.entries.len()).filter(move |&index| self.entries[index].by == seat)
    }

    /// The entries of a seat that the game has yet to take.
    pub fn waiting(&self, seat: Seat) -> impl Iterator<Item = &Jotting> {
        self.indices_of(seat).skip(self.played[seat]).map(|index| &self.entries[index])
    }

    /// Every answer that was given about a seat's field.
    pub fn calls_at(&self, field: Seat) -> Vec<Call> {
        self.entries.iter().filter(|entry| entry.by != field).filter_map(Jotting::call).collect()
    }

    /// Replaces the first answer about a cell of a seat's field.
    pub fn correct(&mut self, field: Seat, call: Call) {
        let is_meant = |entry: &Jotting| {
            entry.by != field && entry.call().is_some_and(|earlier| earlier.at == call.at)
        };
        let Some(index) = self.entries.iter().position(is_meant) else { return };
        let old = self.entries[index].clone();
        self.corrections.push(Correction { entries: self.entries.len(), index, old });
        self.entries[index].step = Step::Called(call);
    }

    /// Takes back a correction, if nothing was entered after it, and gives the answer as it was.
    pub fn undo_correction(&mut self) -> Option<Jotting> {
        let Correction { index, old, .. } =
            self.corrections.pop_if(|latest| latest.entries >= self.entries.len())?;
        *self.entries.get_mut(index)? = old.clone();
        Some(old)
    }

    /// Takes the latest entry out, if it passes a test.
    pub fn remove_latest_if(&mut self, test: impl Fn(&Jotting) -> bool) -> Option<Jotting> {
        self.entries.pop_if(|entry| test(entry))
    }

    /// Plays all the entries on a game that has no moves. See [`Self::play_on`].
    pub fn play_from_start(&mut self, game: &mut Game) -> Vec<Jotting> {
        self.played = [0; SEATS];
        self.play_on(game)
    }

    /// Plays the waiting entries as far as their turns come. Gives those that were passed over,
    /// because the game has no place for them any more.
    pub fn play_on(&mut self, game: &mut Game) -> Vec<Jotting> {
        let mut passed_over = Vec::new();
        while let Some((by, duty)) = game.table().to_move().zip(game.table().duty()) {
            let waiting: Vec<_> = self.waiting(by).cloned().collect();
            let Some((used, fits)) = play_next(game, duty, &waiting) else { break };
            if !fits {
                passed_over.extend_from_slice(&waiting[..used]);
            }
            self.played[by] += used;
        }
        passed_over
    }
}

/// Tries the mover's first waiting entries. Gives how many are dealt with and whether they were
/// played, or nothing if the game needs something new.
fn play_next(game: &mut Game, duty: Duty, waiting: &[Jotting]) -> Option<(usize, bool)> {
    let first = waiting.first()?;
    match (&first.step, duty) {
        (Step::Other(mv), _) => Some((1, game.play(mv.clone()).is_ok())),
        (_, Duty::DyingShot(due)) if first.cell() != Some(due) => None,
        (_, Duty::Shot | Duty::DyingShot(_)) => Some((1, play_shot(game, first).is_some())),
        (_, Duty::Volley(size)) => {
            let (shots, used) = salvo_from(game, size, waiting)?;
            Some((used, play_salvo(game, first.by, &shots).is_some()))
        }
        _ => None,
    }
}

fn play_shot(game: &mut Game, entry: &Jotting) -> Option<()> {
    let (at, target) = (entry.cell()?, entry.by.other());
    let chart = &game.table().charts()[target];
    let event = match entry.call() {
        Some(call) if call.is_wasted_on(chart) => Event::Wasted(target, at),
        Some(call) => Event::Shot(target, call.meaning(chart)?),
        None if chart.open().contains(at) => return game.play(Move::shot(at)).ok().map(drop),
        None => Event::Wasted(target, at),
    };
    game.hear(Announcement { by: entry.by, event }).ok()
}

/// The first `size` shots at different open cells, with the number of entries that they span.
/// A salvo has no place for a wasted shot.
fn salvo_from<'a>(
    game: &Game,
    size: usize,
    waiting: &'a [Jotting],
) -> Option<(Vec<&'a Jotting>, usize)> {
    let mut open = game.table().charts()[waiting.first()?.by.other()].open();
    let mut shots = Vec::new();
    for (index, entry) in waiting.iter().enumerate() {
        if let Some(at) = entry.cell().filter(|&at| open.contains(at)) {
            open.remove(at);
            shots.push(entry);
        }
        if shots.len() == size {
            return Some((shots, index + 1));
        }
    }
    None
}

fn play_salvo(game: &mut Game, by: Seat, entries: &[&Jotting]) -> Option<()> {
    let target = by.other();
    if game.fleet(target).is_some() {
        let cells: Vec<Cell> = entries.iter().filter_map(|entry| entry.cell()).collect();
        return game.play(Move::Volley(cells)).ok().map(drop);
    }
    let mut chart = game.table().charts()[target].clone();
    let mut shots = Vec::new();
    for entry in entries {
        let shot = entry.call()?.meaning(&chart)?;
        chart.note(&shot).ok()?;
        shots.push(shot);
    }
    game.hear(Announcement { by, event: Event::Salvo(target, shots) }).ok()
}
