//! A review's figures in words, a habit, and a fleet on trial.

use super::Locale;
use super::coach::whole;
use crate::record::Conclusion;
use crate::review::{
    Decider, Grade, GradedShot, Habit, PlayerReport, Review, TrialResult, Verdict,
};
use crate::rules::{CellSet, Event, Piece, Role, Rules, Seat};

/// A fleet that lasts within so many shots of a random one is called no better and no worse.
/// The admiral's few hunts leave the difference uncertain by about a shot.
const SAME_LENGTH: f64 = 2.5;

impl Locale {
    /// Rows of a heading and a figure for each player.
    pub fn review_table(self, review: &Review) -> Vec<(String, Vec<String>)> {
        let reports = review.players();
        let row = |heading: String, figure: &dyn Fn(&PlayerReport) -> Option<String>| {
            (heading, reports.iter().map(|report| figure(report).unwrap_or("-".into())).collect())
        };
        let mut rows = vec![
            row(t!(self, "summary-cost"), &|report| Some(self.decimal(report.whole_cost()?, 1))),
            row(t!(self, "summary-accuracy"), &|report| Some(self.percent(report.accuracy?, 0))),
            row(t!(self, "summary-luck"), &|report| {
                report.accuracy.map(|_| self.signed(report.luck))
            }),
            row(t!(self, "summary-grades"), &|report| {
                Some(report.grades.map(|count| count.to_string()).join("/"))
            }),
        ];
        if reports.iter().any(|report| report.wasted > 0) {
            rows.push(row(t!(self, "summary-wasted"), &|report| Some(report.wasted.to_string())));
        }
        for rank in 0..reports.iter().map(|report| report.costliest.len()).max().unwrap_or(0) {
            let heading = if rank == 0 { t!(self, "summary-costliest") } else { String::new() };
            rows.push(row(heading, &|report| self.costly_shot(report, rank)));
        }

        let hiding: Vec<_> = Seat::all(reports.len())
            .map(|seat| review.hiding.get(&seat).copied().flatten())
            .collect();
        if let Some(any) = hiding.iter().flatten().next() {
            let lasts = hiding.iter().map(|seat| match seat {
                Some(hiding) => self.decimal(hiding.this_fleet, 1),
                None => "-".into(),
            });
            let random = vec![self.decimal(any.random_fleet, 1); reports.len()];
            rows.push((t!(self, "summary-hiding"), lasts.collect()));
            rows.push((t!(self, "summary-random"), random));
        }
        rows
    }

    /// Such as `+1.5`. What rounds to zero gets a plus, so that `-0.0` is never shown.
    pub fn signed(self, figure: f64) -> String {
        let sign = if figure < -0.05 { '-' } else { '+' };
        format!("{sign}{}", self.decimal(figure.abs(), 1))
    }

    /// One of a player's costliest shots, such as `#12 E5 0.30`: the move, the cell and the cost.
    fn costly_shot(self, report: &PlayerReport, rank: usize) -> Option<String> {
        let (index, shot) = report.costliest.get(rank)?;
        Some(format!("#{} {} {}", index + 1, self.cell(shot.at), self.decimal(shot.cost, 2)))
    }

    /// What decided the game, if that can be said.
    pub fn verdict(self, review: &Review, names: &[String]) -> Option<String> {
        let table = review.game.table();
        let is_honest = Seat::all(names.len()).all(|seat| !table.has_forfeited(seat));
        let has_winner = !review.game.winners().is_empty();
        if has_winner && is_honest && table.log().last()?.event == Event::Resign {
            return Some(t!(self, "verdict-resignation"));
        }
        let verdict = Verdict::of(review)?;
        let part = |key, shots| t!(self, key, shots = self.signed(shots));
        let mut parts = vec![part("verdict-part-aim", verdict.aim)];
        if let Some(hiding) = verdict.hiding {
            parts.push(part("verdict-part-hiding", hiding));
        }
        if verdict.spare_shots != 0.0 {
            parts.push(part("verdict-part-spare", verdict.spare_shots));
        }
        let knows_hiding = verdict.hiding.is_some();
        let luck = if knows_hiding { "verdict-part-luck" } else { "verdict-part-rest" };
        parts.push(part(luck, verdict.luck));
        let decider = match verdict.decider() {
            Decider::Aim => "verdict-aim",
            Decider::Hiding => "verdict-hiding",
            Decider::SpareShots => "verdict-spare",
            Decider::Luck if knows_hiding => "verdict-luck",
            Decider::Luck => "verdict-rest",
        };
        let margin = self.decimal(verdict.margin, 1);
        let name = &names[verdict.winner];
        let sum =
            t!(self, "verdict-margin", name = name, margin = margin, parts = self.list(parts));
        Some(format!("{} {sum}", t!(self, decider)))
    }

    /// For each of these seats that has one, the habit that cost them most.
    pub fn habits(self, review: &Review, names: &[String], seats: &[Seat]) -> Vec<String> {
        let mut lines = Vec::new();
        for (name, report) in seats.iter().map(|&seat| (&names[seat], review.player(seat))) {
            if let Some((habit, cost)) = report.worst_habit()
                && review.is_complete()
                && !report.has_few_graded()
            {
                let cost = self.decimal(cost, 1);
                let habit = self.habit(habit);
                lines.push(t!(self, "habit-of", name = name, cost = cost, habit = habit));
            }
        }
        lines
    }

    /// Whatever qualifies the figures.
    pub fn review_notes(self, review: &Review, names: &[String], hints: usize) -> Vec<String> {
        let mut lines = Vec::new();
        for (name, report) in names.iter().zip(review.players()) {
            if report.ungraded > 0 && review.is_complete() {
                let key = if report.has_few_graded() { "note-few-graded" } else { "note-ungraded" };
                let graded = report.graded();
                let shots = graded + report.ungraded;
                lines.push(t!(self, key, name = name, graded = graded, shots = shots));
            }
        }
        let rules = review.game.rules();
        let (cheats, unshown): (Vec<_>, Vec<_>) = review
            .unknown_fleets()
            .iter()
            .partition(|&&seat| review.game.table().has_forfeited(seat));
        lines.extend(
            cheats.into_iter().map(|seat: Seat| t!(self, "note-forfeit", name = names[seat])),
        );
        let awaited = review.game.awaited_sheets();
        if !awaited.is_empty() {
            let phrase = self.conclusion(&Conclusion::AwaitsSheets(awaited), names);
            lines.push(format!("{}.", super::capitalised(&phrase)));
        }
        let notes = [
            (!review.is_finished(), "note-unfinished"),
            (review.is_finished() && !unshown.is_empty(), "note-fleet-hidden"),
            (hints > 0, "note-hints"),
            (!review.is_exact(), "note-estimates"),
            (review.has_rough_forecasts(), "note-rough-chances"),
            (rules.count(Role::Submarine) > 0, "note-dying-shot"),
            (rules.seats() > 2, "note-targets"),
        ];
        for (applies, key) in notes {
            if applies {
                lines.push(t!(self, key, hints = hints));
            }
        }
        lines
    }

    /// Such as "That costs 0.12 shots."
    pub fn shot_cost(self, shot: &GradedShot) -> Option<String> {
        (shot.grade != Grade::Best)
            .then(|| t!(self, "shot-cost", cost = self.decimal(shot.cost, 2)))
    }

    /// A habit, and what to do instead.
    pub fn habit(self, habit: Habit) -> String {
        let key = match habit {
            Habit::ClosedCells => "habit-closed-cells",
            Habit::EmptyWater => "habit-empty-water",
            Habit::LeavingShips => "habit-leaving-ships",
            Habit::Finishing => "habit-finishing",
            Habit::Mines => "habit-mines",
            Habit::SmallGaps => "habit-small-gaps",
            Habit::Searching => "habit-searching",
        };
        t!(self, key)
    }

    /// How long a fleet would last, and then why.
    pub fn trial(self, rules: &Rules, result: &TrialResult) -> Vec<String> {
        let own = result.this_fleet;
        let random = result.random_fleet;
        let comparison = if own.shots > random.shots + SAME_LENGTH {
            "trial-longer"
        } else if own.shots < random.shots - SAME_LENGTH {
            "trial-shorter"
        } else {
            "trial-same"
        };
        let level = self.level(result.level);
        let mut lines = vec![
            t!(self, "trial-lasts", level = level, shots = whole(own.shots)),
            t!(self, comparison, shots = whole(random.shots)),
        ];
        let sizes = || rules.classes().iter().map(|class| class.size);
        if sizes().any(|size| size == 1) && sizes().any(|size| size > 1) {
            let [cells, usual] = [own.open_water, random.open_water].map(whole);
            lines.push(t!(self, "trial-water", cells = cells, usual = usual));
        }
        if result.first_sunk != result.last_sunk {
            let named = |cells: CellSet| self.named_piece(rules, &Piece::new(Role::Ship, cells));
            let [first, last] = [result.first_sunk, result.last_sunk].map(named);
            lines.push(t!(self, "trial-order", first = first, last = last));
        }
        lines
    }
}
