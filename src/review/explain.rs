//! Why one cell is a better shot than another, as something that can be drawn and counted.

use std::collections::BTreeMap;

use super::Appraisal;
use super::appraisal::OPEN_WATER_PRICE;
use crate::ai::Chances;
use crate::ai::analysis::places_afloat;
use crate::rules::{Cell, CellSet, Chart, Contact, Role, Ship};

/// The thing that does most to make `better` a better shot than `at`.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub at: Cell,
    pub better: Cell,
    pub why: Why,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Why {
    Closed,
    /// A ship there would touch a wounded one at its corner.
    TouchesWound,
    NoShipFits,
    /// The better cell was given away as a ship's.
    Revealed,
    Mine,
    /// If the wounded ship lies like this, sinking it closes the cell that was chosen.
    HaloOfKill(CellSet),
    /// The wounded ship, which may lie like this, is the surer prey.
    WoundWaits(CellSet),
    /// The ways in which a ship of this class, or else the wounded ship, fits through each cell.
    Ways {
        class: Option<usize>,
        counts: BTreeMap<Cell, usize>,
    },
    /// A ship through each of the two cells, the better one last, with the open cells that it takes.
    Room([(CellSet, usize); 2]),
    /// The cell is often beside a ship such as this one, where a miss teaches nothing.
    BesideShip(CellSet),
    /// The chance of a hit in each of the two cells, where nothing simpler accounts for it.
    Odds([f64; 2]),
    /// Its chance is no higher, but a miss there does more for the rest of the search.
    UsefulMiss,
}

/// A chart, with every place where a ship afloat could lie.
struct Position<'a> {
    chart: &'a Chart,
    wounded: Vec<Ship>,
    hidden: Vec<Ship>,
}

impl Explanation {
    /// Explains what a shot cost beside the cheapest cell.
    pub fn of_cost(chart: &Chart, appraisal: &Appraisal, at: Cell, cheapest: Cell) -> Self {
        let position = Position::of(chart);
        let odds = |cell| appraisal.at(cell).odds;
        let because = |better, why| Self { at, better, why };
        if let Some(why) = position.why_hopeless(at, odds(at)) {
            return because(cheapest, why);
        }
        let here = appraisal.at(at);
        let mut better = cheapest;
        if chart.revealed().contains(cheapest) {
            return because(cheapest, Why::Revealed);
        }
        if let Some(ship) = through(&position.wounded, cheapest).next()
            && through(&position.wounded, at).next().is_none()
        {
            let closes_it = |ship: &&Ship| position.halo(&ship.cells).contains(at);
            if let Some(ship) =
                through(&position.wounded, cheapest).chain(&position.wounded).find(closes_it)
            {
                return because(cheapest, Why::HaloOfKill(ship.cells));
            }
            // A ship far off can wait, so a poor shot is poor beside the best other search.
            let searches = chart.open() - chart.wounded().grown_at_sides();
            match appraisal.ranking(searches).by_cost.first() {
                Some(&search) if here.cost > 2.0 * appraisal.at(search).cost && search != at => {
                    better = search
                }
                _ => return because(cheapest, Why::WoundWaits(ship.cells)),
            }
        }
        let there = appraisal.at(better);
        if here.loses_by_mines_to(there) {
            return because(better, Why::Mine);
        }
        // A cost comes from the price of a miss over the chance of a hit. The larger ratio decides.
        let price = |odds: f64, halo: f64| halo + OPEN_WATER_PRICE * (1.0 - odds - halo);
        let halo_decides = here.halo > there.halo
            && price(here.odds, here.halo) * here.odds > price(there.odds, there.halo) * there.odds
            && (chart.wounded().is_empty() || there.odds <= here.odds);
        let beside = position.ship_beside(at, better).filter(|_| halo_decides);
        let why = match beside {
            Some(ship) => Why::BesideShip(ship),
            None if there.odds <= here.odds => Why::UsefulMiss,
            None => position.why_likelier([at, better], [here.odds, there.odds]),
        };
        because(better, why)
    }

    /// Explains why `better` is likelier to be a hit.
    pub fn of_odds(chart: &Chart, odds: impl Fn(Cell) -> f64, at: Cell, better: Cell) -> Self {
        let position = Position::of(chart);
        let likelier = || position.why_likelier([at, better], [at, better].map(&odds));
        let revealed = chart.revealed().contains(better).then_some(Why::Revealed);
        let why = position.why_hopeless(at, odds(at)).or(revealed).unwrap_or_else(likelier);
        Self { at, better, why }
    }

    /// Sets the likeliest cell beside a middling one, unless the two are alike.
    pub fn of_hint(chart: &Chart, chances: &Chances) -> Option<Self> {
        let best = chances.likeliest(&chart.open())?;
        let mut cells: Vec<_> =
            chart.open().iter().filter(|&cell| chances.at(cell) > 0.0).collect();
        cells.sort_by(|&a, &b| chances.at(a).total_cmp(&chances.at(b)));
        let middling = *cells.get(cells.len().saturating_sub(1) / 2)?;
        let is_alike = chances.at(best) - chances.at(middling) < 0.01;
        (!is_alike).then(|| Self::of_odds(chart, |cell| chances.at(cell), middling, best))
    }
}

fn through(ships: &[Ship], cell: Cell) -> impl Iterator<Item = &Ship> {
    ships.iter().filter(move |ship| ship.cells.contains(cell))
}

fn ways<'a>(ships: impl Iterator<Item = &'a Ship>, open: CellSet) -> BTreeMap<Cell, usize> {
    let mut counts = BTreeMap::new();
    for cell in ships.flat_map(|ship| (ship.cells & open).iter()) {
        *counts.entry(cell).or_insert(0) += 1;
    }
    counts
}

impl<'a> Position<'a> {
    fn of(chart: &'a Chart) -> Self {
        let places = places_afloat(chart).into_iter();
        let (wounded, hidden) = places.partition(|ship| ship.cells.meets(&chart.wounded()));
        Self { chart, wounded, hidden }
    }

    /// The open cells that sinking a ship would close. While the submarine is afloat there are none.
    fn halo(&self, ship: &CellSet) -> CellSet {
        let chart = self.chart;
        if chart.hidden(Role::Submarine) > 0 {
            return CellSet::EMPTY;
        }
        (chart.rules().contact().berth(ship) - *ship) & chart.open()
    }

    fn why_hopeless(&self, at: Cell, odds: f64) -> Option<Why> {
        if !self.chart.open().contains(at) {
            return Some(Why::Closed);
        }
        let knows_places = !self.wounded.is_empty() || !self.hidden.is_empty();
        let fits = through(&self.wounded, at).chain(through(&self.hidden, at)).next().is_some();
        if odds > 0.0 || fits || !knows_places {
            return None;
        }
        let own = CellSet::from(at);
        let is_at_corner =
            (own.grown_all_round() - own.grown_at_sides()).meets(&self.chart.wounded());
        let keeps_apart =
            ![Contact::Corners, Contact::Anywhere].contains(&self.chart.rules().contact());
        Some(if is_at_corner && keeps_apart { Why::TouchesWound } else { Why::NoShipFits })
    }

    /// The longest ship whose halo could hold `at`, through `better` if that can be.
    fn ship_beside(&self, at: Cell, better: Cell) -> Option<CellSet> {
        let ships = self.wounded.iter().chain(&self.hidden).map(|ship| ship.cells);
        let beside = ships.filter(|ship| self.halo(ship).contains(at));
        beside.max_by_key(|ship| (ship.contains(better), ship.len()))
    }

    fn why_likelier(&self, [at, better]: [Cell; 2], odds: [f64; 2]) -> Why {
        let open = self.chart.open();
        if through(&self.wounded, better).next().is_some() {
            let has_more =
                through(&self.wounded, better).count() > through(&self.wounded, at).count();
            let counts = ways(self.wounded.iter(), open);
            return if has_more { Why::Ways { class: None, counts } } else { Why::Odds(odds) };
        }
        // These are the chances in the two cells if each ship were the only one.
        let (mut alone, mut most_telling) = ([0.0; 2], None);
        for (class, &afloat) in self.chart.afloat().iter().enumerate() {
            let of_class = || self.hidden.iter().filter(|ship| ship.class == class);
            let each = afloat as f64 / of_class().count().max(1) as f64;
            let [here, there] = [at, better].map(|cell| {
                each * of_class().filter(|ship| ship.cells.contains(cell)).count() as f64
            });
            alone = [alone[0] + here, alone[1] + there];
            if there - here > most_telling.map_or(0.0, |(_, lead)| lead) {
                most_telling = Some((class, there - here));
            }
        }
        // The ways decide if they account for at least half of the ratio of the odds.
        let ways_decide = alone[1].powi(2) * odds[0] >= alone[0].powi(2) * odds[1];
        let by_ways = most_telling.map(|(class, _)| {
            let counts = ways(self.hidden.iter().filter(|ship| ship.class == class), open);
            Why::Ways { class: Some(class), counts }
        });
        by_ways
            .filter(|_| ways_decide)
            .or_else(|| self.room([at, better]))
            .unwrap_or(Why::Odds(odds))
    }

    /// The longest ship that takes less room from the others at the better cell.
    fn room(&self, cells: [Cell; 2]) -> Option<Why> {
        let keeps_room = self.chart.ships_left() > 1;
        let mut classes = (0..self.chart.afloat().len()).filter(|_| keeps_room);
        classes.find_map(|class| {
            let [here, there] = cells.map(|cell| {
                let ships = through(&self.hidden, cell).filter(|ship| ship.class == class);
                let taken =
                    |ship: &Ship| (ship.cells, ship.cells.len() + self.halo(&ship.cells).len());
                ships.map(taken).min_by_key(|&(_, taken)| taken)
            });
            let (here, there) = here.zip(there)?;
            (there.1 < here.1 && !here.0.meets(&there.0)).then_some(Why::Room([here, there]))
        })
    }
}
