//! A place at the table, and lists that hold one thing for each.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A player's place at the table, from 0. Files and messages hold it as that number.
/// ```
/// # use seabattle::rules::*;
/// let names = ["Anna", "Boris"];
/// assert_eq!(names[Seat(0).other()], "Boris");
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Seat(pub usize);

impl Seat {
    /// The seats of a game for two.
    pub(crate) const BOTH: [Self; 2] = [Self(0), Self(1)];

    /// The opponent's seat in a game for two.
    pub fn other(self) -> Self {
        Self(usize::from(self.0 == 0))
    }

    /// Its number as people count, from 1.
    pub fn number(self) -> usize {
        self.0.saturating_add(1)
    }

    /// The seats of a table for `count` players, in order.
    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..count).map(Self)
    }
}

/// Pairs each item of a list that is in the order of the seats with its seat.
pub(crate) fn by_seat<T>(items: impl IntoIterator<Item = T>) -> impl Iterator<Item = (Seat, T)> {
    items.into_iter().enumerate().map(|(index, item)| (Seat(index), item))
}

impl fmt::Display for Seat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl<T> Index<Seat> for [T] {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self[seat.0]
    }
}

impl<T> IndexMut<Seat> for [T] {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.0]
    }
}

impl<T> Index<Seat> for Vec<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self[seat.0]
    }
}

impl<T> IndexMut<Seat> for Vec<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.0]
    }
}
