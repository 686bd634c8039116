//! Drawing the battle: the fields, and the words below them.

use std::time::Instant;

use ratatui_core::layout::{Alignment, Rect};

use super::Battle;
use super::visible_game::{BattleStage, VisibleGame};
use crate::picture::{FieldPicture, Sign};
use crate::review::{Explanation, Why};
use crate::rules::{Announcement, Cell, Chart, Duty, Event, Mark, Outcome, Seat, Table};
use crate::session::{Guess, Hint};
use crate::text::{Locale, Recap, turns};
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::widgets::aim::Aim;
use crate::tui::widgets::fields::{Below, Beside, Fields, Panel};
use crate::tui::widgets::log::{MoveLog, draw_recap, draw_within};
use crate::tui::widgets::move_list::{ListPosition, MoveList};
use crate::tui::widgets::page::card;

impl Battle {
    /// Draws the fields, the moves and the prompt. `whole` is `area` with the title bar.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        whole: Rect,
        area: Rect,
        game: &VisibleGame,
        now: Instant,
    ) {
        let locale = canvas.locale.for_width(game.rules().width());
        let order = game.field_order();
        let panels = order.iter().map(|&seat| self.panel(locale, game, seat, now)).collect();
        let focus = order.iter().position(|&seat| seat == self.focus(game)).unwrap_or(0);
        let beside = Beside::MoveList { first_is_own: game.view.is_some() };
        let fields = Fields { panels, focus, beside, below: Below::News };
        let Some(mut room) = fields.draw(canvas, area) else { return };
        let hint = self.hint_in_words(locale, game);
        let Some(list_area) = room.beside else {
            if let Some(hint) = hint.filter(|_| room.below.height > 1) {
                room.below.height -= 1;
                let last_row = Rect { y: room.below.bottom(), height: 1, ..room.below };
                self.draw_prompt(canvas, last_row, game);
                return draw_within(canvas, room.below, &hint);
            }
            let log = MoveLog { table: game.table, names: game.names, reader: game.viewer() };
            let row = log.draw_above_prompt(canvas, whole, room.below);
            return self.draw_prompt(canvas, row, game);
        };
        let list = MoveList {
            rules: game.rules(),
            moves: game.table.log(),
            names: game.names,
            position: ListPosition::Back(self.scrolled_back),
            marks: None,
        };
        self.draw_prompt(canvas, take_rows(&mut room.below, 1), game);
        match hint {
            Some(hint) if canvas.wrap(&hint, room.below.width).len() > room.below.height.into() => {
                let inside = card(canvas, list_area, "", canvas.palette.accent);
                return draw_within(canvas, inside, &hint);
            }
            Some(hint) => draw_within(canvas, room.below, &hint),
            None => draw_news(canvas, room.below, game),
        }
        list.draw(canvas, list_area);
    }

    /// What the hint's picture shows.
    fn hint_in_words(&self, locale: Locale, game: &VisibleGame) -> Option<String> {
        let Hint::Ready(chances) = self.hints.current()? else { return None };
        let explanation = Explanation::of_hint(&game.table.charts()[self.aim(game)?.0], chances);
        let counts_ways = matches!(explanation, Some(Explanation { why: Why::Ways { .. }, .. }));
        let reason = explanation.map(|explanation| locale.reason(game.rules(), &explanation));
        let numbers = (!counts_ways).then(|| t!(locale, "hint-numbers"));
        Some(reason.into_iter().chain(numbers).collect::<Vec<_>>().join(" "))
    }

    /// A seat's field with the aim, the marks and the hint that belong on it.
    pub fn panel<'a>(
        &self,
        locale: Locale,
        game: &VisibleGame<'a>,
        seat: Seat,
        now: Instant,
    ) -> Panel<'a> {
        let table = game.table;
        let name = &game.names[seat];
        let chart = &table.charts()[seat];
        let own = game.view.filter(|view| view.seat() == seat);
        let mut picture = FieldPicture::of(chart, own.map(|view| view.fleet().draft()));
        let aim = self
            .aim(game)
            .filter(|(target, _)| *target == seat && game.stage == BattleStage::Aiming);
        let volley = aim.as_ref().and_then(|(_, aim)| volley_at(game, seat, aim.at));
        if let Some(index) = volley {
            picture.light(chart.tallies()[index].cells.iter().copied());
        } else if let Some(view) = own
            && game.owes_penalty()
        {
            picture.light(view.revealable().iter());
        } else {
            picture.light_latest(table, seat);
        }
        if let Some(viewer) = game.viewer() {
            draw_guesses(&mut picture, game.pencil.guesses(viewer, seat));
        }
        if let Some(Hint::Ready(chances)) = self.hints.current()
            && aim.is_some()
        {
            picture.heat(&chart.open(), |cell| chances.at(cell));
            picture.best_cell = chances.likeliest(&chart.open());
            // The odds are on the map already.
            let reason = Explanation::of_hint(chart, chances)
                .filter(|reason| !matches!(reason.why, Why::Odds(_)));
            reason.inspect(|reason| picture.explain(chart, reason));
        }
        if let Some((_, aim)) = &aim {
            for &mark in &self.marks {
                picture.sign(mark, Sign::Marked);
            }
            picture.aim = Some(aim.at);
        }
        if let Some(latest) = table.log().last()
            && latest.event.target() == Some(seat)
            && let Some(frame) = self.shot_animation.frame(now)
        {
            picture.animate(&latest.event, frame);
        }
        let key = match game.viewer() {
            _ if own.is_some() => "own-fleet",
            _ if !table.in_play(seat) => "waters-out",
            Some(viewer) if game.view.is_some() && game.rules().allied(viewer, seat) => {
                "waters-partner"
            }
            _ => "waters-of",
        };
        Panel {
            seat,
            title: t!(locale, key, name = name),
            picture,
            chart: Some(chart),
            active: aim.is_some(),
        }
    }

    /// Where the row is too short, an error replaces the prompt, and what the aim is on gives way
    /// to a remark.
    pub fn draw_prompt(&self, canvas: &mut Canvas, row: Rect, game: &VisibleGame) {
        // Nothing is asked while the last shot of the game lands.
        if game.table.to_move().is_none() && game.answering.is_none() || game.waits_for_absent {
            return;
        }
        let locale = canvas.locale.for_width(game.rules().width());
        let palette = canvas.palette;
        let (prompt, echo) = self.prompt(locale, game);
        let mut parts = vec![(prompt, palette.strong), (format!(" {echo}"), palette.accent)];
        if let Some(message) = &self.error_message {
            parts.push((format!("   {message}"), palette.bad));
            if canvas.parts_width(&parts) > row.width {
                parts = vec![(message.clone(), palette.bad)];
            }
        } else {
            let remark =
                self.remark(locale, game).map(|remark| (format!("   {remark}"), palette.good));
            let aimed_at =
                self.aimed_at(locale, game).map(|what| (format!(" · {what}"), palette.dim));
            let after_echo = parts.len();
            for part in [remark, aimed_at].into_iter().flatten() {
                if canvas.parts_width(&parts) + canvas.width(&part.0) <= row.width {
                    parts.insert(after_echo, part);
                }
            }
        }
        canvas.parts(row, &parts, Alignment::Left);
    }

    /// What the aim is on, while the player chooses a cell to fire at.
    fn aimed_at(&self, locale: Locale, game: &VisibleGame) -> Option<String> {
        let (target, aim) = self.aim(game)?;
        let is_choosing = matches!(game.duty(), Some(Duty::Shot | Duty::Volley(_)));
        if !is_choosing || !aim.is_on_its_cell(game.rules(), locale) {
            None
        } else if self.marks.contains(&aim.at) {
            Some(t!(locale, "aim-on-marked"))
        } else {
            Some(locale.what_is_at(&game.table.charts()[target], aim.at))
        }
    }

    /// What is asked, and the cell or cells that would answer it.
    fn prompt(&self, locale: Locale, game: &VisibleGame) -> (String, String) {
        let mover = game.table.to_move().map_or("", |seat| &game.names[seat]);
        let aim = self.aim(game).map(|(_, aim)| aim);
        let echo = aim.as_ref().map(|aim| aim.echo(game.rules(), locale)).unwrap_or_default();
        let is_typed = aim.as_ref().is_some_and(Aim::is_typed);
        let can_reveal = game.view.is_some_and(|view| !view.revealable().is_empty());
        if let Some(seat) = game.answering {
            return (t!(locale, "prompt-answer", name = game.names[seat]), String::new());
        }
        let (key, echoes) = match (game.stage, game.duty()) {
            (BattleStage::Watching, _) if game.solo && aim.is_none() => ("prompt-out", false),
            (BattleStage::Watching, _) if !game.can_hurry => ("prompt-thinking", is_typed),
            (BattleStage::Watching, _) => ("prompt-watching", is_typed),
            (BattleStage::Peeking, _) => ("prompt-peeking", false),
            (_, Some(Duty::MinePenalty)) if game.view.is_none() => ("prompt-mine-hidden", false),
            (_, Some(Duty::SweeperPenalty)) if game.view.is_none() => {
                ("prompt-sweeper-hidden", false)
            }
            (_, Some(Duty::MinePenalty)) if !can_reveal => ("prompt-mine-skip", false),
            (_, Some(Duty::MinePenalty)) => ("prompt-mine", true),
            (_, Some(Duty::SweeperPenalty)) => ("prompt-sweeper", true),
            (_, Some(Duty::DyingShot(_))) => ("prompt-dying-shot", true),
            (_, Some(Duty::Volley(size))) => {
                let marked = self.marks.len();
                let words = t!(locale, "prompt-volley", name = mover, marked = marked, size = size);
                return (words, echo);
            }
            _ if game.solo || game.is_shared => ("prompt-fire", true),
            _ => ("prompt-fire-named", true),
        };
        (t!(locale, key, name = mover), if echoes { echo } else { String::new() })
    }

    /// What follows the prompt: a hint, the answer to a volley, or why the player fires again.
    fn remark(&self, locale: Locale, game: &VisibleGame) -> Option<String> {
        let log = game.table.log();
        let first = log.first().map(|said| said.by).or(game.table.to_move())?;
        let has_moved = log.iter().any(|said| game.viewer().is_none_or(|seat| said.by == seat));
        let toss = (!has_moved).then(|| t!(locale, "toss-won", name = game.names[first]));
        if game.stage != BattleStage::Aiming || game.owes_penalty() {
            return toss;
        }
        // Side by side no curtain falls before a turn, so this is the only place to say it.
        if game.view.is_none() && game.times_shown > 0 {
            return Some(t!(locale, "fleet-shown-before", times = game.times_shown));
        }
        let (target, aim) = self.aim(game)?;
        let chart = &game.table.charts()[target];
        if let Some(hint) = self.hints.current() {
            return describe_hint(locale, hint, chart);
        }
        if game.duty() == Some(Duty::Volley(self.marks.len())) {
            return Some(t!(locale, "volley-ready"));
        }
        if let Some(index) = volley_at(game, target, aim.at) {
            let volley = Event::Volley(target, chart.tallies()[index].clone());
            return Some(format!("{}. {}", index + 1, locale.event(&volley)));
        }
        let Some(latest) = log.last().filter(|said| Some(said.by) == game.viewer()) else {
            return toss;
        };
        match latest.event.shots().last()?.outcome {
            Outcome::Wounded => Some(t!(locale, "again-wounded")),
            Outcome::Killed => Some(t!(locale, "again-killed")),
            Outcome::Miss if was_spare(game.table) => Some(t!(locale, "spare-again")),
            _ => None,
        }
    }
}

/// The index of the volley that covered a cell.
pub(super) fn volley_at(game: &VisibleGame, seat: Seat, at: Cell) -> Option<usize> {
    let Mark::Volley(index) = game.table.charts()[seat].mark(at) else { return None };
    Some(index)
}

/// Draws pencil marks, except on cells whose answer is known.
pub fn draw_guesses(picture: &mut FieldPicture, guesses: impl Iterator<Item = (Cell, Guess)>) {
    for (at, guess) in guesses {
        if matches!(picture.at(at).sign, Sign::Blank | Sign::Shaded | Sign::Volley { .. }) {
            picture.sign(at, if guess == Guess::Ship { Sign::ShipGuess } else { Sign::WaterGuess });
        }
    }
}

/// Whether the latest move used up a spare shot.
fn was_spare(table: &Table) -> bool {
    let Some(latest) = table.log().last() else { return false };
    let is_miss = |said: &&Announcement| {
        said.by == latest.by && said.event.shots().iter().any(|shot| shot.outcome == Outcome::Miss)
    };
    table.log().iter().filter(is_miss).count() <= table.spare_shots_given(latest.by)
}

/// Tells in sentences what has happened since the player's last move.
pub(super) fn draw_news(canvas: &mut Canvas, area: Rect, game: &VisibleGame) {
    let locale = canvas.locale.for_width(game.rules().width());
    let recap = Recap { locale, rules: game.rules(), names: game.names, view: game.view };
    draw_recap(canvas, area, recap, news(game));
}

/// The others' moves since the viewer's last turn, or else the latest turn.
fn news<'a>(game: &VisibleGame<'a>) -> &'a [Announcement] {
    let log = game.table.log();
    let viewer = game.viewer().filter(|&viewer| game.table.in_play(viewer));
    match viewer {
        // The news stays while the viewer fires again, and goes when their turn ends.
        Some(viewer) if game.table.to_move() == Some(viewer) => {
            let end = log.iter().rposition(|said| said.by != viewer).map_or(0, |last| last + 1);
            log[..end].rsplit(|said| said.by == viewer).next().unwrap_or_default()
        }
        Some(viewer) if log.last().is_some_and(|said| said.by != viewer) => {
            log.rsplit(|said| said.by == viewer).next().unwrap_or_default()
        }
        _ => turns(log).next_back().unwrap_or_default(),
    }
}

/// What a hint says about a field.
pub fn describe_hint(locale: Locale, hint: Hint, chart: &Chart) -> Option<String> {
    match hint {
        Hint::Pending => Some(t!(locale, "hint-pending")),
        Hint::Unknown => Some(t!(locale, "hint-unknown")),
        Hint::Ready(chances) => {
            let best = chances.likeliest(&chart.open())?;
            let chance = locale.percent(chances.at(best), 0);
            Some(t!(locale, "hint-colours", cell = locale.cell(best), chance = chance))
        }
    }
}
