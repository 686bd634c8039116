//! A review: each person's story first, and then their moments one by one.

use super::command::{Spelling, TypedLine, Word};
use super::news::Narrator;
use super::report::Report;
use super::{Answer, Flow, Plain, Stop};
use crate::record::Record;
use crate::review::{Grade, GradedShot, Review, notes};
use crate::rules::{Game, Seat, by_seat};
use crate::session::{Standing, Standings};
use crate::text::Locale;

/// A finished review, and the move that was last spoken of.
struct Commentary {
    locale: Locale,
    review: Review,
    names: Vec<String>,
    /// The seats that are coached.
    people: Vec<Seat>,
    /// How many moves had a hint.
    hints: usize,
    at: Option<usize>,
}

impl Commentary {
    fn stories(&self, standings: &Standings) -> Vec<String> {
        let story = |&seat: &Seat| {
            let rank = match standings.of(seat) {
                Standing::Scored { progress: Some(progress), .. } => self.locale.rank(&progress),
                _ => None,
            };
            let story = self.locale.story(&self.review, &self.names, seat);
            [format!("{}: {story}", self.names[seat])].into_iter().chain(rank)
        };
        self.people.iter().flat_map(story).collect()
    }

    fn figures(&self) -> Vec<String> {
        let locale = self.locale;
        let mut lines = Vec::new();
        for (seat, name) in by_seat(&self.names) {
            let report = self.review.player(seat);
            let Some(accuracy) = report.accuracy else { continue };
            let [best, good, weak, mistakes] = report.grades;
            lines.push(t!(
                locale,
                "plain-review-player",
                name = name,
                cost = locale.decimal(report.cost, 1),
                accuracy = locale.percent(accuracy, 0),
                luck = locale.signed(report.luck),
                best = best,
                good = good,
                weak = weak,
                mistakes = mistakes
            ));
            if report.wasted > 0 {
                lines.push(t!(locale, "plain-review-wasted", count = report.wasted));
            }
            if let Some(Some(hiding)) = self.review.hiding.get(&seat) {
                let [own, random] =
                    [hiding.this_fleet, hiding.random_fleet].map(|shots| locale.decimal(shots, 1));
                lines.push(t!(locale, "plain-review-hiding", own = own, random = random));
            }
        }
        lines.extend(locale.verdict(&self.review, &self.names));
        lines.extend(locale.review_notes(&self.review, &self.names, self.hints));
        lines.extend(locale.habits(&self.review, &self.names, &self.people));
        lines
    }

    /// The first of some moves that comes after the one last spoken of.
    fn next_of(&self, moves: impl IntoIterator<Item = usize>) -> Option<usize> {
        moves.into_iter().filter(|&index| Some(index) > self.at).min()
    }

    fn remaining_mistakes(&mut self) -> Vec<String> {
        let mut lines = Vec::new();
        while let Some(index) = self.next_of(self.review.mistakes(&self.people)) {
            lines.extend(self.tell(index, true));
        }
        lines
    }

    fn next_moment(&self) -> Option<usize> {
        self.next_of(self.people.iter().flat_map(|&seat| self.review.moments(seat)))
    }

    /// Tells a move with the coach's words, and with its figures if they are wanted.
    fn tell(&mut self, index: usize, with_figures: bool) -> Vec<String> {
        self.at = Some(index);
        let locale = self.locale;
        let told =
            Narrator { locale, names: &self.names }.tell(self.review.game.table(), index, false);
        let mut lines = vec![format!("{}. {told}", index + 1)];
        let Some(graded) = self.review.graded_at(index) else {
            lines.push(t!(locale, "review-ungraded"));
            return lines;
        };
        for shot in &graded.shots {
            if self.people.contains(&graded.by) {
                let explanation = self.review.explanation(index, shot);
                lines.push(
                    locale.advice(self.review.game.rules(), shot, explanation.as_ref()).join(" "),
                );
            }
            lines.extend(with_figures.then(|| self.figures_of(shot)));
        }
        if with_figures && let Some(chance) = self.review.chance_after(index, graded.by) {
            lines.push(t!(locale, "plain-review-chance", chance = locale.percent(chance, 0)));
        }
        lines
    }

    fn figures_of(&self, shot: &GradedShot) -> String {
        let locale = self.locale;
        let odds = |key: &str, cell, odds| {
            t!(locale, key, cell = locale.cell(cell), chance = locale.percent(odds, 0))
        };
        let mut parts = vec![odds("plain-review-odds", shot.at, shot.odds)];
        if shot.grade != Grade::Best {
            parts.push(odds("plain-review-best", shot.cheapest.at, shot.cheapest.odds));
        }
        parts.extend(locale.shot_cost(shot));
        parts.join(" ")
    }

    fn follow(&mut self, line: &TypedLine) -> Answer {
        let game = &self.review.game;
        let index = self.at.unwrap_or(0);
        let before = game.rewound(index);
        let target = game.table().log().get(index).and_then(|said| said.event.target());
        let report = Report {
            spelling: Spelling::new(self.locale, game.rules()),
            table: before.table(),
            names: &self.names,
            own: None,
            // A field is given as the shooter knew it, so only `fleet` shows the ships.
            opened: Some(&before)
                .filter(|_| self.review.is_finished() && line.command() == Some(Word::Fleet)),
            usual: vec![target.unwrap_or_default()],
        };
        if let Some(answer) = report.answer(line) {
            return answer;
        }
        match line.command() {
            Some(Word::Help) => Ok(["plain-help-review", "help-review-grades"]
                .map(|key| t!(self.locale, key))
                .into()),
            Some(Word::Figures) => Ok(self.figures()),
            Some(Word::All) => Ok(self.remaining_mistakes()),
            _ if line.words.is_empty() || line.command() == Some(Word::Next) => {
                let index =
                    self.next_moment().ok_or_else(|| t!(self.locale, "plain-no-more-moments"))?;
                Ok(self.tell(index, false))
            }
            _ => Ok(self.tell(line.move_number(self.locale, game.table().log().len())?, true)),
        }
    }
}

impl Plain {
    /// Talks a game over until the player asks for the menu.
    pub(super) fn review(&mut self, record: &Record, game: &Game) -> Flow {
        let locale = self.locale().for_width(game.rules().width());
        self.say(t!(locale, "plain-reviewing"))?;
        let review = self.storage.whole_review(game);
        self.storage.count_review(&review);
        let hints = notes::HINTS.read(record).unwrap_or_default().len();
        let (names, people) = (record.names(), record.people());
        let mut commentary = Commentary { locale, review, names, people, hints, at: None };
        let mut standings = Standings::start(record, game, &self.session_options());
        standings.wait();
        let stories = commentary.stories(&standings);
        self.say_all(if stories.is_empty() { commentary.figures() } else { stories })?;
        self.say(t!(locale, "plain-help-review"))?;
        loop {
            let text = match self.read() {
                // A script has nobody to press Enter, so it gets the rest of the mistakes.
                Err(Stop::EndOfInput) if !self.console.is_terminal() => {
                    self.say_all(commentary.remaining_mistakes())?;
                    return Err(Stop::EndOfInput);
                }
                text => text?,
            };
            let line = TypedLine::new(&text);
            if line.command() == Some(Word::Menu) {
                return Ok(());
            }
            self.say_answer(commentary.follow(&line))?;
        }
    }
}
