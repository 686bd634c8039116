//! Each player's progress, from the saved games.

use std::collections::BTreeMap;

use ratatui::layout::{Alignment, Rect};
use seabattle::rules::Rules;

use super::{Dialog, NAME_WIDTH, Page, Step};
use crate::review::{Accuracies, Analysis, Career, Review, Scope, Who, careers, fingerprint};
use crate::store::{Listed, load_record};
use crate::text::Locale;
use crate::tui::action::{Action, cycled};
use crate::tui::canvas::{Canvas, MouseTarget, centred, pad, shortened, take_columns, take_rows};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::widgets::bar_chart::BarChart;
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::fields::{Fields, Panel};
use crate::tui::widgets::list::{change, chooser};
use crate::tui::widgets::picture::FieldPicture;

/// The screen of statistics, one player at a time.
pub struct Stats {
    games: Vec<Listed>,
    reviewed: BTreeMap<String, Accuracies>,
    careers: Vec<Career>,
    shown: usize,
    shows_habits: bool,
    /// While catching up on reviews: the index of the game in hand.
    reviewing: Option<(usize, Review, Analysis)>,
}

fn name_of(locale: Locale, who: &Who) -> String {
    match who {
        Who::Person(name) | Who::Outside(name) => shortened(name, NAME_WIDTH),
        Who::Level(level) => locale.level(*level),
    }
}

impl Stats {
    /// Counts the results of the saved games.
    pub fn new(context: &Context) -> Self {
        let games = context.storage.games();
        let reviewed = context.storage.accuracies();
        let mut stats = Self {
            games,
            reviewed,
            careers: Vec::new(),
            shown: 0,
            shows_habits: false,
            reviewing: None,
        };
        stats.count();
        stats
    }

    fn count(&mut self) {
        self.careers = careers(
            self.games.iter().rev().filter_map(|game| game.summary.as_ref().ok()),
            &self.reviewed,
        );
    }

    fn unreviewed(&self) -> impl Iterator<Item = usize> {
        let wanted = |game: &Listed| {
            game.summary
                .as_ref()
                .is_ok_and(|it| it.is_finished() && !self.reviewed.contains_key(&it.fingerprint))
        };
        (0..self.games.len()).filter(move |&index| wanted(&self.games[index]))
    }

    fn review_from(&mut self, first: usize, context: &Context) {
        let next = self.unreviewed().filter(|&index| index >= first).find_map(|index| {
            let game = load_record(&self.games[index].path).ok()?.check_partial().ok()??;
            Some((
                index,
                Review::new(&game),
                Analysis::start(&game, Scope::Grades, 0, &context.waker),
            ))
        });
        self.reviewing = next;
    }

    fn draw_results(canvas: &mut Canvas, mut area: Rect, career: &Career) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let mut row = |canvas: &mut Canvas, cells: [String; 4], style| {
            let mut line = take_rows(&mut area, 1);
            for (index, (cell, width)) in cells.into_iter().zip([15, 7, 7, 6]).enumerate() {
                let alignment = if index == 0 { Alignment::Left } else { Alignment::Right };
                canvas.parts(take_columns(&mut line, width), &[(cell, style)], alignment);
            }
        };
        row(
            canvas,
            ["stats-against", "stats-games", "stats-wins", "stats-share"]
                .map(|key| t!(locale, key)),
            palette.dim,
        );
        let against = career
            .against
            .iter()
            .map(|(who, results)| (name_of(locale, who), results, palette.page));
        let all = (t!(locale, "stats-all"), &career.results, palette.strong);
        for (name, results, style) in [all].into_iter().chain(against) {
            let share = locale.percent(results.wins as f64 / results.games as f64, 0);
            row(canvas, [name, results.games.to_string(), results.wins.to_string(), share], style);
        }
    }

    fn draw_accuracy(canvas: &mut Canvas, mut area: Rect, career: &Career) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let all = &career.accuracies;
        let Some(&latest) = all.last() else {
            return canvas.paragraph(
                &mut area,
                &t!(locale, "stats-no-reviews"),
                palette.dim,
                Alignment::Left,
            );
        };
        let mean = locale.percent(all.iter().sum::<f64>() / all.len() as f64, 0);
        let latest = locale.percent(latest, 0);
        canvas.paragraph(
            &mut area,
            &t!(locale, "stats-accuracy", games = all.len(), mean = mean, latest = latest),
            palette.page,
            Alignment::Left,
        );
        // The scale starts a little under the worst game, so that progress shows.
        let floor =
            ((all.iter().copied().fold(1.0, f64::min) * 10.0 - 0.5).floor() / 10.0).max(0.0);
        let points: Vec<_> =
            all.iter().map(|accuracy| Some((accuracy - floor) / (1.0 - floor))).collect();
        BarChart {
            points: &points,
            scale: [1.0, floor].map(|share| locale.percent(share, 0)),
            marked: None,
        }
        .draw(canvas, area);
    }

    fn draw_habits(canvas: &mut Canvas, area: Rect, career: &Career) {
        let locale = canvas.locale;
        let rules = Rules::classic();
        let mut picture = FieldPicture::blank(&rules);
        picture.heat(&rules.field(), |cell| career.habit(cell));
        let title = t!(locale, "fleet-of", name = name_of(locale, &career.who));
        let panels = vec![Panel { seat: 0, title, picture, chart: None, active: false }];
        if let Some(mut rest) =
            (Fields { panels, focus: 0, below: 2..=4, beside: 0 }).draw(canvas, area)
        {
            pad(&mut rest.below, 2);
            let caption = t!(locale, "stats-habits", games = career.fleets.len());
            canvas.paragraph(&mut rest.below, &caption, canvas.palette.dim, Alignment::Center);
        }
    }
}

impl Page for Stats {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if let Some(career) = self.careers.get(self.shown)
            && !self.shows_habits
        {
            bindings.push(Binding::left_right("key-player"));
            if !career.fleets.is_empty() {
                bindings.push(Binding::letter('m', Action::OfferHabits, "key-habits"));
            }
            let label = if self.reviewing.is_some() { "key-stop" } else { "key-review-all" };
            if self.unreviewed().next().is_some() {
                bindings.push(Binding::letter('v', Action::Review, label));
            }
        }
        bindings.into_iter().chain([Binding::escape("key-back")]).collect()
    }

    fn help(&self, locale: Locale) -> Vec<String> {
        vec![t!(locale, "help-stats")]
    }

    fn tick(&mut self, context: &mut Context) {
        let Some((index, review, analysis)) = &mut self.reviewing else { return };
        review.catch_up(analysis);
        if review.is_graded() {
            let next = *index + 1;
            let key = fingerprint(&review.game);
            let accuracies = review.accuracies();
            context.report(context.storage.add_accuracies(key.clone(), accuracies.clone()));
            self.reviewed.insert(key, accuracies);
            self.count();
            self.review_from(next, context);
        }
    }

    #[cfg(test)]
    fn is_busy(&self) -> bool {
        self.reviewing.is_some()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Step {
        match (action, self.careers.get(self.shown)) {
            (Action::Back, _) if self.shows_habits => self.shows_habits = false,
            (Action::Back, _) => return Step::Close,
            (Action::OfferHabits, Some(career)) => {
                let question = t!(
                    context.locale(),
                    "habits-question",
                    name = name_of(context.locale(), &career.who)
                );
                return Step::Open(
                    Dialog::confirm("habits-title", question, "habits-yes", Action::Confirm).into(),
                );
            }
            (Action::Confirm, _) => self.shows_habits = true,
            (Action::Review, _) if self.reviewing.is_some() => self.reviewing = None,
            (Action::Review, _) => self.review_from(0, context),
            (Action::Go(_) | Action::Change(..), _) if !self.shows_habits => {
                self.shown = cycled(self.shown, change(action).unwrap_or(0), self.careers.len());
            }
            _ => {}
        }
        Step::Stay
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, _: &Context) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let status = self.reviewing.as_ref().map(|_| {
            (t!(locale, "stats-reviewing", games = self.unreviewed().count()), palette.accent)
        });
        title_bar(canvas, &mut area, &t!(locale, "menu-statistics").to_lowercase(), status);
        let mut page = centred(area, (area.width - 4).min(110), 32);
        let Some(career) = self.careers.get(self.shown) else {
            return canvas.paragraph(
                &mut centred(page, page.width, 3),
                &t!(locale, "stats-none"),
                palette.dim,
                Alignment::Center,
            );
        };
        if self.shows_habits {
            return Self::draw_habits(canvas, area, career);
        }
        take_rows(&mut page, 1);
        let heading = take_rows(&mut page, 2);
        canvas.mouse_target(
            Rect { height: 1, width: 20, ..heading },
            MouseTarget::Button(Action::Change(0, 1)),
        );
        chooser(canvas, heading, 0, &name_of(locale, &career.who), false);
        let place = t!(locale, "place-of", place = self.shown + 1, count = self.careers.len());
        canvas.parts(heading, &[(place, palette.dim)], Alignment::Right);
        let rows = (career.against.len() as u16 + 3).clamp(5, (page.height / 2).max(5));
        let mut upper = take_rows(&mut page, rows);
        Self::draw_results(canvas, take_columns(&mut upper, 40), career);
        if let Some(shots) = career.mean_shots()
            && upper.width > 20
        {
            canvas.paragraph(&mut upper, &t!(locale, "stats-shots"), palette.dim, Alignment::Left);
            canvas.left(upper, &locale.decimal(shots, 1), palette.accent);
        }
        page.height = page.height.saturating_sub(1);
        Self::draw_accuracy(canvas, page, career);
    }
}
