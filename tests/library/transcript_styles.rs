//! A real game, noted down in random styles, reads back as the same game.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use seabattle::record::Record;
use seabattle::rules::{Game, Labels, Move, Outcome};

use crate::fixtures::fixture;
use crate::transcripts::read;

const NAMES: [[&str; 2]; 4] =
    [["Anna", "Boris"], ["Маша", "дядя Вася"], ["Player 1", "Player 2"], ["Mary-Jane", "A"]];

/// One person's way of noting a game down.
struct Writer {
    rng: ChaCha8Rng,
    labels: Labels,
    names: [&'static str; 2],
    shows_fleet: [bool; 2],
}

impl Writer {
    fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let labels = *[Labels::Latin, Labels::Russian].choose(&mut rng).unwrap();
        let names = *NAMES.choose(&mut rng).unwrap();
        Self { labels, names, shows_fleet: rng.random(), rng }
    }

    fn pick(&mut self, forms: &[&'static str]) -> &'static str {
        forms.choose(&mut self.rng).unwrap()
    }

    /// The same game, with wasted shots here and there. Two in a row give the turn back.
    fn add_wasted_shots(&mut self, real: &Game) -> Game {
        let mut game = real.rewound(0);
        for said in real.table().log() {
            let closed = [said.by.other(), said.by].map(|seat| {
                let closed = game.rules().field() - game.table().charts()[seat].open();
                closed.iter().collect::<Vec<_>>().choose(&mut self.rng).copied()
            });
            if let [Some(first), Some(second)] = closed
                && self.rng.random_bool(0.03)
            {
                for at in [first, second] {
                    game.play(Move::Wasted { at, target: None }).unwrap();
                }
            }
            game.play(said.event.to_move()).unwrap();
        }
        game
    }

    fn head(&mut self, game: &Game) -> String {
        let key = self.pick(&["rules: ", "Правила - ", "RULES = "]);
        let mut text = format!("{key}{}\n", game.rules().name());
        for seat in game.rules().each_seat() {
            text += &format!("{}: ", self.names[seat]);
            if self.shows_fleet[seat] {
                for ship in game.fleet(seat).unwrap().ships() {
                    text +=
                        &self.labels.piece(&ship.cells).replace('-', self.pick(&["-", " – ", ":"]));
                    text += self.pick(&[" ", ", "]);
                }
            }
            text += self.pick(&["\n", "\r\n", "\n\n"]);
        }
        text
    }

    fn shot(&mut self, game: &Game, index: usize) -> String {
        let said = &game.table().log()[index];
        let numbering = self.pick(&["", "", "N. ", "N) ", "(N) ", "#N ", "Ход N: ", "- "]);
        let mut text = numbering.replace('N', &(index + 1).to_string());
        if index == 0 || self.rng.random() {
            text += self.names[said.by];
            text += self.pick(&[": ", " ", " - ", " -> "]);
        }
        let at = said.event.cells()[0];
        let gap = self.pick(&["", "", " ", "-"]);
        let cell = format!("{}{gap}{}", self.labels.letter(at.col()), at.row() + 1);
        text += &if self.rng.random() { cell.to_lowercase() } else { cell };

        let is_checked = self.shows_fleet[said.by.other()];
        // After a bare "hit" the shooter knows of no halo, so no shot could be wasted in it.
        let wastes_later = game.table().log()[index..]
            .iter()
            .any(|later| later.by == said.by && later.event.shots().is_empty());
        let answer = self.pick(match game.outcomes(index)[0] {
            Outcome::Miss => &["miss", "Мимо", "MISS"],
            Outcome::Wounded => &["wounded", "hit", "ранил", "попал"],
            _ if is_checked && !wastes_later => &["killed", "убил", "hit", "попал"],
            _ => &["killed", "sunk", "убил", "hit, sunk"],
        });
        if !is_checked || self.rng.random() {
            text += &self.pick(&[" _", " - _", ": _", " (_)", " → _!", "—_"]).replace('_', answer);
        }
        text + self.pick(&["\n", "\n\n", "\r\n", ", ", "; "])
    }
}

#[test]
fn a_game_in_any_style_reads_back_as_it_was_played() {
    for seed in 0..150 {
        let preset = ["classic", "five-ships", "boats"][seed % 3];
        let real = Record::read(fixture(&format!("games/{preset}.json")).as_bytes()).unwrap();
        let mut writer = Writer::new(seed as u64);
        let game = writer.add_wasted_shots(&real.check().unwrap().unwrap());
        let mut text = writer.head(&game);
        for index in 0..game.table().log().len() {
            text += &writer.shot(&game, index);
        }

        let record = read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
        let saved = Record::read(record.write().as_bytes()).unwrap();
        let again = saved.check().unwrap().unwrap();
        assert!(again.table() == game.table(), "{text}");
        for seat in game.rules().each_seat() {
            assert_eq!(saved.players()[seat].name.to_string(), writer.names[seat]);
            let fleet =
                Some(game.fleet(seat).unwrap().ships()).filter(|_| writer.shows_fleet[seat]);
            assert_eq!(again.fleet(seat).map(|fleet| fleet.ships()), fleet);
        }
    }
}
