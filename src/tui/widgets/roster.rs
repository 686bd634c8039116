//! The pieces of a fleet that are still to be found.

use seabattle::rules::{Chart, Role};

use super::square::role_symbol;
use crate::tui::canvas::{Canvas, Parts};

/// A figure for each piece on at most so many lines, or else a count for each size on one.
pub fn roster(canvas: &Canvas, chart: &Chart, width: u16, most_lines: u16) -> Vec<Parts> {
    let (rules, palette) = (chart.rules(), canvas.palette);
    let ships = rules.classes().iter().zip(chart.afloat());
    let ships = ships.map(|(class, &left)| {
        (class.size, "■".repeat(class.size), "□".repeat(class.size), class.count, left)
    });
    let extras = Role::EXTRAS
        .iter()
        .map(|&role| (role_symbol(role, false).to_string(), rules.count(role), chart.hidden(role)));
    let extras: Vec<_> = extras.filter(|&(_, count, _)| count > 0).collect();
    let kinds = ships.clone().chain(
        extras.iter().map(|(symbol, count, left)| (1, symbol.clone(), "□".into(), *count, *left)),
    );

    let (mut lines, mut used) = (Vec::<Parts>::new(), u16::MAX);
    for (size, whole, gone, count, left) in kinds {
        for number in 0..count {
            if used.saturating_add(size as u16) > width {
                lines.push(Parts::new());
                used = 0;
            }
            let (figure, style) =
                if number < left { (&whole, palette.page) } else { (&gone, palette.dim) };
            let gap = if used == 0 { "" } else { " " };
            lines
                .last_mut()
                .into_iter()
                .for_each(|line| line.push((format!("{gap}{figure}"), style)));
            used += size as u16 + 1;
        }
    }
    if lines.len() <= most_lines.into() {
        return lines;
    }

    let mut by_size = std::collections::BTreeMap::new();
    ships.for_each(|(size, .., left)| *by_size.entry(size).or_insert(0) += left);
    let counts = by_size.into_iter().rev().map(|(size, left)| (format!("{size}■"), left));
    let counts = counts.chain(extras.into_iter().map(|(symbol, _, left)| (symbol, left)));
    let counts: Vec<_> = counts.filter(|&(_, left)| left > 0).collect();
    let line = |times: &str| -> Parts {
        let parts = counts.iter().enumerate().flat_map(|(index, (kind, left))| {
            let gap = if index == 0 { "" } else { " " };
            [(format!("{gap}{kind}{times}"), palette.dim), (left.to_string(), palette.strong)]
        });
        parts.collect()
    };
    let fits = |line: &Parts| canvas.parts_width(line) <= width;
    let total =
        || vec![("■×".into(), palette.dim), (chart.ships_left().to_string(), palette.strong)];
    vec![[line("×"), line("")].into_iter().find(fits).unwrap_or_else(total)]
}
