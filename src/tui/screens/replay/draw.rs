//! Drawing a replay.

use std::time::Instant;

use ratatui_core::layout::{Alignment, Rect};

use super::{Replay, SPEEDS, Viewpoint};
use crate::rules::{Fleet, Seat};
use crate::text::{Locale, Recap, capitalised, turns};
use crate::tui::canvas::{Canvas, pad, shortened, take_rows};
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::fields::{Below, Beside, Fields, Panel};
use crate::tui::widgets::log::MoveLog;
use crate::tui::widgets::move_list::{ListPosition, MoveList};
use crate::tui::widgets::picture::FieldPicture;
use crate::tui::widgets::recap::draw_recap;

impl Replay {
    /// Draws the title bar, the fields, the moves and the status.
    pub(super) fn draw_screen(&self, canvas: &mut Canvas, whole: Rect, now: Instant) {
        let rules = self.whole.rules();
        let locale = canvas.locale.for_width(rules.width());
        let palette = canvas.palette;
        let mut area = whole;
        let subject = format!("{} · {}", t!(locale, "key-replay"), locale.rules_name(rules));
        let place = t!(locale, "move-of", place = self.at(), count = self.moves());
        title_bar(canvas, &mut area, &subject, Some((place.clone(), palette.accent)));

        let panels = (0..self.names.len()).map(|seat| self.panel(locale, seat, now)).collect();
        let beside = Beside::MoveList { first_is_own: false };
        let fields = Fields { panels, focus: self.focus, beside, below: Below::News };
        let Some(room) = fields.draw(canvas, area) else { return };
        if let Some(area) = room.beside {
            let list = MoveList {
                rules,
                moves: self.whole.table().log(),
                names: &self.names,
                position: ListPosition::At(self.at().checked_sub(1)),
                marks: None,
            };
            list.draw(canvas, area);
        }

        let table = self.shown.table();
        let mut below = room.below;
        if let Some(why) = self.closing_words(locale) {
            pad(&mut below, 3);
            // A fleet that is not known is nobody's fault.
            let is_sound = self.violation.is_none() && self.record.forfeits().is_empty();
            let style = if is_sound { palette.page } else { palette.bad };
            return canvas.paragraph(&mut below, &why, style, Alignment::Left);
        }
        let mut status = self.status(locale);
        let status_row = if room.beside.is_some() {
            let row = take_rows(&mut below, 1);
            let recap = Recap { locale, rules, names: &self.names, view: None };
            draw_recap(canvas, below, recap, turns(table.log()).next_back().unwrap_or_default());
            row
        } else {
            // With the log in its place, the title bar can't tell the move.
            if below.height == 1 {
                status = format!("{place} · {status}");
            }
            let log = MoveLog { table, names: &self.names, reader: None };
            log.draw_above_prompt(canvas, whole, below)
        };
        canvas.left(status_row, &shortened(&status, status_row.width.into()), palette.good);
    }

    fn panel(&self, locale: Locale, seat: Seat, now: Instant) -> Panel<'_> {
        let table = self.shown.table();
        let is_visible = [Viewpoint::Everyone, Viewpoint::Player(seat)].contains(&self.viewpoint);
        let chart = &table.charts()[seat];
        let fleet = self.shown.fleet(seat).filter(|_| is_visible);
        let mut picture = FieldPicture::of(chart, fleet.map(Fleet::draft));
        let last =
            table.log().last().filter(|announcement| announcement.event.target() == Some(seat));
        picture.light(last.iter().flat_map(|announcement| announcement.event.cells()));
        if let Some((announcement, frame)) = last.zip(self.shot_animation.frame(now)) {
            picture.animate(&announcement.event, frame);
        }
        let title = t!(
            locale,
            if fleet.is_some() { "fleet-of" } else { "waters-of" },
            name = self.names[seat]
        );
        Panel { seat, title, picture, chart: Some(chart), active: false }
    }

    /// At the last move: why the replay stops short, or what was wrong with the sheets.
    fn closing_words(&self, locale: Locale) -> Option<String> {
        if self.at() < self.moves() {
            return None;
        }
        if let Some(violation) = &self.violation {
            let cause = capitalised(&locale.violation(&self.record, violation));
            return Some(t!(locale, "replay-stops", cause = cause));
        }
        if self.whole.table().to_move().is_some() {
            return None;
        }
        let findings = [locale.forfeits(&self.record), locale.unchecked(&self.record)].concat();
        if findings.is_empty() {
            return None;
        }
        Some(format!("{}. {}", self.status(locale), findings.join(" ")))
    }

    fn fleets_on_view(&self, locale: Locale) -> String {
        let seats = 0..self.names.len();
        let unknown: Vec<_> = seats.filter(|&seat| self.whole.fleet(seat).is_none()).collect();
        if unknown.is_empty() {
            t!(locale, "replay-all-fleets")
        } else if unknown.len() == self.names.len() {
            t!(locale, "replay-no-fleets")
        } else {
            let names = locale.list(unknown.iter().map(|&seat| &self.names[seat]));
            t!(locale, "replay-some-fleets", names = names)
        }
    }

    fn status(&self, locale: Locale) -> String {
        if self.shown.table().to_move().is_none() {
            return locale.conclusion(&self.record.conclusion(Some(&self.shown)), &self.names);
        }
        let view = match self.viewpoint {
            Viewpoint::Everyone => self.fleets_on_view(locale),
            Viewpoint::Player(seat) => t!(locale, "replay-view-of", name = self.names[seat]),
            Viewpoint::Announcements => t!(locale, "replay-announced"),
        };
        let speed = locale.decimal(f64::from(SPEEDS[self.speed]) / 10.0, 1);
        format!("{view} · {}", t!(locale, "replay-speed", speed = speed))
    }
}
