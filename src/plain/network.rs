//! Hosting and joining, the lobby, and the lines that only a network game knows.

use std::time::Instant;

use seabattle::record::Name;

use super::command::{TypedLine, Word, index_of};
use super::game::Departure;
use super::{Answer, Flow, Plain, sentence};
use crate::ai::Level;
use crate::net::{Address, Code, HostPlan, LinkState, NetError, NetGame, NetNews, Route};
use crate::session::Session;
use crate::store::settings::LastGame;
use crate::text::Locale;

/// A match, with what has been said of its connection.
pub struct Online {
    pub game: NetGame,
    told_trouble: Option<String>,
}

impl Online {
    /// All that has happened to the match since this was last called.
    pub fn news(&mut self, locale: Locale) -> Vec<String> {
        let mut lines = Vec::new();
        for news in self.game.take_news() {
            lines.push(locale.net_news(&news));
            if matches!(news, NetNews::Alone) {
                lines.push(t!(locale, "plain-how-to-put-aside"));
            }
        }
        let trouble = match self.game.link_state() {
            // The news has told of the one, and the caller tells of the other.
            LinkState::Searching(None) | LinkState::Ended(_) => return lines,
            state => locale.link_trouble(&state),
        };
        if trouble != self.told_trouble {
            lines.extend(trouble.clone());
            self.told_trouble = trouble;
        }
        lines
    }

    fn about_seats(&self, locale: Locale) -> Vec<String> {
        let line = |(seat, number)| match locale.seat_status(seat) {
            Some(status) => format!("{number}. {}, {status}.", locale.seat_name(seat)),
            None => format!("{number}. {}", sentence(&locale.seat_name(seat))),
        };
        self.game.seats().iter().zip(1..).map(line).collect()
    }

    /// The code is on a line of its own, and the same in every language, for scripts to find.
    fn about_code(&self, locale: Locale) -> Vec<String> {
        let lobby = self.game.lobby();
        let mut lines = vec![t!(Locale::default(), "lobby-code", code = lobby.code.to_string())];
        if !lobby.addresses.is_empty() {
            lines.push(t!(locale, "lobby-address", addresses = locale.list(&lobby.addresses)));
        }
        lines
    }

    pub fn about_fingerprint(&self, locale: Locale) -> Option<String> {
        Some(t!(locale, "lobby-fingerprint", fingerprint = self.game.lobby().fingerprint?))
    }

    /// The answer to a line, if it is one of those for a network game.
    pub fn answer(&mut self, locale: Locale, line: &TypedLine) -> Option<Answer> {
        Some(match line.command()? {
            Word::Say => {
                let words = line.text.split_once(char::is_whitespace).map_or("", |(_, rest)| rest);
                if words.is_empty() {
                    Err(t!(locale, "plain-nothing-to-say"))
                } else {
                    let said = self.game.say(words).map_err(|why| locale.unsaid(why));
                    said.map(|()| vec![t!(locale, "plain-said")])
                }
            }
            Word::Players => {
                let mut lines = [self.about_seats(locale), self.about_code(locale)].concat();
                lines.extend(self.about_fingerprint(locale));
                Ok(lines)
            }
            Word::Code if self.game.renew_code() => Ok(self.about_code(locale)),
            Word::Code => Err(t!(locale, "plain-cannot-renew")),
            Word::Remove => {
                let seat = line
                    .arguments()
                    .first()
                    .and_then(|word| index_of(word, self.game.seats().len()));
                match seat.filter(|&seat| self.game.can_turn_away(seat)) {
                    Some(seat) => {
                        self.game.turn_away(seat);
                        Ok(Vec::new())
                    }
                    None => Err(t!(locale, "plain-cannot-remove")),
                }
            }
            _ => return None,
        })
    }
}

impl Plain {
    /// Plays a match until the player asks for the menu, or gives the reason why it has failed.
    pub(super) fn play_online(&mut self, game: NetGame) -> Flow<Result<(), String>> {
        let mut online = Online { game, told_trouble: None };
        if online.game.is_host() {
            self.say_all(online.about_code(self.locale()))?;
        }
        loop {
            let departure = match self.wait_in_lobby(&mut online)? {
                Some(session) => self.play_shared(session, &mut online)?,
                None => Departure::ToMenu,
            };
            match (departure, online.game.failure()) {
                (Departure::ToNextGame, _) => {}
                (Departure::ToMenu, None | Some(NetError::HostLeft))
                    if !online.game.is_in_lobby() =>
                {
                    return Ok(Ok(()));
                }
                (Departure::ToMenu, failure) => {
                    return Ok(failure.map_or(Ok(()), |error| Err(self.locale().net_error(error))));
                }
            }
        }
    }

    pub(super) fn play_online_from_menu(&mut self, game: Result<NetGame, NetError>) -> Flow {
        let played = match game {
            Ok(game) => self.play_online(game)?,
            Err(error) => Err(self.locale().net_error(&error)),
        };
        played.or_else(|reason| self.refuse(&reason))
    }

    /// Gives the session of the next game, unless the player leaves or the match fails first.
    fn wait_in_lobby(&mut self, online: &mut Online) -> Flow<Option<Session>> {
        let locale = self.locale();
        let (mut has_described, mut last_offer) = (false, None);
        loop {
            online.game.poll(None, Instant::now());
            self.say_all(online.news(locale))?;
            if let Some(session) = online.game.take_session() {
                return Ok(Some(session));
            }
            if online.game.failure().is_some() {
                return Ok(None);
            }
            let lobby = online.game.lobby();
            let has_free_seat = lobby.seats.iter().any(|seat| seat.name.is_none());
            if let Some(rules) = lobby.rules.filter(|_| has_free_seat && !has_described) {
                has_described = true;
                self.say(t!(locale, "plain-rules", rules = locale.rules_name(&rules)))?;
                self.say_all(online.about_seats(locale))?;
                self.say(t!(
                    locale,
                    if online.game.is_host() { "lobby-waiting" } else { "lobby-waiting-guest" }
                ))?;
            }
            let offer = locale.new_code_offer(&online.game);
            if let Some(offer) = offer.as_ref().filter(|_| offer != last_offer) {
                self.say(format!("{offer} {}", t!(locale, "plain-how-to-renew")))?;
            }
            last_offer = offer;
            // A piped line waits for the game, unless it takes up that offer.
            let is_piped = !self.console.is_terminal();
            let wants_line = !is_piped || last_offer.is_some() && self.console.held.is_none();
            let Some(text) = self.listen(wants_line, online.game.deadline())? else { continue };
            let line = TypedLine::new(&text);
            match line.command() {
                _ if online.game.is_code_spent() && text.is_empty() && online.game.renew_code() => {
                    self.say_all(online.about_code(locale))?;
                }
                word if is_piped && word != Some(Word::Code) && !online.game.is_code_spent() => {
                    self.console.held = Some(text.clone());
                }
                Some(Word::Menu) => return Ok(None),
                Some(Word::Help) => self.say(t!(locale, "plain-help-network"))?,
                _ => self.say_answer(
                    online
                        .answer(locale, &line)
                        .unwrap_or_else(|| Err(line.not_understood(locale))),
                )?,
            }
        }
    }

    /// Asks for the player's name, and remembers it.
    fn ask_for_own_name(&mut self, usual: Option<Name>) -> Flow<Name> {
        let locale = self.locale();
        loop {
            self.say(t!(
                locale,
                "plain-ask-own-name",
                name = usual.as_ref().map(Name::to_string).unwrap_or_default()
            ))?;
            let line = self.read()?;
            match (Name::new(&line), &usual) {
                (Some(name), _) => {
                    self.store_settings(|settings| settings.remember_name(&name.to_string()))?;
                    return Ok(name);
                }
                (None, Some(usual)) if line.is_empty() => return Ok(usual.clone()),
                _ => self.refuse(&t!(locale, "plain-name-length", most = Name::MAX_CHARS))?,
            }
        }
    }

    pub(super) fn host(&mut self) -> Flow {
        let locale = self.locale();
        let rules = self.ask_for_rules(self.settings.host.rules.clone())?;
        let name = self.ask_for_own_name(locale.default_name(&self.settings.names, 0))?;
        // The host and one guest are there in any case.
        let mut levels = vec![None; 2];
        while levels.len() < rules.seats() {
            self.say(t!(locale, "plain-ask-guest", number = levels.len() + 1))?;
            let line = self.read()?;
            match self.level_named(&line).filter(|level| Level::RANKS.contains(level)) {
                None if !line.is_empty() => {
                    self.refuse(&TypedLine::new(&line).not_understood(locale))?
                }
                level => levels.push(level),
            }
        }
        let spare = self.ask_for_spare_shots(&rules)?;
        let reaches = ["reach-local", "reach-internet"].map(|key| t!(locale, key));
        let question =
            t!(locale, "plain-ask-reach", reach = reaches[usize::from(self.settings.internet)]);
        let internet =
            self.choose(&question, &reaches)?.map_or(self.settings.internet, |index| index == 1);
        self.store_settings(|settings| {
            settings.host = LastGame { rules: Some(rules.name().into()), seats: levels.clone() };
            settings.internet = internet;
        })?;
        let others = levels[1..].iter().map(|level| locale.named_level((*level)?)).collect();
        let hosted = Route::usual(internet, &self.settings.relays()).and_then(|route| {
            NetGame::host(HostPlan { rules, name, others, spare, route }, self.session_options())
        });
        self.play_online_from_menu(hosted)
    }

    pub(super) fn join(&mut self) -> Flow {
        let locale = self.locale();
        let (code, address) = loop {
            self.say(t!(locale, "plain-ask-code"))?;
            let line = self.read()?;
            let with_address = || {
                let (code, address) = line.rsplit_once(' ')?;
                Some((Code::parse(code)?, Some(Address::parse(address)?)))
            };
            match Code::parse(&line).map(|code| (code, None)).or_else(with_address) {
                Some(found) => break found,
                None if line.is_empty() => return Ok(()),
                None => self.refuse(&t!(locale, "net-bad-code"))?,
            }
        };
        let name = self.ask_for_own_name(locale.guest_name(&self.settings.names))?;
        let route = address.map_or_else(
            || Route::for_code(&code, &self.settings.relays()),
            |at| Ok(Route::Direct(at)),
        );
        self.say(t!(locale, "link-searching"))?;
        let joined =
            route.and_then(|route| NetGame::join(code, &name, route, self.session_options()));
        self.play_online_from_menu(joined.and_then(NetGame::wait_until_seated))
    }
}
