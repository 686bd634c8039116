//! The colours of each theme.

use ratatui::style::Color::{self, *};

/// One colour as RGB, as an index among 256 colours, and as one of the 16 basic colours. Each is
/// chosen separately, because no formula keeps dark blues apart in 256 or 16 colours.
#[derive(Clone, Copy)]
pub struct Ink(pub u32, pub u8, pub Color);

/// The colours of one theme. [`Palette`](super::Palette) says what they are used for.
pub struct Scheme {
    pub page: Ink,
    pub text: Ink,
    pub dim: Ink,
    pub accent: Ink,
    pub good: Ink,
    pub bad: Ink,
    pub sea: [Ink; 2],
    pub land: [Ink; 2],
    /// The lines of squared paper, where the sea has them.
    pub ruling: Option<Ink>,
    pub hull: Ink,
    /// The keel and the signs on a hull.
    pub deck: Ink,
    pub wreck: Ink,
    /// The keel and the signs on a wreck.
    pub wreck_mark: Ink,
    pub wound: Ink,
    pub miss: Ink,
    pub halo: Ink,
    pub latest: Ink,
    pub aim: Ink,
    /// Backgrounds from cold to hot, each with the ink that reads on it.
    pub heat: [(Ink, Ink); 6],
    /// A colour for each seat, which reads on the page, and on which the page's colour reads.
    pub players: [Ink; 4],
}

pub const WHITE: Ink = Ink(0xffffff, 231, White);
pub const NIGHT: Ink = Ink(0x0a1420, 233, Black);
const FOAM: Ink = Ink(0xdce8f2, 254, White);
const PEN: Ink = Ink(0x1c3a8c, 18, Blue);

/// A dark sea at night.
pub const SEA: Scheme = Scheme {
    page: NIGHT,
    text: FOAM,
    dim: Ink(0x8199ad, 109, Gray),
    accent: Ink(0xffc857, 221, LightYellow),
    good: Ink(0x6fd6a8, 79, LightGreen),
    bad: Ink(0xff7b6b, 209, LightRed),
    sea: [Ink(0x123c5e, 24, Blue), Ink(0x15446a, 24, Blue)],
    land: [Ink(0x3d5a36, 58, Green), Ink(0x44633c, 58, Green)],
    ruling: None,
    hull: Ink(0xc3ced6, 252, Gray),
    deck: Ink(0x71828f, 244, Black),
    wreck: Ink(0x5a3038, 52, Black),
    wreck_mark: Ink(0xff9a85, 216, LightRed),
    wound: Ink(0xd8402f, 160, Red),
    miss: Ink(0xbfe3f7, 153, White),
    halo: Ink(0x6fa3c7, 74, LightCyan),
    latest: Ink(0x2c7bab, 31, Cyan),
    aim: Ink(0xffc857, 221, LightYellow),
    heat: [
        (Ink(0x10304d, 17, Black), Ink(0x8fb0c9, 110, Gray)),
        (Ink(0x175a78, 24, Blue), FOAM),
        (Ink(0x1b7c80, 30, Blue), WHITE),
        (Ink(0x4fae82, 72, Cyan), NIGHT),
        (Ink(0xa9d073, 149, LightGreen), NIGHT),
        (Ink(0xfbe77a, 228, LightYellow), NIGHT),
    ],
    players: [
        Ink(0x5fdcc0, 79, LightCyan),
        Ink(0xffa070, 216, LightRed),
        Ink(0xc9a5ff, 183, LightMagenta),
        Ink(0xb5e060, 149, LightGreen),
    ],
};

/// Blue pen on squared paper.
pub const PAPER: Scheme = Scheme {
    page: Ink(0xf7f3e8, 230, White),
    text: PEN,
    dim: Ink(0x5f6f96, 60, DarkGray),
    accent: Ink(0xb8282e, 124, Red),
    good: Ink(0x1d7a46, 28, Green),
    bad: Ink(0xb8282e, 124, Red),
    sea: [Ink(0xfffefa, 231, White); 2],
    land: [Ink(0xe6efcb, 193, LightGreen); 2],
    ruling: Some(Ink(0xa9c8e6, 153, Cyan)),
    hull: Ink(0x2f52b0, 25, Blue),
    deck: Ink(0xb9cbf5, 153, White),
    wreck: Ink(0xc5cbdc, 252, Gray),
    wreck_mark: Ink(0xa01c22, 124, Red),
    wound: Ink(0xcf3338, 160, Red),
    miss: PEN,
    halo: Ink(0x5f7cc0, 61, Blue),
    latest: Ink(0xfff09a, 228, LightYellow),
    aim: Ink(0xffc24a, 214, LightCyan),
    heat: [
        (Ink(0xfffefa, 231, White), Ink(0x5f6f96, 60, DarkGray)),
        (Ink(0xfdf0cd, 230, White), PEN),
        (Ink(0xfcdc9c, 223, LightYellow), PEN),
        (Ink(0xf9b872, 215, LightYellow), NIGHT),
        (Ink(0xef8352, 209, LightRed), NIGHT),
        (Ink(0xc23a30, 160, Red), WHITE),
    ],
    players: [
        Ink(0x1c4fb8, 26, Blue),
        Ink(0x16753f, 28, Green),
        Ink(0x7a34a8, 91, Magenta),
        Ink(0x9a4e0c, 130, Red),
    ],
};

/// Blue against orange and yellow, with a step in lightness wherever meaning differs.
pub const COLOUR_BLIND: Scheme = Scheme {
    accent: Ink(0xf0e442, 227, LightYellow),
    good: Ink(0x56b4e9, 74, LightCyan),
    bad: Ink(0xf0a020, 214, Yellow),
    land: [Ink(0x56564e, 240, DarkGray), Ink(0x5e5e55, 240, DarkGray)],
    wreck: Ink(0x050505, 16, Black),
    wreck_mark: Ink(0xf0a020, 214, LightYellow),
    wound: Ink(0xc85a00, 166, Magenta),
    aim: Ink(0xf0e442, 227, LightYellow),
    heat: [
        (Ink(0x0a2350, 17, Black), Ink(0x9fb0cc, 146, Gray)),
        (Ink(0x35466c, 60, Blue), FOAM),
        (Ink(0x646871, 242, Blue), WHITE),
        (Ink(0x9a9376, 144, Gray), NIGHT),
        (Ink(0xcbba69, 186, Gray), NIGHT),
        (Ink(0xfde945, 227, LightYellow), NIGHT),
    ],
    players: [
        Ink(0x56b4e9, 74, LightCyan),
        Ink(0xf0a020, 214, Yellow),
        Ink(0xf5f5f5, 255, White),
        Ink(0xcc79a7, 175, LightMagenta),
    ],
    ..SEA
};
