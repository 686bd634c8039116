//! Why a fleet, a move or an answer is refused, who cheated, and what nobody could check.

use crate::record::{Fault, Forfeit, Foul, Record, Violation};
use crate::rules::{
    Cell, CellSet, Duty, FleetError, Lie, MAX_SPARE_SHOTS, Mark, Piece, Refusal, Role, Rules,
    SetupError, Shot, by_seat,
};
use crate::text::Locale;

impl Locale {
    /// Why a fleet is not legal.
    pub fn fleet_error(self, rules: &Rules, error: &FleetError) -> String {
        let name = |piece| self.named_piece(rules, piece);
        match error {
            FleetError::OffField(piece) => t!(self, "fleet-off-field", piece = name(piece)),
            FleetError::WrongShape(piece) if has_wrong_length(rules, piece) => {
                t!(self, "fleet-wrong-length", piece = name(piece), length = piece.cells.len())
            }
            FleetError::WrongShape(piece) => t!(self, "fleet-wrong-shape", piece = name(piece)),
            FleetError::WrongGround(piece) => t!(self, "fleet-wrong-ground", piece = name(piece)),
            FleetError::Surplus(piece) => t!(self, "fleet-surplus", piece = name(piece)),
            FleetError::Overlap(two) => {
                t!(self, "fleet-overlap", first = name(&two[0]), second = name(&two[1]))
            }
            FleetError::Touch(two) => {
                t!(self, "fleet-touch", first = name(&two[0]), second = name(&two[1]))
            }
            FleetError::MissingShip { class } => {
                t!(self, "fleet-missing", kind = self.class(&rules.classes()[*class]))
            }
            FleetError::Missing(role) => t!(self, "fleet-missing", kind = self.role(*role)),
            FleetError::CoastRows { found, expected } => {
                t!(self, "fleet-coast-rows", found = found, expected = expected)
            }
            FleetError::CoastBounds { row } => t!(self, "fleet-coast-bounds", row = row + 1),
            FleetError::CoastStep { row } => {
                t!(self, "fleet-coast-step", row = row + 1, next = row + 2)
            }
        }
    }

    /// Why a move was not played.
    pub fn refusal(self, refusal: &Refusal) -> String {
        let about = |key: &str, cell| t!(self, key, cell = self.cell(cell));
        match *refusal {
            Refusal::GameOver => t!(self, "refused-game-over"),
            Refusal::NotDue(Duty::DyingShot(cell)) => about("due-dying-shot", cell),
            Refusal::NotDue(Duty::Volley(shots)) => t!(self, "due-volley", shots = shots),
            Refusal::NotDue(Duty::MinePenalty) => t!(self, "due-mine-penalty"),
            Refusal::NotDue(Duty::SweeperPenalty) => t!(self, "due-sweeper-penalty"),
            Refusal::NotDue(_) => t!(self, "due-shot"),
            Refusal::OffField(cell) => about("refused-off-field", cell),
            Refusal::Closed(cell, Mark::Halo) => about("refused-halo", cell),
            Refusal::Closed(cell, Mark::GivenMine) => about("refused-given-mine", cell),
            Refusal::Closed(cell, _) => about("refused-shot-already", cell),
            Refusal::Repeated(cell) => about("refused-repeated", cell),
            Refusal::TargetNeeded => t!(self, "refused-target-needed"),
            Refusal::WrongTarget(seat) => t!(self, "refused-wrong-target", seat = seat.0),
            Refusal::NotOwnShip(cell) => about("refused-not-own-ship", cell),
            Refusal::NotOwnMine(cell) => about("refused-not-own-mine", cell),
            Refusal::NotWasted(cell) => about("refused-not-wasted", cell),
            Refusal::Impossible => t!(self, "refused-impossible"),
        }
    }

    /// Why what was typed is no cell of the field.
    pub fn no_such_cell(self, rules: &Rules, typed: &str) -> String {
        let (first, last) = rules.field().bounds().unwrap_or_default();
        let [first, last] = [first, last].map(|cell| self.cell(cell));
        t!(self, "aim-no-such-cell", typed = typed, first = first, last = last)
    }

    /// Why a game can't start.
    pub fn setup_error(self, error: &SetupError) -> String {
        match error {
            SetupError::SpareShotCount => t!(self, "spare-count", most = MAX_SPARE_SHOTS),
            SetupError::SpareShotsInVolleys => t!(self, "spare-in-volleys"),
            other => other.to_string(),
        }
    }

    /// A violation with its cells named as the file names them, so that they can be found in it.
    pub fn violation_as_written(self, record: &Record, violation: &Violation) -> String {
        Self { labels: record.labels(), ..self }.violation(record, violation)
    }

    /// Where a record breaks its rules, who broke them, and how.
    pub fn violation(self, record: &Record, violation: &Violation) -> String {
        let cause = match &violation.fault {
            Fault::Fleet(error) => self.fleet_error(record.rules(), error),
            Fault::ShipsMissing { missing, total } if missing == total => {
                t!(self, "fleet-all-missing", total = total)
            }
            Fault::ShipsMissing { missing, total } => {
                t!(self, "fleet-some-missing", missing = missing, total = total)
            }
            Fault::Refused(refusal) => self.refusal(refusal),
            Fault::FalseAnswer { at, said, truth } => {
                self.false_answer(*at, &self.outcome(*said), &self.outcome(*truth))
            }
            Fault::UnreadableShip(text) => t!(self, "unreadable-ship", text = excerpt(text)),
            Fault::UnreadableCell(text) => t!(self, "unreadable-cell", text = excerpt(text)),
            Fault::UnreadableResult(text) => t!(self, "unreadable-result", text = excerpt(text)),
            Fault::NotOneMove => t!(self, "not-one-move"),
            Fault::ResultCount { results, shots } => {
                t!(self, "result-count", results = results, shots = shots)
            }
            Fault::AnswerMissing => t!(self, "answer-missing"),
            Fault::ShipNotNamed(cell) => t!(self, "ship-not-named", cell = self.cell(*cell)),
            Fault::UnfoundedForfeit => t!(self, "unfounded-forfeit"),
            Fault::Setup(error) => self.setup_error(error),
            Fault::MovesBeforeFleets => t!(self, "moves-before-fleets"),
        };
        let name =
            violation.seat.and_then(|seat| record.players().get(seat.0)).map(|player| &player.name);
        match (violation.number, name) {
            (Some(number), Some(name)) => {
                t!(self, "violation-move", number = number, name = name, cause = cause)
            }
            (Some(number), None) => t!(self, "violation-late-move", number = number, cause = cause),
            (None, Some(name)) => t!(self, "violation-fleet", name = name, cause = cause),
            (None, None) => cause,
        }
    }

    /// A sentence for each player who forfeited, with the lie and its move where there is one.
    pub fn forfeits(self, record: &Record) -> Vec<String> {
        let forfeits = record.forfeits();
        let lies = if forfeits.is_empty() { Vec::new() } else { record.play().lies };
        let locale = self.for_width(record.rules().width());
        let sentence = |forfeit: &Forfeit| {
            let name = &record.players()[forfeit.seat].name;
            let lie = lies.iter().find(|lie| lie.seat == forfeit.seat);
            let cause = lie.map_or_else(|| locale.foul(forfeit.foul), |lie| locale.lie(lie));
            match forfeit.number {
                Some(number) => {
                    t!(self, "forfeit-at-move", name = name, number = number, cause = cause)
                }
                None => t!(self, "forfeit", name = name, cause = cause),
            }
        };
        forfeits.iter().map(sentence).collect()
    }

    /// A sentence for each player, cheats apart, whose fleet the record doesn't hold.
    pub fn unchecked(self, record: &Record) -> Vec<String> {
        if record.is_sealed() {
            return vec![t!(self, "fleets-sealed")];
        }
        let forfeits = record.forfeits();
        let mut sentences = Vec::new();
        for (seat, player) in by_seat(record.players().iter()) {
            if record.is_hidden(seat) && forfeits.iter().all(|forfeit| forfeit.seat != seat) {
                sentences.push(t!(self, "sheet-never-opened", name = player.name));
            }
        }
        sentences
    }

    fn foul(self, foul: Foul) -> String {
        t!(self, format!("foul-{}", foul.word()))
    }

    /// What was said, and what was true.
    pub fn lie(self, lie: &Lie) -> String {
        let Some(truth) = lie.truth.as_deref() else {
            return t!(self, "lie-revealed", said = self.event(&lie.said));
        };
        let differing =
            lie.said.shots().iter().zip(truth.shots()).find(|(said, truth)| said != truth);
        match differing {
            Some((said, truth)) => self.false_shot(said, truth),
            None => t!(self, "lie-count", said = self.event(&lie.said), truth = self.event(truth)),
        }
    }

    fn false_shot(self, said: &Shot, truth: &Shot) -> String {
        let words = |shot: &Shot| match shot.sunk {
            Some(ship) if said.outcome == truth.outcome => {
                format!("{} {}", self.outcome(shot.outcome), self.piece(&ship.cells))
            }
            _ => self.outcome(shot.outcome),
        };
        self.false_answer(said.at, &words(said), &words(truth))
    }

    pub(super) fn false_answer(self, at: Cell, said: &str, truth: &str) -> String {
        t!(self, "false-answer", cell = self.cell(at), said = said, truth = truth)
    }
}

/// Whether a piece is a straight ship with more or fewer cells than any class has.
fn has_wrong_length(rules: &Rules, piece: &Piece) -> bool {
    let length = piece.cells.len();
    let is_straight = piece.cells.bounds().is_some_and(|(first, last)| {
        (first.row() == last.row() || first.col() == last.col())
            && CellSet::rectangle(first, last) == piece.cells
    });
    piece.role == Role::Ship
        && is_straight
        && rules.classes().iter().all(|class| class.size != length)
}

/// Enough of a text from a file to find it by.
pub fn excerpt(text: &str) -> String {
    const MOST: usize = 120;
    let mut start: String = text.chars().take(MOST).collect();
    if start.len() < text.len() {
        start.push('…');
    }
    start
}
