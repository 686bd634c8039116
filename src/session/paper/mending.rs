//! Changing the past of a game on paper: a correction, an undo, or another first player.

use super::entry::{Call, Jotting, Step, possible_answers, settled, some_fleet_fits};
use super::{Notebook, PaperError};
use crate::rules::{Chart, Game, Outcome, Rules, Seat, Ship, Shot, Table};
use crate::session::{InputError, Progress, Session};

impl Session {
    /// Replaces the answer about a cell. The later shots of both players are kept.
    pub(super) fn correct(&mut self, field: Seat, call: Call) -> Result<(), InputError> {
        let old = self.answer_at(field, call.at).ok_or(PaperError::NotAnswered(call.at))?;
        let calls = self.notebook.calls_at(field);
        let index = calls.iter().position(|&call| call == old).unwrap_or(0);
        let mut chart = Chart::new(self.rules());
        for &earlier in &calls[..index] {
            note(&mut chart, earlier);
        }
        let call = settled(&chart, call)?.ok_or(PaperError::Conflict(call))?;
        note(&mut chart, call);
        if let Some(conflict) = first_conflict(&chart, &calls[index + 1..]) {
            return Err(PaperError::Conflict(conflict).into());
        }

        let mut notebook = self.notebook.clone();
        notebook.correct(field, call);
        let mut game = self.game_without_moves(self.record.first())?;
        let passed_over = notebook.play_from_start(&mut game);
        if let Some(lost) = passed_over.iter().find_map(Jotting::call) {
            return Err(PaperError::Conflict(lost).into());
        }
        if self.is_over_for_good() && self.record.conclusion(Some(&game)) != self.conclusion() {
            return Err(PaperError::OverForGood.into());
        }
        self.replace_game(notebook, game);
        Ok(())
    }

    /// Whether the game has ended, and its end has shown a fleet. It can't go on against that fleet.
    pub fn is_over_for_good(&self) -> bool {
        self.finished_game().is_some() && self.seats().any(|seat| self.own_fleet(seat).is_some())
    }

    /// Takes back the latest thing that a person entered, with what the computer did after it.
    pub(super) fn undo(&mut self) -> Result<(), InputError> {
        if self.is_over_for_good() {
            return Err(PaperError::OverForGood.into());
        }
        let mut notebook = self.notebook.clone();
        let is_computers_own =
            |entry: &Jotting| self.controllers[entry.by].is_automatic() && entry.call().is_none();
        while notebook.remove_latest_if(is_computers_own).is_some() {}
        let undone = notebook.undo_correction().or_else(|| notebook.remove_latest_if(|_| true));
        let undone = undone.ok_or(PaperError::NothingToUndo)?;
        let mut game = self.game_without_moves(self.record.first())?;
        notebook.play_from_start(&mut game);

        let was_answered_here = matches!(undone.step, Step::Shot(_));
        if was_answered_here && game.table().to_move() == Some(undone.by) {
            // A salvo at a known fleet was entered all at once, so it goes all at once.
            for _ in 0..notebook.waiting(undone.by).count() {
                notebook.remove_latest_if(|entry| entry.by == undone.by);
            }
        }
        self.replace_game(notebook, game);
        if was_answered_here {
            // The player has seen the answer, which is as good as a hint.
            self.note_hint()?;
        }
        Ok(())
    }

    /// Gives the first move to a seat, while nothing has been entered.
    pub(super) fn change_first(&mut self, first: Seat) -> Result<(), InputError> {
        let game = self.game_without_moves(first)?;
        self.record.set_first(first);
        self.replace_game(Notebook::default(), game);
        Ok(())
    }

    fn replace_game(&mut self, notebook: Notebook, game: Game) {
        if self.table() != Some(game.table()) {
            self.unanswered = None;
        }
        let old_log = self.table().map_or(&[][..], Table::log);
        let unchanged = old_log.iter().zip(game.table().log()).take_while(|(old, new)| old == new);
        self.record.truncate_moves(unchanged.count());
        self.notebook = notebook;
        self.progress = Progress::Begun(game);
        self.write_notebook();
        // The computer may have been thinking about the game as it was.
        self.ask_computer();
    }
}

/// An earlier answer that could be the slip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspect {
    pub said: Call,
    /// Each answer in its place with which all the others could be true.
    pub instead: Vec<Call>,
}

/// The earlier answers of which any one, if it were changed, would let `latest` be true. The most
/// recent comes first.
pub fn suspects(rules: &Rules, earlier: &[Call], latest: Call) -> Vec<Suspect> {
    let all = [earlier, &[latest]].concat();
    let mut suspects = Vec::new();
    // If the shots agree with each other, the fault is in a cell that was given away.
    if first_conflict(&Chart::new(rules), &all).is_none() {
        return suspects;
    }
    let mut chart = Chart::new(rules);
    for (index, &said) in earlier.iter().enumerate() {
        let mut instead = Vec::new();
        for other in other_answers(&chart, said) {
            let mut changed = chart.clone();
            if note(&mut changed, other) && could_follow(&mut changed, &all[index + 1..]) {
                instead.push(other);
            }
        }
        if !instead.is_empty() {
            suspects.push(Suspect { said, instead });
        }
        note(&mut chart, said);
    }
    suspects.reverse();
    suspects
}

/// The first of these answers that can't be true together with those before it.
pub fn first_conflict(start: &Chart, calls: &[Call]) -> Option<Call> {
    let mut chart = start.clone();
    calls.iter().copied().find(|&call| !note(&mut chart, call) || !some_fleet_fits(&chart))
}

/// A chart that some fleet fits at the end was possible all along, so only the end is checked.
fn could_follow(chart: &mut Chart, calls: &[Call]) -> bool {
    calls.iter().all(|&call| note(chart, call)) && some_fleet_fits(chart)
}

fn other_answers(chart: &Chart, said: Call) -> Vec<Call> {
    let mut others = Vec::new();
    if !chart.open().contains(said.at) {
        return others;
    }
    for outcome in possible_answers(chart.rules()) {
        let call = Call::new(said.at, outcome);
        if outcome == Outcome::Killed {
            others.extend(call.meanings(chart).iter().map(Call::of));
        } else {
            others.push(call);
        }
    }
    others.retain(|&other| other != said);
    others
}

/// Marks an answer with only the quickest checks, and tells whether it passed them.
pub fn note(chart: &mut Chart, call: Call) -> bool {
    if !chart.open().contains(call.at) {
        return call.outcome == Outcome::Miss;
    }
    let shot = match call.outcome {
        Outcome::Killed => plain_kill(chart, call).or_else(|| call.meaning(chart)),
        outcome => Some(Shot::new(call.at, outcome)),
    };
    shot.is_some_and(|shot| chart.note(&shot).is_ok())
}

/// The kill of the ship that the call names, if that is all hit and no other wound is near it.
/// It saves the search that finding the ship would take.
fn plain_kill(chart: &Chart, call: Call) -> Option<Shot> {
    let cells = call.ship?;
    let hit = chart.wounded() | call.at.into();
    if cells.grown_all_round() & hit != cells {
        return None;
    }
    let mut classes = chart.rules().classes().iter().zip(chart.afloat());
    let class = classes.position(|(class, &afloat)| afloat > 0 && class.has_shape(&cells))?;
    Some(Shot::kill(call.at, Ship { class, cells }))
}
