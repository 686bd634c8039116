//! Positions as people and other programs draw them.

use seabattle::record::{Drawing, Position, PositionWarning, ReadError};
use seabattle::rules::CellSet;

use crate::fixtures::fixture;

/// The position that most of these tests draw in another way.
const ROWS: [&str; 10] = [
    "o.........",
    "..xx......",
    "..........",
    ".......o..",
    "..........",
    "#.........",
    "..........",
    "....o.....",
    "..........",
    "........o.",
];
const EXPECTED: &str = "water A1 H4 E8 I10, wounded C2 D2, killed A6";

fn read(text: &str) -> Result<String, ReadError> {
    let Position { water, wounded, killed, .. } = crate::read_position(text.as_bytes())?;
    let names = |cells: CellSet| cells.iter().map(|cell| format!(" {cell}")).collect::<String>();
    Ok(format!("water{}, wounded{}, killed{}", names(water), names(wounded), names(killed)))
}

#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    assert_eq!(read(text).as_deref(), Ok(expected), "\n{text}");
}

/// [`ROWS`] in four other marks, with `between` between them. In `pattern`, `@` stands for a row's
/// cells and `N` for its number.
fn drawn(marks: &str, between: &str, pattern: &str) -> String {
    let marks: Vec<_> = marks.chars().collect();
    let mut text = String::new();
    for (row, number) in ROWS.iter().zip(1..) {
        let cells: Vec<_> =
            row.chars().map(|c| marks[".ox#".find(c).unwrap()].to_string()).collect();
        text += &pattern.replace('N', &format!("{number:>2}")).replace('@', &cells.join(between));
        text += "\n";
    }
    text
}

/// A field of these first rows, and unknown cells below them.
fn topped(rows: &str) -> String {
    format!("{}\n{}", rows.replace(' ', "\n"), "..........\n".repeat(10 - rows.split(' ').count()))
}

#[test]
fn the_sample_boards_read() {
    let sample = |name: &str| fixture(&format!("boards/{name}.txt"));
    for name in ["blank-unknown", "bracket-frame", "rows-from-10", "star-miss", "tilde-unknown"] {
        assert_reads(&sample(name), EXPECTED);
    }
    assert_reads(&sample("letters-down-the-side"), "water A1 H5 D8 J9, wounded B3 B4, killed F1");
    assert_eq!(read(&sample("our-own-screen")).ok(), None);
    assert_reads(&sample("sunk-as-x"), "water C1 A2 B2 C2, wounded, killed A1 B1");
    assert_reads(&sample("two-kinds-of-x"), "water, wounded C2 G4, killed");
    let warnings = |name| Drawing::read(sample(name).as_bytes()).unwrap().warnings;
    assert_eq!(warnings("two-kinds-of-x"), [PositionWarning::TwoKindsOfCross]);
    assert_eq!(warnings("sunk-as-x"), []);
}

#[test]
fn other_marks_read_with_and_without_spaces_and_numbers() {
    for marks in [
        "~*X#",
        "_mHS",
        "-MhK",
        "?oxs",
        "□•╳■",
        ".0X#",
        "~.X#",
        "-·x#",
        ".~x#",
        "~-x#",
        "0MHS",
        "*ox#",
        "🟦⚪💥💀",
        "🌊💦🔥☠",
        "🟦⬜🟥💀",
        "·мХУ",
    ] {
        for (between, pattern) in [("", "@"), (" ", "@"), (" ", "N @"), ("  ", "N. @ N")] {
            assert_reads(&drawn(marks, between, pattern), EXPECTED);
        }
    }
}

#[test]
fn frames_and_tables_read_with_marks_or_blanks_for_unknown_cells() {
    let rule = format!("   {}+", "+---".repeat(10));
    let box_rule = format!("├──{}┤", "┼───".repeat(10));
    let markdown = format!("| |A|B|C|D|E|F|G|H|I|J|\n{}|", "|:-:".repeat(11));
    for marks in [".ox#", " ox#", " .X#", "~*HS", "-ox#"] {
        for (head, between, pattern) in [
            (rule.as_str(), " | ", format!("N | @ |\n{rule}")),
            ("", " │ ", format!("│N│ @ │\n{box_rule}")),
            ("", " | ", "N || @ || N".into()),
            ("", "|", "|@|".into()),
            ("+----------+", "", "|@|".into()),
            ("╔═════════════════════╗", " ", "N║ @ ║".into()),
            ("", "][", "N [@]".into()),
            (markdown.as_str(), " | ", "| N | @ |".into()),
            (",A,B,C,D,E,F,G,H,I,J", ",", "N,@".into()),
            ("A,B,C,D,E,F,G,H,I,J,row", ",", "@,N".into()),
            ("who;row;A;B;C;D;E;F;G;H;I;J;note", ";", "me;N;@;soon".into()),
            ("", "\";\"", "\"@\"".into()),
            ("", "', '", "['@'],".into()),
            ("\tA\tB\tC\tD\tE\tF\tG\tH\tI\tJ", "\t", "N\t@".into()),
            ("Battleship\n   A B C D E F G H I J", " ", "N @".into()),
            ("    А  Б  В  Г  Д  Е  Ж  З  И  К", "  ", "N  @      a note".into()),
            ("   0 1 2 3 4 5 6 7 8 9", " ", "N \u{1b}[34m@\u{1b}[0m".into()),
        ] {
            assert_reads(&format!("{head}\n{}", drawn(marks, between, &pattern)), EXPECTED);
        }
    }
    let edge = "#".repeat(12);
    assert_reads(&format!("{edge}\n{}{edge}", drawn(".ox#", "", "#@#")), EXPECTED);
    assert_reads(&format!("----------\n{}----------", drawn("~ox#", "", "@")), EXPECTED);
}

#[test]
fn cells_keep_their_names_in_any_order_of_rows_and_columns() {
    let labelled = |labels: &str, rows: Vec<String>| -> String {
        labels.split(' ').zip(rows).map(|(label, row)| format!("{label} {row}\n")).collect()
    };
    let rows = || ROWS.map(String::from).to_vec();
    assert_reads(&labelled("0 1 2 3 4 5 6 7 8 9", rows()), EXPECTED);
    assert_reads(&labelled("1 2 3 4 5 6 7 8 9 0", rows()), EXPECTED);
    assert_reads(&labelled("9 8 7 6 5 4 3 2 1 0", rows().into_iter().rev().collect()), EXPECTED);

    let mirrored = ROWS.map(|row| row.chars().rev().collect::<String>()).join("\n");
    assert_reads(&format!("JIHGFEDCBA\n{mirrored}"), EXPECTED);
    assert_reads(&format!("{mirrored}\nк и з ж е д г в б а"), EXPECTED);

    let column = |col: usize| ROWS.iter().map(|row| &row[col..=col]).collect::<String>();
    for letters in ["A B C D E F G H I J", "а б в г д е ж з и к", "Р Е С П У Б Л И К А"]
    {
        for head in ["", "  12345678910", "  0 1 2 3 4 5 6 7 8 9"] {
            let turned = labelled(letters, (0..10).map(column).collect());
            assert_reads(&format!("{head}\n{turned}"), EXPECTED);
        }
    }
    assert_eq!(
        read(&labelled("A B C D D F G H I J", rows())),
        Err(ReadError::RowLabels { found: "A B C D D F G H I J".into() })
    );
    assert_eq!(
        read(&labelled("1 2 3 3 5 6 7 8 9 10", rows())),
        Err(ReadError::RowNumber { line: 4, found: 3, expected: 4 })
    );
}

#[test]
fn marks_with_no_one_clear_reading_are_named() {
    let unclear = |found: &str| Err(ReadError::UnclearMarks { found: found.chars().collect() });
    assert_eq!(read(&drawn("0011", " ", "@")), unclear("01"));
    assert_eq!(read(&drawn("0123", "", "@")), unclear("0123"));
    assert_eq!(read(&drawn("0011", " ", "N @")), unclear("01"));
    assert_eq!(read(&drawn(".XHH", " ", "N @")), unclear(".HX"));
    assert_eq!(read(&drawn("~MXO", " ", "N @")), unclear("MOX~"));
    assert_eq!(read(&drawn(".o**", " ", "N @")), unclear("*.o"));
    assert_eq!(read(&drawn(". x#", "|", "|@|")), unclear(" #.x"));
    assert_eq!(read(&topped(&["~~~~~~~~~~"; 4].join(" "))), unclear(".~"));
}

#[test]
fn a_short_row_is_never_taken_for_blank_cells() {
    for marks in [".ox#", "~ox#"] {
        let text = format!("   A B C D E F G H I J\n{}", drawn(marks, " ", "N @"));
        let cut = text.replace(&format!(" {}\n 4", &marks[..1]), "\n 4");
        assert_eq!(read(&cut), Err(ReadError::RowLength { line: 4, found: 9 }));
    }
}

#[test]
fn a_cell_of_a_table_that_holds_a_word_is_quoted() {
    let table = format!(",A,B,C,D,E,F,G,H,I,J\n{}", drawn(" ox#", ",", "N,@").replace('#', "sunk"));
    assert_eq!(read(&table), Err(ReadError::NotOneMark { line: 7, text: "sunk".into() }));
}

#[test]
fn two_fields_or_a_larger_one_are_refused() {
    let field = format!("   A B C D E F G H I J\n{}", drawn("~ox#", " ", "N @"));
    let side_by_side: String = field.lines().map(|line| format!("{line}     {line}\n")).collect();
    assert_eq!(read(&side_by_side), Err(ReadError::SeveralFields));
    assert_eq!(read(&field.repeat(2)), Err(ReadError::SeveralFields));
    assert_eq!(read(&format!("{field}11 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~")), Err(ReadError::RowCount(11)));
    let wide = format!("   A B C D E F G H I J K\n{}", drawn("~ox#", " ", "N @ ~"));
    assert_eq!(read(&wide), Err(ReadError::RowLength { line: 2, found: 11 }));
}

#[test]
fn crosses_are_a_killed_ship_only_with_nowhere_left_to_grow() {
    for (rows, expected) in [
        ("xxo.......", "water C1, wounded, killed A1 B1"),
        ("xo........", "water B1, wounded A1, killed"),
        ("xo........ o.........", "water B1 A2, wounded, killed A1"),
        ("xxx.......", "water, wounded A1 B1 C1, killed"),
        ("xx.x......", "water, wounded A1 B1 D1, killed"),
        ("xx.#......", "water, wounded, killed A1 B1 D1"),
        (".xxxx.....", "water, wounded, killed B1 C1 D1 E1"),
        ("xxx..xxxx.", "water, wounded, killed A1 B1 C1 F1 G1 H1 I1"),
        ("xxxxx.....", "water, wounded A1 B1 C1 D1 E1, killed"),
    ] {
        assert_reads(&topped(rows), expected);
    }
}
