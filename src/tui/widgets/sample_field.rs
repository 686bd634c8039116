//! Fields that stand for no real game, to show what a fleet or a theme looks like.

use super::picture::{FieldPicture, Tone};
use crate::ai::{FleetStyle, Seed, Stream, deal};
use crate::record::Record;
use crate::rules::{Rules, Seat};

const FLEET_SEED: Seed = Seed(7);
const BATTLE: &[u8] = include_bytes!("../../../assets/games/admiral.json");
const BATTLE_SEAT: Seat = 1;
const BATTLE_MOVES: usize = 67;

/// A fleet of these rules, the same every time. There is none if the fleet doesn't fit its field.
pub fn sample_fleet(rules: &Rules) -> Option<FieldPicture> {
    let mut rng = FLEET_SEED.rng(Stream::Deal { seat: 0, number: 0 });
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

#[cfg(test)]
mod tests {
    use super::super::picture::Sign;
    use super::*;

    #[test]
    fn the_sample_battle_has_a_ship_a_wound_a_wreck_and_a_miss() {
        let picture = sample_battle().unwrap();
        let squares = picture.rules.field().iter().map(|cell| picture.at(cell));
        let shown: Vec<_> = squares.map(|it| (it.sign, it.hull.map(|(_, tone)| tone))).collect();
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
