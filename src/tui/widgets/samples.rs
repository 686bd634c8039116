//! What shows a rule set or a theme without a real game: its pieces, a field, and a card of words.

use ratatui_core::layout::Rect;

use super::art::waves;
use super::page::{Prose, card};
use super::square::CellPainter;
use crate::ai::{FleetStyle, Seed, Stream, deal};
use crate::picture::{FieldPicture, Tone};
use crate::record::Record;
use crate::rules::{Cell, Piece, Role, Rules, Seat, Shape, ShipClass};
use crate::tui::canvas::{Canvas, centred};

/// The columns between two pieces.
const GAP: u16 = 3;

const FLEET_SEED: Seed = Seed(7);
const BATTLE: &[u8] = include_bytes!("../../../assets/games/admiral.json");
const BATTLE_SEAT: Seat = Seat(1);
const BATTLE_MOVES: usize = 67;

/// One piece that stands for all those of its kind.
struct PreviewPiece {
    role: Role,
    shape: Shape,
    count: usize,
}

/// Draws the pieces in the middle of `area`. They are an ornament, so only the sea is drawn if
/// they don't fit.
pub fn fleet_preview(canvas: &mut Canvas, area: Rect, rules: &Rules) {
    let pieces = preview_pieces(rules);
    let rows = pieces.iter().map(|piece| piece.shape.height() as u16).max().unwrap_or(1);
    let total_width = |cell_width: u16| {
        pieces.iter().map(|piece| piece.shape.width() as u16 * cell_width + GAP).sum::<u16>() - GAP
    };
    let fits = |&cell_width: &u16| total_width(cell_width) < area.width && rows < area.height;
    waves(canvas, area);
    let Some(cell_width) = [3, 2].into_iter().find(fits) else { return };

    let without_waves = centred(area, total_width(cell_width) + 2, rows + 1);
    canvas.fill(without_waves, canvas.palette.sea[0]);
    let mut x = without_waves.x + 1;
    for piece in &pieces {
        let width = piece.shape.width() as u16 * cell_width;
        let count_row = Rect::new(x, without_waves.y + rows, width, 1);
        piece.draw_above(canvas, count_row, cell_width, rules);
        canvas.centre(count_row, &format!("×{}", piece.count), canvas.palette.miss);
        x += width + GAP;
    }
}

impl PreviewPiece {
    /// Draws the piece so that it stands on `row`.
    fn draw_above(&self, canvas: &mut Canvas, row: Rect, cell_width: u16, rules: &Rules) {
        let cells = self.shape.at(Cell::default()).unwrap_or_default();
        let mut picture = FieldPicture::blank(rules);
        picture.piece(&Piece::new(self.role, cells), Tone::Afloat);
        let top = row.y - self.shape.height() as u16;
        for at in cells.iter() {
            let x = row.x + at.col() as u16 * cell_width;
            let y = top + at.row() as u16;
            CellPainter::new(canvas, &picture, at, Rect::new(x, y, cell_width, 1)).paint();
        }
    }
}

/// A piece for each class of ship, and then for each extra that the rules have.
fn preview_pieces(rules: &Rules) -> Vec<PreviewPiece> {
    let mut pieces = Vec::new();
    for class in rules.classes() {
        if let Some(shape) = preview_shape(class) {
            pieces.push(PreviewPiece { role: Role::Ship, shape, count: class.count });
        }
    }
    for &role in Role::EXTRAS.iter() {
        pieces.push(PreviewPiece { role, shape: Shape::DOT, count: rules.count(role) });
    }
    pieces.retain(|piece| piece.count > 0);
    pieces
}

/// The class's shape that is nearest to two rows high, which shows a bend if the ship may have
/// one. Where that is a straight ship standing on end, it is the class's first shape instead.
fn preview_shape(class: &ShipClass) -> Option<Shape> {
    let nearest =
        class.shapes.iter().min_by_key(|shape| (shape.height().abs_diff(2), shape.height()))?;
    if nearest.width() > 1 { Some(*nearest) } else { class.shapes.first().copied() }
}

/// A fleet of these rules, the same every time. There is none if the fleet doesn't fit its field.
pub fn sample_fleet(rules: &Rules) -> Option<FieldPicture> {
    let mut rng = FLEET_SEED.rng(Stream::Deal { seat: Seat(0), number: 0 });
    let fleet = deal(rules, FleetStyle::Sequential, &mut rng).ok()?;
    let mut picture = FieldPicture::blank(rules);
    picture.coast(&fleet.draft().coast);
    for piece in &fleet.draft().pieces {
        picture.piece(piece, Tone::Afloat);
    }
    Some(picture)
}

/// A classic field in the middle of a battle, with ships, a wound, a wreck and misses.
pub fn sample_battle() -> Option<FieldPicture> {
    let game = Record::read(BATTLE).ok()?.play().game?.rewound(BATTLE_MOVES);
    let fleet = game.fleet(BATTLE_SEAT)?.draft();
    let mut picture = FieldPicture::of(&game.table().charts()[BATTLE_SEAT], Some(fleet));
    picture.light_latest(game.table(), BATTLE_SEAT);
    Some(picture)
}

/// Draws the rules in a line and then in full. The help has whatever is left out.
pub fn rules_card(canvas: &mut Canvas, area: Rect, rules: &Rules) {
    let locale = canvas.locale;
    let palette = canvas.palette;
    let title = format!("{}: {}", t!(locale, "new-rules"), locale.rules_name(rules));
    let inside = card(canvas, area, &title, palette.accent);
    let mut prose = Prose::of(locale.rules_in_brief(rules), palette.strong);
    for paragraph in locale.rules_in_full(rules) {
        prose.push(paragraph, palette.page);
    }
    let more = t!(locale, "rules-more");
    prose.draw_beginning(canvas, inside, &more);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Sign;

    #[test]
    fn the_sample_battle_has_a_ship_a_wound_a_wreck_and_a_miss() {
        let picture = sample_battle().unwrap();
        let squares = picture.rules.field().iter().map(|cell| picture.at(cell));
        let shown: Vec<_> =
            squares.map(|square| (square.sign, square.hull.map(|(_, tone)| tone))).collect();
        for wanted in [
            (Sign::Blank, Some(Tone::Afloat)),
            (Sign::Hit, Some(Tone::Afloat)),
            (Sign::Hit, Some(Tone::Wreck)),
            (Sign::Miss, None),
        ] {
            assert!(shown.contains(&wanted), "{wanted:?}");
        }
    }

    #[test]
    fn every_preset_has_a_sample_fleet() {
        for name in Rules::preset_names() {
            assert!(sample_fleet(&Rules::preset(name).unwrap()).is_some(), "{name}");
        }
    }
}
