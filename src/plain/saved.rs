//! The saved games, and the statistics that come from them.

use std::path::Path;
use std::time::Duration;

use jiff::tz::TimeZone;

use super::{Flow, Plain, sentence};
use crate::net::{Unfinished, delete_game};
use crate::play::Venue;
use crate::pool::Waker;
use crate::record::Conclusion;
use crate::review::{Career, Summary, Who, careers};
use crate::session::ProgressReviews;
use crate::store::{Listed, Listing, Reviews, Wanted, load_record};
use crate::training::Progress;

/// More than this is too many to keep in mind while listening.
const GAMES_ON_A_PAGE: usize = 8;
/// The longest wait without a word.
const SILENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
enum GameAction {
    Resume,
    Replay,
    Review,
    Delete,
}

const ACTIONS: [(GameAction, &str); 4] = [
    (GameAction::Resume, "key-resume"),
    (GameAction::Replay, "key-replay"),
    (GameAction::Review, "key-review"),
    (GameAction::Delete, "key-delete"),
];

impl Plain {
    /// The players, the rules and how the game stands.
    fn about_game(&self, game: &Summary) -> String {
        let locale = self.locale();
        let names: Vec<_> = game.players.iter().map(|player| &player.name).collect();
        let state = match game.conclusion {
            Conclusion::Unfinished => t!(locale, "saved-unfinished", moves = game.moves),
            ref other => locale.conclusion(other, &names),
        };
        let players = locale.list(&names);
        format!("{players}; {}; {state}.", locale.edited_name(&game.rules, game.edited))
    }

    pub(super) fn about_unfinished(&self, game: &Unfinished) -> String {
        let code =
            game.code.as_ref().map(|code| t!(self.locale(), "lobby-code", code = code.to_string()));
        let parts = game.summary.iter().map(|summary| self.about_game(summary)).chain(code);
        parts.collect::<Vec<_>>().join(" ")
    }

    fn about_file(&self, game: &Listed) -> String {
        let locale = self.locale();
        let date = game.date().to_zoned_datetime(TimeZone::system());
        let about = match &game.summary {
            Ok(summary) => self.about_game(summary),
            Err(error) => {
                sentence(&t!(locale, "in-file", path = game.path, cause = locale.load_error(error)))
            }
        };
        format!("{about} {}", date.strftime(&t!(locale, "date-format")))
    }

    pub(super) fn resume(&mut self, path: &Path) -> Flow {
        match Venue::resume(path, self.session_options()) {
            Ok(venue) => self.play_from_menu(venue),
            Err(failure) => self.refuse(&self.locale().resume_failure(&failure)),
        }
    }

    /// Reads the games folder. It says how far a long reading has come, and why one has failed.
    pub(super) fn list(&self, wanted: Wanted) -> Flow<Listing> {
        let mut listing = Listing::start(&self.storage, wanted, &Waker::default());
        listing.wait(SILENCE);
        while let Some(share) = listing.progress() {
            // A script gets the same lines however fast its machine is.
            if self.console.is_terminal() {
                self.say(self.locale().reading_games(share))?;
            }
            listing.wait(SILENCE);
        }
        self.say_all(listing.error.iter().map(|error| self.locale().store_error(error)))?;
        Ok(listing)
    }

    pub(super) fn saved_games(&mut self) -> Flow {
        let locale = self.locale();
        let Listing { games, error, .. } = self.list(Wanted::All)?;
        if games.is_empty() && error.is_none() {
            return self.say(t!(locale, "saved-none"));
        }
        let pages: Vec<_> = games.chunks(GAMES_ON_A_PAGE).collect();
        for (number, page) in pages.iter().enumerate() {
            let mut titles: Vec<_> = page.iter().map(|game| self.about_file(game)).collect();
            if number + 1 < pages.len() {
                titles.push(t!(locale, "plain-older-games"));
            }
            let Some(index) = self.choose(&t!(locale, "plain-ask-game"), &titles)? else { break };
            if let Some(game) = page.get(index) {
                return self.open_saved(game);
            }
        }
        Ok(())
    }

    fn open_saved(&mut self, game: &Listed) -> Flow {
        let locale = self.locale();
        let can_resume = game.can_resume();
        let actions = &ACTIONS[usize::from(!can_resume)..];
        let titles: Vec<_> = actions.iter().map(|(_, key)| t!(locale, key)).collect();
        let Some(index) = self.choose(&t!(locale, "plain-ask-action"), &titles)? else {
            return Ok(());
        };
        match actions[index].0 {
            GameAction::Resume => self.resume(&game.path),
            GameAction::Delete => self.delete(&game.path),
            action => self.look_through(&game.path, action),
        }
    }

    fn look_through(&mut self, path: &Path, action: GameAction) -> Flow {
        let locale = self.locale();
        let record = match load_record(path) {
            Ok(record) => record,
            Err(error) => return self.refuse(&locale.load_error(&error)),
        };
        let playback = record.play();
        match (&playback.game, &playback.violation) {
            (Some(game), violation) if action == GameAction::Replay => {
                self.replay(&record, game, violation.as_ref())
            }
            (_, Some(violation)) => self.refuse(&locale.violation(&record, violation)),
            (Some(game), None) => self.review(&record, game),
            (None, None) => self.refuse(&t!(locale, "not-begun")),
        }
    }

    fn delete(&mut self, path: &Path) -> Flow {
        let locale = self.locale();
        if !self.confirm(&t!(locale, "delete-title"))? {
            return Ok(());
        }
        match delete_game(&self.storage, path) {
            Ok(()) => self.say(t!(locale, "plain-deleted")),
            Err(error) => self.refuse(&locale.open_error(&error)),
        }
    }

    /// Each person's name and career. If there is none, it says why.
    fn careers(&self) -> Flow<Vec<(String, Career)>> {
        let listing = self.list(Wanted::All)?;
        let reviewed = self.storage.load_or_tell::<Reviews>().accuracies;
        let mut people = Vec::new();
        for career in careers(&listing.oldest_first(), &reviewed) {
            if let Who::Person(name) = &career.who {
                people.push((name.clone(), career));
            }
        }
        if people.is_empty() && listing.error.is_none() {
            self.say(t!(self.locale(), "stats-none"))?;
        }
        Ok(people)
    }

    /// Tells each person's results. The rank of one is waited for, and of others if they are asked for.
    pub(super) fn progress(&mut self) -> Flow {
        let locale = self.locale();
        let mut people = self.careers()?;
        if people.is_empty() {
            return Ok(());
        }
        self.say(t!(locale, "progress-reviewing"))?;
        let mut reviews = ProgressReviews::start(&self.session_options());
        reviews.wait_for_players();
        let mut asked_for = 0;
        loop {
            reviews.wait_for(&people[asked_for].0);
            self.say_all(reviews.take_error().map(|error| locale.store_error(&error)))?;
            for (name, career) in people.extract_if(.., |(name, _)| reviews.is_done_with(name)) {
                let results = self.results(&name, &career);
                let progress =
                    reviews.progress_of(&name).unwrap_or(Progress { name, scores: Vec::new() });
                self.say(format!("{results} {}", locale.progress(&progress).join(" ")))?;
            }
            let names: Vec<_> = people.iter().map(|(name, _)| name.clone()).collect();
            if names.is_empty() {
                return self.say(t!(locale, "plain-offer-figures"));
            }
            let Some(index) = self.choose(&t!(locale, "plain-ask-progress"), &names)? else {
                return Ok(());
            };
            asked_for = index;
        }
    }

    fn results(&self, name: &str, career: &Career) -> String {
        let results = career.results;
        t!(self.locale(), "plain-career", name = name, games = results.games, wins = results.wins)
    }

    /// Tells each person's accuracy and mean shots.
    pub(super) fn career_figures(&self) -> Flow {
        self.say_all(self.careers()?.iter().map(|(name, career)| self.figures_of(name, career)))
    }

    fn figures_of(&self, name: &str, career: &Career) -> String {
        let locale = self.locale();
        let mut parts = vec![self.results(name, career)];
        if let Some(shots) = career.mean_shots() {
            parts.push(format!("{} {}.", t!(locale, "stats-shots"), locale.decimal(shots, 1)));
        }
        if let Some(&latest) = career.accuracies.last() {
            let games = career.accuracies.len();
            let mean = career.accuracies.iter().sum::<f64>() / games as f64;
            let [mean, latest] = [mean, latest].map(|share| locale.percent(share, 0));
            let words = t!(locale, "stats-accuracy", games = games, mean = mean, latest = latest);
            parts.push(sentence(&words));
        }
        parts.join(" ")
    }
}
