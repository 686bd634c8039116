//! A turn told in a plain sentence.

use crate::rules::{Announcement, Cell, Event, Outcome, Role, Rules, Seat, ShipClass, Shot, View};
use crate::text::Locale;

/// The most misses of a salvo that are told cell by cell.
const MOST_NAMED_MISSES: usize = 3;

/// Runs of moves by one player at one field. A penalty belongs to the shot that earned it.
pub fn turns(moves: &[Announcement]) -> impl DoubleEndedIterator<Item = &[Announcement]> {
    moves.chunk_by(|a, b| {
        a.by == b.by && (a.event.target() == b.event.target() || b.event.target().is_none())
    })
}

/// How many turns the others have made since a seat's last, or since the start if it has made none.
pub fn turns_since(moves: &[Announcement], seat: Seat) -> usize {
    turns(moves).rev().take_while(|turn| turn[0].by != seat).count()
}

/// Tells turns to one reader.
#[derive(Clone, Copy)]
pub struct Recap<'a> {
    pub locale: Locale,
    pub rules: &'a Rules,
    pub names: &'a [String],
    /// The reader's own fleet, whose ships are named even when they are only wounded.
    pub view: Option<View<'a>>,
}

/// Shots that are told in one phrase, since they did the same to the same thing.
struct Deed<'a> {
    outcome: Outcome,
    class: Option<&'a ShipClass>,
    cells: Vec<Cell>,
}

impl<'a> Recap<'a> {
    /// Such as "Boris wounded your battleship at D2, then missed at C3."
    pub fn sentence(mut self, turn: &[Announcement]) -> String {
        let locale = self.locale;
        let Some(first) = turn.first() else { return String::new() };
        let target = first.event.target();
        self.view = self.view.filter(|view| Some(view.seat()) == target);

        let mut phrases = self.shot_phrases(turn);
        phrases.extend(turn.iter().filter_map(|said| self.other_phrase(&said.event)));
        let last = phrases.pop().unwrap_or_default();
        let deeds = if phrases.is_empty() {
            last
        } else {
            t!(locale, "recap-then", first = locale.list(phrases), last = last)
        };
        let name = &self.names[first.by];
        match target.filter(|_| self.names.len() > 2) {
            None => t!(locale, "recap-turn", name = name, deeds = deeds),
            Some(_) if self.view.is_some() => {
                t!(locale, "recap-turn-at-you", name = name, deeds = deeds)
            }
            Some(target) => {
                t!(locale, "recap-turn-at", name = name, target = self.names[target], deeds = deeds)
            }
        }
    }

    fn shot_phrases(self, turn: &[Announcement]) -> Vec<String> {
        let mut shots: Vec<&Shot> = turn.iter().flat_map(|said| said.event.shots()).collect();
        // A salvo lands all at once, so its misses are told together.
        if self.rules.turn().is_volley() {
            shots.sort_by_key(|shot| shot.outcome == Outcome::Miss);
        }
        let sunk: Vec<_> = shots.iter().filter_map(|shot| shot.sunk).collect();
        // The wounds of a ship that went down in the same turn go without saying.
        shots.retain(|shot| {
            shot.outcome != Outcome::Wounded
                || !sunk.iter().any(|ship| ship.cells.contains(shot.at))
        });
        let mut deeds: Vec<Deed> = Vec::new();
        for shot in shots {
            let class = self.class_hit(shot);
            let may_repeat = matches!(shot.outcome, Outcome::Miss | Outcome::Wounded);
            match deeds.last_mut() {
                Some(deed) if may_repeat && deed.outcome == shot.outcome && deed.class == class => {
                    deed.cells.push(shot.at);
                }
                _ => deeds.push(Deed { outcome: shot.outcome, class, cells: vec![shot.at] }),
            }
        }
        deeds.iter().map(|deed| self.deed_phrase(deed)).collect()
    }

    /// The class of the ship that a shot hit, if the reader knows it.
    fn class_hit(self, shot: &Shot) -> Option<&'a ShipClass> {
        if let Some(ship) = shot.sunk {
            return self.rules.classes().get(ship.class);
        }
        let pieces = &self.view?.fleet().draft().pieces;
        let mut ships = pieces.iter().filter(|piece| piece.role == Role::Ship);
        let ship = ships.find(|ship| ship.cells.contains(shot.at))?;
        self.rules.classes().iter().find(|class| class.has_shape(&ship.cells))
    }

    fn deed_phrase(self, deed: &Deed) -> String {
        let locale = self.locale;
        if deed.outcome == Outcome::Miss && deed.cells.len() > MOST_NAMED_MISSES {
            return t!(locale, "recap-misses", count = deed.cells.len());
        }
        let whose = if self.view.is_some() { "yours" } else { "theirs" };
        let ship = match deed.class {
            Some(class) => {
                let name = locale.class(class);
                t!(locale, format!("recap-ship-{whose}"), class = class.name, name = name)
            }
            None => t!(locale, "recap-some-ship"),
        };
        let key = format!("recap-{}", deed.outcome.word());
        t!(locale, key, ship = ship, whose = whose, cells = self.cells(&deed.cells))
    }

    /// The phrase for a move that has no shots with answers of their own.
    fn other_phrase(self, event: &Event) -> Option<String> {
        let locale = self.locale;
        Some(match event {
            Event::Volley(_, tally) => {
                let cells = self.cells(&tally.cells);
                let volley = t!(locale, "recap-volley", cells = cells, hits = tally.hits);
                let kills = tally.sunk.iter().map(|size| t!(locale, "recap-sunk", size = size));
                locale.list([volley].into_iter().chain(kills))
            }
            Event::ShipRevealed(at) => t!(locale, "recap-ship-revealed", cell = locale.cell(*at)),
            Event::MineRevealed(at) => t!(locale, "recap-mine-revealed", cell = locale.cell(*at)),
            Event::Wasted(_, at) => t!(locale, "recap-wasted", cell = locale.cell(*at)),
            Event::Skip => t!(locale, "recap-skip"),
            Event::Resign => t!(locale, "recap-resign"),
            _ => return None,
        })
    }

    /// Such as "A1, B2 and C3".
    fn cells(self, cells: &[Cell]) -> String {
        let locale = self.locale;
        let mut names: Vec<_> = cells.iter().map(|&cell| locale.cell(cell)).collect();
        let last = names.pop().unwrap_or_default();
        if names.is_empty() {
            return last;
        }
        t!(locale, "and", first = locale.list(names), second = last)
    }
}
