//! A review's summary, for the screen and for the shell alike.

use seabattle::rules::Role;

use super::Locale;
use crate::review::{Grade, GradedShot, PlayerReport, Reason, Review, Verdict};

impl Locale {
    /// The word for a shot's grade.
    pub fn grade(self, grade: Grade) -> String {
        let key = match grade {
            Grade::Best => "grade-best",
            Grade::Good => "grade-good",
            Grade::Weak => "grade-weak",
            Grade::Mistake => "grade-mistake",
        };
        t!(self, key)
    }

    /// Why a shot was not the best, if the review has a reason.
    pub fn reason(self, shot: &GradedShot) -> Option<String> {
        let key = match shot.reason? {
            Reason::Wasted => "reason-wasted",
            Reason::NoShipFits => "reason-no-ship-fits",
            Reason::WoundedLeft => "reason-wounded-left",
            Reason::RevealedLeft => "reason-revealed-left",
            Reason::LikelierCell => "reason-likelier-cell",
        };
        Some(t!(self, key))
    }

    /// Rows of a heading and a figure for each player.
    pub fn review_table(self, review: &Review) -> Vec<(String, Vec<String>)> {
        let seats = 0..review.game.rules().seats();
        let reports: Vec<_> = seats.clone().map(|seat| review.player(seat)).collect();
        let row = |heading: String, figure: &dyn Fn(&PlayerReport) -> Option<String>| {
            (heading, reports.iter().map(|report| figure(report).unwrap_or("-".into())).collect())
        };
        let mut rows = vec![
            row(t!(self, "summary-accuracy"), &|report| Some(self.percent(report.accuracy?, 0))),
            row(t!(self, "summary-luck"), &|report| Some(self.signed_hits(report.luck))),
        ];
        let grade_keys = ["summary-best", "summary-good", "summary-weak", "summary-mistakes"];
        for (index, key) in grade_keys.iter().enumerate() {
            rows.push(row(t!(self, key), &|report| Some(report.grades[index].to_string())));
        }
        if reports.iter().any(|report| report.wasted > 0) {
            rows.push(row(t!(self, "summary-wasted"), &|report| Some(report.wasted.to_string())));
        }
        for rank in 0..3 {
            let heading = if rank == 0 { t!(self, "summary-costliest") } else { String::new() };
            rows.push(row(heading, &|report| self.costly_shot(report, rank)));
        }

        // These two rows appear only when every seat has its figures.
        let hiding: Option<Vec<_>> = seats.map(|seat| *review.hiding.get(&seat)?).collect();
        if let Some(hiding) = hiding {
            let this_fleet = hiding.iter().map(|seat| self.decimal(seat.this_fleet, 1));
            let random_fleet = hiding.iter().map(|seat| self.decimal(seat.random_fleet, 1));
            rows.push((t!(self, "summary-hiding"), this_fleet.collect()));
            rows.push((t!(self, "summary-random"), random_fleet.collect()));
        }
        rows
    }

    /// Such as `+1.5`. What rounds to zero gets a plus, so that `-0.0` is never shown.
    pub fn signed_hits(self, hits: f64) -> String {
        let sign = if hits < -0.05 { '-' } else { '+' };
        format!("{sign}{}", self.decimal(hits.abs(), 1))
    }

    /// One of a player's costliest shots, such as `#12 E5 -30%`: the move, the cell and the cost.
    fn costly_shot(self, report: &PlayerReport, rank: usize) -> Option<String> {
        let (index, shot) = report.costliest.get(rank)?;
        Some(format!("#{} {} -{}", index + 1, self.cell(shot.at), self.percent(shot.cost(), 0)))
    }

    /// What decided the game, and then whatever qualifies the figures.
    pub fn review_notes(self, review: &Review, hints: usize) -> Vec<String> {
        let rules = review.game.rules();
        let mut keys = Vec::new();
        if let Some(verdict) = review.verdict() {
            keys.push(match verdict {
                Verdict::Play => "verdict-play",
                Verdict::Luck => "verdict-luck",
                Verdict::Neither => "verdict-neither",
                Verdict::Resignation => "verdict-resignation",
            });
        }
        let notes = [
            (!review.is_finished(), "note-unfinished"),
            (!review.unknown_fleets().is_empty(), "note-fleet-hidden"),
            (hints > 0, "note-hints"),
            (!review.is_exact(), "note-estimates"),
            (rules.turn().is_volley(), "note-volleys"),
            (rules.count(Role::Submarine) > 0, "note-dying-shot"),
            (rules.seats() > 2, "note-targets"),
        ];
        for (applies, key) in notes {
            if applies {
                keys.push(key);
            }
        }
        keys.into_iter().map(|key| t!(self, key, hints = hints)).collect()
    }
}
