//! What a session has to say of its game, its tournament, its bots and its files, and the names that
//! it is given.

use super::Locale;
use crate::ai::{Level, Rating};
use crate::arena::protocol::BotFault;
use crate::play::{PlanError, UsualNames};
use crate::record::Name;
use crate::rules::{Event, MAX_SPARE_SHOTS, Rules, Seat, SetupError, Table};
use crate::session::{InputError, Notice, ResumeError, Session, StartError, Tournament};
use crate::store::{LoadError, OpenError, StoreError};

fn side_leaders(rules: &Rules) -> impl Iterator<Item = Seat> {
    rules.each_seat().filter(|&seat| rules.leader_of(seat) == seat)
}

impl UsualNames for Locale {
    fn of_person(&self, seat: Seat) -> String {
        t!(self, "player", number = seat.number())
    }

    fn of_level(&self, level: Level) -> String {
        self.level(level)
    }
}

impl Locale {
    /// The remembered name for a seat, or else its number.
    pub fn default_name(self, remembered: &[String], seat: Seat) -> Option<Name> {
        let remembered = remembered.get(seat.0).and_then(|name| Name::new(name));
        remembered.or_else(|| Name::new(&self.of_person(seat)))
    }

    /// The name of whoever is at the keyboard, which is that of the first seat.
    pub fn own_name(self, remembered: &[String]) -> String {
        self.default_name(remembered, Seat(0)).map(|name| name.to_string()).unwrap_or_default()
    }

    /// One player's line at the end of a game, such as "Anna: 23 shots, 20 hits".
    pub fn shots_and_hits(self, table: &Table, seat: Seat, name: &str) -> String {
        let moves = || table.log().iter().filter(|said| said.by == seat).map(|said| &said.event);
        let shots: usize = moves().map(|event| event.cells().len()).sum();
        let hits: usize = moves().map(Event::hits).sum();
        let resigned = moves().any(|event| *event == Event::Resign);
        let key = if resigned { "ending-resigned" } else { "ending-player" };
        t!(self, key, name = name, shots = shots, hits = hits)
    }

    /// Such as "Score Anna: 2, Boris: 1". A name may end in a number.
    pub fn score(self, session: &Session, names: &[String]) -> String {
        if let Some(tournament) = session.tournament() {
            return self.tournament_score(&tournament);
        }
        t!(self, "ending-score", score = self.wins_by_side(session, names))
    }

    /// Such as "game 3 · Anna: 1, Boris: 1", from the second game of a series on.
    pub fn series(self, session: &Session, names: &[String]) -> Option<String> {
        if let Some(tournament) = session.tournament() {
            let number = tournament.winners.len() + usize::from(session.finished_game().is_none());
            let games = tournament.pairings().len();
            return Some(t!(self, "tournament-game", number = number, games = games));
        }
        let wins = session.score();
        let decided: usize = side_leaders(session.rules()).map(|seat| wins[seat]).sum();
        let number = decided + usize::from(session.conclusion().winners().is_empty());
        let score = self.wins_by_side(session, names);
        (number > 1).then(|| t!(self, "status-series", number = number, score = score))
    }

    fn wins_by_side(self, session: &Session, names: &[String]) -> String {
        let (rules, wins) = (session.rules(), session.score());
        self.list(side_leaders(rules).map(|leader| {
            let side = session.seats().filter(|&seat| rules.allied(leader, seat));
            let side: Vec<_> = side.map(|seat| names[seat].as_str()).collect();
            format!("{}: {}", side.join(" + "), wins[leader])
        }))
    }

    /// Such as "spare shots: Anna 4", for the seats that began with any.
    pub fn spare_shots_left(self, table: &Table, names: &[String]) -> Option<String> {
        let helped = Seat::all(names.len()).filter(|&seat| table.spare_shots_given(seat) > 0);
        let each: Vec<_> =
            helped.map(|seat| format!("{} {}", names[seat], table.spare_shots(seat))).collect();
        (!each.is_empty()).then(|| t!(self, "spare-left", each = self.list(each)))
    }

    /// What the past games suggest as each seat's spare shots.
    pub fn spare_suggestion(self, suggestion: Option<&[usize]>, names: &[String]) -> String {
        let Some(shots) = suggestion else { return t!(self, "spare-no-games") };
        let helped = names.iter().zip(shots).filter(|&(_, &shots)| shots > 0);
        let each: Vec<_> = helped.map(|(name, shots)| format!("{name} {shots}")).collect();
        let key = if each.is_empty() { "spare-even" } else { "spare-suggested" };
        t!(self, key, each = self.list(each))
    }

    /// Where the matched level stands, such as "strength 62 of 100, between Captain and Admiral".
    pub fn rating(self, rating: Rating) -> String {
        let (lower, higher, share) = rating.between();
        let strength = usize::from(rating.strength());
        if share == 0.0 || share == 1.0 {
            let level = self.level(if share == 0.0 { lower } else { higher });
            return t!(self, "rating-at", strength = strength, level = level);
        }
        let [lower, higher] = [lower, higher].map(|level| self.level(level));
        t!(self, "rating-between", strength = strength, lower = lower, higher = higher)
    }

    /// Where a game that has just ended has moved the matched level to.
    pub fn next_rating(self, session: &Session) -> Option<String> {
        Some(t!(self, "rating-next", rating = self.rating(session.next_rating()?)))
    }

    pub fn notice(self, notice: &Notice) -> String {
        match notice {
            Notice::SaveFailed(error) => t!(self, "save-failed", cause = self.io_error(error)),
            Notice::SavingACopy(folder) => t!(self, "saving-a-copy", folder = folder),
            Notice::StandIn(name, level) => {
                t!(self, "stand-in", name = name, level = self.level(*level))
            }
            Notice::BotForfeits(name, fault) => {
                t!(self, "bot-forfeits", name = name, cause = self.bot_fault(fault))
            }
            Notice::Store(error) => self.store_error(error),
        }
    }

    pub fn plan_error(self, error: &PlanError) -> String {
        match error {
            PlanError::NoRoom => t!(self, "rules-crowded"),
            PlanError::NoGuest => t!(self, "new-no-guest"),
            PlanError::NoPhone => t!(self, "new-no-phone"),
            PlanError::EntrantCount => t!(self, "tournament-count"),
            PlanError::NotForTwo => t!(self, "tournament-not-for-two"),
            PlanError::SpareShotsOfEach(players) => {
                t!(self, "spare-numbers", seats = players, most = MAX_SPARE_SHOTS)
            }
            PlanError::BadName => t!(self, "name-length"),
            PlanError::Start(error) => self.start_error(error),
            PlanError::Network(error) => self.net_error(error),
        }
    }

    fn start_error(self, error: &StartError) -> String {
        match error {
            StartError::SameNames(name) => t!(self, "new-same-names", name = name),
            StartError::NoPerson => t!(self, "new-no-person"),
            StartError::NotForPaper(rules, obstacle) => self.not_for_paper(rules, *obstacle),
            StartError::SpareShots(rules, SetupError::SpareShotsInVolleys) => {
                t!(self, "spare-refused", rules = self.rules_name(rules))
            }
            StartError::SpareShots(rules, _) => {
                t!(self, "spare-numbers", seats = rules.seats(), most = MAX_SPARE_SHOTS)
            }
            StartError::Record(error) => self.read_error(error),
        }
    }

    pub fn resume_error(self, error: &ResumeError) -> String {
        match error {
            ResumeError::Open(error) => self.open_error(error),
            ResumeError::BadTournament => t!(self, "tournament-damaged"),
            ResumeError::NoRoom => t!(self, "rules-crowded"),
            ResumeError::FleetElsewhere(name) => t!(self, "resume-fleet-elsewhere", name = name),
        }
    }

    pub fn input_error(self, error: &InputError) -> String {
        match error {
            InputError::Refused(refusal) => self.refusal(refusal),
            InputError::NameTaken(name) => t!(self, "name-taken", name = name),
            InputError::HintsNotAllowed => t!(self, "refused-hint"),
            InputError::Paper(error) => self.paper_error(error),
            InputError::NotAwaited(_) | InputError::WrongGame => t!(self, "refused-not-now"),
        }
    }

    /// Why a bot could not go on with its game.
    pub fn bot_fault(self, fault: &BotFault) -> String {
        match fault {
            BotFault::NotStarted(cause) => t!(self, "bot-not-started", cause = cause),
            BotFault::Died => t!(self, "bot-died"),
            BotFault::Late(time) => {
                t!(self, "bot-late", seconds = self.decimal(time.as_secs_f64(), 2))
            }
            BotFault::Flood => t!(self, "bot-flood"),
            BotFault::Unreadable(question, answer) => {
                t!(self, "bot-unreadable", question = question, answer = answer)
            }
            BotFault::IllegalFleet(error) => {
                t!(self, "bot-illegal-fleet", cause = self.fleet_error(&Rules::classic(), error))
            }
            BotFault::Refused(refusal) => {
                t!(self, "bot-illegal-shot", cause = self.refusal(refusal))
            }
            BotFault::NoRoom => t!(self, "rules-crowded"),
        }
    }

    /// Why one of the program's own files can't be read or written.
    pub fn store_error(self, error: &StoreError) -> String {
        match error {
            StoreError::Io(path, error) => {
                t!(self, "in-file", path = path, cause = self.io_error(error))
            }
            StoreError::Damaged { path, cause } => {
                t!(self, "store-damaged", path = path, cause = self.read_error(cause))
            }
            StoreError::DamagedJournal { path, line } => {
                t!(self, "store-damaged-journal", path = path, line = line)
            }
            StoreError::LeftOut { path, places } => {
                let places = self.list(places.iter().map(|place| format!("\"{place}\"")));
                t!(self, "store-left-out", path = path, places = places)
            }
            StoreError::Later(path) => t!(self, "store-later", path = path),
        }
    }

    /// The mark that shows while the games folder is being read.
    pub fn reading_games(self, share: f64) -> String {
        t!(self, "saved-reading", share = self.percent(share, 0))
    }

    /// Why a saved game can't be used.
    pub fn load_error(self, error: &LoadError) -> String {
        match error {
            LoadError::Io(error) => self.io_error(error),
            LoadError::Read(error) => self.read_error(error),
            LoadError::Invalid(invalid) => {
                let (record, violation) = &**invalid;
                self.violation_as_written(record, violation)
            }
        }
    }

    /// Why a saved game can't be opened or deleted.
    pub fn open_error(self, error: &OpenError) -> String {
        match error {
            OpenError::InUse => t!(self, "store-in-use"),
            OpenError::Load(error) => self.load_error(error),
        }
    }
}

impl Locale {
    /// The table's headings, and then a row for each player from the first place down.
    pub fn tournament_table(self, tournament: &Tournament) -> Vec<[String; 4]> {
        let headings = ["place", "player", "played", "wins"];
        let mut rows = vec![headings.map(|key| t!(self, format!("tournament-column.{key}")))];
        for row in tournament.table() {
            let name = super::printable(&tournament.players[row.player].name);
            rows.push([row.place.to_string(), name, row.played.to_string(), row.wins.to_string()]);
        }
        rows
    }

    /// The same, as a sentence for each player.
    pub fn tournament_in_words(self, tournament: &Tournament) -> Vec<String> {
        let mut lines = Vec::new();
        for row in tournament.table() {
            let name = &tournament.players[row.player].name;
            let results =
                t!(self, "plain-career", name = name, wins = row.wins, games = row.played);
            lines.push(format!("{}. {results}", row.place));
        }
        lines.push(self.tournament_next(tournament));
        lines
    }

    /// Such as "Score Anna: 2, Vera: 1, Boris: 0".
    pub(super) fn tournament_score(self, tournament: &Tournament) -> String {
        let table = tournament.table();
        let wins = table
            .iter()
            .map(|row| format!("{}: {}", tournament.players[row.player].name, row.wins));
        t!(self, "ending-score", score = self.list(wins))
    }

    /// Who plays the game that has no result yet, or else who has won them all.
    pub fn tournament_next(self, tournament: &Tournament) -> String {
        let name = |player: usize| &tournament.players[player].name;
        let Some([first, second]) = tournament.next() else {
            let champions: Vec<_> = tournament.champions().into_iter().map(name).collect();
            return t!(self, "tournament-won", winners = self.winners(&champions));
        };
        let (number, games) = (tournament.winners.len() + 1, tournament.pairings().len());
        let [first, second] = [first, second].map(name);
        t!(self, "tournament-next", number = number, games = games, first = first, second = second)
    }
}
