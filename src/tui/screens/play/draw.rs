//! The title bar of a game, and the picture for each phase.

use ratatui_core::layout::{Alignment, Rect, Size};
use ratatui_core::style::Style;

use super::{Phase, Play};
use crate::text::Locale;
use crate::tui::canvas::{Canvas, centred, shortened, take_rows};
use crate::tui::context::Context;
use crate::tui::screens::battle::visible_game::{BattleStage, VisibleGame};
use crate::tui::screens::ending::{BattleLayout, FinishedGame};
use crate::tui::screens::network::MatchLine;
use crate::tui::widgets::bars::title_bar;
use crate::tui::widgets::fields::Below;
use crate::tui::widgets::page::{Prose, message_page};

/// With so many rows more than a field has, the screen can spare one for a match's news.
const ROOM_FOR_NEWS: usize = 11;

/// The rows and the columns that a tip has, so that the fields stay still as it changes.
const TIP: Size = Size::new(76, 2);

/// Takes the top of `area` for a tip of the first battle.
fn draw_tip(canvas: &mut Canvas, area: &mut Rect, tip: &str) {
    let style = canvas.palette.sea[0].patch(canvas.palette.strong);
    let band = take_rows(area, if area.width < TIP.width { 2 * TIP.height } else { TIP.height });
    canvas.fill(band, style);
    canvas.paragraph(&mut centred(band, TIP.width, band.height), tip, style, Alignment::Center);
}

impl Play {
    /// The status as a badge, in the colour of the player whom it names.
    fn badge(&self, canvas: &Canvas) -> Option<(String, Style)> {
        let (locale, names) = (canvas.locale, &self.names);
        let (status, seat) = match &self.phase {
            Phase::Placing(placing) => {
                (t!(locale, "status-placing", name = names[placing.seat]), Some(placing.seat))
            }
            Phase::Battle(BattleStage::Aiming | BattleStage::Watching) => {
                let mover = self.game.table()?.to_move()?;
                (t!(locale, "status-to-move", name = names[mover]), Some(mover))
            }
            Phase::Over(_) if !self.awaits_sheets() => {
                let conclusion = self.game.conclusion();
                (locale.conclusion(&conclusion, names), conclusion.winners().first().copied())
            }
            _ => return None,
        };
        let style = seat.map_or(canvas.palette.selected, |seat| canvas.palette.badge(seat));
        Some((format!(" {status} "), style))
    }

    /// The rules, and whatever else there is to know of this game.
    fn subject(&self, locale: Locale) -> String {
        let (game, names) = (&self.game, &self.names);
        let mut parts = vec![locale.rules_name(game.rules())];
        // A small window may have no room for a partner's field.
        if let Some(viewer) = self.viewer {
            let partners =
                game.seats().filter(|&seat| seat != viewer && game.rules().allied(viewer, seat));
            parts.extend(partners.map(|seat| t!(locale, "status-partner", name = names[seat])));
        }
        parts.extend(locale.series(game, names));
        parts.extend(game.table().and_then(|table| locale.spare_shots_left(table, names)));
        let strength = game.rating().map(|rating| usize::from(rating.strength()));
        parts.extend(strength.map(|strength| t!(locale, "rating-short", strength = strength)));
        parts.join(" · ")
    }

    /// What the opened sheets have shown, if there is anything to say.
    fn findings(&self, locale: Locale) -> Vec<String> {
        let record = self.game.record();
        if self.awaits_sheets() {
            vec![t!(locale, "ending-awaits-sheets")]
        } else if self.game.is_shared() {
            locale.audit(record)
        } else {
            let next_rating = Vec::from_iter(locale.next_rating(&self.game));
            [locale.forfeits(record), locale.unchecked(record), next_rating].concat()
        }
    }

    /// Draws the game, with what a match adds to it or puts in its place.
    pub(super) fn draw_screen(&self, canvas: &mut Canvas, whole: Rect, context: &Context) {
        let Some(link) = self.game.link() else {
            return self.draw_in_the_room(canvas, whole, context);
        };
        let mut rest = whole;
        if self.game.is_broken_off() {
            title_bar(canvas, &mut rest, &canvas.locale.rules_name(self.game.rules()), None);
            MatchLine::draw_failure(canvas, rest, link);
        } else if let Some(players) = &self.players {
            let status = self.badge(canvas);
            title_bar(canvas, &mut rest, &t!(canvas.locale, "key-players"), status);
            players.draw(canvas, take_rows(&mut rest, whole.height - 2), link);
            self.draw_match_line(canvas, rest, true);
        } else if usize::from(whole.height) >= self.game.rules().height() + ROOM_FOR_NEWS {
            self.draw_phase(canvas, take_rows(&mut rest, whole.height - 1), context);
            self.draw_match_line(canvas, rest, true);
        } else {
            self.draw_phase(canvas, whole, context);
            self.draw_match_line(canvas, take_rows(&mut rest, 1), false);
        }
    }

    /// Draws a game whose players are all here, with a poster in its place or a word on the phones.
    fn draw_in_the_room(&self, canvas: &mut Canvas, whole: Rect, context: &Context) {
        let mut rest = whole;
        if let Some(poster) = self.shown_poster() {
            title_bar(canvas, &mut rest, &canvas.locale.rules_name(self.game.rules()), None);
            return self.draw_poster(canvas, rest, poster);
        }
        self.draw_phase(canvas, whole, context);
        // It takes the place of the title, so that the fields keep all their room.
        if let Some(phones) = &self.phones
            && let Some(words) = phones.headline(&self.game, canvas.locale)
            && !self.game.is_unsaved()
        {
            let row = take_rows(&mut rest, 1);
            canvas.fill(row, canvas.palette.selected);
            canvas.centre(row, &shortened(&words, row.width.into()), canvas.palette.selected);
        }
    }

    /// The battle as it was seen, for as long as its last shot is landing.
    fn last_shot_landing(&self, context: &Context) -> Option<VisibleGame<'_>> {
        if !matches!(self.phase, Phase::Over(ending) if ending.is_landing(context.now)) {
            return None;
        }
        self.finished_battle()
    }

    fn finished_battle(&self) -> Option<VisibleGame<'_>> {
        VisibleGame::new(&self.game, &self.names, self.viewer, BattleStage::Over)
    }

    fn battle_layout(&self) -> BattleLayout {
        BattleLayout {
            first_is_own: self.finished_battle().is_some_and(|game| game.view.is_some()),
            below: Below::News,
            scrolled_back: self.battle.scrolled_back,
        }
    }

    fn draw_phase(&self, canvas: &mut Canvas, whole: Rect, context: &Context) {
        let locale = canvas.locale;
        let palette = canvas.palette;
        let session = &self.game;
        let last_shot = self.last_shot_landing(context);
        // The result is not told before the last shot has landed.
        let status = self.badge(canvas).filter(|_| !session.is_unsaved() && last_shot.is_none());
        let mut area = whole;
        title_bar(canvas, &mut area, &self.subject(locale), status);
        if let Some(tip) = self.game.tip() {
            let words = if last_shot.is_none() { locale.tip(tip, false) } else { String::new() };
            draw_tip(canvas, &mut area, &words);
        }
        match (&self.phase, self.visible_game().or(last_shot), session.finished_game()) {
            (_, Some(visible_game), _) => {
                self.battle.draw(canvas, whole, area, &visible_game, context.now)
            }
            (Phase::Curtain(curtain), ..) => {
                curtain.draw(canvas, area, session, &self.names, context.now)
            }
            (Phase::Placing(placing), ..) => {
                let title = t!(locale, "fleet-of", name = self.names[placing.seat]);
                placing.draw(canvas, area, title, context);
            }
            (&Phase::Over(ending), _, Some(game)) => {
                FinishedGame {
                    session,
                    game,
                    names: &self.names,
                    viewer: self.viewer,
                    layout: self.battle_layout(),
                    findings: self.findings(locale),
                    standings: self.standings.as_ref().filter(|_| self.game.tip().is_none()),
                    is_decided: self.has_result(),
                }
                .draw(canvas, area, ending, context.now);
            }
            (phase, ..) => {
                let words = match phase {
                    Phase::Stalled => t!(locale, "play-stalled"),
                    _ => self.who_is_laying(locale).unwrap_or_else(|| t!(locale, "play-waiting")),
                };
                message_page(canvas, area, "", Prose::of(words, palette.strong));
            }
        }
        if session.is_unsaved() {
            let warning = (format!(" {} ", t!(locale, "status-unsaved")), palette.wound);
            canvas.parts(whole, &[warning], Alignment::Right);
        }
    }
}
