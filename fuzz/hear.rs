//! Tells a table anything at all. A refusal must change nothing, and what is accepted must leave a
//! game that can go on, be written down and be read again.

#![no_main]

use seabattle::record::{Name, Player, Record};
use seabattle::rules::*;

struct Bytes<'a>(std::slice::Iter<'a, u8>);

impl Bytes<'_> {
    fn below(&mut self, limit: usize) -> Option<usize> {
        Some(usize::from(*self.0.next()?) % limit)
    }

    /// A cell of the field, or of the line just past it.
    fn cell(&mut self, rules: &Rules) -> Option<Cell> {
        Cell::new(self.below(rules.width() + 1)?, self.below(rules.height() + 1)?)
    }

    fn shot(&mut self, chart: &Chart) -> Option<Shot> {
        let at = self.cell(chart.rules())?;
        let cells = match self.below(10)? {
            number @ 0..6 => return Some(Shot::new(at, Outcome::ALL[number])),
            6 => CellSet::rectangle(at, self.cell(chart.rules())?),
            _ => (chart.wounded() | at.into()).joined_to(at),
        };
        Some(Shot::kill(at, Ship { class: self.below(chart.afloat().len() + 1)?, cells }))
    }

    fn event(&mut self, table: &Table) -> Option<Event> {
        let rules = table.rules();
        let target = Seat(self.below(rules.seats() + 1)?);
        let chart = &table.charts()[target.0 % rules.seats()];
        let shots = if let Some(Duty::Volley(shots)) = table.duty() { shots } else { 1 };
        Some(match self.below(32)? {
            0 => Event::Resign,
            1 => Event::Skip,
            2 => Event::ShipRevealed(self.cell(rules)?),
            3 => Event::MineRevealed(self.cell(rules)?),
            4 => Event::Wasted(target, self.cell(rules)?),
            5..10 => Event::Salvo(target, (0..shots).map_while(|_| self.shot(chart)).collect()),
            10..15 => {
                let cells = (0..shots).map_while(|_| self.cell(rules)).collect();
                let sunk = (0..self.below(4)?).map_while(|_| self.below(6)).collect();
                Event::Volley(target, Tally::new(cells, self.below(5)?, sunk))
            }
            _ => Event::Shot(target, self.shot(chart)?),
        })
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bytes = Bytes(bytes.iter());
    let names: Vec<_> = Rules::preset_names().collect();
    let rules = Rules::preset(names[bytes.below(names.len()).unwrap_or(0)]).expect("a preset");
    let mut table = Table::new(&rules, Seat(0)).expect("seat 0 is there");
    while let (Some(by), Some(event)) = (table.to_move(), bytes.event(&table)) {
        let before = table.clone();
        if table.hear(Announcement { by, event }).is_err() {
            assert_eq!(table, before);
        }
        assert!(table.targets().all(|seat| !table.charts()[seat].open().is_empty()));
    }
    let player = Player::new(Name::new("Anna").expect("a name"), None);
    let mut record = Record::new(&rules, &vec![player; rules.seats()], Seat(0)).expect("a record");
    rules.each_seat().for_each(|seat| record.hide_fleet(seat));
    let game = Game::at_table(table, vec![None; rules.seats()]).expect("no fleet can object");
    record.add_moves(&game);
    let again = Record::read(record.write().as_bytes()).expect("a written record reads");
    assert_eq!(again.check(), Ok(Some(game)));
});
