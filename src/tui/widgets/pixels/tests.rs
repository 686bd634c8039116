//! What the pictures of a field must show, and what they must not.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Rect, Size};

use super::*;
use crate::picture::{Effect, SHOT_FRAMES};
use crate::record::read_rules;
use crate::rules::{Chart, Draft, Event, Labels, Outcome, Piece, Rules, Ship, Shot};
use crate::store::settings::{Choice, Colours, Symbols, Theme};
use crate::text::Locale;
use crate::tui::context::Look;
use crate::tui::widgets::fields::draw_grid;

const CELL_SIZES: [Size; 4] = [Size::new(6, 3), Size::new(4, 2), Size::new(3, 1), Size::new(2, 1)];

fn drawn(picture: &FieldPicture, theme: Theme, cell: Size) -> Buffer {
    drawn_in(picture, theme, cell, Symbols::Unicode)
}

fn drawn_in(picture: &FieldPicture, theme: Theme, cell: Size, symbols: Symbols) -> Buffer {
    let palette = Palette::new(theme, Colours::True);
    let look = Look { palette, locale: Locale::default(), symbols };
    let grid = Rect::new(0, 0, cell.width * 10, cell.height * 10);
    let mut buffer = Buffer::empty(grid);
    draw_grid(&mut Canvas::new(&mut buffer, &look), picture, grid, cell, Seat(0));
    buffer
}

/// The characters of one cell, with their styles.
fn cell_of(buffer: &Buffer, cell: Size, name: &str) -> Vec<ratatui_core::buffer::Cell> {
    let area = cell_area(buffer.area, cell, name.parse().unwrap());
    area.positions().map(|at| buffer[at].clone()).collect()
}

fn shot(at: &str, outcome: Outcome) -> Shot {
    Shot::new(at.parse().unwrap(), outcome)
}

fn sinking(at: &str, class: usize, cells: &str) -> Shot {
    let cells = Labels::Latin.parse_piece(cells).unwrap();
    Shot::kill(at.parse().unwrap(), Ship { class, cells })
}

fn chart_after(shots: &[Shot]) -> Chart {
    let mut chart = Chart::new(&Rules::classic());
    for shot in shots {
        chart.note(shot).unwrap();
    }
    chart
}

#[test]
fn open_water_a_miss_a_halo_a_wound_and_a_wreck_all_differ_in_every_theme_and_size() {
    let chart = chart_after(&[
        shot("E5", Outcome::Miss),
        shot("G7", Outcome::Wounded),
        sinking("C1", 3, "C1"),
    ]);
    let picture = FieldPicture::of_chart(&chart);
    for &theme in Theme::ALL {
        for size in CELL_SIZES {
            let buffer = drawn(&picture, theme, size);
            // These cells are all of one shade of the chessboard.
            let cells = ["I9", "E5", "D2", "G7", "C1"].map(|name| cell_of(&buffer, size, name));
            for (index, cell) in cells.iter().enumerate() {
                assert!(!cells[..index].contains(cell), "{theme:?}, {size}, cell {index}");
            }
        }
    }
}

#[test]
fn the_whole_of_a_fresh_wreck_stands_out_in_a_picture() {
    let chart = chart_after(&[shot("A1", Outcome::Wounded), sinking("B1", 2, "A1-B1")]);
    let old = FieldPicture::of_chart(&chart);
    let mut fresh = old.clone();
    fresh.light(["B1".parse().unwrap()]);
    let loud = Palette::new(Theme::Sea, Colours::True).wound.bg;
    for size in CELL_SIZES {
        let (old, fresh) = (drawn(&old, Theme::Sea, size), drawn(&fresh, Theme::Sea, size));
        assert_ne!(old, fresh, "the latest shot must show");
        let is_loud =
            |buffer, name| cell_of(buffer, size, name).iter().any(|cell| Some(cell.bg) == loud);
        for name in ["A1", "B1"] {
            // In one row, that colour is a wound's.
            assert_eq!(
                (is_loud(&old, name), is_loud(&fresh, name)),
                (false, size.height > 1),
                "{size}"
            );
        }
    }
}

#[test]
fn a_hit_on_ones_own_ship_is_a_blast_and_never_the_colour_of_a_good_move() {
    let hit = shot("B1", Outcome::Wounded);
    let mut fleet = Draft::default();
    fleet.pieces.push(Piece::new(Role::Ship, Labels::Latin.parse_piece("A1-C1").unwrap()));
    let palette = Palette::new(Theme::Sea, Colours::True);
    for frame in 0..=SHOT_FRAMES as usize {
        let mut picture = FieldPicture::of(&chart_after(&[hit]), Some(&fleet));
        picture.light([hit.at]);
        picture.animate(&Event::Shot(Seat(0), hit), frame);
        assert!(!matches!(picture.at(hit.at).effect, Some(Effect::Splash(_))));
        for size in CELL_SIZES {
            let cell = cell_of(&drawn(&picture, Theme::Sea, size), size, "B1");
            assert!(cell.iter().all(|part| Some(part.bg) != palette.held.bg), "frame {frame}");
        }
    }
}

#[test]
fn two_wounds_of_one_ship_are_drawn_as_two_lone_wounds() {
    let lone = chart_after(&[shot("E5", Outcome::Wounded)]);
    let across = chart_after(&[shot("E5", Outcome::Wounded), shot("F5", Outcome::Wounded)]);
    let down = chart_after(&[shot("E5", Outcome::Wounded), shot("E6", Outcome::Wounded)]);
    for &theme in Theme::ALL {
        for size in CELL_SIZES {
            let wound =
                |chart| cell_of(&drawn(&FieldPicture::of_chart(chart), theme, size), size, "E5");
            assert_eq!(wound(&lone), wound(&across));
            assert_eq!(wound(&lone), wound(&down));
        }
    }
}

#[test]
fn a_built_hull_covers_the_middle_of_each_of_its_cells_and_no_other_cell() {
    let rules = read_rules(
        br#"{"format": "seabattle-rules", "version": 1, "name": "x", "width": 12, "height": 12,
             "ships": [{"name": "a", "count": 1, "size": 7, "shape": "any"}]}"#,
    )
    .unwrap();
    for size in &CELL_SIZES[..2] {
        let sprites = SpriteSet::for_cell(*size).unwrap();
        let side = sprites.side;
        for &shape in &rules.classes()[0].shapes {
            let dots = built_hull(shape, sprites);
            let cells: Vec<_> = shape.offsets().collect();
            assert!(dots.iter().all(|dot| cells.contains(&(dot.x / side, dot.y / side))));
            for (col, row) in cells {
                let middle = (col * side + (side - 1) / 2, row * side + (side - 1) / 2);
                assert!(dots.iter().any(|dot| (dot.x, dot.y) == middle), "{shape:?}");
            }
        }
    }
}

#[test]
fn a_miss_and_a_wound_are_in_the_text_of_the_screen_too() {
    let chart = chart_after(&[shot("E5", Outcome::Miss), shot("G7", Outcome::Wounded)]);
    let size = CELL_SIZES[0];
    let buffer = drawn(&FieldPicture::of_chart(&chart), Theme::Sea, size);
    for (name, symbol) in [("E5", "•"), ("G7", "x")] {
        let cell = cell_of(&buffer, size, name);
        assert!(cell.iter().any(|part| part.symbol() == symbol && part.fg == part.bg), "{name}");
    }
}

#[test]
fn the_aim_leaves_a_small_picture_as_it_is_and_is_whole_whatever_it_is_on() {
    let chart = chart_after(&[
        shot("E5", Outcome::Miss),
        shot("G7", Outcome::Wounded),
        sinking("C3", 3, "C3"),
    ]);
    let mut picture = FieldPicture::of_chart(&chart);
    picture.sign("H3".parse().unwrap(), Sign::Marked);
    picture.sign("B8".parse().unwrap(), Sign::ShipGuess);
    let size = CELL_SIZES[1];
    for &theme in Theme::ALL {
        let bare = drawn(&picture, theme, size);
        for name in ["E5", "G7", "C3", "D2", "H3", "B8", "I9"] {
            let mut aimed = picture.clone();
            aimed.aim = name.parse().ok();
            let aimed = drawn(&aimed, theme, size);
            assert_eq!(cell_of(&aimed, size, name), cell_of(&bare, size, name), "{name}");
            assert_eq!(bare.diff(&aimed).len(), 12, "{theme:?}, {name}");
        }
    }
}

#[test]
fn large_cells_in_ascii_have_outlines_and_tell_every_state_without_colour() {
    let chart = chart_after(&[
        shot("A2", Outcome::Wounded),
        shot("D1", Outcome::Miss),
        shot("D3", Outcome::Wounded),
        sinking("G1", 3, "G1"),
    ]);
    let mut picture = FieldPicture::of_chart(&chart);
    picture.hull(&Labels::Latin.parse_piece("A1-A3").unwrap(), Tone::Afloat);
    picture.aim = "E2".parse().ok();
    let buffer = drawn_in(&picture, Theme::Mono, CELL_SIZES[1], Symbols::Ascii);
    let row = |y| (0..28).map(|x| buffer[(x, y)].symbol()).collect::<String>();
    let expected = [
        r"/--\         o       .  /XX\",
        r"|  |                    \%%/",
        r"|xx|            [  ] .   .  ",
        r"|  |            [  ]        ",
        r"|  |         xx             ",
        r"\__/                        ",
    ];
    assert_eq!((0..6).map(row).collect::<Vec<_>>(), expected);
}
