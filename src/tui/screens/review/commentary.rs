//! The words beside the field of a review: the shot, its cost, and the coach's reason.

use ratatui_core::layout::{Alignment, Rect};
use ratatui_core::style::Style;

use super::move_view::grade_style;
use super::{ReviewMode, ReviewPage};
use crate::review::{Grade, GradedShot};
use crate::text::{Locale, capitalised};
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::palette::Palette;

impl ReviewPage {
    /// Draws the words on the move on view, and leaves `area` as the rows below them.
    pub(super) fn draw_commentary(&self, canvas: &mut Canvas, area: &mut Rect, locale: Locale) {
        let palette = canvas.palette;
        let Some(announcement) = self.announcement() else {
            return canvas.paragraph(
                area,
                &t!(locale, "review-no-moves"),
                palette.dim,
                Alignment::Left,
            );
        };
        let place = t!(locale, "move-of", place = self.at + 1, count = self.moves());
        let heading = [
            (self.names[announcement.by].clone(), palette.player(announcement.by)),
            (format!(" · {place}"), palette.dim),
        ];
        let roomy = area.height > 13;
        canvas.parts(take_rows(area, 1 + u16::from(roomy)), &heading, Alignment::Left);

        let mut lines = Vec::new();
        match (&self.mode, self.shot()) {
            (ReviewMode::Trying(aim), _) => {
                lines.push((t!(locale, "try-prompt"), palette.page));
                lines.push((String::new(), palette.page));
                let cell = aim.echo(self.before.rules(), locale);
                lines.push((t!(locale, "try-aim", cell = cell), palette.accent));
                if aim.is_on_its_cell(self.before.rules(), locale) {
                    lines.push((locale.what_is_at(self.field().1, aim.at), palette.dim));
                }
            }
            (_, Some(shot)) => lines = self.describe_shot(shot, locale, palette, roomy),
            _ => {
                lines.push((capitalised(&locale.event(&announcement.event)), palette.page));
                let key =
                    if self.review.is_complete() { "review-ungraded" } else { "review-pending" };
                lines.push((t!(locale, key), palette.dim));
            }
        }
        if self.hints.contains(&(self.at + 1)) {
            lines.push((t!(locale, "review-hinted"), palette.accent));
        }
        if let Some(message) = &self.error_message {
            lines.push((message.clone(), palette.bad));
        }
        for (line, style) in lines {
            canvas.paragraph(area, &line, style, Alignment::Left);
        }
    }

    /// The lines that set a shot beside the best one, and grade it.
    fn describe_shot(
        &self,
        shot: &GradedShot,
        locale: Locale,
        palette: &Palette,
        roomy: bool,
    ) -> Vec<(String, Style)> {
        let mut lines = Vec::new();
        let outcome = shot
            .outcome
            .map(|outcome| format!(", {}", locale.outcome(outcome)))
            .unwrap_or_default();
        let shots = self.graded().map_or(&[][..], |graded| &graded.shots);
        let key = match self.mode {
            ReviewMode::Tried(_) => "review-tried",
            _ if shots.len() > 1 => "review-weakest",
            _ => "review-chosen",
        };
        let chance = self.chance(locale, shot.odds);
        let chosen = t!(locale, key, cell = locale.cell(shot.at), chance = chance);
        lines.push((chosen + &outcome, palette.page));
        if shot.grade != Grade::Best {
            let cell = locale.cell(shot.cheapest.at);
            let chance = self.chance(locale, shot.cheapest.odds);
            lines.push((t!(locale, "review-cheapest", cell = cell, chance = chance), palette.page));
        }
        if roomy {
            lines.push((String::new(), palette.page));
        }
        let is_tried = matches!(self.mode, ReviewMode::Tried(_));
        let is_coached =
            is_tried || self.graded().is_some_and(|graded| self.people.contains(&graded.by));
        if is_coached {
            let explanation = self.review.explanation(self.at, shot);
            let mut advice =
                locale.advice(self.before.rules(), shot, explanation.as_ref()).into_iter();
            lines.extend(advice.next().map(|verdict| (verdict, grade_style(palette, shot.grade))));
            lines.extend(advice.map(|line| (line, palette.page)));
        }
        lines.extend(locale.shot_cost(shot).map(|cost| (cost, palette.dim)));

        if shots.len() > 1 || is_tried {
            let each = shots.iter().map(|shot| {
                format!("{}\u{a0}{}", locale.cell(shot.at), self.chance(locale, shot.odds))
            });
            lines.push((t!(locale, "review-played", shots = locale.list(each)), palette.dim));
        }
        lines
    }

    /// A chance as a percentage, rounded and marked if it is only an estimate.
    fn chance(&self, locale: Locale, odds: f64) -> String {
        if self.review.is_exact() {
            locale.percent(odds, 1)
        } else {
            format!("~{}", locale.percent(odds, 0))
        }
    }
}
