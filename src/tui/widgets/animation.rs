//! The clock of a short animation, and fireworks. A frame is worked out from its number alone.

use std::f32::consts::TAU;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use ratatui_core::layout::Rect;
use ratatui_core::style::Style;

use super::art::{Bitmap, ink};
use crate::ai::Rng;
use crate::rules::Seat;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::palette::Palette;

/// How long each frame is shown.
const FRAME: Duration = Duration::from_millis(70);

/// The frames of the whole display.
pub const FIREWORKS_FRAMES: u32 = 34;
const ROCKETS: usize = 14;
/// The frames for which a rocket climbs, and for which its burst then lasts.
const CLIMB_FRAMES: f32 = 4.0;
const BURST_FRAMES: f32 = 14.0;
/// The frames between two launches.
const LAUNCH_GAP: f32 = 2.2;
/// Where the rockets burst in turn, as shares of the sky's width and height. They keep to the
/// sides and the top, since the middle is for the words.
const BURSTS: [(f32, f32); 7] =
    [(0.13, 0.3), (0.87, 0.35), (0.36, 0.17), (0.1, 0.68), (0.66, 0.16), (0.9, 0.7), (0.5, 0.14)];
const RAYS: usize = 16;
/// One character in so many gets a scrap of confetti.
const CONFETTI_RARITY: u32 = 5;

/// Frames that follow each other from a moment on. Nothing waits for them, and once they are over
/// they ask for no more drawing.
#[derive(Clone, Copy, Default)]
pub struct Animation {
    began: Option<Instant>,
    frames: u32,
}

impl Animation {
    /// Starts now, unless the settings have turned animation off.
    pub fn start(frames: u32, context: &Context) -> Self {
        Self { began: context.settings.animation.is_on().then_some(context.now), frames }
    }

    /// The frame to show, counted from 0, until the last is over.
    pub fn frame(self, now: Instant) -> Option<usize> {
        let frame = now.saturating_duration_since(self.began?).as_millis() / FRAME.as_millis();
        (frame < self.frames.into()).then_some(frame as usize)
    }

    /// When the picture next changes.
    pub fn deadline(self, now: Instant) -> Option<Instant> {
        Some(self.began? + FRAME * (self.frame(now)? as u32 + 1))
    }
}

/// A pixel of light. Its place is counted in pixels from the sky's top left corner.
struct Spark {
    x: f32,
    y: f32,
    style: Style,
    /// What stands for it where there is no colour or no half block.
    sign: char,
}

fn festive_colours(palette: &Palette) -> [Style; 5] {
    [
        palette.accent,
        palette.player(Seat(0)),
        palette.player(Seat(2)),
        palette.player(Seat(1)),
        palette.player(Seat(3)),
    ]
}

/// Whether sparks are pixels. Without colour they would be lost among large letters.
fn has_pixels(canvas: &Canvas) -> bool {
    canvas.palette.has_colour() && !canvas.is_ascii()
}

/// Draws one frame of the display over `sky`.
pub fn fireworks(canvas: &mut Canvas, sky: Rect, frame: usize) {
    let width = f32::from(sky.width);
    let height = f32::from(sky.height) * 2.0;
    let mut bitmap = Bitmap::new(sky);
    for rocket in 0..ROCKETS {
        for spark in sparks(rocket, frame, width, height, canvas.palette) {
            if !(0.0..width).contains(&spark.x) || !(0.0..height).contains(&spark.y) {
                continue;
            }
            if has_pixels(canvas) {
                bitmap.set(spark.x as usize, spark.y as usize, ink(spark.style));
            } else {
                let (x, y) = (sky.x + spark.x as u16, sky.y + spark.y as u16 / 2);
                canvas.symbol(x, y, spark.sign, spark.style);
            }
        }
    }
    bitmap.draw(canvas);
}

/// What is seen of one rocket in a sky of this size in pixels.
fn sparks(rocket: usize, frame: usize, width: f32, height: f32, palette: &Palette) -> Vec<Spark> {
    let colours = festive_colours(palette);
    let style = colours[rocket % colours.len()];
    let (across, down) = BURSTS[rocket % BURSTS.len()];
    let (x, y) = (across * width, down * height);
    // The first rockets are in the air already when the display begins.
    let age = frame as f32 + LAUNCH_GAP - rocket as f32 * LAUNCH_GAP;
    if !(-CLIMB_FRAMES..BURST_FRAMES).contains(&age) {
        return Vec::new();
    }
    if age < 0.0 {
        let head = y + (height - y) * -age / CLIMB_FRAMES;
        return (0..3).map(|tail| Spark { x, y: head + tail as f32, style, sign: '|' }).collect();
    }
    let progress = (age + 1.0) / (BURST_FRAMES + 1.0);
    // The sparks fly out fast, slow down, and sink as they burn out.
    let radius = (height * 0.27).min(width * 0.14) * (1.0 - (1.0 - progress).powi(3));
    let fall = height * 0.06 * progress * progress;
    let tail = (radius * 0.7 * (1.0 - progress)) as usize;
    let mut sparks = Vec::new();
    for ray in 0..RAYS {
        let (sine, cosine) = (TAU * ray as f32 / RAYS as f32).sin_cos();
        let at = |distance: f32, style, sign| Spark {
            x: x + cosine * distance,
            y: y + sine * distance + fall,
            style,
            sign,
        };
        sparks.extend((1..=tail).map(|back| at(radius - back as f32, style, '.')));
        sparks.push(at(radius, if tail > 0 { palette.strong } else { style }, '*'));
        if ray % 2 == 0 {
            sparks.push(at(radius * 0.4, colours[(rocket + 2) % colours.len()], '+'));
        }
    }
    sparks
}

/// Scatters confetti that lies still over `area`.
pub fn confetti(canvas: &mut Canvas, area: Rect) {
    let colours = festive_colours(canvas.palette);
    let scraps = if has_pixels(canvas) { ['▀', '▄', '*'] } else { ['*', '+', '.'] };
    let mut rng = Rng::seed_from_u64(area.x.into());
    for at in area.positions() {
        if rng.random_ratio(1, CONFETTI_RARITY) {
            let scrap = scraps[rng.random_range(0..scraps.len())];
            canvas.symbol(at.x, at.y, scrap, colours[rng.random_range(0..colours.len())]);
        }
    }
}
