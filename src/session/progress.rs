//! Reviews the latest saved games on the pool, for each player's progress and their own puzzles.

use std::collections::{BTreeMap, VecDeque};
use std::path::PathBuf;

use super::{Session, SessionOptions};
use crate::pool::{Jobs, Priority};
use crate::record::Record;
use crate::review::{Summary, counted, notes};
use crate::rules::{Game, Seat, by_seat};
use crate::store::{ProgressLog, Storage, StoreError, load_record};
use crate::training::{GAMES_SCORED, GameScore, Progress, ScoredGame};
use crate::user_text::name_key;

/// What one job gives.
enum Found {
    /// The games that count, the newest first, and what is stored of them.
    Games(Vec<(PathBuf, Summary)>, Result<ProgressLog, StoreError>),
    /// A game's fingerprint and scores, and whether they could be stored.
    Scores(String, Vec<Option<GameScore>>, Result<(), StoreError>),
}

/// The players' progress, which fills in as the games are reviewed. Dropping it stops the work.
pub struct ProgressReviews {
    storage: Storage,
    /// It has one job at a time, which leaves the other threads to whatever a player waits for.
    jobs: Jobs<Found>,
    games: Vec<Summary>,
    to_review: VecDeque<(PathBuf, Summary)>,
    scores: BTreeMap<String, Vec<Option<GameScore>>>,
    errors: Vec<StoreError>,
}

impl ProgressReviews {
    pub fn start(options: &SessionOptions) -> Self {
        let mut jobs = Jobs::new(Priority::Background, &options.waker);
        let storage = options.storage.clone();
        jobs.add(move || Found::Games(latest_games(&storage), storage.load::<ProgressLog>()));
        Self {
            storage: options.storage.clone(),
            jobs,
            games: Vec::new(),
            to_review: VecDeque::new(),
            scores: BTreeMap::new(),
            errors: Vec::new(),
        }
    }

    /// Takes in what is ready.
    pub fn poll(&mut self) {
        while let Some(found) = self.jobs.try_next() {
            self.take(found);
        }
    }

    /// Waits until it is known who has played, which takes no review.
    pub fn wait_for_players(&mut self) {
        if let Some(found) = self.jobs.wait_next() {
            self.take(found);
        }
    }

    /// Whether all the games of a person have been reviewed.
    pub fn is_done_with(&self, name: &str) -> bool {
        self.games
            .iter()
            .all(|game| !has_played(game, name) || self.scores.contains_key(&game.fingerprint))
    }

    /// Reviews a person's games before any others, and waits for them.
    pub fn wait_for(&mut self, name: &str) {
        self.to_review.make_contiguous().sort_by_key(|(_, game)| !has_played(game, name));
        while !self.is_done_with(name)
            && let Some(found) = self.jobs.wait_next()
        {
            self.take(found);
        }
    }

    fn take(&mut self, found: Found) {
        match found {
            Found::Games(games, log) => {
                match log {
                    Ok(log) => self.scores = log.games,
                    Err(error) => self.errors.push(error),
                }
                self.games = games.iter().map(|(_, summary)| summary.clone()).collect();
                self.to_review = games.into();
            }
            Found::Scores(fingerprint, scores, stored) => {
                self.scores.insert(fingerprint, scores);
                self.errors.extend(stored.err());
            }
        }
        self.to_review.retain(|(_, game)| !self.scores.contains_key(&game.fingerprint));
        if let Some((path, summary)) = self.to_review.pop_front() {
            let storage = self.storage.clone();
            self.jobs.add(move || review_and_store(&storage, path, summary));
        }
    }

    /// How many jobs are still to be done.
    pub fn pending(&self) -> usize {
        self.to_review.len() + self.jobs.pending()
    }

    /// Each person's progress so far. Whoever played last comes first.
    pub fn players(&self) -> Vec<Progress> {
        let mut players: Vec<Progress> = Vec::new();
        for game in &self.games {
            let people = by_seat(&game.players).filter(|(_, player)| player.bot.is_none());
            for (seat, player) in people {
                let is_them = |known: &Progress| name_key(&known.name) == name_key(&player.name);
                let index = players.iter().position(is_them).unwrap_or_else(|| {
                    players.push(Progress { name: player.name.clone(), scores: Vec::new() });
                    players.len() - 1
                });
                let scores = self.scores.get(&game.fingerprint);
                if let Some(score) = scores.and_then(|scores| scores.get(seat.0)?.clone()) {
                    players[index].scores.insert(0, score);
                }
            }
        }
        players
    }

    pub fn progress_of(&self, name: &str) -> Option<Progress> {
        self.players().into_iter().find(|progress| name_key(&progress.name) == name_key(name))
    }

    /// The first thing that went wrong with the file, since this was last asked.
    pub fn take_error(&mut self) -> Option<StoreError> {
        std::mem::take(&mut self.errors).into_iter().next()
    }
}

/// What a finished game says of one person's skill.
#[derive(Clone)]
pub enum Standing {
    Pending,
    /// What their choices cost, and their progress once all their games have been reviewed.
    Scored {
        cost: f64,
        progress: Option<Progress>,
    },
    OtherRules,
    Hints,
    FewShots,
    /// It has no result, or is not among their latest saved games.
    NotCounted,
}

/// The standing of each player of one game, as it becomes known.
pub struct Standings {
    summary: Summary,
    /// The reviews, or why the game needs none.
    reviews: Result<ProgressReviews, Standing>,
}

impl Standings {
    pub fn start(record: &Record, game: &Game, options: &SessionOptions) -> Self {
        let summary = Summary::of(record, Some(game));
        let reviews = if !is_ranked(&summary.rules, summary.edited) {
            Err(Standing::OtherRules)
        } else if !notes::HINTS.is_missing(record) {
            Err(Standing::Hints)
        } else if !summary.conclusion.is_decided() {
            Err(Standing::NotCounted)
        } else {
            Ok(ProgressReviews::start(options))
        };
        Self { summary, reviews }
    }

    /// Keeps `standings` up with a session, which has them only while its game has a result.
    pub fn follow(standings: &mut Option<Self>, session: &Session) {
        match session.finished_game().filter(|_| session.conclusion().is_decided()) {
            Some(game) => standings
                .get_or_insert_with(|| Self::start(session.record(), game, &session.options))
                .poll(),
            None => *standings = None,
        }
    }

    pub fn poll(&mut self) {
        self.reviews.iter_mut().for_each(ProgressReviews::poll);
    }

    /// Waits for this game's own figures, which come before those of any earlier one.
    pub fn wait(&mut self) {
        while let Ok(reviews) = &mut self.reviews
            && !reviews.scores.contains_key(&self.summary.fingerprint)
            && let Some(found) = reviews.jobs.wait_next()
        {
            reviews.take(found);
        }
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.reviews.as_ref().is_ok_and(|reviews| reviews.pending() > 0)
    }

    pub fn of_each(&self, seats: impl Iterator<Item = Seat>) -> Vec<(Seat, Standing)> {
        seats.map(|seat| (seat, self.of(seat))).collect()
    }

    pub fn of(&self, seat: Seat) -> Standing {
        let reviews = match &self.reviews {
            Ok(reviews) => reviews,
            Err(reason) => return reason.clone(),
        };
        let name = &self.summary.players[seat].name;
        match reviews.scores.get(&self.summary.fingerprint).map(|scores| scores.get(seat.0)) {
            Some(Some(Some(score))) => {
                let progress = reviews.progress_of(name).filter(|_| reviews.is_done_with(name));
                Standing::Scored { cost: score.cost, progress }
            }
            Some(Some(None)) => Standing::FewShots,
            None if reviews.pending() > 0 => Standing::Pending,
            _ => Standing::NotCounted,
        }
    }
}

/// Whether games by the rules of this name count towards a rank.
pub(super) fn is_ranked(rules: &str, are_edited: bool) -> bool {
    rules == "classic" && !are_edited
}

fn has_played(game: &Summary, name: &str) -> bool {
    let mut people = game.players.iter().filter(|player| player.bot.is_none());
    people.any(|person| name_key(&person.name) == name_key(name))
}

/// The finished classic games that are among some person's latest.
fn latest_games(storage: &Storage) -> Vec<(PathBuf, Summary)> {
    let mut counts = BTreeMap::new();
    let mut games = Vec::new();
    let saved = storage.games().unwrap_or_default();
    for (game, summary) in counted(&saved, |game| game.summary.as_ref().ok()) {
        if !is_ranked(&summary.rules, summary.edited) {
            continue;
        }
        let mut is_wanted = false;
        for person in summary.players.iter().filter(|player| player.bot.is_none()) {
            let count = counts.entry(name_key(&person.name)).or_insert(0);
            *count += 1;
            is_wanted |= *count <= GAMES_SCORED;
        }
        if is_wanted {
            games.push((game.path.clone(), summary.clone()));
        }
    }
    games
}

fn review_and_store(storage: &Storage, path: PathBuf, summary: Summary) -> Found {
    let review = || {
        let record = load_record(&path).ok()?;
        Some(ScoredGame::of(&record, &record.check().ok()??))
    };
    let Some(scored) = review() else {
        return Found::Scores(summary.fingerprint, Vec::new(), Ok(()));
    };
    let stored = storage.change(|log: &mut ProgressLog| {
        // Another copy of the program may have been quicker, and its puzzles may be solved by now.
        if log.games.insert(summary.fingerprint.clone(), scored.scores.clone()).is_none() {
            for (player, puzzles) in summary.players.iter().zip(scored.puzzles) {
                for position in puzzles {
                    log.solver(&player.name).add_own(position);
                }
            }
        }
    });
    Found::Scores(summary.fingerprint, scored.scores, stored)
}
