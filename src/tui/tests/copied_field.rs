//! A field that is copied from the screen as text reads as the position that it shows.

use std::collections::BTreeSet;

use ratatui::layout::Rect;
use seabattle::record::{Position, ReadError};
use seabattle::rules::{Cell, CellSet, Chart, Labels, Mark};

use super::*;
use crate::store::settings::{Choice, Theme};
use crate::text::Locale;
use crate::tui::canvas::Canvas;
use crate::tui::look::Look;
use crate::tui::palette::Palette;
use crate::tui::widgets::fields::{Fields, Panel};
use crate::tui::widgets::picture::FieldPicture;

/// Windows that between them have cells of every size but the least, with and without frames.
const WINDOWS: [(u16, u16); 7] =
    [(200, 50), (120, 36), (80, 24), (80, 18), (60, 24), (50, 18), (40, 16)];

/// The water that matters: a halo follows from the hits, and the aim may hide its dot.
fn without_halos(water: CellSet, wounded: CellSet, killed: CellSet) -> [CellSet; 3] {
    let corners =
        wounded.iter().map(CellSet::from).map(|it| it.grown_all_round() - it.grown_at_sides());
    let halos = corners.fold(killed.grown_all_round(), |halos, corners| halos | corners);
    [water - halos, wounded, killed]
}

#[track_caller]
fn assert_reads_as(text: &str, chart: &Chart) {
    let read = Position::read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let marked = |marks: &[Mark]| -> CellSet {
        chart.rules().field().iter().filter(|&cell| marks.contains(&chart.mark(cell))).collect()
    };
    let water = marked(&[Mark::Miss, Mark::Halo]);
    assert_eq!(
        without_halos(read.water, read.wounded, read.killed),
        without_halos(water, marked(&[Mark::Wounded]), marked(&[Mark::Killed])),
        "\n{text}"
    );
}

/// The field under the marked title, as a rectangle of text without that title, and the width of
/// its cells.
fn active_field(driver: &Driver, marker: &str) -> (String, usize) {
    let lines: Vec<Vec<char>> = driver.lines().iter().map(|line| line.chars().collect()).collect();
    let title = driver.find(marker);
    let (left, top) = (usize::from(title.x), usize::from(title.y) + 1);
    let letters: Vec<_> = (left..lines[top].len()).filter(|&x| lines[top][x] != ' ').collect();
    let width = letters[1] - letters[0];
    let height = if width > 3 { width / 2 } else { 1 };
    let cut = |line: &Vec<char>| line.iter().skip(left - 3).take(width * 10 + 4).collect();
    let rows: Vec<String> = lines[top..].iter().take(height * 10 + 3).map(cut).collect();
    (rows.join("\n"), width)
}

/// The classic game after so many moves, with the computer in the seat that is fired at.
fn battle_after(settings: Settings, moves: usize) -> (Driver, Chart) {
    let mut record = fixture("classic", moves);
    let game = Record::read(record.to_string().as_bytes()).unwrap().check().unwrap().unwrap();
    let target = 1 - game.table().to_move().unwrap();
    record["players"][target]["bot"] = "captain".into();
    (Driver::resume(settings, &record), game.table().charts()[target].clone())
}

/// Moves the aim to a cell by the arrows, which reach closed cells too.
fn aim_at(driver: &mut Driver, from: &mut Cell, to: Cell) {
    for (key, steps) in [
        ("Left ", from.col().saturating_sub(to.col())),
        ("Right ", to.col().saturating_sub(from.col())),
        ("Up ", from.row().saturating_sub(to.row())),
        ("Down ", to.row().saturating_sub(from.row())),
    ] {
        driver.keys(&key.repeat(steps));
    }
    *from = to;
}

/// Reads the whole screen and the field alone, with the aim on each kind of cell, in each window.
fn check_every_aim_and_window(settings: &Settings, moves: usize, widths: &mut BTreeSet<usize>) {
    let (mut driver, chart) = battle_after(settings.clone(), moves);
    let marker = if settings.symbols == Symbols::Ascii { "> " } else { "▶" };
    let cells: Vec<_> = chart.rules().field().iter().collect();
    let mut aims = Vec::new();
    for cell in &cells {
        if !aims.iter().any(|&aim| chart.mark(aim) == chart.mark(*cell)) {
            aims.push(*cell);
        }
    }
    let game = driver.game();
    let mover = game.table().to_move();
    let latest = game.table().log().iter().rfind(|said| Some(said.by) == mover);
    if let Some(said) = latest {
        // The aim reaches into the cells around its own.
        let around = CellSet::from(said.event.cells()[0]).grown_at_sides();
        aims.extend((around & chart.rules().field()).iter());
    }

    let mut aim = cells[0];
    driver.keys("a1");
    for to in aims {
        aim_at(driver.resize(80, 24), &mut aim, to);
        for (width, height) in WINDOWS {
            driver.resize(width, height);
            assert_reads_as(&driver.lines().join("\n"), &chart);
            let (field, cell_width) = active_field(&driver, marker);
            assert_reads_as(&field, &chart);
            assert_reads_as(field.trim_start(), &chart);
            widths.insert(cell_width);
        }
    }
}

#[test]
fn a_field_reads_at_every_size_in_every_theme_and_in_ascii() {
    let mut widths = BTreeSet::new();
    for &theme in Theme::ALL {
        for symbols in [Symbols::Unicode, Symbols::Ascii] {
            // After move 56 a wound is the latest shot, after 57 a kill, and after 65 a miss.
            for moves in [0, 56, 57, 65, 120] {
                let settings = Settings { theme, symbols, ..instant_settings() };
                check_every_aim_and_window(&settings, moves, &mut widths);
            }
        }
    }
    assert_eq!(Vec::from_iter(widths), [2, 3, 4, 6]);
}

#[test]
fn a_field_reads_in_few_colours_and_under_any_letters() {
    let mut widths = BTreeSet::new();
    for &labels in Labels::ALL {
        for symbols in [Symbols::Unicode, Symbols::Ascii] {
            let settings = Settings {
                labels: Some(labels),
                symbols,
                colours: Colours::Basic,
                ..instant_settings()
            };
            check_every_aim_and_window(&settings, 56, &mut widths);
        }
    }
}

/// The chart as the text of a field with one character to a cell, in a room of this size.
fn in_least_cells(chart: &Chart, picture: FieldPicture, look: &Look, room: Rect) -> String {
    let panel = Panel { seat: 0, title: "Anna".into(), picture, chart: Some(chart), active: false };
    let fields = Fields { panels: vec![panel], focus: 0, below: 0..=0, beside: 0 };
    let mut buffer = Buffer::empty(room);
    fields.draw(&mut Canvas::new(&mut buffer, look), room).unwrap();
    let line = |row: &[ratatui::buffer::Cell]| row.iter().map(|cell| cell.symbol()).collect();
    buffer.content.chunks(room.width.into()).map(line).collect::<Vec<String>>().join("\n")
}

#[test]
fn a_field_reads_with_one_character_to_a_cell() {
    for moves in [0, 56, 65, 120] {
        let (_, chart) = battle_after(instant_settings(), moves);
        for (&theme, symbols) in
            Theme::ALL.iter().flat_map(|it| [(it, Symbols::Unicode), (it, Symbols::Ascii)])
        {
            let palette = Palette::new(theme, Colours::True);
            let look = Look { palette, locale: Locale::default(), symbols };
            for aim in chart.rules().field().iter().step_by(7) {
                let mut picture = FieldPicture::of_chart(&chart);
                picture.aim = Some(aim);
                picture.light(chart.shot().iter().take(3));
                for room in [Rect::new(0, 0, 16, 16), Rect::new(0, 0, 14, 13)] {
                    let text = in_least_cells(&chart, picture.clone(), &look, room);
                    assert!(text.contains("ABCDEFGHIJ"), "{text}");
                    assert_reads_as(&text, &chart);
                }
            }
        }
    }
}

#[test]
fn the_figures_of_a_hint_are_unknown_cells() {
    let (mut driver, chart) = battle_after(instant_settings(), 65);
    let before = driver.lines();
    assert_ne!(driver.keys("F2").lines(), before);
    for (width, height) in WINDOWS {
        assert_reads_as(&driver.resize(width, height).lines().join("\n"), &chart);
    }
}

#[test]
fn of_two_fields_with_no_active_one_neither_is_guessed_at() {
    let (driver, _) = battle_after(instant_settings(), 65);
    let text = driver.lines().join("\n").replace('▶', " ");
    assert_eq!(Position::read(text.as_bytes()), Err(ReadError::SeveralFields));
}
