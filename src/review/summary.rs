//! What lists and statistics need of a game, small enough to cache.

use std::collections::HashMap;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::notes;
use crate::ai::is_classic;
use crate::record::{Conclusion, Record};
use crate::rules::{CellSet, Game, Role, Rules, Seat, by_seat};
use crate::user_text::name_key;

/// One game, as lists and statistics show it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub rules: String,
    pub edited: bool,
    pub date: Option<Timestamp>,
    pub moves: usize,
    pub conclusion: Conclusion,
    pub players: Vec<PlayerSummary>,
    pub fingerprint: String,
    /// Whether a tournament goes on from it.
    #[serde(default)]
    pub has_sequel: bool,
    /// It is the same for every record of one game, such as a host's and a guest's.
    identity: String,
}

/// One seat of a [`Summary`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerSummary {
    pub name: String,
    pub bot: Option<String>,
    /// The lowest seat of its team.
    pub team: Seat,
    pub won: bool,
    /// In a classic game, the shots that sank the whole of the other fleet.
    pub shots_to_sink: Option<usize>,
    /// In a finished classic game, the bits of each row's ship cells, in hexadecimal.
    ships: String,
}

impl PlayerSummary {
    /// The cells of their ships in a finished classic game, or else no cells.
    pub fn ships(&self) -> CellSet {
        let mut rows = self.ships.split(' ').map(|row| u32::from_str_radix(row, 16).unwrap_or(0));
        CellSet::from_rows(|_| rows.next().unwrap_or(0))
    }
}

impl Summary {
    /// Sums up a record. `game` is its game, if every seat has placed.
    pub fn of(record: &Record, game: Option<&Game>) -> Self {
        let rules = record.rules();
        let conclusion = record.conclusion(game);
        // A lie changes how long a hunt takes, so only an honest game has figures.
        let is_honest = matches!(conclusion, Conclusion::Won(_));
        let finished_classic = game.filter(|_| is_honest && is_classic(rules));
        let mut players = Vec::new();
        for (seat, player) in by_seat(record.players().iter()) {
            players.push(PlayerSummary {
                name: player.name.to_string(),
                bot: player.bot.clone(),
                team: rules.leader_of(seat),
                won: conclusion.winners().contains(&seat),
                shots_to_sink: finished_classic.and_then(|game| shots_to_sink(game, seat.other())),
                ships: finished_classic
                    .and_then(|game| ships_in_hex(game, seat))
                    .unwrap_or_default(),
            });
        }
        let fingerprint = game.map(fingerprint).unwrap_or_default();
        let names: Vec<_> = players.iter().map(|player| name_key(&player.name)).collect();
        let identity = match (notes::NETWORK.read(record), notes::SEED.read(record)) {
            (Some(id), _) => id,
            (_, Some(seed)) => format!("{fingerprint} {seed} {:?}", date_of(record)),
            _ => format!("{fingerprint} {names:?}"),
        };
        Self {
            identity,
            rules: rules.name().into(),
            edited: is_edited_preset(rules),
            date: date_of(record),
            moves: game.map_or(0, |game| game.table().log().len()),
            conclusion,
            players,
            fingerprint,
            has_sequel: notes::GAMES_LEFT.read(record).is_some_and(|games| games > 0),
        }
    }

    /// Whether Continue would offer it.
    pub fn goes_on(&self) -> bool {
        self.conclusion == Conclusion::Unfinished || self.has_sequel
    }
}

/// The games that count, in their order: those that have a result, each once. Of several records of
/// one game it takes the one that knows the most fleets.
pub fn counted<'a, T>(
    games: &'a [T],
    summary: impl Fn(&'a T) -> Option<&'a Summary>,
) -> Vec<(&'a T, &'a Summary)> {
    let fleets =
        |game: &Summary| game.players.iter().filter(|player| !player.ships.is_empty()).count();
    let mut places: HashMap<&str, usize> = HashMap::new();
    let mut counted: Vec<(&T, &Summary)> = Vec::new();
    for game in games {
        let Some(summary) = summary(game).filter(|summary| summary.conclusion.is_decided()) else {
            continue;
        };
        let place = *places.entry(&summary.identity).or_insert(counted.len());
        match counted.get_mut(place) {
            None => counted.push((game, summary)),
            Some(earlier) if fleets(summary) > fleets(earlier.1) => *earlier = (game, summary),
            Some(_) => {}
        }
    }
    counted
}

/// The single shots at a seat's field, wasted ones too, if they sank its whole fleet.
fn shots_to_sink(game: &Game, target: Seat) -> Option<usize> {
    let table = game.table();
    let shots = table.log().iter().filter(|said| said.event.target() == Some(target));
    (table.charts()[target].ships_left() == 0).then(|| shots.count())
}

/// A seat's ship cells in the form that [`PlayerSummary::ships`] reads, if its fleet is known.
fn ships_in_hex(game: &Game, seat: Seat) -> Option<String> {
    let ships = game.fleet(seat)?.cells(Role::Ship);
    let rows: Vec<_> =
        (0..game.rules().height()).map(|row| format!("{:x}", ships.row(row))).collect();
    Some(rows.join(" "))
}

/// When a game began. A date without a time counts as the start of that day here.
fn date_of(record: &Record) -> Option<Timestamp> {
    if let Some(time) = notes::DATE.read(record) {
        return Some(time);
    }
    let day = notes::DAY.read(record)?;
    Some(day.to_zoned_datetime(TimeZone::system()).ok()?.timestamp())
}

/// Whether a rule file has kept the name of a preset that it no longer plays like.
pub fn is_edited_preset(rules: &Rules) -> bool {
    Rules::preset(rules.name()).is_some_and(|preset| preset != *rules && !preset.plays_like(rules))
}

/// Tells games apart by all that their grades depend on. It is stored, so it must never change.
pub fn fingerprint(game: &Game) -> String {
    let moves = game.table().log().iter().flat_map(|said| {
        let cells = said.event.cells().into_iter().flat_map(|cell| [cell.col(), cell.row()]);
        [said.by.0, said.event.hits()].into_iter().chain(cells).map(|number| number as u8)
    });
    format!("{:016x}", crate::ai::stable_hash(game.rules().name().bytes().chain(moves)))
}
