//! The themes. Each paints its own background, so it reads the same on dark and light terminals.

mod schemes;

use ratatui_core::style::{Color, Modifier, Style};

use self::schemes::{COLOUR_BLIND, Ink, NIGHT, PAPER, SEA, Scheme, WHITE};
use crate::rules::Seat;
use crate::store::settings::{Colours, Theme};

/// The styles that everything is drawn in, for one theme on one terminal.
#[derive(Clone, Default)]
pub struct Palette {
    /// Ordinary text, and the background of the screen.
    pub page: Style,
    pub strong: Style,
    pub dim: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    /// The selected row of a list.
    pub selected: Style,
    /// The sea behind a menu, in two shades.
    pub sea: [Style; 2],
    /// The cells that may be fired at, in two shades that alternate like a chessboard's.
    pub open_water: [Style; 2],
    /// The cells that may not.
    pub closed_water: [Style; 2],
    pub land: [Style; 2],
    pub closed_land: Style,
    /// The lines of squared paper, if the theme has them.
    pub ruling: Option<Style>,
    pub hull: Style,
    pub wreck: Style,
    /// A hit on a ship that is still afloat.
    pub wound: Style,
    /// A held piece where it fits.
    pub held: Style,
    pub miss: Style,
    pub halo: Style,
    /// A cell that stands out, such as the latest shot.
    pub latest: Style,
    pub aim: Style,
    /// Chances, from the lowest to the highest.
    pub heat: [Style; 6],
    /// The dark and the light of a code for cameras, which are the same in every theme.
    pub code: [Color; 2],
    /// Each seat's colour, as text.
    players: [Style; 4],
    /// The theme's colours, and how many the terminal has. Monochrome has no scheme.
    scheme: Option<(&'static Scheme, Colours)>,
}

impl Palette {
    /// The styles of a theme, in as many colours as the terminal has.
    pub fn new(theme: Theme, colours: Colours) -> Self {
        let code = [Ink(0, 16, Color::Black), WHITE].map(|ink| ink.colour(colours));
        let scheme = match theme {
            Theme::Auto | Theme::Sea => &SEA,
            Theme::Paper => &PAPER,
            Theme::ColourBlind => &COLOUR_BLIND,
            Theme::Mono => return Self { code, ..Self::monochrome() },
        };
        let colour = |ink: Ink| ink.colour(colours);
        let ink = |ink| Style::new().fg(colour(ink));
        let on = |front, back| ink(front).bg(colour(back));
        Self {
            page: on(scheme.text, scheme.page),
            strong: ink(scheme.text).bold(),
            dim: ink(scheme.dim),
            accent: ink(scheme.accent).bold(),
            good: ink(scheme.good),
            bad: ink(scheme.bad),
            selected: on(scheme.page, scheme.accent).bold(),
            sea: scheme.sea.map(|sea| on(scheme.miss, sea)),
            open_water: scheme.open_water.map(|water| on(scheme.miss, water)),
            closed_water: scheme.closed_water.map(|water| on(scheme.miss, water)),
            land: scheme.land.map(|land| on(scheme.miss, land)),
            closed_land: on(scheme.miss, scheme.closed_land),
            ruling: scheme.ruling.map(ink),
            hull: on(scheme.deck, scheme.hull),
            wreck: on(scheme.wreck_mark, scheme.wreck),
            wound: on(WHITE, scheme.wound).bold(),
            held: on(scheme.page, scheme.good),
            miss: ink(scheme.miss).bold(),
            halo: ink(scheme.halo),
            latest: on(scheme.text, scheme.latest).bold(),
            aim: on(NIGHT, scheme.aim).bold(),
            heat: scheme.heat.map(|(back, front)| on(front, back)),
            players: scheme.players.map(|player| ink(player).bold()),
            code,
            scheme: Some((scheme, colours)),
        }
    }

    /// A palette that sets no colour at all.
    fn monochrome() -> Self {
        let plain = Style::new();
        let bold = plain.bold();
        let reversed = plain.reversed();
        Self {
            strong: bold,
            accent: bold,
            bad: bold,
            selected: reversed.bold(),
            hull: reversed,
            wound: reversed.bold(),
            held: reversed,
            latest: bold,
            aim: bold.add_modifier(Modifier::UNDERLINED),
            heat: [plain, plain, plain, plain, bold, reversed],
            players: [bold; 4],
            ..Self::default()
        }
    }

    /// The water or the land of a cell, in the chessboard's shade 0 or 1.
    pub fn ground(&self, is_land: bool, is_closed: bool, shade: usize) -> Style {
        match (is_land, is_closed) {
            (true, true) => self.closed_land,
            (true, false) => self.land[shade],
            (false, true) => self.closed_water[shade],
            (false, false) => self.open_water[shade],
        }
    }

    /// The style of a chance that is this share of the highest on its field.
    pub fn heat_at(&self, share: f64) -> Style {
        // The power of 1.5 keeps the hottest colours for the few likeliest cells.
        let step = (share * share.sqrt() * self.heat.len() as f64) as usize;
        self.heat[step.min(self.heat.len() - 1)]
    }

    /// Text in a seat's own colour.
    pub fn player(&self, seat: Seat) -> Style {
        self.players[seat.0 % self.players.len()]
    }

    /// Text on a seat's own colour.
    pub fn badge(&self, seat: Seat) -> Style {
        if self.has_colour() {
            Style { fg: self.page.bg, bg: self.player(seat).fg, ..Style::new() }.bold()
        } else {
            self.selected
        }
    }

    /// What a paint looks like on the field of `seat`, or none if it leaves what is beneath.
    pub fn pixel(&self, paint: Paint, seat: Seat) -> Option<Pixel> {
        match self.scheme {
            Some((scheme, colours)) => Some(Pixel::Of(scheme.ink(paint, seat)?.colour(colours))),
            None => paint.without_colour(),
        }
    }

    /// Whether the theme keeps to what a pen could draw, and so has crosses in place of fire.
    pub fn is_ink(&self) -> bool {
        self.ruling.is_some() || !self.has_colour()
    }

    /// False for the monochrome theme, where shapes have to say what colours would.
    pub fn has_colour(&self) -> bool {
        self.page.bg.is_some()
    }
}

/// A style's background as a foreground, for the half blocks that round off a shape.
pub fn outline(style: Style) -> Style {
    Style { fg: style.bg, ..Style::new() }
}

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
    fn without_colour(self) -> Option<Pixel> {
        Some(match self {
            Self::Shadow | Self::Smoke => return None,
            Self::Wreck(_) | Self::WreckEdge | Self::Alarm(_) => Pixel::Hatched,
            Self::Player | Self::Window | Self::Backing => Pixel::Clear,
            Self::Armour(3) | Self::Held(0 | 2 | 3) => Pixel::Clear,
            _ => Pixel::Plain,
        })
    }
}
