//! Games set up and checked as drawn grids.
//!
//! In a fleet, cells with the same letter or `#` that join make a ship; `*` is a mine, `^` a
//! minesweeper and `$` the submarine. Rows that are left out are empty.

use seabattle::rules::{
    Cell, CellSet, Draft, Fleet, Game, Mark, Move, Piece, Refusal, Role, Rules, Seat,
};

pub const CLASSIC: &str = "
    ####.###.#
    ..........
    ###.##.##.
    ..........
    ##.#.#.#..";

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn preset(name: &str) -> Rules {
    Rules::preset(name).unwrap()
}

pub fn draft(grid: &str) -> Draft {
    let rows = grid.split_whitespace().enumerate();
    let marks: Vec<_> = rows
        .flat_map(|(row, marks)| {
            marks.chars().enumerate().map(move |(col, mark)| (Cell::new(col, row).unwrap(), mark))
        })
        .collect();
    let mut draft = Draft::default();
    for &(at, mark) in marks.iter().filter(|(_, mark)| *mark != '.') {
        let alike: CellSet =
            marks.iter().filter(|other| other.1 == mark).map(|other| other.0).collect();
        let piece = match mark {
            '*' => Piece::new(Role::Mine, at),
            '^' => Piece::new(Role::Sweeper, at),
            '$' => Piece::new(Role::Submarine, at),
            _ => Piece::new(Role::Ship, alike.joined_to(at)),
        };
        if !draft.pieces.contains(&piece) {
            draft.pieces.push(piece);
        }
    }
    draft
}

pub fn fleet(rules: &str, grid: &str) -> Fleet {
    draft(grid).validate(&preset(rules)).unwrap()
}

/// Every seat has the same fleet, and seat 0 moves first.
pub fn game(rules: &str, grid: &str) -> Game {
    Game::new(&preset(rules), vec![fleet(rules, grid); preset(rules).seats()], Seat(0)).unwrap()
}

/// `E5`, `E5>2` at seat 2, `A1,B2` for a volley, `!B4` to reveal, `skip` or `resign`.
fn parse(word: &str) -> Move {
    match (word, word.strip_prefix('!'), word.split_once('>')) {
        ("skip", ..) => Move::Skip,
        ("resign", ..) => Move::Resign,
        (_, Some(at), _) => Move::Reveal(cell(at)),
        (.., Some((at, target))) => {
            Move::Shot { at: cell(at), target: target.parse().ok().map(Seat) }
        }
        _ if word.contains(',') => Move::Volley(word.split_terminator(',').map(cell).collect()),
        _ => Move::shot(cell(word)),
    }
}

/// Plays the moves, and gives the number of the seat that is then to move.
#[track_caller]
pub fn play(game: &mut Game, moves: &str) -> Option<usize> {
    for word in moves.split_whitespace() {
        game.play(parse(word)).unwrap_or_else(|refusal| panic!("{word}: {refusal}"));
    }
    game.table().to_move().map(|seat| seat.0)
}

#[track_caller]
pub fn refusal(game: &mut Game, word: &str) -> Refusal {
    let before = game.clone();
    let refusal = game.play(parse(word)).unwrap_err();
    assert_eq!(*game, before);
    refusal
}

/// Every ship cell of a grid as a shot, each followed by `suffix`.
pub fn sinking(grid: &str, suffix: &str) -> String {
    let ships = draft(grid).pieces.into_iter().filter(|piece| piece.role == Role::Ship);
    ships.flat_map(|ship| ship.cells.iter()).map(|at| format!("{at}{suffix} ")).collect()
}

/// Compares the top left corner of a seat's chart with a drawing.
#[track_caller]
pub fn assert_chart(game: &Game, seat: usize, expected: &str) {
    let sign = |col, row| match game.table().charts()[seat].mark(Cell::new(col, row).unwrap()) {
        Mark::Unknown => '.',
        Mark::Shaded => ':',
        Mark::Revealed => '!',
        Mark::Miss => 'o',
        Mark::Halo => '-',
        Mark::Wounded => 'x',
        Mark::Killed => '#',
        Mark::Mine => '*',
        Mark::GivenMine => '@',
        Mark::Sweeper => '^',
        Mark::Submarine => '$',
        Mark::Volley(index) => char::from(b'1' + index as u8),
        other => panic!("{other:?}"),
    };
    let expected: Vec<_> = expected.split_whitespace().collect();
    let drawn = expected
        .iter()
        .enumerate()
        .map(|(row, marks)| (0..marks.len()).map(|col| sign(col, row)).collect());
    assert_eq!(drawn.collect::<Vec<String>>(), expected);
}
