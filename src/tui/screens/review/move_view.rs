//! One move of a review: the heat map, the list with its grades, and the graph of the chances to
//! win.

use ratatui_core::layout::{Alignment, Margin, Rect};
use ratatui_core::style::Style;

use super::{ReviewMode, ReviewPage};
use crate::picture::FieldPicture;
use crate::review::{Grade, GradedShot};
use crate::rules::{Fleet, Rules, Seat};
use crate::text::Locale;
use crate::tui::canvas::{Canvas, pad, take_columns, take_rows};
use crate::tui::palette::Palette;
use crate::tui::widgets::charts::BarChart;
use crate::tui::widgets::fields::{Below, Beside, Fields, Panel, Room};
use crate::tui::widgets::move_list::{ListPosition, MoveList};
use crate::tui::widgets::page::{CARD_GAP, card};

/// Where the move list has no column of its own, it gets so many rows under the commentary, or
/// fewer if the words need them.
const SHORT_LIST_ROWS: u16 = 6;
/// A list needs its frame and one move.
const LEAST_LIST_ROWS: u16 = 3;
/// The fewest rows in which the graph goes below the field, rather than beside it.
const LEAST_GRAPH_ROWS: u16 = 5;
/// The rows of a field's title, letters, frame and ships afloat.
const FIELD_TRIM_ROWS: u16 = 5;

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
        let locale = canvas.locale.for_width(rules.width());
        let panels = vec![self.panel(locale, self.picture())];
        let (commentary_width, list_width) = match area.width {
            150.. => (47, 35),
            116.. => (43, 28),
            79.. if rules.width() <= 10 => (43, 0),
            width => ((width / 2).min(36), 0),
        };
        let beside = Beside::Columns(commentary_width + list_width);
        let below = Below::Between(0, graph_rows(area.height, rules));
        let room = Fields { panels, focus: 0, beside, below }.draw(canvas, area);
        let Some(Room { beside: Some(mut beside), mut below }) = room else { return };
        if list_width > 0 {
            let mut list = beside;
            beside = take_columns(&mut list, commentary_width);
            let words = beside.inner(Margin::new(CARD_GAP, 0));
            beside = card(canvas, words, &t!(locale, "review-coach"), canvas.palette.accent);
            self.draw_list(canvas, list);
            pad(&mut below, LEAST_GRAPH_ROWS + 2);
        } else {
            take_columns(&mut beside, if commentary_width >= 43 { 3 } else { 1 });
        }
        let mut graph = below;
        if graph.height < LEAST_GRAPH_ROWS {
            let rows = (beside.height / 3).max(3);
            beside.height = beside.height.saturating_sub(rows);
            graph = Rect { y: beside.bottom(), height: rows, ..beside };
        }
        self.draw_commentary(canvas, &mut beside, locale);
        if list_width == 0 && beside.height >= LEAST_LIST_ROWS {
            let above = beside.height.saturating_sub(SHORT_LIST_ROWS);
            take_rows(&mut beside, above);
            self.draw_list(canvas, beside);
        }
        self.draw_graph(canvas, graph, locale);
    }

    /// The field on view, as this picture shows it.
    pub(super) fn panel(&self, locale: Locale, picture: FieldPicture) -> Panel<'_> {
        let (seat, chart) = self.field();
        let title = t!(locale, "waters-of", name = self.names[seat]);
        Panel { seat, title, picture, chart: Some(chart), active: self.is_trying() }
    }

    /// The shot that the screen speaks of.
    pub(super) fn shot(&self) -> Option<&GradedShot> {
        match &self.mode {
            ReviewMode::Trying(_) => None,
            ReviewMode::Tried(shot) => Some(shot),
            _ => self.graded()?.worst(),
        }
    }

    fn picture(&self) -> FieldPicture {
        let chart = self.field().1;
        let fleet =
            self.true_fleet().filter(|_| self.shows_ships && !self.is_trying()).map(Fleet::draft);
        let mut picture = FieldPicture::of(chart, fleet);
        let cells = self.announcement().map(|said| said.event.cells()).unwrap_or_default();
        match (&self.mode, self.graded().zip(self.shot())) {
            (ReviewMode::Trying(aim), _) => picture.aim = Some(aim.at),
            (_, Some((graded, shot))) => {
                if fleet.is_none() {
                    picture.heat(&chart.open(), |cell| graded.appraisal.at(cell).odds);
                }
                picture.aim = Some(shot.at);
                picture.best_cell = Some(shot.cheapest.at).filter(|_| shot.grade != Grade::Best);
                picture.light(cells);
            }
            _ => picture.light(cells),
        }
        picture
    }

    /// Draws each side's chance just before the move on view, and a bar for each move.
    pub(super) fn draw_graph(&self, canvas: &mut Canvas, mut area: Rect, locale: Locale) {
        let palette = canvas.palette;
        let seats = self.seats_on_the_graph();
        let now = |&seat: &Seat| {
            let chance = self.review.chance_after(self.at, seat);
            let chance = chance.map_or("…".into(), |chance| locale.percent(chance, 0));
            format!("{} {chance}", self.names[seat])
        };
        let caption = [
            (t!(locale, "review-chances") + " ", palette.dim),
            (locale.list(seats.iter().map(now)), palette.page),
        ];
        let fits = canvas.parts_width(&caption) <= area.width;
        canvas.parts(take_rows(&mut area, 1), &caption[usize::from(!fits)..], Alignment::Left);

        // While a move is tried again, what came after it would give its answer away.
        let last = if self.is_trying() { self.at } else { self.moves() };
        let point = |moves| self.review.chance_after(moves, seats[0]).filter(|_| moves <= last);
        let points: Vec<_> = (0..=self.moves()).map(point).collect();
        let is_mistake = |&index: &usize| self.review.grade_at(index) == Some(Grade::Mistake);
        let mistakes: Vec<_> = (0..self.moves()).filter(is_mistake).collect();
        let scale = match seats[..] {
            [top, bottom] if area.width > 60 => [top, bottom].map(|seat| self.names[seat].clone()),
            _ => [1.0, 0.0].map(|share| locale.percent(share, 0)),
        };
        BarChart { points: &points, scale, marked: Some(self.at), questioned: &mistakes }
            .draw(canvas, area);
    }

    /// With two sides, one graph shows both. With more, it follows the player who moves.
    fn seats_on_the_graph(&self) -> Vec<Seat> {
        let rules = self.before.rules();
        let rivals: Vec<_> =
            rules.each_seat().filter(|&seat| !rules.allied(Seat(0), seat)).collect();
        if rivals.iter().all(|&seat| rules.allied(rivals[0], seat)) {
            vec![Seat(0), rivals[0]]
        } else {
            vec![self.before.table().to_move().unwrap_or_default()]
        }
    }
}

/// The colour of a grade.
pub(super) fn grade_style(palette: &Palette, grade: Grade) -> Style {
    match grade {
        Grade::Best | Grade::Good => palette.good.bold(),
        Grade::Weak => palette.accent,
        Grade::Mistake => palette.bad.bold(),
    }
}

/// A grade as a chess book would mark it.
pub(super) fn grade_sign(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "!",
        Grade::Good => "",
        Grade::Weak => "?",
        Grade::Mistake => "??",
    }
}

impl ReviewPage {
    /// Draws the move list. While a move is tried again, it ends before that move, since what came
    /// later would give the answer away.
    pub(super) fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        let palette = canvas.palette;
        let mark = |index: usize| {
            let grade = self.review.grade_at(index)?;
            Some((grade_sign(grade).into(), grade_style(palette, grade)))
        };
        let game = if self.is_trying() { &self.before } else { &self.review.game };
        let list = MoveList {
            rules: game.rules(),
            moves: game.table().log(),
            names: &self.names,
            position: ListPosition::At(Some(self.at)),
            marks: Some(&mark),
        };
        list.draw(canvas, area);
    }
}
