//! Random fleets.

use super::layout::FleetLayout;
use super::style::FleetStyle;
use crate::ai::Rng;
use crate::ai::field::on_grid;
use crate::rules::{Fleet, Rules};

/// No way to lay the fleet was found in a fixed number of tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

/// A random fleet in a style. It never fails under rules that pass [`check_room`].
pub fn deal(rules: &Rules, style: FleetStyle, rng: &mut Rng) -> Result<Fleet, NoRoom> {
    on_grid!(rules, |grid| FleetLayout::in_style(&grid, style, rng)?.fleet())
}

/// Checks that the rules' fleet can be laid out.
pub fn check_room(rules: &Rules) -> Result<(), NoRoom> {
    on_grid!(rules, |grid| FleetLayout::with_fixed_seed(&grid).map(drop))
}
