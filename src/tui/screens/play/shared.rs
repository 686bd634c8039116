//! What a game does besides when some of its seats are on other machines.

use crossterm::event::KeyCode;
use ratatui_core::layout::{Alignment, Margin, Rect};

use super::Play;
use crate::net::{Attendance, NetGame};
use crate::play::{Question, Wait};
use crate::text::Locale;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, shortened};
use crate::tui::context::Context;
use crate::tui::keys::Binding;
use crate::tui::screens::Step;
use crate::tui::screens::network::{MatchLine, PlayersView};

impl Play {
    /// Whether a sheet that could change the result is still on its way.
    pub(super) fn awaits_sheets(&self) -> bool {
        self.game.question_here() == Question::Wait(Wait::Sheets)
    }

    /// Whether the move is another machine's, and that machine is out of touch.
    pub(super) fn waits_for_absent(&self) -> bool {
        let Question::Wait(Wait::Move(seat)) = self.game.question_here() else { return false };
        let state = self.game.link().and_then(|link| link.seats().into_iter().nth(seat.0));
        state.is_some_and(|state| state.attendance == Attendance::Away)
    }

    /// Whether the result is certain, and may be told.
    pub(super) fn has_result(&self) -> bool {
        !self.awaits_sheets() && self.game.conclusion().is_decided()
    }

    /// The keys of whatever covers the game: a failure, the chat or the page about the players.
    pub(super) fn covering_bindings(&self) -> Option<Vec<Binding>> {
        let link = self.game.link()?;
        if self.game.is_broken_off() {
            Some(vec![Binding::escape("key-back")])
        } else if self.line.is_chatting() {
            Some(MatchLine::chat_bindings())
        } else {
            self.players.as_ref().map(|_| PlayersView::bindings(link, "key-back"))
        }
    }

    /// The keys that a match adds to those of each phase.
    pub(super) fn match_bindings() -> [Binding; 2] {
        let players = Binding::new(KeyCode::F(5), Action::ShowPlayers, "key-players");
        [MatchLine::chat_key().off_bar(), players.off_bar()]
    }

    /// Follows an action that is about the match rather than the game, if this is one.
    pub(super) fn act_on_match(&mut self, action: Action, context: &mut Context) -> Option<Step> {
        if self.game.is_broken_off() {
            let leaves = matches!(action, Action::Back | Action::Leave);
            return Some(if leaves { Step::Close } else { Step::Stay });
        }
        let link = self.game.link_mut()?;
        if !action.is_hover_or_release() {
            self.line.drop_old_news(context.now);
        }
        if self.line.follow_chat(action, link, context) {
            return Some(Step::Stay);
        }
        match (action, &mut self.players) {
            (Action::PutAside, _) => {
                self.game.put_aside(context.now);
                return Some(Step::Close);
            }
            (Action::ShowPlayers, _) => self.players = Some(PlayersView::default()),
            (Action::Back, Some(_)) => self.players = None,
            (_, Some(players)) => return Some(players.act(action, link, context.locale())),
            _ => return None,
        }
        Some(Step::Stay)
    }

    /// Whom the game waits for before its first shot.
    pub(super) fn who_is_laying(&self, locale: Locale) -> Option<String> {
        let has_laid: Vec<_> = match self.game.link() {
            Some(link) => link.seats().iter().map(|seat| seat.has_laid).collect(),
            None if self.phones.is_some() => {
                self.game.seats().map(|seat| self.game.record().has_laid(seat)).collect()
            }
            None => return None,
        };
        let laying = self.names.iter().zip(has_laid).filter(|(_, has_laid)| !has_laid);
        let names: Vec<_> = laying.map(|(name, _)| name.clone()).collect();
        Some(if names.is_empty() {
            t!(locale, "play-lot")
        } else {
            t!(locale, "play-laying", names = names.join(", "))
        })
    }

    /// Who has offered a rematch, after the running score.
    fn rematch_offers(&self, link: &NetGame, locale: Locale) -> Option<String> {
        let seats = link.seats();
        let offers = seats.iter().zip(&self.names);
        let offers = offers.filter(|(seat, _)| seat.offers_rematch && !seat.is_computer);
        let names: Vec<_> = offers.map(|(_, name)| name.clone()).collect();
        if names.is_empty() || self.awaits_sheets() {
            return None;
        }
        let score = locale.score(&self.game, &self.names);
        Some(format!("{score} · {}", t!(locale, "rematch-offered", names = names.join(", "))))
    }

    /// Draws the line of news and chat. A row of its own lists the match's keys when it is idle.
    pub(super) fn draw_match_line(&self, canvas: &mut Canvas, row: Rect, is_own_row: bool) {
        let Some(link) = self.game.link() else { return };
        let locale = canvas.locale;
        let palette = canvas.palette;
        if self.line.draw(canvas, row, link) {
            return;
        }
        if let Some(offers) = self.rematch_offers(link, locale) {
            canvas.fill(row, palette.page);
            let row = row.inner(Margin::new(1, 0));
            canvas.centre(row, &shortened(&offers, row.width.into()), palette.accent);
        } else if is_own_row && self.players.is_none() {
            let entry =
                |key: &Binding| format!("{} {}", key.caption(locale), t!(locale, key.label));
            let keys = Self::match_bindings().map(|key| entry(&key)).join("   ");
            canvas.parts(row, &[(keys, palette.dim)], Alignment::Center);
        }
    }
}
