//! All that one phone is shown, in its own language. `assets/phone/types.d.ts` has the same shapes.
//!
//! Until the game is over, the only fleet that is read here is the viewer's own.

use std::collections::BTreeMap;

use serde::Serialize;

use super::field::{FieldView, indices};
use super::{Phones, Presence, turn_of};
use crate::ai::stable_hash;
use crate::play::{LiveGame, Question, Wait};
use crate::rules::{CellSet, Duty, Fleet, Outcome, Seat, Table};
use crate::store::settings::Choice;
use crate::text::{Locale, Recap, turns, turns_since};

/// How many of the latest turns are told at the least.
const TURNS_TOLD: usize = 4;

/// The attributes of the catalog's `page` that the page puts on its controls.
const WORDS: &str = "name join watch fleet ready deal turn bend coast left right up down how-to-lay \
    how-to-draw fire fire-at reveal skip enlarge zoom menu sound resign resign-yes close players \
    rules";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct View {
    turn: String,
    language: &'static str,
    words: BTreeMap<&'static str, String>,
    title: String,
    /// What someone is told who may take a seat.
    greeting: String,
    letters: Vec<char>,
    height: usize,
    /// The viewer's own, if they play in this game.
    seat: Option<Seat>,
    stage: Stage,
    headline: String,
    /// The seat in whose colour the headline stands.
    colour: Option<Seat>,
    /// The large words for the end of a game, and whether they are a reason to celebrate.
    banner: Option<(String, bool)>,
    /// What there is to read, the newest first.
    lines: Vec<String>,
    /// The names that free seats are kept for. It is there only if the viewer may take a seat.
    free_names: Option<Vec<String>>,
    fields: Vec<FieldView>,
    ask: Option<Ask>,
    landing: Option<Landing>,
    /// The label of the button for the next game, if the viewer has yet to press it.
    again: Option<String>,
    /// A tournament's table, with its headings first.
    table: Vec<[String; 4]>,
    players: Vec<[String; 2]>,
    rules: Vec<String>,
}

#[derive(Serialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Stage {
    Lay,
    Wait,
    Battle,
    Over,
}

/// What the viewer has to choose.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Ask {
    cells: usize,
    /// Whether the cell is given away, and not fired at.
    reveals: bool,
    can_skip: bool,
}

/// The latest move, for the page to play out.
#[derive(Serialize)]
struct Landing {
    seat: Seat,
    cells: Vec<usize>,
    sound: &'static str,
}

/// The game from one place in the room.
struct Sight<'a> {
    game: &'a LiveGame,
    seat: Option<Seat>,
    question: Question,
    names: Vec<String>,
    locale: Locale,
}

/// The tag and the JSON of a guest's picture, or else of an onlooker's. The tag comes from the
/// picture alone, so it tells nothing more.
pub fn picture(
    phones: &Phones,
    game: &LiveGame,
    guest: Option<usize>,
    was_released: bool,
    locale: Locale,
) -> (String, String) {
    let guests = game.guests();
    let seat = guest.and_then(|guest| guests[guest].seat);
    let names = game.seats().map(|seat| game.name(seat).to_string()).collect();
    let sight = Sight { game, seat, question: game.question(seat), names, locale };
    let mut view = sight.view();
    view.players = phones.guests_in_words(game, locale);
    if guest.is_none() && phones.has_free_seat() {
        let all = guests.iter().zip(phones.presence());
        let free = all.filter(|(_, presence)| *presence == Presence::Free);
        let named = free.filter(|(guest, _)| !guest.may_be_named);
        view.free_names = Some(named.map(|(guest, _)| guest.name.clone()).collect());
    }
    let is_next =
        |guest| Phones::next_players(game).contains(&guest) && !phones.ready.contains(&guest);
    if view.stage == Stage::Over && guest.is_some_and(is_next) {
        let goes_on = game.tournament().is_some_and(|tournament| tournament.next().is_some());
        view.again = Some(t!(locale, if goes_on { "phone-next-game" } else { "phone-rematch" }));
    }
    view.lines.splice(..0, phones.headline(game, locale));
    if was_released {
        view.greeting = t!(locale, "phone-released");
        view.lines.insert(0, view.greeting.clone());
    } else if guest.is_none() && !phones.has_free_seat() {
        view.lines.push(t!(locale, "phone-onlooker"));
    }
    let json = serde_json::to_string(&view).unwrap_or_default();
    let tag = format!("{:x}", stable_hash(json.bytes()));
    let text = format!(r#"{{"tag":"{tag}","view":{json}}}"#);
    (tag, text)
}

impl Sight<'_> {
    fn view(&self) -> View {
        let (game, locale) = (self.game, self.locale);
        let rules = game.rules();
        let stage = match self.question {
            Question::Fleet => Stage::Lay,
            Question::Over => Stage::Over,
            _ if game.table().is_none() => Stage::Wait,
            _ => Stage::Battle,
        };
        let (headline, colour) = self.headline();
        let tournament = game.tournament().filter(|_| stage != Stage::Battle);
        let table = tournament.map(|tournament| locale.tournament_table(&tournament));
        let words = WORDS.split(' ').map(|word| (word, t!(locale, format!("page.{word}"))));
        View {
            turn: turn_of(game),
            language: locale.language.word(),
            words: words.collect(),
            title: t!(locale, "game-name"),
            greeting: t!(locale, "phone-greeting", rules = locale.rules_name(rules)),
            letters: (0..rules.width()).map(|col| locale.labels.letter(col)).collect(),
            height: rules.height(),
            seat: self.seat,
            headline,
            colour,
            banner: (stage == Stage::Over).then(|| self.banner()),
            lines: self.lines(),
            free_names: None,
            fields: self.fields(),
            ask: self.ask(),
            landing: game.table().and_then(landing),
            again: None,
            table: table.unwrap_or_default(),
            players: Vec::new(),
            rules: locale.rules_in_full(rules),
            stage,
        }
    }

    fn headline(&self) -> (String, Option<Seat>) {
        let (locale, names) = (self.locale, &self.names);
        let own = |key: &str, count: usize| {
            let name = self.seat.map_or("", |seat| &names[seat]);
            (t!(locale, format!("phone-ask.{key}"), name = name, count = count), self.seat)
        };
        match self.question {
            Question::Fleet => own("fleet", 0),
            Question::Move(Duty::Volley(shots)) => own("volley", shots),
            Question::Move(Duty::DyingShot(_)) => own("dying-shot", 1),
            Question::Move(Duty::MinePenalty) => own("mine", 1),
            Question::Move(Duty::SweeperPenalty) => own("sweeper", 1),
            Question::Move(_) => own("shot", 1),
            Question::Wait(Wait::Move(seat)) => {
                (t!(locale, "prompt-thinking", name = names[seat]), None)
            }
            Question::Wait(_) => (t!(locale, "phone-waiting"), None),
            Question::Over => {
                let conclusion = self.game.conclusion();
                (locale.conclusion(&conclusion, names), conclusion.winners().first().copied())
            }
            _ => (t!(locale, "play-stalled"), None),
        }
    }

    fn banner(&self) -> (String, bool) {
        let champions = self.game.tournament().filter(|tournament| tournament.next().is_none());
        let has_won =
            self.seat.is_some_and(|seat| self.game.conclusion().winners().contains(&seat));
        match champions {
            Some(tournament) => (self.locale.tournament_next(&tournament), true),
            None if has_won => (t!(self.locale, "banner-you-win"), true),
            None => (t!(self.locale, "banner-good-game"), false),
        }
    }

    fn lines(&self) -> Vec<String> {
        let (game, locale, names) = (self.game, self.locale, &self.names);
        let tournament = game.tournament();
        let unfinished = tournament.iter().filter(|tournament| tournament.next().is_some());
        let next = unfinished.map(|tournament| locale.tournament_next(tournament));
        let Some(table) = game.table() else { return next.collect() };
        if self.question == Question::Over {
            let score = tournament.is_none().then(|| locale.score(game, names));
            let figures = game.seats().map(|seat| locale.shots_and_hits(table, seat, &names[seat]));
            return next.chain(score).chain(figures).collect();
        }
        let view = self.seat.and_then(|seat| game.view(seat));
        let recap = Recap { locale, rules: game.rules(), names, view };
        let told = turns(table.log()).rev().map(|turn| recap.sentence(turn));
        let toss = t!(locale, "toss-won", name = names[table.first()]);
        let spare = self.seat.map(|seat| table.spare_shots(seat)).filter(|&count| count > 0);
        let spare = spare.map(|count| t!(locale, "spare-own", count = count));
        // The others may all move at once, and a player must still read what their own shot did.
        let player = self.seat.filter(|&seat| table.in_play(seat));
        let since_own = player.map_or(0, |seat| turns_since(table.log(), seat));
        told.chain([toss]).take(TURNS_TOLD.max(since_own + 1)).chain(spare).collect()
    }

    /// Every field in the order of the seats. Before the battle there is only one's own.
    fn fields(&self) -> Vec<FieldView> {
        let game = self.game;
        let blank = Table::new(game.rules(), Seat(0)).ok();
        let Some(table) = game.table().or(blank.as_ref()) else { return Vec::new() };
        let mut fields = Vec::new();
        for seat in game.seats() {
            let fleet = match game.finished_game() {
                Some(finished) => finished.fleet(seat),
                None if Some(seat) == self.seat => game.own_fleet(seat),
                None => None,
            };
            if game.table().is_some() || fleet.is_some() {
                let (title, choices) = (self.title(table, seat), self.choices(table, seat));
                let draft = fleet.map(Fleet::draft);
                fields.push(FieldView::new(table, seat, draft, title, choices, self.locale));
            }
        }
        fields
    }

    fn title(&self, table: &Table, seat: Seat) -> String {
        let key = match self.seat {
            Some(own) if own == seat => "own-fleet",
            _ if self.question == Question::Over => "fleet-of",
            _ if !table.in_play(seat) => "waters-out",
            Some(own) if table.rules().allied(own, seat) => "waters-partner",
            _ => "waters-of",
        };
        t!(self.locale, key, name = self.names[seat])
    }

    /// The cells of a seat's field that the viewer may choose now.
    fn choices(&self, table: &Table, seat: Seat) -> CellSet {
        let Question::Move(duty) = self.question else { return CellSet::EMPTY };
        match duty {
            Duty::MinePenalty | Duty::SweeperPenalty => {
                let own = self.seat.filter(|&own| own == seat).and_then(|own| self.game.view(own));
                own.map_or(CellSet::EMPTY, |view| view.revealable())
            }
            _ if !table.targets().any(|target| target == seat) => CellSet::EMPTY,
            Duty::DyingShot(at) => at.into(),
            _ => table.charts()[seat].open(),
        }
    }

    fn ask(&self) -> Option<Ask> {
        let Question::Move(duty) = self.question else { return None };
        Some(Ask {
            cells: if let Duty::Volley(shots) = duty { shots } else { 1 },
            reveals: matches!(duty, Duty::MinePenalty | Duty::SweeperPenalty),
            can_skip: duty == Duty::MinePenalty,
        })
    }
}

fn landing(table: &Table) -> Option<Landing> {
    let event = &table.log().last()?.event;
    let wrecks = event.shots().iter().filter_map(|shot| shot.sunk);
    let sunk = wrecks.fold(CellSet::EMPTY, |all, ship| all | ship.cells);
    let is_struck = event.shots().iter().any(|shot| shot.outcome != Outcome::Miss);
    let sound = match event.hits() {
        _ if !sunk.is_empty() => "kill",
        0 if !is_struck => "miss",
        _ => "hit",
    };
    let cells = sunk | event.cells().into_iter().collect();
    Some(Landing { seat: event.target()?, cells: indices(table.rules(), cells), sound })
}
