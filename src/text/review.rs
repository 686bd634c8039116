//! A review's summary, for the screen and for the shell alike.

use seabattle::rules::{Role, Turn};

use super::Locale;
use crate::review::{Grade, GradedShot, PlayerReport, Reason, Review, Verdict};

impl Locale {
    pub fn grade(self, grade: Grade) -> String {
        t!(self, ["grade-best", "grade-good", "grade-weak", "grade-mistake"][grade as usize])
    }

    pub fn reason(self, shot: &GradedShot) -> Option<String> {
        let key = match shot.reason? {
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
        let signed = |hits: f64| {
            format!("{}{}", if hits < -0.05 { '-' } else { '+' }, self.decimal(hits.abs(), 1))
        };
        let mut rows = vec![
            row(t!(self, "summary-accuracy"), &|report| Some(self.percent(report.accuracy?, 0))),
            row(t!(self, "summary-luck"), &|report| Some(signed(report.luck))),
        ];
        for (index, key) in
            ["summary-best", "summary-good", "summary-weak", "summary-mistakes"].iter().enumerate()
        {
            rows.push(row(t!(self, key), &|report| Some(report.grades[index].to_string())));
        }
        for rank in 0..3 {
            let heading = if rank == 0 { t!(self, "summary-costliest") } else { String::new() };
            rows.push(row(heading, &|report| {
                let (index, shot) = report.costliest.get(rank)?;
                Some(format!(
                    "#{} {} -{}",
                    index + 1,
                    self.cell(shot.at),
                    self.percent(shot.cost(), 0)
                ))
            }));
        }
        let hiding: Option<Vec<_>> = seats.map(|seat| *review.hiding.get(&seat)?).collect();
        if let Some(hiding) = hiding {
            rows.push((
                t!(self, "summary-hiding"),
                hiding.iter().map(|it| self.decimal(it.this_fleet, 1)).collect(),
            ));
            rows.push((
                t!(self, "summary-random"),
                hiding.iter().map(|it| self.decimal(it.random_fleet, 1)).collect(),
            ));
        }
        rows
    }

    /// What decided the game, and then whatever qualifies the figures.
    pub fn review_notes(self, review: &Review, hints: usize) -> Vec<String> {
        let rules = review.game.rules();
        let verdict = review.verdict().map(|verdict| match verdict {
            Verdict::Play => "verdict-play",
            Verdict::Luck => "verdict-luck",
            Verdict::Neither => "verdict-neither",
            Verdict::Resignation => "verdict-resignation",
        });
        let notes = [
            (!review.is_finished(), "note-unfinished"),
            (hints > 0, "note-hints"),
            (!review.is_exact(), "note-estimates"),
            (matches!(rules.turn(), Turn::Volley | Turn::Salvo), "note-volleys"),
            (rules.count(Role::Submarine) > 0, "note-dying-shot"),
            (rules.seats() > 2, "note-targets"),
        ];
        let notes = notes.into_iter().filter(|(applies, _)| *applies).map(|(_, key)| key);
        verdict.into_iter().chain(notes).map(|key| t!(self, key, hints = hints)).collect()
    }
}
