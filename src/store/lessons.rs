//! What the admiral remembers of each opponent.

use std::collections::BTreeMap;
use std::path::PathBuf;

use seabattle::record::Name;
use seabattle::rules::Labels;
use serde::{Deserialize, Serialize};

use super::{Storage, StoreError, document};
use crate::ai::{GAMES_REMEMBERED, ObservedGame};

#[derive(Default, Serialize, Deserialize)]
struct Lessons {
    /// By name in lower case, oldest game first.
    opponents: BTreeMap<String, Vec<StoredGame>>,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    fleet: String,
    shots: String,
}

fn opponent_key(opponent: &Name) -> String {
    opponent.to_string().to_lowercase()
}

impl Storage {
    fn lessons_file(&self) -> PathBuf {
        self.data.join("lessons.json")
    }

    pub fn lessons(&self, opponent: &Name) -> Result<Vec<ObservedGame>, StoreError> {
        let lessons: Lessons = document::read_or_set_aside(&self.lessons_file())?;
        let lesson = |StoredGame { fleet, shots }: &StoredGame| ObservedGame {
            ships: fleet
                .split_whitespace()
                .filter_map(|ship| Labels::Latin.parse_piece(ship))
                .collect(),
            shots: shots.split_whitespace().filter_map(|cell| cell.parse().ok()).collect(),
        };
        Ok(lessons
            .opponents
            .get(&opponent_key(opponent))
            .into_iter()
            .flatten()
            .map(lesson)
            .collect())
    }

    pub fn add_lesson(&self, opponent: &Name, lesson: &ObservedGame) -> Result<(), StoreError> {
        let fleet: Vec<_> = lesson.ships.iter().map(|ship| Labels::Latin.piece(ship)).collect();
        let shots: Vec<_> = lesson.shots.iter().map(ToString::to_string).collect();
        document::update(&self.lessons_file(), |lessons: &mut Lessons| {
            let games = lessons.opponents.entry(opponent_key(opponent)).or_default();
            games.push(StoredGame { fleet: fleet.join(" "), shots: shots.join(" ") });
            games.drain(..games.len().saturating_sub(GAMES_REMEMBERED));
        })
    }

    pub fn forget_lessons(&self) -> Result<(), StoreError> {
        document::update(&self.lessons_file(), |lessons: &mut Lessons| lessons.opponents.clear())
    }
}
