//! What the admiral has found out by playing against itself: how to lay the long ships so that even
//! a shooter who knows the odds of every layout needs most shots. It expects as much of a rival.
//!
//! `tests/self_play.rs` writes the two files that are read here.

use std::collections::BTreeMap;

use super::field::{Bits, Clues, Grid, Place};
use super::odds::{Anywhere, Book, CellOdds, Prior, sample_odds};
use super::placing::{FleetLayout, Taste};
use super::{FleetStyle, NoRoom, Rng};
use crate::rules::{Cell, Fleet, Rules};

/// A [`Taste`] for each preset that has been played out.
const TASTES: &str = include_str!("../../assets/admiral/tastes.json");
/// The classic layouts that leave most water, one on each line, longest ship first. A ship is its
/// first cell, with the rows counted from 0. It lies across if the letter is a capital, or else down.
const ROOMY_LAYOUTS: &str = include_str!("../../assets/admiral/roomy.txt");

/// The sampler would seldom come upon the layouts that a stronger liking for water favours.
const MOST_SAMPLED_WATER: f64 = 1.5;

pub struct Doctrine<B> {
    taste: Taste,
    /// Every layout, by the taste.
    prior: Prior<B>,
    /// The classic layouts that it lays itself.
    pub book: Option<Book<B>>,
}

impl<B: Bits> Doctrine<B> {
    /// There is none unless the rules have been played out.
    pub fn of(grid: &Grid<B>) -> Option<Self> {
        let tastes: BTreeMap<String, Taste> = serde_json::from_str(TASTES).ok()?;
        let is_played =
            |name: &str| Rules::preset(name).is_some_and(|preset| preset.plays_like(&grid.rules));
        let (_, taste) = tastes.into_iter().find(|(name, _)| is_played(name))?;
        Some(Self::new(grid, taste, ROOMY_LAYOUTS))
    }

    pub fn new(grid: &Grid<B>, taste: Taste, roomy_layouts: &str) -> Self {
        let weighed = |places: Vec<Place<B>>| {
            let cells = places.iter().fold(B::EMPTY, |all, place| all | place.cells);
            (cells, taste.weight(grid, places.iter()))
        };
        let layouts = roomy_layouts.lines().filter_map(|line| read_layout(grid, line));
        let book = grid.classic.then(|| Book::new(layouts.map(weighed).collect()));
        let milder = Taste { water: taste.water.min(MOST_SAMPLED_WATER), ..taste.clone() };
        Self { prior: Prior::with_taste(grid, milder, 1.0), taste, book }
    }

    /// The odds if the fleet was laid in this way or nearly so, from `work` operations on words.
    pub fn odds(&self, clues: &Clues<B>, work: usize, rng: &mut Rng) -> Option<CellOdds> {
        let sampled = sample_odds(clues, std::slice::from_ref(&self.prior), work, rng);
        let Some(book) = &self.book else { return sampled };
        // A rival is thought as likely to lay a fleet from the book as one that is only like those.
        let odds = CellOdds::blend(sampled, book.odds(clues, &Anywhere, rng), 1.0)?;
        Some(CellOdds { evidence: odds.evidence / 2.0, ..odds })
    }

    /// A fleet of which nothing can be learnt but the taste.
    pub fn lay(&self, grid: &Grid<B>, rng: &mut Rng) -> Result<Fleet, NoRoom> {
        let Some(book) = &self.book else {
            let mut layout = FleetLayout::in_style(grid, FleetStyle::Uniform, rng)?;
            layout.follow(&self.taste, rng);
            return layout.fleet();
        };
        let mut layout = FleetLayout::empty(grid, rng);
        layout.places = ships_in(grid, book.draw(grid, rng).ok_or(NoRoom)?);
        layout.scatter_the_rest(rng);
        layout.fleet()
    }
}

fn read_layout<B: Bits>(grid: &Grid<B>, line: &str) -> Option<Vec<Place<B>>> {
    let sizes = grid.kinds.iter().flat_map(|kind| std::iter::repeat_n(kind.size, kind.count));
    let ship = |(&[letter, digit], size): (&[u8; 2], usize)| {
        let (col, row) =
            (usize::from(letter.to_ascii_uppercase() - b'A'), usize::from(digit - b'0'));
        let (right, down) = if letter.is_ascii_uppercase() { (1, 0) } else { (0, 1) };
        let cells = (0..size).filter_map(|step| Cell::new(col + right * step, row + down * step));
        Place::find(grid, cells.fold(B::EMPTY, |all, cell| all | B::bit(grid.index(cell))))
    };
    line.as_bytes().as_chunks().0.iter().zip(sizes).map(ship).collect()
}

/// The ships that these cells make, none of which touches another.
fn ships_in<B: Bits>(grid: &Grid<B>, mut cells: B) -> Vec<Place<B>> {
    let mut ships = Vec::new();
    while let Some(first) = cells.indices().next() {
        let grow = |ship, _| grid.with_neighbours(ship) & cells;
        let ship = (0..cells.count()).fold(B::bit(first), grow);
        ships.extend(Place::find(grid, ship));
        cells = cells.without(ship);
    }
    ships.sort_by_key(|ship| ship.kind);
    ships
}
