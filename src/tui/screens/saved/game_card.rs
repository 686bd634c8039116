//! The card about the chosen game: its players, its result and its fields.

use std::path::{Path, PathBuf};

use ratatui_core::layout::{Alignment, Rect, Size};

use super::{date_of, file_name, result_of};
use crate::picture::FieldPicture;
use crate::pool::{Jobs, Priority, Waker};
use crate::review::Summary;
use crate::rules::{Fleet, Game, Seat, by_seat};
use crate::store::{Listed, load_record};
use crate::text::capitalised;
use crate::tui::canvas::{Canvas, centred, shortened, take_columns, take_rows};
use crate::tui::widgets::fields::StillField;
use crate::tui::widgets::page::{CARD_EDGES, Prose, card};

/// The sizes of a classic field for which the card is made, the largest first.
const FIELD_SIZES: [Size; 3] = [Size::new(60, 30), Size::new(40, 20), Size::new(20, 10)];
/// The card's rows in a window that is too low for any field.
const LOWEST: u16 = 8;
const FACTS_WIDTH: u16 = 28;
/// The columns before each field.
const FIELD_GAP: u16 = 2;
/// The row above a field, for its owner's name.
const NAME_ROWS: u16 = 1;

/// The rows that the card takes in `room`, beside those that the list needs. They are the same for
/// every game, so that the list stays still.
pub fn height(room: Rect, list_rows: u16) -> u16 {
    for field in FIELD_SIZES {
        let width = CARD_EDGES.width + FACTS_WIDTH + 2 * (FIELD_GAP + field.width);
        let height = CARD_EDGES.height + NAME_ROWS + field.height;
        if width <= room.width && height + list_rows <= room.height {
            return height;
        }
    }
    LOWEST
}

pub fn draw(canvas: &mut Canvas, area: Rect, game: &Listed, preview: &Preview) {
    let locale = canvas.locale;
    let palette = canvas.palette;
    let mut inside = card(canvas, area, &file_name(game), palette.dim);
    let summary = match &game.summary {
        Ok(summary) => summary,
        Err(error) => {
            let reason = capitalised(&locale.load_error(error));
            return canvas.paragraph(&mut inside, &reason, palette.bad, Alignment::Left);
        }
    };
    if area.height <= LOWEST {
        return draw_facts(canvas, inside, game, summary);
    }
    draw_facts(canvas, take_columns(&mut inside, FACTS_WIDTH), game, summary);
    let excuse = match preview {
        Preview::Loading => return,
        Preview::Nothing => "saved-no-fields",
        Preview::Fields(fields) => match arrange(canvas, inside, fields) {
            Some((field, across)) => {
                return draw_fields(canvas, inside, summary, fields, field, across);
            }
            None => "saved-fields-too-large",
        },
    };
    let excuse = Prose::of(t!(locale, excuse), palette.dim).aligned(Alignment::Center);
    let rows = excuse.rows(canvas, inside.width);
    excuse.draw(canvas, &mut centred(inside, inside.width, rows));
}

fn draw_facts(canvas: &mut Canvas, mut area: Rect, game: &Listed, summary: &Summary) {
    let locale = canvas.locale;
    let palette = canvas.palette;
    let (result, style) = result_of(canvas, game);
    let result = match summary.players.iter().position(|player| player.won).map(Seat) {
        Some(seat) => Prose::of(result, palette.badge(seat)),
        None => Prose::of(capitalised(&result), style),
    };
    let mut players = Prose::default();
    for (seat, player) in by_seat(summary.players.iter()) {
        players.push(shortened(&player.name, area.width.into()), palette.player(seat));
    }
    let rules = shortened(&locale.edited_name(&summary.rules, summary.edited), area.width.into());
    let mut details = Prose::of(rules, palette.page);
    details.push(date_of(game, locale), palette.dim);
    let about = if summary.conclusion.is_over() { "saved-moves" } else { "saved-secret" };
    details.push(t!(locale, about, moves = summary.moves), palette.dim);

    let parts = [result, players, details];
    let rows: u16 = parts.iter().map(|part| part.rows(canvas, area.width)).sum();
    let gap = u16::from(rows + parts.len() as u16 - 1 <= area.height);
    for part in parts {
        part.draw(canvas, &mut area);
        take_rows(&mut area, gap);
    }
}

/// The largest fields that fit `area` in one row or two, and how many go across.
fn arrange(canvas: &Canvas, area: Rect, fields: &[FieldPicture]) -> Option<(StillField, usize)> {
    let rules = &fields.first()?.rules;
    let fitting = |down: usize| {
        let across = fields.len().div_ceil(down);
        let width = (area.width / across as u16).saturating_sub(FIELD_GAP / 2);
        let height = (area.height / down as u16).saturating_sub(NAME_ROWS);
        Some((StillField::fitting_or_miniature(canvas, rules, Size::new(width, height))?, across))
    };
    // Of two that are as large the last is taken, which is the single row.
    [2, 1].into_iter().filter_map(fitting).max_by_key(|(field, _)| field.cell_area())
}

fn draw_fields(
    canvas: &mut Canvas,
    area: Rect,
    summary: &Summary,
    pictures: &[FieldPicture],
    field: StillField,
    across: usize,
) {
    let width = area.width / across as u16;
    let height = area.height / pictures.len().div_ceil(across) as u16;
    for (seat, (picture, player)) in by_seat(pictures.iter().zip(&summary.players)) {
        let x = area.x + (seat.0 % across) as u16 * width;
        let y = area.y + (seat.0 / across) as u16 * height;
        let slot = Rect::new(x, y, width, height);
        let mut place = centred(slot, field.size.width, field.size.height + NAME_ROWS);
        let name = shortened(&player.name, place.width.into());
        canvas.left(take_rows(&mut place, NAME_ROWS), &name, canvas.palette.player(seat));
        field.draw(canvas, place, picture, seat);
    }
}

/// What may be shown of a saved game.
pub enum Preview {
    Loading,
    /// The battle has not begun, or the file can no longer be read.
    Nothing,
    /// A picture for each seat.
    Fields(Vec<FieldPicture>),
}

impl Preview {
    fn load(path: &Path) -> Self {
        let game = load_record(path).ok().and_then(|record| record.check().ok()?);
        game.map_or(Self::Nothing, |game| Self::of(&game))
    }

    /// The fleets are secret until the game is over.
    fn of(game: &Game) -> Self {
        let is_over = game.table().to_move().is_none();
        let mut fields = Vec::new();
        for (seat, chart) in by_seat(game.table().charts().iter()) {
            let fleet = if is_over { game.fleet(seat) } else { None };
            fields.push(FieldPicture::of(chart, fleet.map(Fleet::draft)));
        }
        Self::Fields(fields)
    }
}

/// Keeps the preview of one game, and loads one at a time, so that running down a list of slow
/// games leaves no work behind.
pub struct Previews {
    jobs: Jobs<(PathBuf, Preview)>,
    latest: Option<(PathBuf, Preview)>,
}

impl Previews {
    pub fn new(waker: &Waker) -> Self {
        Self { jobs: Jobs::new(Priority::Awaited, waker), latest: None }
    }

    /// Takes in finished work, and starts on the `wanted` game unless that is the one at hand.
    pub fn update(&mut self, wanted: Option<&Path>) {
        if let Some(loaded) = self.jobs.try_next()
            && Some(loaded.0.as_path()) == wanted
        {
            self.latest = Some(loaded);
        }
        if let Some(path) = wanted
            && matches!(self.of(path), Preview::Loading)
            && !self.is_loading()
        {
            let path = path.to_owned();
            self.jobs.add(move || {
                let preview = Preview::load(&path);
                (path, preview)
            });
        }
    }

    pub fn is_loading(&self) -> bool {
        self.jobs.pending() > 0
    }

    /// The preview of the game in this file.
    pub fn of(&self, path: &Path) -> &Preview {
        match &self.latest {
            Some((loaded, preview)) if loaded == path => preview,
            _ => &Preview::Loading,
        }
    }
}
