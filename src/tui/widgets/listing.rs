//! What a screen shows of a list of games that is not whole.

use ratatui_core::style::Style;

use super::prose::Prose;
use crate::store::Listing;
use crate::tui::canvas::Canvas;

/// The mark for a title bar, while games are still being read.
pub fn progress_mark(canvas: &Canvas, listing: &Listing) -> Option<(String, Style)> {
    Some((canvas.locale.reading_games(listing.progress()?), canvas.palette.accent))
}

/// Why there is nothing to show. `none_key` has the words for a folder that is simply empty.
pub fn why_empty(canvas: &Canvas, listing: &Listing, none_key: &str) -> Prose {
    match (&listing.error, listing.progress()) {
        (Some(error), _) => Prose::of(canvas.locale.store_error(error), canvas.palette.bad),
        (None, Some(share)) => Prose::of(canvas.locale.reading_games(share), canvas.palette.dim),
        (None, None) => Prose::of(t!(canvas.locale, none_key), canvas.palette.page),
    }
}
