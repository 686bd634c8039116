//! A card that explains a rule set, as fully as its size allows.

use ratatui_core::layout::Rect;

use super::card::card;
use super::prose::Prose;
use crate::rules::Rules;
use crate::tui::canvas::Canvas;

/// Draws the rules in a line and then in full. The help has whatever is left out.
pub fn rules_card(canvas: &mut Canvas, area: Rect, rules: &Rules) {
    let locale = canvas.locale;
    let palette = canvas.palette;
    let title = format!("{}: {}", t!(locale, "new-rules"), locale.rules_name(rules));
    let inside = card(canvas, area, &title, palette.accent);
    let mut prose = Prose::of(locale.rules_in_brief(rules), palette.strong);
    for paragraph in locale.rules_in_full(rules) {
        prose.push(paragraph, palette.page);
    }
    let more = t!(locale, "rules-more");
    prose.draw_beginning(canvas, inside, &more);
}
