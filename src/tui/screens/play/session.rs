//! A game being played: its record, its file and its computer players. Every change is saved.

use std::path::Path;

use seabattle::record::{Name, Player, Record};
use seabattle::rules::{Cell, Fleet, Game, Move, Refusal, Rules, Seat, Table};

use super::crew::Crew;
use super::pencil::Pencil;
use crate::ai::{Level, ObservedGame, Seed, check_room, is_classic};
use crate::arena::protocol::ExternalBot;
use crate::arena::{BotOptions, Contestant, Entrant};
use crate::review::Note;
use crate::store::SaveFile;
use crate::store::settings::Seating;
use crate::text::Locale;
use crate::tui::context::Context;
use crate::tui::screens::names_in;

/// Who takes over a seat whose `bot` is no level: a record never starts a program.
const STAND_IN: Level = Level::Captain;

pub enum Seated {
    Person(Name),
    Computer(Level),
    External(Box<ExternalBot>),
}

pub struct Setup {
    pub rules: Rules,
    pub seats: Vec<Seated>,
    pub seating: Seating,
    /// A chosen seed also shuts out all that the admiral has stored.
    pub seed: Option<Seed>,
}

pub struct Session {
    pub(super) record: Record,
    /// None until every fleet is laid.
    pub(super) game: Option<Game>,
    pub(super) names: Vec<String>,
    pub(super) seed: Seed,
    pub(super) seating: Seating,
    pub(super) pencil: Pencil,
    pub(super) crew: Crew,
    /// Whether the last save failed.
    pub(super) unsaved: bool,
    file: SaveFile,
}

fn players(locale: Locale, seats: &[Seated]) -> Result<Vec<Player>, String> {
    let taken = |players: &[Player], name: &Name| {
        players
            .iter()
            .any(|it| it.name.to_string().to_lowercase() == name.to_string().to_lowercase())
    };
    let mut people = Vec::new();
    for seated in seats {
        if let Seated::Person(name) = seated {
            if taken(&people, name) {
                return Err(t!(locale, "new-same-names", name = name));
            }
            people.push(Player::new(name.clone(), None));
        }
    }
    if people.is_empty() {
        return Err(t!(locale, "new-no-person"));
    }
    let mut players = Vec::new();
    for seated in seats {
        let (name, bot) = match seated {
            Seated::Person(name) => (name.to_string(), None),
            Seated::Computer(level) => (locale.level(*level), Some(level.word())),
            Seated::External(bot) => {
                (bot.name().chars().take(Name::MAX_CHARS - 2).collect(), Some("outside"))
            }
        };
        let numbered = (2..).map(|number| format!("{name} {number}"));
        let mut names =
            [name.clone()].into_iter().chain(numbered).filter_map(|name| Name::new(&name));
        let name =
            names.find(|name| bot.is_none() || !taken(&people, name) && !taken(&players, name));
        players.extend(name.map(|name| Player::new(name, bot.map(String::from))));
    }
    Ok(players)
}

fn new_record(
    rules: &Rules,
    players: &[Player],
    seed: Seed,
    locale: Locale,
) -> Result<Record, String> {
    let mut record = Record::new(rules, players, seed.lot(rules.seats()))
        .map_err(|it| locale.read_error(&it))?;
    let now = jiff::Timestamp::now();
    Note::Date.write(&mut record, &now.round(jiff::Unit::Second).unwrap_or(now));
    Note::Seed.write(&mut record, &seed.0);
    Ok(record)
}

impl Session {
    /// A new game, or why there can be none.
    pub fn start(setup: Setup, context: &mut Context) -> Result<Self, String> {
        let (locale, seed) = (context.locale(), setup.seed.unwrap_or_else(Seed::fresh));
        let mut record = new_record(&setup.rules, &players(locale, &setup.seats)?, seed, locale)?;
        if record.players().iter().filter(|player| player.bot.is_none()).count() > 1 {
            Note::Seating.write(&mut record, &setup.seating);
        }
        if setup.seed.is_some() {
            Note::Learning.write(&mut record, &false);
        }
        let outside = setup.seats.into_iter().find_map(|seated| match seated {
            Seated::External(bot) => Some(bot),
            _ => None,
        });
        Ok(Self::seat(record, None, SaveFile::new(&context.storage), outside, context))
    }

    /// A saved game, or why it can't go on.
    pub fn resume(path: &Path, context: &mut Context) -> Result<Self, String> {
        let locale = context.locale();
        let (file, mut record) =
            SaveFile::open(&context.storage, path).map_err(|it| locale.open_error(&it))?;
        let game = record.check().map_err(|it| locale.violation_as_written(&record, &it))?;
        if game.is_none() && check_room(record.rules()).is_err() {
            return Err(t!(locale, "rules-crowded"));
        }
        if Note::Seed.is_missing(&record) {
            Note::Seed.write(&mut record, &Seed::fresh().0);
        }
        let goes_on = game.as_ref().is_none_or(|game| game.table().to_move().is_some());
        let stranger = record
            .players()
            .iter()
            .find(|it| it.bot.as_deref().is_some_and(|it| Level::from_word(it).is_none()));
        if let Some(player) = stranger.filter(|_| goes_on) {
            context.notify(t!(
                locale,
                "stand-in",
                name = player.name,
                level = locale.level(STAND_IN)
            ));
        } else if goes_on && !file.has_a_name() {
            context.notify(t!(locale, "saving-a-copy", folder = context.storage.games_folder()));
        }
        Ok(Self::seat(record, game, file, None, context))
    }

    fn seat(
        record: Record,
        game: Option<Game>,
        file: SaveFile,
        mut outside: Option<Box<ExternalBot>>,
        context: &mut Context,
    ) -> Self {
        let pupil = pupil(&record, context);
        let bot_options = BotOptions { learning: pupil.is_some(), ..context.bot_options.clone() };
        let member = |player: &Player| {
            let level = Level::from_word(player.bot.as_deref()?);
            let computer = || {
                Contestant::new(
                    &Entrant::Level(level.unwrap_or(STAND_IN)),
                    record.rules(),
                    &bot_options,
                )
            };
            Some(outside.take_if(|_| level.is_none()).map_or_else(computer, Contestant::External))
        };
        let members = record.players().iter().map(member).collect();
        let lessons = pupil
            .and_then(|seat| context.report(context.storage.lessons(&record.players()[seat].name)));
        Self {
            crew: Crew::hire(members, lessons.unwrap_or_default(), context.waker.clone()),
            names: names_in(&record),
            seed: Seed(Note::Seed.read(&record).unwrap_or_default()),
            seating: Note::Seating.read(&record).unwrap_or_default(),
            pencil: Note::Pencil.read(&record).unwrap_or_default(),
            unsaved: false,
            record,
            game,
            file,
        }
    }

    /// Turns to a new game between the same players.
    pub(super) fn rematch(&mut self, context: &mut Context) {
        let seed = self.seed.game(0);
        let Ok(mut record) =
            new_record(self.rules(), self.record.players(), seed, context.locale())
        else {
            return;
        };
        Note::Score.write(&mut record, &self.score());
        for kept in [Note::Seating, Note::Learning] {
            kept.read::<serde_json::Value>(&self.record)
                .into_iter()
                .for_each(|value| kept.write(&mut record, &value));
        }
        (self.record, self.game, self.seed) = (record, None, seed);
        (self.file, self.pencil) = (SaveFile::new(&context.storage), Pencil::default());
    }

    pub(super) fn rules(&self) -> &Rules {
        self.record.rules()
    }

    pub(super) fn table(&self) -> Option<&Table> {
        self.game.as_ref().map(Game::table)
    }

    /// The seat that is to place or to move.
    pub(super) fn to_move(&self) -> Option<Seat> {
        self.record.to_place().or_else(|| self.table()?.to_move())
    }

    pub(super) fn is_person(&self, seat: Seat) -> bool {
        self.record.players()[seat].bot.is_none()
    }

    pub(super) fn people(&self) -> impl Iterator<Item = Seat> {
        (0..self.names.len()).filter(|&seat| self.is_person(seat))
    }

    /// Each seat's wins in this run of rematches, this game included.
    pub(super) fn score(&self) -> Vec<usize> {
        let earlier: Vec<u32> = Note::Score.read(&self.record).unwrap_or_default();
        let winners = self.table().map(Table::winners).unwrap_or_default();
        let wins = |seat| {
            earlier.get(seat).map_or(0, |&wins| wins as usize)
                + usize::from(winners.contains(&seat))
        };
        (0..self.names.len()).map(wins).collect()
    }

    pub(super) fn add_fleet(&mut self, fleet: &Fleet, context: &mut Context) {
        self.record.add_fleet(fleet);
        self.game = self.record.check().ok().flatten();
        // A game that no person has begun is not worth a file.
        if self.record.to_place().is_none_or(|next| self.people().any(|seat| seat < next)) {
            self.save(context);
        }
    }

    pub(super) fn play(&mut self, mv: Move, context: &mut Context) -> Result<(), Refusal> {
        let game = self.game.as_mut().ok_or(Refusal::GameOver)?;
        game.play(mv)?;
        self.record.add_moves(game);
        if game.table().to_move().is_none() {
            self.crew.show_sheets(game);
            if let Some((seat, lesson)) = pupil(&self.record, context)
                .and_then(|seat| Some((seat, ObservedGame::of(game, seat)?)))
            {
                context
                    .report(context.storage.add_lesson(&self.record.players()[seat].name, &lesson));
            }
        }
        self.save(context);
        Ok(())
    }

    pub(super) fn mark(&mut self, by: Seat, target: Seat, at: Cell, context: &mut Context) {
        self.pencil.cycle(by, target, at);
        Note::Pencil.write(&mut self.record, &self.pencil);
        self.save(context);
    }

    pub(super) fn note_hint(&mut self, context: &mut Context) {
        let mut hints: std::collections::BTreeSet<usize> =
            Note::Hints.read(&self.record).unwrap_or_default();
        hints.extend(self.table().map(|table| table.log().len() + 1));
        Note::Hints.write(&mut self.record, &hints);
        self.save(context);
    }

    /// A failure is told in full once, and then stays in the title bar until a save succeeds.
    fn save(&mut self, context: &mut Context) {
        let saved = self.file.save(&self.record);
        if let (Err(error), false) = (&saved, self.unsaved) {
            context.notify(t!(
                context.locale(),
                "save-failed",
                cause = context.locale().io_error(error)
            ));
        }
        self.unsaved = saved.is_err();
    }
}

/// The person whom the admiral studies in this game, if it studies anyone.
fn pupil(record: &Record, context: &Context) -> Option<Seat> {
    let allowed = context.settings.learning.is_on() && Note::Learning.read(record).unwrap_or(true);
    let has_admiral = record
        .players()
        .iter()
        .any(|it| it.bot.as_deref().and_then(Level::from_word) == Some(Level::Admiral));
    let person = record.players().iter().position(|player| player.bot.is_none());
    person.filter(|_| allowed && has_admiral && is_classic(record.rules()))
}
