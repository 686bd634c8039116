//! Reading one entry of `moves`: the move, and the answer that was given to it.

use super::schema::MoveEntry;
use super::settle::{Call, Kills, Skim};
use super::{Fault, Record};
use crate::rules::keyword::normalised;
use crate::rules::spec::Flag;
use crate::rules::{
    Cell, CellSet, Chart, Contact, Event, Game, Labels, Move, Outcome, Refusal, Seat, Ship, Shot,
    Tally,
};

impl Record {
    /// The move that an entry names.
    pub(super) fn read_move(&self, entry: &MoveEntry) -> Result<Move, Fault> {
        let cell = |text: &String| {
            Labels::Latin.parse(text).ok_or_else(|| Fault::UnreadableCell(text.clone()))
        };
        let skip = entry.skip == Some(Flag(true));
        let resign = entry.resign == Some(Flag(true));
        let target = entry.target();
        match (&entry.at, &entry.volley, &entry.reveal, skip, resign) {
            (Some(at), None, None, false, false) if entry.extras.wasted.0 => {
                Ok(Move::Wasted { at: cell(at)?, target })
            }
            (Some(at), None, None, false, false) => Ok(Move::Shot { at: cell(at)?, target }),
            (None, Some(cells), None, false, false) => {
                cells.iter().map(cell).collect::<Result<_, _>>().map(Move::Volley)
            }
            (None, None, Some(at), false, false) => cell(at).map(Move::Reveal),
            (None, None, None, true, false) => Ok(Move::Skip),
            (None, None, None, false, true) => Ok(Move::Resign),
            _ => Err(Fault::NotOneMove),
        }
    }

    /// The kills that the whole record settles. With more than two seats there are none, since a
    /// kill may change whose turn it is.
    pub(super) fn settled_kills(&self, start: &Game) -> Kills {
        let entries = &self.file.moves;
        let mut words = entries.iter().flat_map(MoveEntry::result_words);
        let has_bare_hit = words.any(|word| word == WrittenResult::AnyHit.word());
        let may_be_in_doubt =
            self.rules().contact() == Contact::Anywhere && start.fleets().is_none();
        if self.rules().seats() > 2 || !(has_bare_hit || may_be_in_doubt) {
            return Kills::new();
        }
        let mut skim = Skim::new(start);
        // An entry that can't be skimmed is at fault, and playing the record will say how.
        let _ = entries.iter().try_for_each(|entry| self.skim_entry(&mut skim, entry));
        skim.kills()
    }

    fn skim_entry(&self, skim: &mut Skim, entry: &MoveEntry) -> Option<()> {
        let cells = match self.read_move(entry).ok()? {
            Move::Shot { at, .. } => vec![at],
            Move::Volley(cells) => cells,
            other => return skim.play(&other),
        };
        let named: Vec<_> =
            entry.extras.sunk.iter().filter_map(|text| Labels::Latin.parse_piece(text)).collect();
        let mut calls = Vec::new();
        for (&at, result) in cells.iter().zip(read_results(entry, cells.len()).ok()?) {
            let ship = named.iter().copied().find(|ship| ship.contains(at));
            calls.push(Call { at, result, ship, size: None });
        }
        skim.fire(&calls)
    }

    /// The answer as it is written, for shots at a fleet that the record can't ask.
    pub(super) fn read_answer(
        &self,
        entry: &MoveEntry,
        cells: &[Cell],
        target: Seat,
        chart: &Chart,
        kills: &Kills,
    ) -> Result<Event, Fault> {
        if self.rules().tells_only_counts() {
            let hits = entry.extras.hits.ok_or(Fault::AnswerMissing)?.0;
            let sizes = entry.extras.sizes.iter().map(|size| size.0).collect();
            return Ok(Event::Volley(target, Tally::new(cells.to_vec(), hits, sizes)));
        }
        let mut chart = chart.clone();
        let mut shots: Vec<Shot> = Vec::new();
        for (&at, written) in cells.iter().zip(read_results(entry, cells.len())?) {
            let kills_before = shots.iter().filter(|shot| shot.sunk.is_some()).count();
            let written = written.ok_or(Fault::AnswerMissing)?;
            let settled = kills.get(&(target, at)).map(|kill| kill.ship);
            let outcome = if settled.is_some() { Outcome::Killed } else { written.outcome() };
            let named = match entry.extras.sunk.get(kills_before) {
                Some(text) if settled.is_none() => Some(
                    Labels::Latin.parse_piece(text).ok_or(Fault::UnreadableShip(text.clone()))?,
                ),
                _ => settled,
            };
            let class = entry.extras.classes.get(kills_before).map(|class| class.0);
            let shot = shot_meant(&chart, at, outcome, named, class)?;
            chart.note(&shot).map_err(Fault::Refused)?;
            shots.push(shot);
        }
        Ok(Event::of_shots(self.rules(), target, shots))
    }
}

/// One answered shot. A killed ship need be named only where more than one could be meant.
pub(super) fn shot_meant(
    chart: &Chart,
    at: Cell,
    outcome: Outcome,
    cells: Option<CellSet>,
    class: Option<usize>,
) -> Result<Shot, Fault> {
    let mut meant = chart.shots_by_shape(at, outcome);
    let is_named = |ship: Ship| {
        cells.is_none_or(|cells| cells == ship.cells)
            && class.is_none_or(|class| class == ship.class)
    };
    meant.retain(|shot| shot.sunk.is_none_or(is_named));
    // The answer is checked when it is heard, so a search is needed here only to choose.
    if let [only] = meant[..] {
        return Ok(only);
    }
    let mut meant = meant.into_iter();
    let first = meant.find(|shot| chart.could_note(shot));
    let first = first.ok_or(Fault::Refused(Refusal::Impossible))?;
    let cells = |shot: &Shot| shot.sunk.map(|ship| ship.cells);
    if meant.any(|other| cells(&other) != cells(&first) && chart.could_note(&other)) {
        return Err(Fault::ShipNotNamed(at));
    }
    Ok(first)
}

/// A result as it is written down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WrittenResult {
    Exactly(Outcome),
    /// A word such as `hit`, which doesn't say whether the ship sank.
    AnyHit,
}

impl WrittenResult {
    const ANY_HIT_WORDS: [&str; 4] = ["hit", "попал", "попала", "попадание"];

    pub(super) fn of(word: &str) -> Option<Self> {
        let word = word.trim().trim_end_matches(['!', '.']);
        if Self::ANY_HIT_WORDS.contains(&normalised(word).as_str()) {
            return Some(Self::AnyHit);
        }
        Outcome::from_word(word).map(Self::Exactly)
    }

    /// What it says where no fleet can tell more.
    pub(super) fn outcome(self) -> Outcome {
        match self {
            Self::Exactly(outcome) => outcome,
            Self::AnyHit => Outcome::Wounded,
        }
    }

    /// Whether it is a true answer to a shot that did this.
    pub(super) fn allows(self, truth: Outcome) -> bool {
        match self {
            Self::Exactly(outcome) => outcome == truth,
            Self::AnyHit => truth.is_hit(),
        }
    }

    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Exactly(outcome) => outcome.word(),
            Self::AnyHit => Self::ANY_HIT_WORDS[0],
        }
    }
}

/// Puts the format's own word in place of each result that can be read.
pub(super) fn respell_results(entry: &mut MoveEntry) {
    for word in entry.result.iter_mut().chain(entry.results.iter_mut().flatten()) {
        if let Some(result) = WrittenResult::of(word) {
            *word = result.word().into();
        }
    }
}

/// The result that is written for each of so many shots. Any of them may be left out.
pub(super) fn read_results(
    entry: &MoveEntry,
    shots: usize,
) -> Result<Vec<Option<WrittenResult>>, Fault> {
    let words: Vec<_> = entry.result_words().collect();
    if words.iter().all(|word| word.trim().is_empty()) {
        return Ok(vec![None; shots]);
    }
    if words.len() != shots {
        return Err(Fault::ResultCount { results: words.len(), shots });
    }
    let read = |word: &String| match WrittenResult::of(word) {
        None if !word.trim().is_empty() => Err(Fault::UnreadableResult(word.clone())),
        result => Ok(result),
    };
    words.into_iter().map(read).collect()
}
