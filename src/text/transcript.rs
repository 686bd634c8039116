//! A game written down as a transcript.

use jiff::tz::TimeZone;

use super::{Locale, turns};
use crate::record::{Conclusion, Name, Record, Uncovered};
use crate::review::notes;
use crate::rules::{Contact, Event, Fleet, Game, Labels, Outcome, Role, Seat, Shot};

impl Locale {
    /// The transcript of a game, or the reason why none would tell it truly. The fleets are in it
    /// only if the game is over.
    pub fn transcript(self, record: &Record, game: &Game) -> Result<String, String> {
        let refuse = |what: String| Err(t!(self, "export-untellable", what = what));
        let (rules, conclusion) = (game.rules(), record.conclusion(Some(game)));
        if let Some(what) = Uncovered::of(rules) {
            return refuse(self.uncovered(what));
        }
        let obstacles = [
            (rules.preset_name().is_none(), "untellable.house-rules"),
            (record.spare_shots().iter().any(|&shots| shots > 0), "untellable.spare-shots"),
            (matches!(conclusion, Conclusion::Forfeited { .. }), "untellable.forfeit"),
            (matches!(conclusion, Conclusion::AwaitsSheets(_)), "untellable.sheet"),
            (game.table().log().is_empty(), "untellable.no-shots"),
        ];
        if let Some((_, key)) = obstacles.into_iter().find(|&(applies, _)| applies) {
            return refuse(t!(self, key));
        }
        let names = record.names();
        let fleets = Seat::BOTH.map(|seat| game.fleet(seat).filter(|_| conclusion.is_decided()));
        let text = self.for_width(rules.width()).written_down(record, game, &names, fleets);
        // A name can be anything, even a cell or an answer, so only reading it back can tell.
        if reads_back(&text, game, &names, fleets) {
            Ok(text)
        } else {
            refuse(t!(self, "untellable.names"))
        }
    }

    fn written_down(
        self,
        record: &Record,
        game: &Game,
        names: &[String],
        fleets: [Option<&Fleet>; 2],
    ) -> String {
        let mut lines = vec![t!(self, "written.rules", name = game.rules().name())];
        if self.labels != Labels::Latin {
            lines.push(t!(self, "written.labels", labels = self.labels.to_string()));
        }
        let begun =
            notes::DATE.read(record).map(|time| time.to_zoned_datetime(TimeZone::system()).date());
        let day = begun.or(notes::DAY.read(record));
        lines.extend(day.map(|day| t!(self, "written.date", date = day.to_string())));
        for (name, fleet) in names.iter().zip(fleets) {
            let pieces = fleet.map(|fleet| self.written_fleet(fleet)).unwrap_or_default();
            lines.push([&[format!("{name}:")], &pieces[..]].concat().join(" "));
        }
        lines.push(String::new());
        for (turn, number) in turns(game.table().log()).zip(1..) {
            let written = |event: &Event| match *event {
                Event::Wasted(_, at) => self.shot(&Shot::new(at, Outcome::Miss)),
                Event::Shot(target, shot) => self.written_shot(
                    &shot,
                    fleets[target].is_none() && game.rules().contact() == Contact::Anywhere,
                ),
                _ => self.event(event),
            };
            let moves = self.list(turn.iter().map(|said| written(&said.event)));
            lines.push(format!("{number}. {}: {moves}", names[turn[0].by]));
        }
        lines.join("\n") + "\n"
    }

    fn written_fleet(self, fleet: &Fleet) -> Vec<String> {
        let mut words: Vec<_> = fleet.ships().iter().map(|ship| self.piece(&ship.cells)).collect();
        for at in fleet.cells(Role::Submarine).iter() {
            words.extend([t!(self, "written.submarine"), self.cell(at)]);
        }
        if !fleet.draft().coast.is_empty() {
            words.push(t!(self, "written.coast"));
            words.extend(fleet.draft().coast.iter().map(ToString::to_string));
        }
        words
    }

    /// Where ships may touch and the fleet is not given, a kill has to say which ship it was.
    fn written_shot(self, shot: &Shot, names_ship: bool) -> String {
        match shot.sunk {
            Some(_) if shot.is_untold => {
                format!("{} {}", self.cell(shot.at), t!(self, "written.hit"))
            }
            Some(ship) if names_ship => format!("{} {}", self.shot(shot), self.piece(&ship.cells)),
            _ => self.shot(shot),
        }
    }
}

fn reads_back(text: &str, game: &Game, names: &[String], fleets: [Option<&Fleet>; 2]) -> bool {
    let [Some(first), Some(second)] = ["1", "2"].map(Name::new) else { return false };
    let Ok(record) = Record::read_transcript(text.as_bytes(), &[first, second]) else {
        return false;
    };
    let Ok(Some(read)) = record.check() else { return false };
    let ships = |fleet: &Fleet| fleet.ships().to_vec();
    read.table().log() == game.table().log()
        && record.names() == names
        && Seat::BOTH.map(|seat| read.fleet(seat).map(ships))
            == fleets.map(|fleet| fleet.map(ships))
}
