//! The questions that can be asked at any time: `board`, `row`, `column`, `fleet`, `ships`, `last`.

use super::Answer;
use super::command::{Spelling, TypedLine, Word};
use super::field::{KnownField, fleet_in_words};
use super::news::Narrator;
use crate::rules::{Chart, Fleet, Game, Role, Seat, Table};
use crate::text::Locale;

/// What one listener may be told of a game.
pub struct Report<'a> {
    pub spelling: Spelling<'a>,
    pub table: &'a Table,
    pub names: &'a [String],
    /// The listener's seat and fleet, if they are playing.
    pub own: Option<(Seat, &'a Fleet)>,
    /// The game with its fleets, once it is over and they may be shown.
    pub opened: Option<&'a Game>,
    /// The fields that are meant when a question names none.
    pub usual: Vec<Seat>,
}

impl<'a> Report<'a> {
    /// The answer to a line, if the line is one of these questions.
    pub fn answer(&self, line: &TypedLine) -> Option<Answer> {
        let locale = self.spelling.locale;
        let arguments = line.arguments();
        Some(match line.command()? {
            Word::Board => self.board(arguments),
            word @ (Word::Row | Word::Column) => self.line_of_cells(word, arguments),
            Word::Fleet => self.fleets(arguments),
            Word::Ships => {
                let fields = self.table.charts().iter().zip(self.names);
                Ok(fields.map(|(chart, name)| ships_afloat(locale, chart, name)).collect())
            }
            Word::Last if self.table.log().is_empty() => Err(t!(locale, "review-no-moves")),
            Word::Last => Ok(Narrator { locale, names: self.names }.latest_turns(self.table)),
            Word::Rules => Ok(locale.rules_in_full(self.table.rules())),
            _ => return None,
        })
    }

    /// The fields that a question is about, each with its title.
    fn fields(&self, whose: &[String]) -> Result<Vec<(String, KnownField<'a>)>, String> {
        let locale = self.spelling.locale;
        let field =
            |seat: Seat, fleet| KnownField { locale, chart: &self.table.charts()[seat], fleet };
        let seats = match whose.first() {
            None => self.usual.clone(),
            Some(word) if matches!(Word::of(word), Some(Word::Own | Word::Fleet)) => {
                let (seat, fleet) = self.own.ok_or_else(|| t!(locale, "plain-no-own-fleet"))?;
                return Ok(vec![(t!(locale, "own-fleet"), field(seat, Some(fleet)))]);
            }
            Some(word) => vec![self.spelling.seat(word)?],
        };
        let titled = |seat: Seat| {
            let fleet = self.opened.and_then(|game| game.fleet(seat));
            (t!(locale, "waters-of", name = self.names[seat]), field(seat, fleet))
        };
        Ok(seats.into_iter().map(titled).collect())
    }

    fn board(&self, whose: &[String]) -> Answer {
        let mut lines = Vec::new();
        for (title, field) in self.fields(whose)? {
            lines.push(title);
            lines.extend(field.drawing());
        }
        Ok(lines)
    }

    fn line_of_cells(&self, word: Word, arguments: &[String]) -> Answer {
        let which = arguments.first().map_or("", String::as_str);
        let whose = arguments.get(1..).unwrap_or_default();
        let fields = self.fields(whose)?;
        let mut lines = Vec::new();
        for (title, field) in &fields {
            let line = read_out(self.spelling, field, word, which)?;
            lines.push(if fields.len() > 1 { format!("{title}. {line}") } else { line });
        }
        Ok(lines)
    }

    fn fleets(&self, whose: &[String]) -> Answer {
        let locale = self.spelling.locale;
        let listed = |title: String, seat: Seat, fleet| {
            format!("{title}: {}.", fleet_in_words(locale, fleet, &self.table.charts()[seat]))
        };
        let named = whose.first().filter(|word| Word::of(word) != Some(Word::Own));
        let named = named.map(|word| self.spelling.seat(word)).transpose()?;
        if let Some((seat, fleet)) = self.own.filter(|own| named.is_none_or(|seat| seat == own.0)) {
            return Ok(vec![listed(t!(locale, "own-fleet"), seat, fleet)]);
        }
        let game = self.opened.ok_or_else(|| t!(locale, "plain-fleets-secret"))?;
        let seats =
            Seat::all(self.names.len()).filter(|&seat| named.is_none_or(|named| named == seat));
        let line = |seat: Seat| match game.fleet(seat) {
            Some(fleet) => listed(t!(locale, "fleet-of", name = self.names[seat]), seat, fleet),
            None => t!(locale, "plain-fleet-unknown", name = self.names[seat]),
        };
        Ok(seats.map(line).collect())
    }
}

/// The answer to `board`, `row`, `column` or `ships` where there is one field and no game around it.
pub fn answer_about(
    spelling: Spelling,
    chart: &Chart,
    title: &str,
    line: &TypedLine,
) -> Option<Answer> {
    let locale = spelling.locale;
    let field = KnownField { locale, chart, fleet: None };
    let which = line.arguments().first().map_or("", String::as_str);
    Some(match line.command()? {
        Word::Board => Ok(field.drawing()),
        word @ (Word::Row | Word::Column) => {
            read_out(spelling, &field, word, which).map(|words| vec![words])
        }
        Word::Ships => Ok(vec![ships_afloat(locale, chart, title)]),
        Word::Rules => Ok(locale.rules_in_full(chart.rules())),
        _ => return None,
    })
}

/// One row or column of a field.
fn read_out(
    spelling: Spelling,
    field: &KnownField,
    word: Word,
    which: &str,
) -> Result<String, String> {
    let locale = spelling.locale;
    if word == Word::Row {
        let row = spelling.row(which)?;
        return Ok(t!(locale, "plain-row", row = row + 1, runs = field.row(row)));
    }
    let col = spelling.column(which)?;
    let letter = locale.labels.letter(col).to_string();
    Ok(t!(locale, "plain-column", column = letter, runs = field.column(col)))
}

/// What a field has afloat, by kind.
pub fn ships_afloat(locale: Locale, chart: &Chart, name: &str) -> String {
    if chart.ships_left() == 0 {
        return t!(locale, "plain-ships-left", name = name, ships = 0);
    }
    let classes = chart.rules().classes().iter().zip(chart.afloat());
    let ships = classes.map(|(class, &count)| (locale.class(class), count));
    let extras = Role::EXTRAS.iter().map(|&role| (locale.role(role), chart.hidden(role)));
    let left = ships.chain(extras).filter(|&(_, count)| count > 0);
    let left = locale.list(left.map(|(kind, count)| format!("{kind} {count}")));
    t!(locale, "plain-afloat", name = name, ships = chart.ships_left(), kinds = left)
}
