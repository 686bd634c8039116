//! The spare shots that would make a game even, going by past games.

use crate::record::Conclusion;
use crate::review::{Summary, Who, counted, misses_of_whole_hunt};
use crate::rules::{Event, MAX_SPARE_SHOTS, Rules, Seat};
use crate::store::{Listed, Storage, load_record};

/// Only so many of a player's latest games count, since children improve quickly.
const GAMES_COUNTED: usize = 10;

/// The spare shots that would even out these seats' hunts, unless a player has no game to go by.
/// It reads the saved games, so it is slow.
pub fn suggest_spare_shots(
    storage: &Storage,
    rules: &Rules,
    players: &[Who],
) -> Option<Vec<usize>> {
    let saved = storage.games().ok()?;
    let hunts: Vec<_> =
        players.iter().map(|player| past_hunts(&saved, rules, player, players)).collect();
    let games = hunts.iter().map(Vec::len).min().filter(|&games| games > 0)? as f64;
    let mean = |misses: &Vec<f64>| misses.iter().sum::<f64>() / misses.len() as f64;
    let needs: Vec<_> = hunts.iter().map(mean).collect();
    let least = needs.iter().copied().fold(f64::INFINITY, f64::min);
    // A few games are mostly luck, so the difference counts in full only once there are many.
    let trust = games / (games + 1.0);
    let spare = |need: &f64| (((need - least) * trust).round() as usize).min(MAX_SPARE_SHOTS);
    Some(needs.iter().map(spare).collect())
}

/// The misses that a player needed in their latest games between two. It takes the games that are
/// most like the coming one: under its rules if there are any, and then against its players.
fn past_hunts(saved: &[Listed], rules: &Rules, player: &Who, players: &[Who]) -> Vec<f64> {
    let mut games = Vec::new();
    for (game, summary) in counted(saved, |game| game.summary.as_ref().ok()) {
        if let Some(seat) = seat_in(summary, player) {
            let rival = Who::of(&summary.players[seat.other()]);
            let likeness =
                (summary.rules == rules.name(), players.iter().any(|who| who.is(&rival)));
            games.push((likeness, game, seat));
        }
    }
    let most_alike = games.iter().map(|&(likeness, ..)| likeness).max();
    games.retain(|&(likeness, ..)| Some(likeness) == most_alike);
    let hunts = games.into_iter().filter_map(|(_, game, seat)| misses_in(game, seat, rules));
    hunts.take(GAMES_COUNTED).collect()
}

fn seat_in(game: &Summary, player: &Who) -> Option<Seat> {
    let counts = matches!(game.conclusion, Conclusion::Won(_)) && game.players.len() == 2;
    game.players.iter().position(|seated| counts && Who::of(seated).is(player)).map(Seat)
}

/// The misses of one hunt, scaled to the field of `rules`. Spare shots don't change them, so a game
/// that was evened out still shows the true difference.
fn misses_in(saved: &Listed, seat: Seat, rules: &Rules) -> Option<f64> {
    let game = load_record(&saved.path).ok()?.check().ok()??;
    let table = game.table();
    if table.log().last()?.event == Event::Resign || table.rules().turn().is_volley() {
        return None;
    }
    let scale = rules.field().len() as f64 / table.rules().field().len() as f64;
    Some(misses_of_whole_hunt(table, seat) * scale)
}
