//! Drawing the battle.

use std::time::Instant;

use ratatui::layout::{Alignment, Rect};
use seabattle::rules::{Cell, Duty, Event, Mark, Outcome, Seat};

use super::Battle;
use super::visible_game::{BattleStage, VisibleGame};
use crate::session::{Guess, Hint};
use crate::text::Locale;
use crate::tui::canvas::Canvas;
use crate::tui::widgets::fields::{Fields, Panel};
use crate::tui::widgets::log::MoveLog;
use crate::tui::widgets::picture::{FieldPicture, Sign, Tone};

impl Battle {
    /// `whole` is `area` with the title bar.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        whole: Rect,
        area: Rect,
        game: &VisibleGame,
        now: Instant,
    ) {
        let (locale, palette, order) =
            (canvas.locale.for_width(game.rules().width()), canvas.palette, game.field_order());
        let panels = order.iter().map(|&seat| self.panel(locale, game, seat, now)).collect();
        let focus = order.iter().position(|&seat| seat == self.focus(game)).unwrap_or(0);
        let Some(rest) = (Fields { panels, focus, below: 1..=6, beside: 0 }).draw(canvas, area)
        else {
            return;
        };
        let log = MoveLog { table: game.table, names: game.names, reader: game.viewer() };
        let row = log.draw_above_prompt(canvas, whole, rest.below);
        let (prompt, echo) = self.prompt(locale, game);
        let remark = self
            .error_message
            .clone()
            .map(|it| (it, palette.bad))
            .or_else(|| Some((self.remark(locale, game)?, palette.good)));
        let mut parts = vec![(prompt, palette.strong), (format!(" {echo}   "), palette.accent)];
        parts.extend(remark);
        if canvas.parts_width(&parts) > row.width && parts.len() == 3 {
            // A complaint matters more than the prompt, and the prompt more than a remark.
            parts =
                if self.error_message.is_some() { parts.split_off(2) } else { parts[..2].to_vec() };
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
        let (table, name, chart) = (game.table, &game.names[seat], &game.table.charts()[seat]);
        let own = game.view.filter(|view| view.seat() == seat);
        let mut picture = FieldPicture::of(chart, own.map(|view| view.fleet().draft()));
        let aim = self
            .aim(game)
            .filter(|(target, _)| *target == seat && game.stage == BattleStage::Aiming);
        let volley = aim.as_ref().and_then(|(_, aim)| volley_at(game, seat, aim.at));
        match (volley, own.filter(|_| game.owes_penalty())) {
            (Some(index), _) => picture.light(chart.tallies()[index].cells.iter().copied()),
            (_, Some(view)) => picture.light(view.revealable().iter()),
            _ => picture.light_latest(table, seat),
        }
        if let Some(viewer) = game.viewer() {
            draw_guesses(&mut picture, game.pencil.guesses(viewer, seat));
        }
        if let Some(Hint::Ready(chances)) = self.hints.current().filter(|_| aim.is_some()) {
            picture.heat(&chart.open(), |cell| chances.at(cell));
            picture.best_cell = chances.likeliest(&chart.open());
        }
        if let Some((_, aim)) = &aim {
            self.marks.iter().for_each(|&mark| picture.sign(mark, Sign::Marked));
            picture.aim = Some(aim.at);
        }
        let landed =
            table.log().last().filter(|announcement| announcement.event.target() == Some(seat));
        if let Some((announcement, frame)) = landed.zip(self.splash_frame(now)) {
            announcement
                .event
                .cells()
                .into_iter()
                .for_each(|cell| picture.sign(cell, Sign::Splash(frame)));
            announcement
                .event
                .shots()
                .iter()
                .filter_map(|shot| shot.sunk)
                .for_each(|ship| picture.hull(&ship.cells, Tone::Alarm));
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
        let (key, echoes) = match (game.stage, game.duty()) {
            (BattleStage::Watching, _) if game.solo && aim.is_none() => ("prompt-out", false),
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
            _ if game.solo => ("prompt-fire", true),
            _ => ("prompt-fire-named", true),
        };
        (t!(locale, key, name = mover), if echoes { echo } else { String::new() })
    }

    fn remark(&self, locale: Locale, game: &VisibleGame) -> Option<String> {
        let (target, aim) =
            self.aim(game).filter(|_| game.stage == BattleStage::Aiming && !game.owes_penalty())?;
        let (chart, last) = (&game.table.charts()[target], game.table.log().last());
        let own_shot = last
            .filter(|announcement| Some(announcement.by) == game.viewer())
            .and_then(|announcement| announcement.event.shots().last());
        Some(
            match (
                self.hints.current(),
                volley_at(game, target, aim.at),
                own_shot.map(|shot| shot.outcome),
            ) {
                (Some(Hint::Pending), ..) => t!(locale, "hint-pending"),
                (Some(Hint::Unknown), ..) => t!(locale, "hint-unknown"),
                (Some(Hint::Ready(chances)), ..) => {
                    let best = chances.likeliest(&chart.open())?;
                    t!(
                        locale,
                        "hint-ready",
                        cell = locale.cell(best),
                        chance = locale.percent(chances.at(best), 0)
                    )
                }
                _ if game.duty() == Some(Duty::Volley(self.marks.len())) => {
                    t!(locale, "volley-ready")
                }
                (_, Some(index), _) => {
                    format!(
                        "{}. {}",
                        index + 1,
                        locale.event(&Event::Volley(target, chart.tallies()[index].clone()))
                    )
                }
                (.., Some(Outcome::Wounded)) => t!(locale, "again-wounded"),
                (.., Some(Outcome::Killed)) => t!(locale, "again-killed"),
                _ => return None,
            },
        )
    }
}

fn volley_at(game: &VisibleGame, seat: Seat, at: Cell) -> Option<usize> {
    let Mark::Volley(index) = game.table.charts()[seat].mark(at) else { return None };
    Some(index)
}

/// A guess gives way to an answer.
fn draw_guesses(picture: &mut FieldPicture, guesses: impl Iterator<Item = (Cell, Guess)>) {
    for (at, guess) in guesses {
        if matches!(picture.at(at).sign, Sign::Blank | Sign::Shaded | Sign::Volley { .. }) {
            picture.sign(at, if guess == Guess::Ship { Sign::ShipGuess } else { Sign::WaterGuess });
        }
    }
}
