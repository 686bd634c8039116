//! A game's findings, and what they add up to.

use std::collections::BTreeMap;

use seabattle::rules::{Event, PartialGame, Seat};

use super::analysis::Finding;
use super::playouts::Hiding;
use super::{Analysis, Grade, GradedMove, GradedShot, Scope};
use crate::ai::is_classic;
use crate::pool::Waker;

/// By seat; none for a player who chose no shot.
pub type Accuracies = Vec<Option<f64>>;

pub struct Review {
    pub game: PartialGame,
    /// By the move's index, as far as they are worked out.
    pub moves: BTreeMap<usize, Option<GradedMove>>,
    /// By the number of moves played: each seat's chance to win.
    pub win_chances: BTreeMap<usize, Vec<f64>>,
    pub hiding: BTreeMap<Seat, Option<Hiding>>,
}

pub struct PlayerReport {
    pub accuracy: Option<f64>,
    /// Hits above expectation.
    pub luck: f64,
    /// The expected hits given up by not taking the likeliest cell.
    pub given_up: f64,
    /// How many shots had each of [`Grade::ALL`].
    pub grades: [usize; 4],
    /// The worst three, each with its move's index.
    pub costliest: Vec<(usize, GradedShot)>,
}

/// What decided the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Play,
    Luck,
    /// The winner neither aimed better nor had more luck.
    Neither,
    Resignation,
}

impl Review {
    pub fn new(game: &PartialGame) -> Self {
        Self {
            game: game.clone(),
            moves: BTreeMap::new(),
            win_chances: BTreeMap::new(),
            hiding: BTreeMap::new(),
        }
    }

    /// Waits for the whole of an analysis.
    pub fn complete(game: &PartialGame, scope: Scope) -> Self {
        let mut review = Self::new(game);
        let mut analysis = Analysis::start(game, scope, 0, &Waker::default());
        while let Some(finding) = analysis.wait_next() {
            review.add(finding);
        }
        review
    }

    /// Adds the findings that are ready.
    pub fn catch_up(&mut self, analysis: &mut Analysis) {
        while let Some(finding) = analysis.try_next() {
            self.add(finding);
        }
    }

    fn add(&mut self, finding: Finding) {
        match finding {
            Finding::Grade(index, graded) => self.moves.extend([(index, graded)]),
            Finding::Chances(moves, chances) => self.win_chances.extend([(moves, chances)]),
            Finding::Hiding(seat, hiding) => self.hiding.extend([(seat, hiding)]),
        }
    }

    pub fn findings(&self) -> usize {
        self.moves.len() + self.win_chances.len() + self.hiding.len()
    }

    pub fn is_graded(&self) -> bool {
        self.moves.len() == self.game.table().log().len()
    }

    pub fn is_exact(&self) -> bool {
        is_classic(self.game.rules())
    }

    pub fn is_finished(&self) -> bool {
        self.game.table().to_move().is_none()
    }

    /// Whether every fleet is known, and may be shown.
    pub fn has_fleets(&self) -> bool {
        let mut seats = 0..self.game.rules().seats();
        self.is_finished() && seats.all(|seat| self.game.fleet(seat).is_some())
    }

    pub fn graded(&self) -> impl DoubleEndedIterator<Item = (usize, &GradedMove)> {
        self.moves.iter().filter_map(|(&index, graded)| Some((index, graded.as_ref()?)))
    }

    pub fn player(&self, seat: Seat) -> PlayerReport {
        let moves = || self.graded().filter(move |(_, graded)| graded.by == seat);
        let mut shots: Vec<_> = moves()
            .flat_map(|(index, it)| it.shots.iter().map(move |&shot| (index, shot)))
            .collect();
        let odds: f64 = shots.iter().map(|(_, shot)| shot.odds).sum();
        let best_odds: f64 = shots.iter().map(|(_, shot)| shot.best_odds).sum();
        let grades =
            Grade::ALL.map(|grade| shots.iter().filter(|(_, it)| it.grade == grade).count());
        shots.retain(|(_, shot)| shot.grade != Grade::Best);
        shots.sort_by(|a, b| b.1.cost().total_cmp(&a.1.cost()));
        shots.truncate(3);
        PlayerReport {
            accuracy: (best_odds > 0.0).then(|| odds / best_odds),
            luck: moves().map(|(_, graded)| graded.hits).sum::<usize>() as f64 - odds,
            given_up: best_odds - odds,
            grades,
            costliest: shots,
        }
    }

    pub fn accuracies(&self) -> Accuracies {
        (0..self.game.rules().seats()).map(|seat| self.player(seat).accuracy).collect()
    }

    /// Sets the winners' lead in hits from aiming beside their lead from luck.
    pub fn verdict(&self) -> Option<Verdict> {
        let table = self.game.table();
        if (0..table.rules().seats()).any(|seat| table.has_forfeited(seat)) {
            return None;
        }
        if table.log().last().filter(|_| self.is_finished() && self.is_graded())?.event
            == Event::Resign
        {
            return Some(Verdict::Resignation);
        }
        let (winners, seats) = (table.winners(), table.rules().seats());
        let lead = |figure: fn(&PlayerReport) -> f64| -> f64 {
            let share = |seat| match winners.contains(&seat) {
                true => 1.0 / winners.len() as f64,
                false => -1.0 / (seats - winners.len()) as f64,
            };
            (0..seats).map(|seat| share(seat) * figure(&self.player(seat))).sum()
        };
        Some(match (lead(|report| -report.given_up), lead(|report| report.luck)) {
            (play, luck) if play.max(luck) <= 0.0 => Verdict::Neither,
            (play, luck) if play > luck => Verdict::Play,
            _ => Verdict::Luck,
        })
    }
}
