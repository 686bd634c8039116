//! The small pictures of pieces on the card.

use crate::rules::{Role, Shape, ShipClass};
use crate::tui::widgets::square::role_symbol;

/// Where a piece is.
#[derive(Clone, Copy, PartialEq)]
pub enum Whereabouts {
    Waiting,
    InHand,
    Laid,
}

/// How much room the figures get.
#[derive(Clone, Copy, PartialEq)]
pub enum FigureSize {
    /// Two rows, for a ship seen from the side.
    Large,
    /// One row, with a character for each cell.
    Small,
    /// One character.
    Dot,
}

/// The rows of a piece's picture, which are equally long. Without colour, shading tells the piece
/// in hand from those that are laid.
pub fn figure(
    role: Role,
    class: Option<&ShipClass>,
    size: FigureSize,
    whereabouts: Whereabouts,
    has_colour: bool,
) -> Vec<String> {
    let symbol = match whereabouts {
        Whereabouts::Waiting => '□',
        _ if role != Role::Ship => role_symbol(role, false),
        Whereabouts::InHand if !has_colour => '▒',
        _ => '■',
    };
    let rows = match (size, class) {
        (FigureSize::Large, Some(class)) => match low_shape(class) {
            Some(shape) if shape.height() > 1 => seen_from_above(shape),
            _ => seen_from_the_side(class.size),
        },
        (FigureSize::Large, None) => return vec![" ".into(), symbol.into()],
        (FigureSize::Small, Some(class)) => return vec![symbol.to_string().repeat(class.size)],
        _ => return vec![symbol.into()],
    };
    let shade = match whereabouts {
        Whereabouts::Waiting => "░",
        Whereabouts::InHand if !has_colour => "▒",
        _ => return rows,
    };
    rows.iter().map(|row| row.replace('▄', " ").replace(['█', '▀'], shade)).collect()
}

/// The lowest of a class's shapes, if it fits in two rows.
fn low_shape(class: &ShipClass) -> Option<Shape> {
    class.shapes.iter().copied().min_by_key(|shape| shape.height()).filter(|it| it.height() <= 2)
}

fn seen_from_above(shape: Shape) -> Vec<String> {
    let cell = |col, row| if shape.offsets().any(|it| it == (col, row)) { "██" } else { "  " };
    (0..2).map(|row| (0..shape.width()).map(|col| cell(col, row)).collect()).collect()
}

/// A hull with a bridge, and a turret for each further cell.
fn seen_from_the_side(cells: usize) -> Vec<String> {
    let bridge = (cells - 1) / 2;
    let deck: String = (0..cells).map(|cell| if cell == bridge { "▄█ " } else { "▄▄ " }).collect();
    vec![format!(" {deck}"), format!("▀{}▀", "█".repeat(cells * 3 - 1))]
}
