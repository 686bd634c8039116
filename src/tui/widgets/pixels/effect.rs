//! The rings of a splash and the fireball of a blast.

use crate::tui::palette::Paint;
use crate::tui::widgets::picture::{EFFECT_FRAMES, Effect};

/// A ring around the middle of a cell: the radius of its outer edge in cells, and its paint, or none
/// for a hole. The rings of a frame are listed from the inside out.
type Ring = (f64, Option<Paint>);

const FOAM: Option<Paint> = Some(Paint::Foam);
const SPRAY: Option<Paint> = Some(Paint::Spray);
const SMOKE: Option<Paint> = Some(Paint::Smoke);
const RED: Option<Paint> = Some(Paint::Fire(0));
const ORANGE: Option<Paint> = Some(Paint::Fire(1));
const YELLOW: Option<Paint> = Some(Paint::Fire(2));
const WHITE_HOT: Option<Paint> = Some(Paint::Fire(3));

const SPLASH: [&[Ring]; EFFECT_FRAMES] = [
    &[(0.3, SPRAY)],
    &[(0.3, SPRAY), (0.5, FOAM)],
    &[(0.2, SPRAY), (0.45, None), (0.65, SPRAY)],
    &[(0.3, FOAM), (0.62, None), (0.82, FOAM)],
    &[(0.8, None), (0.97, Some(Paint::Miss))],
];

const BLAST: [&[Ring]; EFFECT_FRAMES] = [
    &[(0.3, WHITE_HOT), (0.45, YELLOW)],
    &[(0.35, WHITE_HOT), (0.55, YELLOW), (0.72, ORANGE)],
    &[(0.25, WHITE_HOT), (0.5, YELLOW), (0.72, ORANGE), (0.92, RED)],
    &[(0.3, YELLOW), (0.55, ORANGE), (0.78, RED), (0.95, SMOKE)],
    &[(0.55, None), (0.75, SMOKE)],
];

/// The paint of a pixel that is `distance` cells from the middle of the cell that was struck.
pub fn paint_at(effect: Effect, distance: f64) -> Option<Paint> {
    let rings = match effect {
        Effect::Splash(frame) => SPLASH.get(frame)?,
        Effect::Blast(frame) => BLAST.get(frame)?,
    };
    let (_, paint) = rings.iter().find(|(radius, _)| distance < *radius)?;
    *paint
}
