//! Drawing the battle.

use std::time::Instant;

use ratatui::layout::{Alignment, Rect};
use seabattle::rules::{Cell, Chart, Duty, Event, Mark, Outcome, Seat};

use super::Battle;
use super::visible_game::{BattleStage, VisibleGame};
use crate::session::{Guess, Hint};
use crate::text::Locale;
use crate::tui::canvas::Canvas;
use crate::tui::widgets::fields::{Fields, Panel};
use crate::tui::widgets::log::MoveLog;
use crate::tui::widgets::picture::{FieldPicture, Sign};

impl Battle {
    /// Draws the fields, the log and the prompt. `whole` is `area` with the title bar.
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
        let Some(rest) = (Fields { panels, focus, below: 1..=6, beside: 0 }).draw(canvas, area)
        else {
            return;
        };
        let log = MoveLog { table: game.table, names: game.names, reader: game.viewer() };
        let row = log.draw_above_prompt(canvas, whole, rest.below);
        self.draw_prompt(canvas, row, locale, game);
    }

    /// Where the row is too short, an error replaces the prompt and a remark is left out.
    fn draw_prompt(&self, canvas: &mut Canvas, row: Rect, locale: Locale, game: &VisibleGame) {
        let palette = canvas.palette;
        let (prompt, echo) = self.prompt(locale, game);
        let mut parts = vec![(prompt, palette.strong), (format!(" {echo}   "), palette.accent)];
        if let Some(message) = &self.error_message {
            parts.push((message.clone(), palette.bad));
            if canvas.parts_width(&parts) > row.width {
                parts = vec![(message.clone(), palette.bad)];
            }
        } else if let Some(remark) = self.remark(locale, game) {
            parts.push((remark, palette.good));
            if canvas.parts_width(&parts) > row.width {
                parts.pop();
            }
        }
        canvas.parts(row, &parts, Alignment::Left);
    }

    fn panel<'a>(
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

    /// What is asked, and the cell or cells that would answer it.
    fn prompt(&self, locale: Locale, game: &VisibleGame) -> (String, String) {
        let mover = game.table.to_move().map_or("", |seat| &game.names[seat]);
        let aim = self.aim(game).map(|(_, aim)| aim);
        let echo = aim.as_ref().map(|aim| aim.echo(game.rules(), locale)).unwrap_or_default();
        let can_reveal = game.view.is_some_and(|view| !view.revealable().is_empty());
        if let Some(seat) = game.answering {
            return (t!(locale, "prompt-answer", name = game.names[seat]), String::new());
        }
        let (key, echoes) = match (game.stage, game.duty()) {
            (BattleStage::Watching, _) if game.solo && aim.is_none() => ("prompt-out", false),
            (BattleStage::Watching, _) if !game.can_hurry => {
                ("prompt-thinking", aim.is_some_and(|aim| aim.is_typed()))
            }
            (BattleStage::Watching, _) => {
                ("prompt-watching", aim.is_some_and(|aim| aim.is_typed()))
            }
            (BattleStage::ShowingResult, _) => ("prompt-lingering", false),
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
                return (
                    t!(
                        locale,
                        "prompt-volley",
                        name = mover,
                        marked = self.marks.len(),
                        size = size
                    ),
                    echo,
                );
            }
            _ if game.solo || game.is_shared => ("prompt-fire", true),
            _ => ("prompt-fire-named", true),
        };
        (t!(locale, key, name = mover), if echoes { echo } else { String::new() })
    }

    /// What follows the prompt: a hint, the answer to a volley, or why the player fires again.
    fn remark(&self, locale: Locale, game: &VisibleGame) -> Option<String> {
        if game.stage != BattleStage::Aiming || game.owes_penalty() {
            return None;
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
        let latest = game.table.log().last()?;
        if Some(latest.by) != game.viewer() {
            return None;
        }
        match latest.event.shots().last()?.outcome {
            Outcome::Wounded => Some(t!(locale, "again-wounded")),
            Outcome::Killed => Some(t!(locale, "again-killed")),
            _ => None,
        }
    }
}

/// The index of the volley that covered a cell.
fn volley_at(game: &VisibleGame, seat: Seat, at: Cell) -> Option<usize> {
    let Mark::Volley(index) = game.table.charts()[seat].mark(at) else { return None };
    Some(index)
}

/// Draws pencil marks, except on cells whose answer is known.
fn draw_guesses(picture: &mut FieldPicture, guesses: impl Iterator<Item = (Cell, Guess)>) {
    for (at, guess) in guesses {
        if matches!(picture.at(at).sign, Sign::Blank | Sign::Shaded | Sign::Volley { .. }) {
            picture.sign(at, if guess == Guess::Ship { Sign::ShipGuess } else { Sign::WaterGuess });
        }
    }
}

fn describe_hint(locale: Locale, hint: Hint, chart: &Chart) -> Option<String> {
    match hint {
        Hint::Pending => Some(t!(locale, "hint-pending")),
        Hint::Unknown => Some(t!(locale, "hint-unknown")),
        Hint::Ready(chances) => {
            let best = chances.likeliest(&chart.open())?;
            let chance = locale.percent(chances.at(best), 0);
            Some(t!(locale, "hint-ready", cell = locale.cell(best), chance = chance))
        }
    }
}
