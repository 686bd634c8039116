//! One move of a review: the heat map, the verdict on the shot, and the graph.

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use seabattle::rules::Rules;

use super::grades::{grade_sign, grade_style};
use super::{ReviewMode, ReviewPage};
use crate::review::{Grade, GradedShot};
use crate::text::{Locale, capitalised};
use crate::tui::canvas::{Canvas, pad, take_columns, take_rows};
use crate::tui::palette::Palette;
use crate::tui::widgets::aim::what_is_at;
use crate::tui::widgets::bar_chart::BarChart;
use crate::tui::widgets::fields::{Fields, Panel};
use crate::tui::widgets::picture::FieldPicture;

/// The fewest rows in which the graph goes below the field, rather than beside it.
const LEAST_GRAPH_ROWS: u16 = 5;
/// The rows of a field's title, letters and frame.
const FIELD_TRIM_ROWS: u16 = 4;

/// The rows for the graph. It gives up a few where that lets a large field have cells of two rows.
fn graph_rows(height: u16, rules: &Rules) -> u16 {
    let usual = if height >= 44 { 11 } else { 7 };
    let spare = height.saturating_sub(2 * rules.height() as u16 + FIELD_TRIM_ROWS);
    if spare >= LEAST_GRAPH_ROWS { usual.min(spare) } else { usual }
}

impl ReviewPage {
    /// Draws the field, the commentary on the move, and the graph of winning chances.
    pub(super) fn draw_move(&self, canvas: &mut Canvas, area: Rect) {
        let rules = self.before.rules();
        let (locale, (seat, _)) = (canvas.locale.for_width(rules.width()), self.field());
        let title = t!(locale, "waters-of", name = self.names[seat]);
        let panels = vec![Panel {
            seat,
            title,
            picture: self.picture(),
            chart: None,
            active: matches!(self.mode, ReviewMode::Trying(_)),
        }];
        let (commentary_width, list_width) = match area.width {
            150.. => (47, 35),
            116.. => (43, 28),
            79.. if rules.width() <= 10 => (43, 0),
            width => ((width / 2).min(36), 0),
        };
        let beside = commentary_width + list_width;
        let below = 0..=graph_rows(area.height, rules);
        let Some(mut rest) = (Fields { panels, focus: 0, below, beside }).draw(canvas, area) else {
            return;
        };
        if list_width > 0 {
            let mut list = rest.beside;
            rest.beside = take_columns(&mut list, commentary_width);
            rest.beside.width -= 1;
            self.draw_list(canvas, list);
            pad(&mut rest.below, LEAST_GRAPH_ROWS + 2);
        }
        take_columns(&mut rest.beside, if commentary_width >= 43 { 3 } else { 1 });
        let mut graph = rest.below;
        if graph.height < LEAST_GRAPH_ROWS {
            let rows = (rest.beside.height / 3).max(3);
            rest.beside.height = rest.beside.height.saturating_sub(rows);
            graph = Rect { y: rest.beside.bottom(), height: rows, ..rest.beside };
        }
        self.draw_commentary(canvas, rest.beside, locale);
        self.draw_win_chances(canvas, graph, locale);
    }

    /// The shot that the screen speaks of.
    fn shot(&self) -> Option<&GradedShot> {
        match &self.mode {
            ReviewMode::Trying(_) => None,
            ReviewMode::Tried(shot) => Some(shot),
            _ => self.graded()?.worst(),
        }
    }

    fn picture(&self) -> FieldPicture {
        let chart = self.field().1;
        let announcement = self.review.game.table().log().get(self.at);
        let mut picture = FieldPicture::of_chart(chart);
        let cells = announcement.map(|announcement| announcement.event.cells()).unwrap_or_default();
        match (&self.mode, self.graded().zip(self.shot())) {
            (ReviewMode::Trying(aim), _) => picture.aim = Some(aim.at),
            (_, Some((graded, shot))) => {
                picture.heat(&chart.open(), |cell| graded.chances.at(cell));
                picture.aim = Some(shot.at);
                picture.best_cell = Some(shot.best);
                picture.light(cells);
            }
            _ => picture.light(cells),
        }
        picture
    }

    fn draw_commentary(&self, canvas: &mut Canvas, mut area: Rect, locale: Locale) {
        let palette = canvas.palette;
        let Some(announcement) = self.review.game.table().log().get(self.at) else {
            return canvas.paragraph(
                &mut area,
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
        canvas.parts(take_rows(&mut area, 1 + u16::from(roomy)), &heading, Alignment::Left);

        let mut lines = Vec::new();
        match (&self.mode, self.shot()) {
            (ReviewMode::Trying(aim), _) => {
                lines.push((t!(locale, "try-prompt"), palette.page));
                lines.push((String::new(), palette.page));
                let cell = aim.echo(self.before.rules(), locale);
                lines.push((t!(locale, "try-aim", cell = cell), palette.accent));
                if aim.is_on_its_cell(self.before.rules(), locale) {
                    lines.push((what_is_at(locale, self.field().1, aim.at), palette.dim));
                }
            }
            (_, Some(shot)) => lines = self.describe_shot(shot, locale, palette, roomy),
            _ => {
                lines.push((capitalised(&locale.event(&announcement.event)), palette.page));
                let key = if self.review.moves.contains_key(&self.at) {
                    "review-ungraded"
                } else {
                    "review-pending"
                };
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
            canvas.paragraph(&mut area, &line, style, Alignment::Left);
        }
        self.draw_accuracies(canvas, area, locale);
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
        let (key, rival) = match self.mode {
            ReviewMode::Tried(_) => ("review-tried", "review-likeliest"),
            _ if shots.len() > 1 => ("review-weakest", "review-instead"),
            _ => ("review-chosen", "review-likeliest"),
        };
        let chance = self.chance(locale, shot.odds);
        let chosen = t!(locale, key, cell = locale.cell(shot.at), chance = chance);
        lines.push((chosen + &outcome, palette.page));
        let best_chance = self.chance(locale, shot.best_odds);
        let best = t!(locale, rival, cell = locale.cell(shot.best), chance = best_chance);
        lines.push((best, palette.page));
        if roomy {
            lines.push((String::new(), palette.page));
        }
        let verdict = match grade_sign(shot.grade) {
            "" => locale.grade(shot.grade),
            sign => format!("{} ({sign})", locale.grade(shot.grade)),
        };
        lines.push((verdict, grade_style(palette, shot.grade)));
        let lucky = shot.grade >= Grade::Weak && shot.outcome.is_some_and(|it| it.is_hit());
        let unlucky = shot.grade == Grade::Best && shot.outcome.is_some_and(|it| !it.is_hit());
        if let Some(reason) = locale.reason(shot) {
            lines.push((reason, palette.page));
        }
        if lucky {
            lines.push((t!(locale, "review-lucky"), palette.page));
        } else if unlucky {
            lines.push((t!(locale, "review-unlucky"), palette.page));
        }

        if shots.len() > 1 || matches!(self.mode, ReviewMode::Tried(_)) {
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

    /// Lists each player's accuracy at the foot of `area`, once it is known and if it fits.
    fn draw_accuracies(&self, canvas: &mut Canvas, mut area: Rect, locale: Locale) {
        let palette = canvas.palette;
        if area.height > self.names.len() as u16 + 1 && self.review.is_graded() {
            let above = area.height - self.names.len() as u16 - 1;
            take_rows(&mut area, above);
            for (name, accuracy) in self.names.iter().zip(self.review.accuracies()) {
                let line = accuracy.map(|it| {
                    t!(locale, "review-accuracy", name = name, share = locale.percent(it, 0))
                });
                canvas.left(take_rows(&mut area, 1), &line.unwrap_or_default(), palette.dim);
            }
        }
    }

    fn draw_win_chances(&self, canvas: &mut Canvas, mut area: Rect, locale: Locale) {
        let palette = canvas.palette;
        if !self.review.has_fleets() {
            let will_come = self.review.unknown_fleets().is_empty();
            let key = if will_come { "review-no-graph" } else { "note-fleet-hidden" };
            return canvas.paragraph(&mut area, &t!(locale, key), palette.dim, Alignment::Left);
        }
        // With two sides, one graph shows both. With more, it follows the player who moves.
        let rules = self.before.rules();
        let mover = self.before.table().to_move().unwrap_or(0);
        let rivals: Vec<_> = (0..rules.seats()).filter(|&seat| !rules.allied(0, seat)).collect();
        let two_sides = rivals.iter().all(|&seat| rules.allied(rivals[0], seat));
        let seats = if two_sides { vec![0, rivals[0]] } else { vec![mover] };
        let after = |index: usize| Some(self.review.win_chances.range(..=index + 1).next_back()?.1);
        let now = |&seat: &usize| {
            format!(
                "{} {}",
                self.names[seat],
                after(self.at).map_or("…".into(), |it| locale.percent(it[seat], 0))
            )
        };
        let caption = [
            (t!(locale, "review-chances") + " ", palette.dim),
            (locale.list(seats.iter().map(now)), palette.page),
        ];
        let fits = canvas.parts_width(&caption) <= area.width;
        canvas.parts(take_rows(&mut area, 1), &caption[usize::from(!fits)..], Alignment::Left);
        let points: Vec<_> =
            (0..self.moves()).map(|index| after(index).map(|chances| chances[seats[0]])).collect();
        let scale = match seats[..] {
            [top, bottom] if area.width > 60 => [top, bottom].map(|seat| self.names[seat].clone()),
            _ => [1.0, 0.0].map(|share| locale.percent(share, 0)),
        };
        BarChart { points: &points, scale, marked: Some(self.at) }.draw(canvas, area);
    }
}
