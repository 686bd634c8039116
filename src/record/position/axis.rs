//! The letters and numbers along the sides of a field, and the order that they put it in.

use std::ops::Range;

use super::SIDE;
use super::line::Line;
use crate::rules::Labels;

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
    /// There are none on a side that has numbers.
    pub letters: Option<Labels>,
    /// For each label as it is drawn, its place in the alphabet or the count, from 0.
    pub places: Vec<usize>,
}

impl Axis {
    /// The side of a field that has no labels.
    pub(super) fn unlabelled() -> Self {
        Self { letters: None, places: (0..SIDE).collect() }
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
            (SIDE, 0) => Some(Self { letters: None, places: number_places(&numbers)? }),
            (0, SIDE) => lettered(&letters),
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

/// Letters of a known alphabet may come in any order. Any others go as they are written, unless
/// they run backwards.
fn lettered(letters: &[char]) -> Option<Axis> {
    let mut run = letters.to_vec();
    if run.is_sorted_by(|a, b| a > b) {
        run.reverse();
    }
    for &labels in Labels::ALL.iter().chain(&Labels::of_letters(run)) {
        let place = |&letter: &char| {
            let column = |letter| labels.column(letter).filter(|&column| column < SIDE);
            column(letter).or_else(|| column(Labels::look_alike(letter)?))
        };
        if let Some(places) = each_once(letters.iter().map(place)) {
            return Some(Axis { letters: Some(labels), places });
        }
    }
    None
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
            // Ten different letters of a title are no heading. A heading stands apart, evenly spaced.
            let gap_before = first.checked_sub(1).and_then(gap_after);
            let is_even = (first..last).all(|index| gap_after(index) == gap_after(first))
                && gap_before.is_none_or(|gap| Some(gap) > gap_after(first));
            let is_heading = |axis: &Axis| match axis.letters {
                Some(Labels::Own(_)) => {
                    is_even && (gap_after(first) > Some(0) || starts_with_a(axis))
                }
                _ => true,
            };
            if !goes_on && let Some(axis) = Axis::of(&labels[first..=last]).filter(is_heading) {
                headings.push(Self { axis, spans: spans[first..=last].to_vec() });
                first = last;
            }
            first += 1;
        }
        headings
    }
}

/// Whether the letters begin as an alphabet does.
fn starts_with_a(axis: &Axis) -> bool {
    let start: String = axis.letters.iter().flat_map(|labels| labels.letters().take(3)).collect();
    start == "ABC" || start == "АБВ"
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
