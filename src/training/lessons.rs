//! What teaches a newcomer: the tips of the first battle, the guide's pictures, and the lessons.

use std::sync::LazyLock;

use crate::record::read_rules;
use crate::rules::{Cell, CellSet, Chart, Outcome, Rules, Seat, Ship, Shot, Table, by_seat};

const SCENES: &str = include_str!("../../assets/lessons/scenes.txt");

/// The names of the guide's pictures, and those of the lessons.
pub const GUIDE: &[&str] = &["hide", "miss", "hit", "sink", "win"];
pub const LESSONS: &[&str] = &["corners", "stripes", "edge", "hiding"];

/// A field small enough for a game of a few minutes. Any game on it comes with tips.
pub static FIRST_BATTLE: LazyLock<Rules> = LazyLock::new(|| {
    let file = include_bytes!("../../assets/lessons/first-battle.json");
    read_rules(file).unwrap_or_else(|_| Rules::classic())
});

/// The one thing that a newcomer needs to know at a moment of the first battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Lay,
    Aim,
    Miss,
    Hit,
    Finish,
    Halo,
    Search,
    Over,
}

impl Tip {
    /// Each of a miss, a hit and a halo is explained when it first happens.
    pub fn of(table: Option<&Table>, seat: Seat) -> Self {
        let Some(table) = table else { return Self::Lay };
        let own = table.log().iter().filter(|said| said.by == seat);
        let outcomes: Vec<_> =
            own.flat_map(|said| said.event.shots()).map(|shot| shot.outcome).collect();
        let has_wounded = by_seat(table.charts())
            .any(|(field, chart)| field != seat && !chart.wounded().is_empty());
        match outcomes.split_last() {
            _ if table.to_move().is_none() => Self::Over,
            None => Self::Aim,
            Some((latest, earlier)) if !earlier.contains(latest) => match latest {
                Outcome::Wounded => Self::Hit,
                Outcome::Killed => Self::Halo,
                _ => Self::Miss,
            },
            _ if has_wounded => Self::Finish,
            _ => Self::Search,
        }
    }
}

/// A picture of a field, which may ask for a cell.
pub struct Scene {
    pub chart: Chart,
    pub own_ships: Vec<CellSet>,
    /// Ships that might lie there.
    pub imagined: Vec<CellSet>,
    /// The cells that those take from the other ships.
    pub taken: CellSet,
    /// The cells that answer it, if it is a task.
    pub right: CellSet,
}

impl Scene {
    /// The picture of a step of the guide, or the task of a lesson.
    pub fn named(name: &str) -> Self {
        let heading = format!("[{name}]");
        let rows = SCENES.lines().skip_while(|line| *line != heading).skip(1);
        let rows: Vec<_> = rows.take_while(|line| !line.is_empty()).map(str::as_bytes).collect();
        let rules = if rows.len() == FIRST_BATTLE.height() {
            FIRST_BATTLE.clone()
        } else {
            Rules::classic()
        };
        let cells = |signs: &str| -> CellSet {
            let sign_at = |cell: Cell| rows.get(cell.row())?.get(cell.col());
            let is_marked =
                |&cell: &Cell| sign_at(cell).is_some_and(|sign| signs.as_bytes().contains(sign));
            rules.field().iter().filter(is_marked).collect()
        };
        Self {
            chart: chart_of(&rules, cells("o"), cells("x"), &cells("X").groups()),
            own_ships: cells("#").groups(),
            imagined: cells("?!").groups(),
            taken: cells("-"),
            right: cells("+!"),
        }
    }

    /// The picture that explains a lesson's answer.
    pub fn answer_to(name: &str) -> Self {
        Self::named(&format!("{name} answer"))
    }
}

fn chart_of(rules: &Rules, misses: CellSet, wounds: CellSet, wrecks: &[CellSet]) -> Chart {
    let mut shots: Vec<_> = misses.iter().map(|at| Shot::new(at, Outcome::Miss)).collect();
    for &cells in wrecks {
        let class = rules.classes().iter().position(|class| class.has_shape(&cells)).unwrap_or(0);
        shots.extend(cells.iter().skip(1).map(|at| Shot::new(at, Outcome::Wounded)));
        shots.extend(cells.iter().take(1).map(|at| Shot::kill(at, Ship { class, cells })));
    }
    shots.extend(wounds.iter().map(|at| Shot::new(at, Outcome::Wounded)));
    let mut chart = Chart::new(rules);
    for shot in shots {
        // A test shows that every scene is one that can happen.
        let _ = chart.note(&shot);
    }
    chart
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::analysis::places_afloat;
    use crate::ai::exact;

    #[test]
    fn every_scene_shows_all_its_shots() {
        assert_eq!(FIRST_BATTLE.width(), 6);
        for block in SCENES.replace('\r', "").split("\n[").skip(1) {
            let (name, grid) = block.split_once(']').unwrap();
            assert_eq!(
                Scene::named(name).chart.shot().len(),
                grid.matches(['o', 'x', 'X']).count(),
                "{name}"
            );
        }
        assert_eq!(Scene::named("win").chart.ships_left(), 0);
    }

    #[test]
    fn the_wounded_ship_and_the_cruiser_cannot_avoid_the_right_cell() {
        let corners = Scene::named("corners");
        let wounded = places_afloat(&corners.chart)
            .into_iter()
            .filter(|ship| ship.cells.meets(&corners.chart.wounded()));
        let stripes = Scene::named("stripes");
        let cruisers =
            places_afloat(&stripes.chart).into_iter().filter(|ship| ship.cells.len() == 3);
        for (ships, right) in
            [(Vec::from_iter(wounded), corners.right), (cruisers.collect(), stripes.right)]
        {
            assert!(ships.len() > 1 && ships.iter().all(|ship| ship.cells.meets(&right)));
        }
    }

    #[test]
    fn every_cell_of_the_edge_is_likelier_than_any_other() {
        let Scene { chart, right, .. } = Scene::named("edge");
        let chances = exact::of_chart(&chart).unwrap().chances;
        let best_inland = chances.at(chances.likeliest(&(chart.open() - right)).unwrap());
        assert!(right.iter().all(|at| chances.at(at) > best_inland));
    }

    #[test]
    fn the_right_place_for_the_cruiser_leaves_most_water() {
        let scene = Scene::named("hiding");
        let water = |last: &CellSet| {
            let ships = scene.own_ships.iter().fold(*last, |all, ship| all | *ship);
            (scene.chart.open() - ships.grown_all_round()).len()
        };
        assert_eq!(scene.imagined.iter().map(water).collect::<Vec<_>>(), [51, 54, 58]);
        assert_eq!(scene.imagined[2], scene.right);
    }
}
