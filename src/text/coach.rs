//! What the coach says, in words that a child can follow.

use std::cmp::Ordering;

use super::Locale;
use crate::review::{Explanation, Grade, GradedShot, Review, Why};
use crate::rules::{Rules, Seat};
use crate::session::Standing;
use crate::training::Progress;

/// A number of shots as the coach says it, which is without decimals.
pub(super) fn whole(shots: f64) -> usize {
    shots.round() as usize
}

impl Locale {
    /// The game as one player had it, in two sentences.
    pub fn story(self, review: &Review, names: &[String], seat: Seat) -> String {
        let winners = review.game.winners();
        let result = match winners[..] {
            [] => "open",
            _ if winners.contains(&seat) => "won",
            _ => "lost",
        };
        let cost = |seat| review.player(seat).whole_cost().map(whole);
        let rival = seat.other();
        let (key, costs) = match (cost(seat), cost(rival).filter(|_| names.len() == 2)) {
            (Some(own), Some(theirs)) => {
                let aim = match own.cmp(&theirs) {
                    Ordering::Less => "better",
                    Ordering::Equal => "alike",
                    Ordering::Greater => "worse",
                };
                let costs =
                    t!(self, "story-costs", own = own, theirs = theirs, name = names[rival]);
                (format!("story-{result}.{aim}"), costs)
            }
            (Some(own), None) => (format!("story-{result}"), t!(self, "story-cost", own = own)),
            (None, _) => (format!("story-{result}"), t!(self, "story-ungraded")),
        };
        format!("{} {costs}", t!(self, key))
    }

    /// A player's rank, and what the next one takes.
    pub fn rank(self, progress: &Progress) -> Option<String> {
        let rank = t!(self, "progress-rank", rank = self.level(progress.rank()?));
        let Some((limit, next)) = progress.next_rank() else { return Some(rank) };
        let shots = (progress.figure()? - limit).ceil() as usize;
        let to_next = t!(self, "progress-next", rank = self.level(next), shots = shots);
        Some(format!("{rank} {to_next}"))
    }

    /// A line for each person at the end of a game, or one for all on why it has no figure.
    pub fn standings(self, standings: &[(Seat, Standing)], names: &[String]) -> Vec<String> {
        let mut lines = Vec::new();
        for (seat, standing) in standings {
            let named = |words: String| {
                if standings.len() > 1 { format!("{}: {words}", names[*seat]) } else { words }
            };
            lines.push(match standing {
                Standing::Pending => t!(self, "standing-pending"),
                Standing::OtherRules => t!(self, "standing-other-rules"),
                Standing::Hints => t!(self, "standing-hints"),
                Standing::NotCounted => t!(self, "standing-not-counted"),
                Standing::FewShots => named(t!(self, "standing-few-shots")),
                Standing::Scored { cost, progress } => {
                    let rank = progress.as_ref().and_then(Progress::rank);
                    let rank = rank.map(|rank| {
                        format!(" {}", t!(self, "progress-rank", rank = self.level(rank)))
                    });
                    let key = if standings.len() > 1 { "standing-cost" } else { "story-cost" };
                    named(t!(self, key, own = whole(*cost)) + &rank.unwrap_or_default())
                }
            });
        }
        lines.dedup();
        lines
    }

    /// The grade of a shot, the reason for it, and a word on a result that seems to say otherwise.
    pub fn advice(
        self,
        rules: &Rules,
        shot: &GradedShot,
        explanation: Option<&Explanation>,
    ) -> Vec<String> {
        let key = match shot.grade {
            Grade::Best => "advice-best",
            Grade::Good => "advice-good",
            Grade::Weak => "advice-weak",
            Grade::Mistake => "advice-mistake",
        };
        let better =
            self.cell(explanation.map_or(shot.cheapest.at, |explanation| explanation.better));
        let mut lines = vec![t!(self, key, at = self.cell(shot.at), better = better)];
        lines.extend(explanation.map(|explanation| self.reason(rules, explanation)));
        match (shot.grade, shot.outcome.map(|outcome| outcome.is_hit())) {
            (Grade::Weak | Grade::Mistake, Some(true)) => lines.push(t!(self, "review-lucky")),
            (Grade::Best, Some(false)) => lines.push(t!(self, "review-unlucky")),
            _ => {}
        }
        lines
    }

    /// What an explanation's picture shows. It only states facts, so it suits any grade.
    pub fn reason(self, rules: &Rules, explanation: &Explanation) -> String {
        let [at, better] = [explanation.at, explanation.better].map(|cell| self.cell(cell));
        let counted = |key, ship: String, [here, there]: [usize; 2]| {
            t!(self, key, at = at, better = better, ship = ship, here = here, there = there)
        };
        let key = match &explanation.why {
            Why::Closed => "reason-closed",
            Why::TouchesWound => "reason-touches-wound",
            Why::NoShipFits => "reason-no-ship-fits",
            Why::Revealed => "reason-revealed",
            Why::Mine => "reason-mine",
            Why::HaloOfKill(_) => "reason-halo-of-kill",
            Why::WoundWaits(_) => "reason-wound-waits",
            Why::BesideShip(_) => "reason-beside-ship",
            Why::UsefulMiss => "reason-useful-miss",
            Why::Ways { class, counts } => {
                let ship = class.map_or(t!(self, "reason-wounded-ship"), |class| {
                    self.class(&rules.classes()[class])
                });
                let ways = [explanation.at, explanation.better]
                    .map(|cell| counts.get(&cell).copied().unwrap_or(0));
                return counted("reason-ways", ship, ways);
            }
            Why::Room(ships) => {
                return counted("reason-room", String::new(), ships.map(|(_, taken)| taken));
            }
            Why::Odds(odds) => match odds.map(|odds| whole(100.0 * odds)) {
                [here, there] if here < there => {
                    return counted("reason-odds", String::new(), [here, there]);
                }
                _ => "reason-slightly",
            },
        };
        t!(self, key, at = at, better = better)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::{Computer, Level, Seed};
    use crate::effort;
    use crate::review::Appraisal;
    use crate::rules::Chart;
    use crate::store::settings::Choice;
    use crate::text::Language;

    /// Checks that the facts which an explanation states hold, and speak for the better cell.
    fn assert_true(explanation: &Explanation, chart: &Chart, appraisal: &Appraisal) {
        let &Explanation { at, better, .. } = explanation;
        let (here, there) = (appraisal.at(at), appraisal.at(better));
        let holds = match &explanation.why {
            Why::Closed => !chart.open().contains(at),
            Why::TouchesWound | Why::NoShipFits => here.odds == 0.0,
            Why::Revealed => chart.revealed().contains(better),
            Why::Mine => here.hazard > there.hazard,
            Why::HaloOfKill(ship) => {
                ship.meets(&chart.wounded())
                    && !ship.contains(at)
                    && ship.grown_all_round().contains(at)
            }
            Why::WoundWaits(ship) => ship.meets(&chart.wounded()) && ship.contains(better),
            Why::BesideShip(ship) => here.halo > there.halo && ship.grown_all_round().contains(at),
            Why::Ways { counts, .. } => {
                counts.get(&better) > counts.get(&at) && there.odds > here.odds
            }
            Why::Room([worse, best]) => {
                worse.0.contains(at)
                    && best.0.contains(better)
                    && best.1 < worse.1
                    && there.odds > here.odds
            }
            Why::Odds([worse, best]) => worse < best,
            Why::UsefulMiss => there.odds <= here.odds,
        };
        assert!(holds && there.cost < here.cost, "{explanation:?} {here:?} {there:?}");
    }

    #[test]
    fn the_words_never_contradict_the_grade() {
        let (mut shots, mut explained, mut drawn) = (0, 0, 0);
        for number in 0..effort::short_or_long(12, 120) {
            let preset =
                ["classic", "classic", "western", "classic", "mines", "five-ships"][number % 6];
            let (rules, seed) = (Rules::preset(preset).unwrap(), Seed(number as u64));
            let player = Computer::new(
                [Level::Cadet, Level::Lieutenant, Level::Captain][number / 2 % 3],
                &rules,
            );
            let (fleet, mut chart) = (player.place(seed, Seat(0)).unwrap(), Chart::new(&rules));
            for at in player.hunt(seed, &fleet) {
                let answer = fleet.answer(at, &chart.shot());
                let appraisal = Appraisal::sampled(&chart, 400_000).unwrap();
                let shot = GradedShot {
                    outcome: Some(answer.outcome),
                    ..GradedShot::single(&chart, &appraisal, at).unwrap()
                };
                let explanation = shot.explanation(&chart, &appraisal);
                assert_eq!(explanation.is_none(), shot.grade == Grade::Best);
                let words = Locale::default().advice(&rules, &shot, explanation.as_ref()).join(" ");
                let (is_poor, is_hit) = (shot.grade >= Grade::Weak, answer.outcome.is_hit());
                assert_eq!(
                    words.contains("good shot") || words.contains("best shot"),
                    !is_poor,
                    "{words}"
                );
                assert_eq!(words.contains("It hit"), is_poor && is_hit, "{words}");
                assert!(!(is_poor && words.contains("a little")), "{words}");
                if let Some(explanation) = &explanation {
                    assert_true(explanation, &chart, &appraisal);
                    let is_hopeless =
                        matches!(explanation.why, Why::TouchesWound | Why::NoShipFits);
                    assert!(!is_hopeless || is_poor && !is_hit, "{words}");
                    explained += 1;
                    drawn +=
                        usize::from(!matches!(explanation.why, Why::Odds(_) | Why::UsefulMiss));
                }
                for &language in Language::ALL {
                    let words = Locale { language, ..Locale::default() }
                        .advice(&rules, &shot, explanation.as_ref())
                        .concat();
                    assert!(!words.contains(['%', '{']), "{words}");
                }
                shots += 1;
                chart.note(&answer).unwrap();
            }
        }
        println!("{shots} shots, {explained} explained, {drawn} by a picture");
        assert!(shots > effort::short_or_long(500, 5000) && drawn * 10 > explained * 8);
    }
}
