//! A review: the figures first, and then the mistakes one by one.

use super::command::{Spelling, TypedLine, Word};
use super::news::Narrator;
use super::report::Report;
use super::{Answer, Flow, Plain, Stop, names_in};
use crate::record::Record;
use crate::review::{Grade, GradedShot, Review, notes};
use crate::rules::Game;
use crate::text::Locale;

/// A finished review, and the move that was last spoken of.
struct Commentary {
    locale: Locale,
    review: Review,
    names: Vec<String>,
    at: Option<usize>,
}

impl Commentary {
    fn summary(&self, hints: usize) -> Vec<String> {
        let locale = self.locale;
        let mut lines = Vec::new();
        for (seat, name) in self.names.iter().enumerate() {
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
                    [hiding.this_fleet, hiding.random_fleet].map(|it| locale.decimal(it, 1));
                lines.push(t!(locale, "plain-review-hiding", own = own, random = random));
            }
        }
        lines.extend(locale.verdict(&self.review, &self.names));
        lines.extend(locale.review_notes(&self.review, &self.names, hints));
        lines.extend(locale.habits(&self.review, &self.names));
        lines
    }

    fn next_mistake(&self) -> Option<usize> {
        self.review.mistakes().into_iter().find(|&index| Some(index) > self.at)
    }

    fn tell(&mut self, index: usize) -> Vec<String> {
        self.at = Some(index);
        let narrator = Narrator { locale: self.locale, names: &self.names };
        let told = narrator.tell(self.review.game.table(), index, false);
        let mut lines = vec![format!("{}. {told}", index + 1)];
        let Some(graded) = self.review.graded_at(index) else {
            lines.push(t!(self.locale, "review-ungraded"));
            return lines;
        };
        lines.extend(graded.shots.iter().map(|shot| self.judge(shot)));
        if let Some(chance) = self.review.chance_after(index, graded.by) {
            let chance = self.locale.percent(chance, 0);
            lines.push(t!(self.locale, "plain-review-chance", chance = chance));
        }
        lines
    }

    fn judge(&self, shot: &GradedShot) -> String {
        let locale = self.locale;
        let odds = |key: &str, cell, odds| {
            t!(locale, key, cell = locale.cell(cell), chance = locale.percent(odds, 0))
        };
        let mut parts = vec![format!("{}: {}.", locale.grade(shot.grade), locale.shot_cost(shot))];
        parts.push(odds("plain-review-odds", shot.at, shot.odds));
        if shot.grade != Grade::Best {
            parts.push(odds("plain-review-best", shot.cheapest.at, shot.cheapest.odds));
        }
        parts.extend(locale.reason(self.review.game.rules(), shot));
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
            usual: vec![target.unwrap_or(0)],
        };
        if let Some(answer) = report.answer(line) {
            return answer;
        }
        match line.command() {
            Some(Word::Help) => Ok(["plain-help-review", "help-review-grades"]
                .map(|key| t!(self.locale, key))
                .into()),
            Some(Word::All) => Ok(self.remaining_mistakes()),
            _ if line.words.is_empty() || line.command() == Some(Word::Next) => {
                let index =
                    self.next_mistake().ok_or_else(|| t!(self.locale, "plain-no-more-mistakes"))?;
                Ok(self.tell(index))
            }
            _ => Ok(self.tell(line.move_number(self.locale, game.table().log().len())?)),
        }
    }

    fn remaining_mistakes(&mut self) -> Vec<String> {
        let mut lines = Vec::new();
        while let Some(index) = self.next_mistake() {
            lines.extend(self.tell(index));
        }
        lines
    }
}

impl Plain {
    /// Talks a game over until the player asks for the menu.
    pub(super) fn review(&mut self, record: &Record, game: &Game) -> Flow {
        let locale = self.locale().for_width(game.rules().width());
        self.say(t!(locale, "plain-reviewing"))?;
        let review = self.storage.whole_review(game);
        self.storage.count_review(&review);
        let hints = notes::HINTS.read(record).unwrap_or_default();
        let mut commentary = Commentary { locale, review, names: names_in(record), at: None };
        self.say_all(commentary.summary(hints.len()))?;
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
