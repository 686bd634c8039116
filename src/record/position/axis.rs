//! The letters and numbers along the sides of a field, and the order that they put it in.

use std::ops::Range;

use super::SIDE;
use super::line::Line;
use crate::rules::Labels;

/// Letters that people use besides those of [`Labels`]: Latin without I, and Russian with Ё.
const OTHER_LETTERS: [&str; 2] = ["ABCDEFGHJK", "АБВГДЕЁЖЗИ"];

/// What one row or column is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Number(usize),
    /// A capital letter.
    Letter(char),
}

impl Label {
    /// Reads one letter, or a number of one or two digits.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut chars = text.chars();
        let first = chars.next()?;
        if first.is_ascii_digit() && text.len() <= 2 {
            return text.parse().ok().map(Self::Number);
        }
        let is_letter = first.is_alphabetic() && chars.next().is_none();
        first.to_uppercase().next().filter(|_| is_letter).map(Self::Letter)
    }
}

/// The ten labels of one side, understood.
#[derive(Clone)]
pub(super) struct Axis {
    pub is_lettered: bool,
    /// For each label as it is drawn, its place in the alphabet or the count, from 0.
    pub places: Vec<usize>,
}

impl Axis {
    /// The side of a field that has no labels.
    pub(super) fn unlabelled() -> Self {
        Self { is_lettered: false, places: (0..SIDE).collect() }
    }

    /// The axis of these labels, if they are ten numbers or letters in a row, in any order.
    pub(super) fn of(labels: &[Label]) -> Option<Self> {
        let mut numbers = Vec::new();
        let mut letters = Vec::new();
        for label in labels {
            match *label {
                Label::Number(number) => numbers.push(number),
                Label::Letter(letter) => letters.push(letter),
            }
        }
        match (numbers.len(), letters.len()) {
            (SIDE, 0) => Some(Self { is_lettered: false, places: number_places(&numbers)? }),
            (0, SIDE) => Some(Self { is_lettered: true, places: letter_places(&letters)? }),
            _ => None,
        }
    }
}

fn number_places(numbers: &[usize]) -> Option<Vec<usize>> {
    // A zero next to the nine is a ten that had room for only one digit.
    let zero_is_ten = numbers.ends_with(&[9, 0]) || numbers.starts_with(&[0, 9]);
    let from_zero = numbers.contains(&0) && !zero_is_ten;
    each_once(numbers.iter().map(|&number| match number {
        _ if from_zero => Some(number),
        0 => Some(SIDE - 1),
        _ => Some(number - 1),
    }))
}

fn letter_places(letters: &[char]) -> Option<Vec<usize>> {
    for labels in Labels::ALL {
        let place = |&letter: &char| {
            let column = |letter| labels.column(letter).filter(|&column| column < SIDE);
            column(letter).or_else(|| column(Labels::look_alike(letter)?))
        };
        if let Some(places) = each_once(letters.iter().map(place)) {
            return Some(places);
        }
    }
    let is_other = OTHER_LETTERS.iter().any(|other| other.chars().eq(letters.iter().copied()));
    let is_respelt = Labels::ALL.iter().any(|&labels| is_spelt_in_ascii(letters, labels));
    (is_other || is_respelt).then(|| (0..SIDE).collect())
}

/// Whether the letters are what a terminal without Russian shows for these labels.
fn is_spelt_in_ascii(letters: &[char], labels: Labels) -> bool {
    letters.iter().enumerate().all(|(column, &letter)| {
        deunicode::deunicode_char(labels.letter(column)).is_some_and(|it| it.starts_with(letter))
    })
}

/// The places, if each is on the field and none comes twice.
fn each_once(places: impl Iterator<Item = Option<usize>>) -> Option<Vec<usize>> {
    let mut seen = Vec::new();
    for place in places {
        seen.push(place.filter(|place| *place < SIDE && !seen.contains(place))?);
    }
    Some(seen)
}

/// The labels over the columns of one field, or under them.
pub(super) struct Heading {
    pub axis: Axis,
    /// The columns of the line that each label takes.
    pub spans: Vec<Range<usize>>,
}

impl Heading {
    /// The headings in a line, from the left.
    pub(super) fn all_in(line: &Line) -> Vec<Self> {
        let (labels, spans): (Vec<_>, Vec<_>) = labels_in(line).into_iter().unzip();
        let gap_after = |index: usize| Some(spans.get(index + 1)?.start - spans[index].end);
        let mut headings = Vec::new();
        let mut first = 0;
        while first + SIDE <= labels.len() {
            let last = first + SIDE - 1;
            // Labels that go on at the same spacing belong to a wider field.
            let goes_on = gap_after(last).is_some_and(|gap| Some(gap) <= gap_after(last - 1));
            if !goes_on && let Some(axis) = Axis::of(&labels[first..=last]) {
                headings.push(Self { axis, spans: spans[first..=last].to_vec() });
                first = last;
            }
            first += 1;
        }
        headings
    }
}

/// Every letter and number of a line, with its columns.
pub(super) fn labels_in(line: &Line) -> Vec<(Label, Range<usize>)> {
    let is_digit = |column| line.at(column).is_ascii_digit();
    let mut labels = Vec::new();
    let mut start = 0;
    while start < line.columns.len() {
        // In a longer run of digits, such as 12345678910, only the ten has two.
        let is_ten = line.at(start) == '1' && line.at(start + 1) == '0';
        let begins_number = is_digit(start) && (start == 0 || !is_digit(start - 1));
        let has_two_digits = begins_number && is_digit(start + 1) && !is_digit(start + 2);
        let end = start + if is_ten || has_two_digits { 2 } else { 1 };
        if line.at(start).is_alphanumeric()
            && let Some(label) = Label::parse(&String::from_iter(&line.columns[start..end]))
        {
            labels.push((label, start..end));
        }
        start = end;
    }
    labels
}
