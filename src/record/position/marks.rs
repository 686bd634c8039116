//! What the characters of a board mean, which for some depends on the others.

use super::Meaning;
use crate::record::ReadError;
use crate::rules::{Cell, CellSet};

/// The character of a cell that has none.
pub(super) const BLANK: char = ' ';
/// A mark in so many cells is the open sea, since hardly a game has so many misses.
const NEARLY_ALL: usize = 75;

/// How a mark is used.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Usage {
    /// For unknown cells alone.
    Unknown,
    /// For unknown cells, or for water where another mark stands for those.
    UnknownOrWater,
    /// For water, or for unknown cells where it fills the board.
    WaterOrUnknown,
    Water,
    Wounded,
    Killed,
}

/// Each mark in all its spellings. Of the marks for unknown cells, the surer come first.
const MARKS: [(&str, Usage); 27] = [
    ("?", Usage::Unknown),
    (" ", Usage::Unknown),
    ("□☐▢◻▫🔲🔳", Usage::Unknown),
    ("░▒", Usage::Unknown),
    ("⬛", Usage::Unknown),
    ("_", Usage::Unknown),
    ("~≈∼", Usage::UnknownOrWater),
    ("🟦🌊", Usage::UnknownOrWater),
    ("⬜", Usage::UnknownOrWater),
    ("-–—−", Usage::UnknownOrWater),
    (".·⋅・", Usage::UnknownOrWater),
    ("0", Usage::UnknownOrWater),
    ("*∗", Usage::WaterOrUnknown),
    ("•∙●", Usage::WaterOrUnknown),
    ("🔵", Usage::WaterOrUnknown),
    ("oOоО○◯◦°", Usage::Water),
    ("mMмМ", Usage::Water),
    ("⚪⚫⭕💦💧", Usage::Water),
    ("xXхХ×╳✕✖✗✘", Usage::Wounded),
    ("hH", Usage::Wounded),
    ("💥🔥🟥🔴", Usage::Wounded),
    ("❌", Usage::Wounded),
    ("#", Usage::Killed),
    ("sS", Usage::Killed),
    ("kKкКуУ", Usage::Killed),
    ("■█▓◼▪", Usage::Killed),
    ("💀☠", Usage::Killed),
];

/// The marks that people also draw their own ships with, or a hit as well as a miss.
const TWO_FACED: &str = "OО0○◯*∗●sS■█▓◼▪";

/// How a character is used, if it is a mark.
fn usage_of(mark: char) -> Option<Usage> {
    MARKS.iter().find(|(spellings, _)| spellings.contains(mark)).map(|&(_, usage)| usage)
}

/// Whether a character is a mark of some kind.
pub(super) fn is_known(mark: char) -> bool {
    usage_of(mark).is_some()
}

/// The character in one cell.
pub(super) struct Sign {
    pub cell: Cell,
    pub mark: char,
    pub line: usize,
}

/// One mark of a board, with the cells that have it.
struct Used {
    spellings: &'static str,
    usage: Usage,
    cells: CellSet,
}

/// What the marks of one board mean.
pub(super) struct Legend {
    /// The spellings of the mark for unknown cells.
    unknown: &'static str,
}

impl Legend {
    /// The one clear reading of a board's marks.
    pub(super) fn of(signs: &[Sign]) -> Result<Self, ReadError> {
        let foreign: CellSet =
            signs.iter().filter(|sign| !is_known(sign.mark)).map(|sign| sign.cell).collect();
        if !foreign.is_empty() {
            return Err(fault(signs, foreign));
        }
        let mut used = Vec::new();
        for (spellings, usage) in MARKS {
            let with_mark = signs.iter().filter(|sign| spellings.contains(sign.mark));
            let cells: CellSet = with_mark.map(|sign| sign.cell).collect();
            if !cells.is_empty() {
                used.push(Used { spellings, usage, cells });
            }
        }
        let unknown = unknown_mark(&used).map_err(|doubtful| fault(signs, *doubtful))?;
        used.retain(|mark| mark.spellings != unknown);

        // Two marks for one thing mean that one of them is for something else: beside an H, an X
        // may be a miss or a kill.
        let count =
            |usages: &[Usage]| used.iter().filter(|mark| usages.contains(&mark.usage)).count();
        if count(&[Usage::Water, Usage::WaterOrUnknown]) > 1
            || count(&[Usage::Wounded]) > 1
            || count(&[Usage::Killed]) > 1
        {
            return Err(unclear(signs));
        }
        Ok(Self { unknown })
    }

    /// Whether a mark may well have been meant otherwise than it is read.
    pub(super) fn is_a_guess(&self, mark: char) -> bool {
        let usage = usage_of(mark);
        match self.meaning(mark) {
            Meaning::Unknown => usage == Some(Usage::WaterOrUnknown),
            _ => usage == Some(Usage::UnknownOrWater) || TWO_FACED.contains(mark),
        }
    }

    pub(super) fn meaning(&self, mark: char) -> Meaning {
        match usage_of(mark) {
            _ if self.unknown.contains(mark) => Meaning::Unknown,
            None | Some(Usage::Unknown) => Meaning::Unknown,
            Some(Usage::UnknownOrWater | Usage::WaterOrUnknown | Usage::Water) => Meaning::Water,
            Some(Usage::Wounded) => Meaning::Wounded,
            Some(Usage::Killed) => Meaning::Killed,
        }
    }
}

/// The spellings of the mark for unknown cells, or else the cells that leave it in doubt.
fn unknown_mark(used: &[Used]) -> Result<&'static str, Box<CellSet>> {
    let used_as = |usages: &[Usage]| -> Vec<&Used> {
        used.iter().filter(|mark| usages.contains(&mark.usage)).collect()
    };
    let cells_of =
        |marks: &[&Used]| marks.iter().fold(CellSet::EMPTY, |cells, mark| cells | mark.cells);
    let fills_board = |mark: &Used| mark.cells.len() >= NEARLY_ALL;
    let water = used_as(&[Usage::Water, Usage::WaterOrUnknown]);
    let candidates = used_as(&[Usage::Unknown, Usage::UnknownOrWater]);
    let filling =
        water.iter().find(|mark| mark.usage == Usage::WaterOrUnknown && fills_board(mark));
    if let Some(filling) = filling {
        let others = cells_of(&candidates);
        return if others.is_empty() { Ok(filling.spellings) } else { Err(others.into()) };
    }
    match candidates[..] {
        [] => Ok(""),
        [only] => Ok(only.spellings),
        [surer, other] => {
            let halos = cells_of(&used_as(&[Usage::Wounded, Usage::Killed])).grown_all_round();
            let looks_like_water =
                other.cells.len() <= surer.cells.len() || halos.covers(&other.cells);
            // One question mark is a slip, but several are the only cells still in question.
            let is_the_only_water =
                surer.spellings == "?" && surer.cells.len() > 1 && water.is_empty();
            if other.usage == Usage::UnknownOrWater && (looks_like_water || is_the_only_water) {
                Ok(surer.spellings)
            } else if surer.usage == Usage::UnknownOrWater && fills_board(other) && water.is_empty()
            {
                Ok(other.spellings)
            } else {
                Err(surer.cells.into())
            }
        }
        _ => Err(cells_of(&candidates).into()),
    }
}

/// The error for cells whose marks can't be read. One such cell is a slip, and has a line to name.
fn fault(signs: &[Sign], cells: CellSet) -> ReadError {
    match signs.iter().find(|sign| cells.contains(sign.cell)) {
        Some(&Sign { line, mark, .. }) if cells.len() == 1 && mark != BLANK => {
            ReadError::UnknownMark { line, mark }
        }
        _ => unclear(signs),
    }
}

fn unclear(signs: &[Sign]) -> ReadError {
    let mut found: Vec<_> = signs.iter().map(|sign| sign.mark).collect();
    found.sort_unstable();
    found.dedup();
    ReadError::UnclearMarks { found }
}
