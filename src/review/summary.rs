//! What lists and statistics need of a game, small enough to cache.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use seabattle::record::Record;
use seabattle::rules::{CellSet, PartialGame, Role, Rules};
use serde::{Deserialize, Serialize};

use super::Note;
use crate::ai::is_classic;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub rules: String,
    pub edited: bool,
    pub date: Option<Timestamp>,
    pub moves: usize,
    finished: bool,
    pub players: Vec<PlayerSummary>,
    pub fingerprint: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerSummary {
    pub name: String,
    pub bot: Option<String>,
    /// The lowest seat of its team.
    pub team: usize,
    pub won: bool,
    /// In a classic game, the shots that sank the whole of the other fleet.
    pub shots_to_sink: Option<usize>,
    /// In a finished classic game, the bits of each row's ship cells, in hexadecimal.
    ships: String,
}

impl PlayerSummary {
    pub fn ships(&self) -> CellSet {
        let mut rows = self.ships.split(' ').map(|row| u32::from_str_radix(row, 16).unwrap_or(0));
        CellSet::from_rows(|_| rows.next().unwrap_or(0))
    }
}

impl Summary {
    pub fn of(record: &Record, game: Option<&PartialGame>) -> Self {
        let rules = record.rules();
        let winners = game.map(|game| game.table().winners()).unwrap_or_default();
        let classic = game.filter(|_| !winners.is_empty() && is_classic(rules));
        let players = record.players().iter().enumerate().map(|(seat, player)| {
            let target = classic.map(|game| &game.table().charts()[1 - seat]);
            let ships = classic.and_then(|game| game.fleet(seat)).map(|it| it.cells(Role::Ship));
            let rows = ships
                .iter()
                .flat_map(|it| (0..rules.height()).map(|row| format!("{:x}", it.row(row))));
            PlayerSummary {
                name: player.name.to_string(),
                bot: player.bot.clone(),
                team: (0..seat).find(|&other| rules.allied(seat, other)).unwrap_or(seat),
                won: winners.contains(&seat),
                shots_to_sink: target.filter(|it| it.ships_left() == 0).map(|it| it.shot().len()),
                ships: rows.collect::<Vec<_>>().join(" "),
            }
        });
        let day = || Note::Date.read::<Date>(record)?.to_zoned_datetime(TimeZone::system()).ok();
        Self {
            rules: rules.name().into(),
            edited: is_edited_preset(rules),
            date: Note::Date.read(record).or_else(|| Some(day()?.timestamp())),
            moves: game.map_or(0, |game| game.table().log().len()),
            finished: game.is_some_and(|game| game.table().to_move().is_none()),
            players: players.collect(),
            fingerprint: game.map(fingerprint).unwrap_or_default(),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }
}

/// Whether a rule file has kept the name of a preset that it no longer plays like.
pub fn is_edited_preset(rules: &Rules) -> bool {
    Rules::preset(rules.name()).is_some_and(|preset| preset != *rules && !preset.plays_like(rules))
}

/// Tells games apart by all that their grades depend on. It is stored, so it must never change.
pub fn fingerprint(game: &PartialGame) -> String {
    let moves = game.table().log().iter().flat_map(|said| {
        let cells = said.event.cells().into_iter().flat_map(|cell| [cell.col(), cell.row()]);
        [said.by, said.event.hits()].into_iter().chain(cells).map(|number| number as u8)
    });
    format!("{:016x}", crate::ai::stable_hash(game.rules().name().bytes().chain(moves)))
}
