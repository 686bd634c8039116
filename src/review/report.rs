//! A game's findings, and what they add up to.

use std::collections::BTreeMap;

use seabattle::rules::{Event, PartialGame, Seat};

use super::analysis::Finding;
use super::playouts::Hiding;
use super::{Analysis, Grade, GradedMove, GradedShot, Scope};
use crate::ai::is_classic;
use crate::pool::Waker;

/// Each seat's accuracy, or none for a player who chose no shot.
pub type Accuracies = Vec<Option<f64>>;

/// A game, and all that its analysis has found so far.
pub struct Review {
    pub game: PartialGame,
    /// By the move's index, as far as they are worked out.
    pub moves: BTreeMap<usize, Option<GradedMove>>,
    /// By the number of moves played: each seat's chance to win.
    pub win_chances: BTreeMap<usize, Vec<f64>>,
    pub hiding: BTreeMap<Seat, Option<Hiding>>,
}

/// How well one player aimed, and how lucky they were.
pub struct PlayerReport {
    pub accuracy: Option<f64>,
    /// Hits above expectation.
    pub luck: f64,
    /// The expected hits given up by not taking the likeliest cell.
    pub given_up: f64,
    /// How many shots had each of [`Grade::ALL`].
    pub grades: [usize; 4],
    /// How many of the mistakes were shots at closed cells.
    pub wasted: usize,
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
    /// A review with no findings yet.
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
            Finding::Grades(graded) => self.moves.extend(graded),
            Finding::Chances(moves, chances) => {
                self.win_chances.insert(moves, chances);
            }
            Finding::Hiding(seat, hiding) => {
                self.hiding.insert(seat, hiding);
            }
        }
    }

    /// How many findings have come in.
    pub fn findings(&self) -> usize {
        self.moves.len() + self.win_chances.len() + self.hiding.len()
    }

    /// Whether every move has been looked at.
    pub fn is_graded(&self) -> bool {
        self.moves.len() == self.game.table().log().len()
    }

    /// Whether the odds are counted exactly rather than estimated.
    pub fn is_exact(&self) -> bool {
        is_classic(self.game.rules())
    }

    /// Whether the game is over.
    pub fn is_finished(&self) -> bool {
        self.game.table().to_move().is_none()
    }

    /// Whether every fleet is known, and may be shown.
    pub fn has_fleets(&self) -> bool {
        self.is_finished() && self.unknown_fleets().is_empty()
    }

    /// The seats whose fleets are not known.
    pub fn unknown_fleets(&self) -> Vec<Seat> {
        (0..self.game.rules().seats()).filter(|&seat| self.game.fleet(seat).is_none()).collect()
    }

    /// The moves that have a grade, each with its index.
    pub fn graded(&self) -> impl DoubleEndedIterator<Item = (usize, &GradedMove)> {
        self.moves.iter().filter_map(|(&index, graded)| Some((index, graded.as_ref()?)))
    }

    /// Adds up a seat's graded moves.
    pub fn player(&self, seat: Seat) -> PlayerReport {
        let moves = || self.graded().filter(move |(_, graded)| graded.by == seat);
        let mut shots: Vec<_> = moves()
            .flat_map(|(index, it)| it.shots.iter().map(move |&shot| (index, shot)))
            .collect();
        let odds: f64 = shots.iter().map(|(_, shot)| shot.odds).sum();
        let best_odds: f64 = shots.iter().map(|(_, shot)| shot.best_odds).sum();
        let grades =
            Grade::ALL.map(|grade| shots.iter().filter(|(_, it)| it.grade == grade).count());
        let wasted = shots.iter().filter(|(_, shot)| shot.is_wasted()).count();
        shots.retain(|(_, shot)| shot.grade != Grade::Best);
        shots.sort_by(|a, b| b.1.cost().total_cmp(&a.1.cost()));
        shots.truncate(3);
        PlayerReport {
            accuracy: (best_odds > 0.0).then(|| odds / best_odds),
            luck: moves().map(|(_, graded)| graded.hits).sum::<usize>() as f64 - odds,
            given_up: best_odds - odds,
            grades,
            wasted,
            costliest: shots,
        }
    }

    /// Each seat's accuracy over its graded moves.
    pub fn accuracies(&self) -> Accuracies {
        (0..self.game.rules().seats()).map(|seat| self.player(seat).accuracy).collect()
    }

    /// What decided the game: the winners' lead in hits from aiming, or their lead from luck.
    /// There is none after a forfeit, or until the game is over and graded.
    pub fn verdict(&self) -> Option<Verdict> {
        let table = self.game.table();
        if (0..table.rules().seats()).any(|seat| table.has_forfeited(seat)) {
            return None;
        }
        if !self.is_finished() || !self.is_graded() {
            return None;
        }
        if table.log().last()?.event == Event::Resign {
            return Some(Verdict::Resignation);
        }
        let play = self.winners_lead(|report| -report.given_up);
        let luck = self.winners_lead(|report| report.luck);
        if play.max(luck) <= 0.0 {
            Some(Verdict::Neither)
        } else if play > luck {
            Some(Verdict::Play)
        } else {
            Some(Verdict::Luck)
        }
    }

    /// The winners' mean of a figure, less the losers' mean.
    fn winners_lead(&self, figure: fn(&PlayerReport) -> f64) -> f64 {
        let winners = self.game.table().winners();
        let seats = self.game.rules().seats();
        let weight = |seat| {
            if winners.contains(&seat) {
                1.0 / winners.len() as f64
            } else {
                -1.0 / (seats - winners.len()) as f64
            }
        };
        (0..seats).map(|seat| weight(seat) * figure(&self.player(seat))).sum()
    }
}
