//! Drawing the battle.

use std::time::Instant;

use ratatui::layout::{Alignment, Rect};
use seabattle::rules::{Cell, Duty, Event, Mark, Outcome, Seat};

use super::Battle;
use super::scene::{BattleStage, Scene};
use crate::session::{Guess, Hint};
use crate::text::Locale;
use crate::tui::canvas::Canvas;
use crate::tui::widgets::fields::{Fields, Panel};
use crate::tui::widgets::log::MoveLog;
use crate::tui::widgets::picture::{FieldPicture, Sign, Tone};

impl Battle {
    /// `whole` is `area` with the title bar.
    pub fn draw(&self, canvas: &mut Canvas, whole: Rect, area: Rect, scene: &Scene, now: Instant) {
        let (locale, palette, order) =
            (canvas.locale.for_width(scene.rules().width()), canvas.palette, scene.order());
        let panels = order.iter().map(|&seat| self.panel(locale, scene, seat, now)).collect();
        let focus = order.iter().position(|&seat| seat == self.focus(scene)).unwrap_or(0);
        let Some(rest) = (Fields { panels, focus, below: 1..=6, beside: 0 }).draw(canvas, area)
        else {
            return;
        };
        let log = MoveLog { table: scene.table, names: scene.names, reader: scene.viewer() };
        let row = log.draw_above_prompt(canvas, whole, rest.below);
        let (prompt, echo) = self.prompt(locale, scene);
        let remark = self
            .complaint
            .clone()
            .map(|it| (it, palette.bad))
            .or_else(|| Some((self.remark(locale, scene)?, palette.good)));
        let mut parts = vec![(prompt, palette.strong), (format!(" {echo}   "), palette.accent)];
        parts.extend(remark);
        if canvas.parts_width(&parts) > row.width && parts.len() == 3 {
            // A complaint matters more than the prompt, and the prompt more than a remark.
            parts = if self.complaint.is_some() { parts.split_off(2) } else { parts[..2].to_vec() };
        }
        canvas.parts(row, &parts, Alignment::Left);
    }

    fn panel<'a>(&self, locale: Locale, scene: &Scene<'a>, seat: Seat, now: Instant) -> Panel<'a> {
        let (table, name, chart) = (scene.table, &scene.names[seat], &scene.table.charts()[seat]);
        let own = scene.view.filter(|view| view.seat() == seat);
        let mut picture = FieldPicture::of(chart, own.map(|view| view.fleet().draft()));
        let aim = self
            .aim(scene)
            .filter(|(target, _)| *target == seat && scene.stage == BattleStage::Aiming);
        let volley = aim.as_ref().and_then(|(_, aim)| volley_at(scene, seat, aim.at));
        match (volley, own.filter(|_| scene.owes_penalty())) {
            (Some(index), _) => picture.light(chart.tallies()[index].cells.iter().copied()),
            (_, Some(view)) => picture.light(view.revealable().iter()),
            _ => picture.light_latest(table, seat),
        }
        if let Some(viewer) = scene.viewer() {
            draw_guesses(&mut picture, scene.pencil.guesses(viewer, seat));
        }
        if let Some(Hint::Ready(chances)) = self.hints.current().filter(|_| aim.is_some()) {
            picture.heat(&chart.open(), |cell| chances.at(cell));
            picture.best_cell = chances.likeliest(&chart.open());
        }
        if let Some((_, aim)) = &aim {
            self.marks.iter().for_each(|&mark| picture.sign(mark, Sign::Marked));
            picture.aim = Some(aim.at);
        }
        let landed = table.log().last().filter(|said| said.event.target() == Some(seat));
        if let Some((said, frame)) = landed.zip(self.splash_frame(now)) {
            said.event.cells().into_iter().for_each(|cell| picture.sign(cell, Sign::Splash(frame)));
            said.event
                .shots()
                .iter()
                .filter_map(|shot| shot.sunk)
                .for_each(|ship| picture.hull(&ship.cells, Tone::Alarm));
        }
        let key = match scene.viewer() {
            _ if own.is_some() => "own-fleet",
            _ if !table.in_play(seat) => "waters-out",
            Some(viewer) if scene.view.is_some() && scene.rules().allied(viewer, seat) => {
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
    fn prompt(&self, locale: Locale, scene: &Scene) -> (String, String) {
        let mover = scene.table.to_move().map_or("", |seat| &scene.names[seat]);
        let aim = self.aim(scene).map(|(_, aim)| aim);
        let echo = aim.as_ref().map(|aim| aim.echo(scene.rules(), locale)).unwrap_or_default();
        let can_reveal = scene.view.is_some_and(|view| !view.revealable().is_empty());
        let (key, echoes) = match (scene.stage, scene.duty()) {
            (BattleStage::Watching, _) if scene.solo && aim.is_none() => ("prompt-out", false),
            (BattleStage::Watching, _) => {
                ("prompt-watching", aim.is_some_and(|aim| aim.is_typed()))
            }
            (BattleStage::ShowingResult, _) => ("prompt-lingering", false),
            (BattleStage::Peeking, _) => ("prompt-peeking", false),
            (_, Some(Duty::MinePenalty)) if scene.view.is_none() => ("prompt-mine-hidden", false),
            (_, Some(Duty::SweeperPenalty)) if scene.view.is_none() => {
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
            _ if scene.solo => ("prompt-fire", true),
            _ => ("prompt-fire-named", true),
        };
        (t!(locale, key, name = mover), if echoes { echo } else { String::new() })
    }

    fn remark(&self, locale: Locale, scene: &Scene) -> Option<String> {
        let (target, aim) = self
            .aim(scene)
            .filter(|_| scene.stage == BattleStage::Aiming && !scene.owes_penalty())?;
        let (chart, last) = (&scene.table.charts()[target], scene.table.log().last());
        let own_shot = last
            .filter(|said| Some(said.by) == scene.viewer())
            .and_then(|said| said.event.shots().last());
        Some(
            match (
                self.hints.current(),
                volley_at(scene, target, aim.at),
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
                _ if scene.duty() == Some(Duty::Volley(self.marks.len())) => {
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

fn volley_at(scene: &Scene, seat: Seat, at: Cell) -> Option<usize> {
    let Mark::Volley(index) = scene.table.charts()[seat].mark(at) else { return None };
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
