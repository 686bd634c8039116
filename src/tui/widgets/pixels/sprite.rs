//! The pictures of pieces and marks, which are data in `assets/sprites`.

use std::sync::LazyLock;

use ratatui_core::layout::Size;

use crate::rules::{Cell, CellSet, Shape};
use crate::tui::palette::Paint;

/// The name of the sprites that serve any class of their shape.
const ANY_SHIP: &str = "ship";

static LARGE: LazyLock<SpriteSet> =
    LazyLock::new(|| SpriteSet::parse(include_str!("../../../../assets/sprites/large.txt"), 6));
static SMALL: LazyLock<SpriteSet> =
    LazyLock::new(|| SpriteSet::parse(include_str!("../../../../assets/sprites/small.txt"), 4));

/// What a letter of a sprite paints. A dot, like any other letter, leaves what is beneath.
fn paint_of(letter: u8) -> Option<Paint> {
    Some(match letter {
        b'1'..=b'4' => Paint::Steel(usize::from(letter - b'1')),
        b'a'..=b'd' => Paint::Armour(usize::from(letter - b'a')),
        b'e' => Paint::Edge,
        b'P' => Paint::Player,
        b'w' => Paint::Window,
        b'r' => Paint::Fire(0),
        b'o' => Paint::Fire(1),
        b'y' => Paint::Fire(2),
        b'W' => Paint::Fire(3),
        b'x' => Paint::Cross,
        b'_' => Paint::Backing,
        b'm' => Paint::Miss,
        b'f' => Paint::Foam,
        b'F' => Paint::Spray,
        b'A' => Paint::Aim,
        b'g' => Paint::Pencil,
        _ => return None,
    })
}

/// One painted pixel, counted from the top left corner of its sprite.
#[derive(Clone, Copy)]
pub struct Dot {
    pub x: usize,
    pub y: usize,
    pub paint: Paint,
}

/// A small picture.
#[derive(Clone, Default)]
pub struct Sprite {
    pub width: usize,
    height: usize,
    pub dots: Vec<Dot>,
}

impl Sprite {
    fn add_row(&mut self, letters: &str) {
        for (x, letter) in letters.bytes().enumerate() {
            if let Some(paint) = paint_of(letter) {
                self.dots.push(Dot { x, y: self.height, paint });
            }
        }
        self.width = self.width.max(letters.len());
        self.height += 1;
    }

    /// Turned a quarter against the clock, so that a bow which pointed right points up.
    pub fn turned(&self) -> Self {
        let turn = |dot: &Dot| Dot { x: dot.y, y: self.width - 1 - dot.x, ..*dot };
        Self { width: self.height, height: self.width, dots: self.dots.iter().map(turn).collect() }
    }

    fn mirrored(&self) -> Self {
        let mirror = |dot: &Dot| Dot { x: self.width - 1 - dot.x, ..*dot };
        Self { dots: self.dots.iter().map(mirror).collect(), ..*self }
    }

    /// The sprite in all eight of its turns and mirrors, beginning with itself.
    fn orientations(&self) -> Vec<Self> {
        let mut all = Vec::new();
        for mut sprite in [self.clone(), self.mirrored()] {
            for _ in 0..4 {
                let next = sprite.turned();
                all.push(sprite);
                sprite = next;
            }
        }
        all
    }

    /// The shape of the cells that it paints, if a cell is `side` pixels across.
    fn shape(&self, side: usize) -> Option<Shape> {
        let cells = self.dots.iter().filter_map(|dot| Cell::new(dot.x / side, dot.y / side));
        Shape::of(&cells.collect::<CellSet>())
    }
}

/// A sprite in one orientation.
struct NamedSprite {
    name: &'static str,
    shape: Option<Shape>,
    sprite: Sprite,
}

/// All the sprites for one size of cell.
pub struct SpriteSet {
    /// The pixels across a cell.
    pub side: usize,
    entries: Vec<NamedSprite>,
}

impl SpriteSet {
    /// The sprites for cells of so many characters, if those are drawn in pixels.
    pub fn for_cell(cell: Size) -> Option<&'static Self> {
        match (cell.width, cell.height) {
            (6, 3) => Some(&LARGE),
            (4, 2) => Some(&SMALL),
            _ => None,
        }
    }

    pub fn largest() -> &'static Self {
        &LARGE
    }

    /// Reads blocks of a `[name]` and rows of letters. A line that begins with `;` is a comment.
    fn parse(text: &'static str, side: usize) -> Self {
        let mut drawn: Vec<(&str, Sprite)> = Vec::new();
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with(';')) {
            if let Some(name) = line.strip_prefix('[') {
                drawn.push((name.trim_end_matches(']'), Sprite::default()));
            } else if let Some((_, sprite)) = drawn.last_mut() {
                sprite.add_row(line);
            }
        }
        let mut entries = Vec::new();
        for (name, sprite) in drawn {
            for sprite in sprite.orientations() {
                entries.push(NamedSprite { name, shape: sprite.shape(side), sprite });
            }
        }
        Self { side, entries }
    }

    /// The sprite of this name, as it is drawn in its file.
    pub fn named(&self, name: &str) -> Option<&Sprite> {
        self.entries.iter().find(|entry| entry.name == name).map(|entry| &entry.sprite)
    }

    /// The sprite for a piece of this class that lies in this shape, if one was drawn.
    pub fn of_piece(&self, class: &str, shape: Shape) -> Option<&Sprite> {
        let find = |name: &str| {
            self.entries.iter().find(|entry| entry.name == name && entry.shape == Some(shape))
        };
        find(class).or_else(|| find(ANY_SHIP)).map(|entry| &entry.sprite)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    #[test]
    fn every_straight_ship_and_every_figure_of_the_presets_has_a_sprite_that_fills_its_cells() {
        for set in [&*LARGE, &*SMALL] {
            for preset in Rules::preset_names().filter(|&name| name != "bent") {
                for class in Rules::preset(preset).unwrap().classes() {
                    for &shape in &class.shapes {
                        let sprite = set.of_piece(&class.name, shape).expect(&class.name);
                        let room = (shape.width() * set.side - 1, shape.height() * set.side - 1);
                        assert_eq!((sprite.width, sprite.height), room, "{}", class.name);
                    }
                }
            }
        }
    }
}
