//! The colours of each theme.

use ratatui_core::style::Color::{self, *};

use super::Paint;
use crate::rules::Seat;
use crate::store::settings::Colours;

/// One colour as RGB, as an index among 256 colours, and as one of the 16 basic colours. Each is
/// chosen separately, because no formula keeps dark blues apart in 256 or 16 colours.
#[derive(Clone, Copy)]
pub struct Ink(pub u32, pub u8, pub Color);

impl Ink {
    /// The colour on a terminal that has so many.
    pub fn colour(self, colours: Colours) -> Color {
        let Self(rgb, indexed, basic) = self;
        match colours {
            Colours::Basic => basic,
            Colours::Extended => Indexed(indexed),
            _ => Color::from_u32(rgb),
        }
    }
}

/// The colours of one theme. [`Palette`](super::Palette) says what they are used for.
pub struct Scheme {
    pub page: Ink,
    pub text: Ink,
    pub dim: Ink,
    pub accent: Ink,
    pub good: Ink,
    pub bad: Ink,
    pub sea: [Ink; 2],
    pub open_water: [Ink; 2],
    pub closed_water: [Ink; 2],
    pub land: [Ink; 2],
    pub closed_land: Ink,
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
    pictures: Pictures,
}

/// The colours that only pictures in pixels use. [`Paint`] says what each is for.
struct Pictures {
    steel: [Ink; 4],
    armour: [Ink; 4],
    wreck: [Ink; 4],
    held: [Ink; 4],
    alarm: [Ink; 4],
    fire: [Ink; 4],
    window: Ink,
    shadow: Option<Ink>,
    smoke: Ink,
    edge: Option<Ink>,
    wreck_edge: Option<Ink>,
    miss: Ink,
    foam: Ink,
    spray: Ink,
    sand: Ink,
    aim: Ink,
}

impl Scheme {
    /// The colour of a paint on the field of `seat`, or none if it leaves what is beneath.
    pub fn ink(&self, paint: Paint, seat: Seat) -> Option<Ink> {
        let pictures = &self.pictures;
        match paint {
            Paint::Steel(shade) => pictures.steel.get(shade).copied(),
            Paint::Armour(shade) => pictures.armour.get(shade).copied(),
            Paint::Wreck(shade) => pictures.wreck.get(shade).copied(),
            Paint::Held(shade) => pictures.held.get(shade).copied(),
            Paint::Alarm(shade) => pictures.alarm.get(shade).copied(),
            Paint::Fire(heat) => pictures.fire.get(heat).copied(),
            Paint::Player => self.players.get(seat.0).copied(),
            Paint::Window => Some(pictures.window),
            Paint::Shadow => pictures.shadow,
            Paint::Smoke => Some(pictures.smoke),
            Paint::Cross => Some(self.wound),
            Paint::Edge => pictures.edge,
            Paint::WreckEdge => pictures.wreck_edge,
            Paint::Backing => None,
            Paint::Miss => Some(pictures.miss),
            Paint::Foam => Some(pictures.foam),
            Paint::Spray => Some(pictures.spray),
            Paint::Sand => Some(pictures.sand),
            Paint::Aim => Some(pictures.aim),
            Paint::Pencil => Some(self.good),
        }
    }
}

pub const WHITE: Ink = Ink(0xffffff, 231, White);
pub const NIGHT: Ink = Ink(0x0a1420, 233, Black);
const FOAM: Ink = Ink(0xdce8f2, 254, White);
const PEN: Ink = Ink(0x1c3a8c, 18, Blue);
const RED_PEN: Ink = Ink(0xcf3338, 160, Red);
const SHEET: Ink = Ink(0xfffefa, 231, White);
const WASH: Ink = Ink(0xc5cbdc, 252, Gray);
const PENCIL: Ink = Ink(0x9aa3b8, 248, Gray);

const SEA_PICTURES: Pictures = Pictures {
    steel: [
        Ink(0x36424f, 238, Black),
        Ink(0xaebcc8, 250, Gray),
        Ink(0x8493a1, 246, Gray),
        Ink(0xf4f8fb, 231, White),
    ],
    armour: [
        Ink(0x24231a, 234, Black),
        Ink(0x9c8a55, 137, Yellow),
        Ink(0xc4b078, 180, Gray),
        Ink(0xe8d9a6, 223, LightYellow),
    ],
    wreck: [
        Ink(0x4a1a20, 52, DarkGray),
        Ink(0xa8484a, 131, DarkGray),
        Ink(0x822c34, 88, DarkGray),
        Ink(0x94383e, 88, DarkGray),
    ],
    held: [
        Ink(0x1d5a44, 23, Black),
        Ink(0x8cf0c2, 121, LightGreen),
        Ink(0x4fb88a, 72, Green),
        Ink(0xe2fff1, 194, White),
    ],
    alarm: [
        Ink(0x5e1410, 52, Black),
        Ink(0xff7b6b, 209, LightRed),
        Ink(0xd8402f, 160, Red),
        Ink(0xffd0c8, 224, LightRed),
    ],
    fire: [
        Ink(0xe03c28, 160, Red),
        Ink(0xff8c2e, 208, LightRed),
        Ink(0xffd84a, 220, LightYellow),
        Ink(0xfff8d8, 230, White),
    ],
    window: Ink(0x36424f, 238, Black),
    shadow: Some(Ink(0x103a5e, 236, Blue)),
    smoke: Ink(0x59606b, 241, DarkGray),
    edge: Some(Ink(0x5a84a4, 67, Blue)),
    wreck_edge: Some(Ink(0x2e3444, 236, Black)),
    miss: Ink(0x52799a, 67, Gray),
    foam: Ink(0x7cc0ea, 117, LightCyan),
    spray: Ink(0xeaf7ff, 195, White),
    sand: Ink(0xb9a76e, 143, Yellow),
    aim: Ink(0xffc857, 221, LightYellow),
};

const PAPER_PICTURES: Pictures = Pictures {
    steel: [PEN, Ink(0x3a5cb8, 25, Blue), Ink(0x8fa8e6, 111, Blue), Ink(0xc4d2f5, 153, Cyan)],
    armour: [PEN, Ink(0x3a5cb8, 25, Blue), Ink(0x8fa8e6, 111, Blue), Ink(0xc4d2f5, 153, Cyan)],
    wreck: [WASH, PENCIL, WASH, WASH],
    held: [
        Ink(0x1d7a46, 28, Green),
        Ink(0x1d7a46, 28, Green),
        Ink(0xa8dcb8, 151, LightGreen),
        SHEET,
    ],
    alarm: [RED_PEN, RED_PEN, Ink(0xf8c4c0, 217, LightRed), RED_PEN],
    fire: [RED_PEN, SHEET, RED_PEN, SHEET],
    window: PEN,
    shadow: None,
    smoke: PENCIL,
    edge: Some(Ink(0xb4c4ec, 153, White)),
    wreck_edge: None,
    miss: PEN,
    foam: Ink(0x5f7cc0, 61, Blue),
    spray: PEN,
    sand: Ink(0x1d7a46, 28, Green),
    aim: Ink(0xf08c00, 208, Magenta),
};

/// A dark sea at night.
pub const SEA: Scheme = Scheme {
    page: NIGHT,
    text: FOAM,
    dim: Ink(0x8199ad, 109, Gray),
    accent: Ink(0xffc857, 221, LightYellow),
    good: Ink(0x6fd6a8, 79, LightGreen),
    bad: Ink(0xff7b6b, 209, LightRed),
    sea: [Ink(0x123c5e, 24, Blue), Ink(0x15446a, 24, Blue)],
    open_water: [Ink(0x175080, 24, Blue), Ink(0x1b598c, 24, Blue)],
    closed_water: [Ink(0x0f2840, 234, Black), Ink(0x102c46, 234, Black)],
    land: [Ink(0x42683a, 64, Green), Ink(0x497240, 64, Green)],
    closed_land: Ink(0x22351f, 22, Black),
    ruling: None,
    hull: Ink(0xc3ced6, 252, Gray),
    deck: Ink(0x71828f, 244, Black),
    wreck: Ink(0x822c34, 88, DarkGray),
    wreck_mark: Ink(0xffd0c8, 224, LightRed),
    wound: Ink(0xd8402f, 160, Red),
    miss: Ink(0xbfe3f7, 153, White),
    halo: Ink(0x6fa3c7, 74, LightCyan),
    latest: Ink(0x3489c0, 32, Cyan),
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
    pictures: SEA_PICTURES,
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
    open_water: [SHEET; 2],
    closed_water: [Ink(0xe9ebf0, 254, White); 2],
    land: [Ink(0xe6efcb, 193, LightGreen); 2],
    closed_land: Ink(0xd3dbbd, 151, LightGreen),
    ruling: Some(Ink(0xa9c8e6, 153, Cyan)),
    hull: Ink(0x2f52b0, 25, Blue),
    deck: Ink(0xb9cbf5, 153, White),
    wreck: WASH,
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
    pictures: PAPER_PICTURES,
};

/// Blue against orange and yellow, with a step in lightness wherever meaning differs.
pub const COLOUR_BLIND: Scheme = Scheme {
    accent: Ink(0xf0e442, 227, LightYellow),
    good: Ink(0x56b4e9, 74, LightCyan),
    bad: Ink(0xf0a020, 214, Yellow),
    land: [Ink(0x56564e, 240, DarkGray), Ink(0x5e5e55, 240, DarkGray)],
    closed_land: Ink(0x2c2c28, 236, Black),
    wreck: Ink(0x38383c, 237, DarkGray),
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
    pictures: Pictures {
        wreck: [
            Ink(0x28282c, 235, DarkGray),
            Ink(0x55555a, 240, DarkGray),
            Ink(0x38383c, 237, DarkGray),
            Ink(0x404044, 238, DarkGray),
        ],
        held: [
            Ink(0x123c5e, 24, Black),
            Ink(0xa8defa, 153, LightCyan),
            Ink(0x56b4e9, 74, Cyan),
            WHITE,
        ],
        alarm: [
            NIGHT,
            Ink(0xf0a020, 214, Yellow),
            Ink(0x8a3e00, 94, Magenta),
            Ink(0xf0a020, 214, Yellow),
        ],
        fire: [
            Ink(0xd55e00, 166, Magenta),
            Ink(0xf0a020, 214, Yellow),
            Ink(0xf0e442, 227, LightYellow),
            WHITE,
        ],
        aim: Ink(0xf0e442, 227, LightYellow),
        ..SEA_PICTURES
    },
    ..SEA
};
