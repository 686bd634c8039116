//! The colours of the pictures that are drawn in pixels.

use ratatui_core::style::Color;

/// What a pixel of a picture stands for. The number of a piece's paint is a shade: 0 for its guns,
/// 1 for its rim, 2 for its deck and 3 for its bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Steel(usize),
    /// A piece that fights on land.
    Armour(usize),
    Wreck(usize),
    /// A piece in hand, where it fits.
    Held(usize),
    /// A piece where the rules don't allow it.
    Alarm(usize),
    /// From 0 for red to 3 for white heat.
    Fire(usize),
    /// Halfway between a hull and the water, which smooths a curve.
    Edge,
    WreckEdge,
    /// The colour of the field's owner.
    Player,
    Window,
    Shadow,
    Smoke,
    Cross,
    /// What is around a mark. Without colour it is wiped, so that the mark shows on a ship.
    Backing,
    Miss,
    Foam,
    Spray,
    Sand,
    Aim,
    Pencil,
}

/// What a pixel of the screen shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pixel {
    /// The background.
    Clear,
    Of(Color),
    /// The terminal's own colour for text.
    Plain,
    /// A grey of dots in that colour.
    Hatched,
}

impl Paint {
    /// The pixel where there are no colours, or none to leave what is beneath.
    pub(super) fn without_colour(self) -> Option<Pixel> {
        Some(match self {
            Self::Shadow | Self::Smoke => return None,
            Self::Wreck(_) | Self::WreckEdge | Self::Alarm(_) => Pixel::Hatched,
            Self::Player | Self::Window | Self::Backing => Pixel::Clear,
            Self::Armour(3) | Self::Held(0 | 2 | 3) => Pixel::Clear,
            _ => Pixel::Plain,
        })
    }
}
