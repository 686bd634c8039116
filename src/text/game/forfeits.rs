//! Who cheated and how, and which answers nobody could check.

use crate::record::{Forfeit, Foul, Record};
use crate::rules::{Event, Lie, Shot};
use crate::text::Locale;

impl Locale {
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
        for (seat, player) in record.players().iter().enumerate() {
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
            None => self.false_count(&lie.said, truth),
        }
    }

    fn false_shot(self, said: &Shot, truth: &Shot) -> String {
        let words = |shot: &Shot| match shot.sunk {
            Some(ship) if said.outcome == truth.outcome => {
                format!("{} {}", self.outcome(shot.outcome), self.piece(&ship.cells))
            }
            _ => self.outcome(shot.outcome),
        };
        t!(
            self,
            "false-answer",
            cell = self.cell(said.at),
            said = words(said),
            truth = words(truth)
        )
    }

    fn false_count(self, said: &Event, truth: &Event) -> String {
        t!(self, "lie-count", said = self.event(said), truth = self.event(truth))
    }
}
