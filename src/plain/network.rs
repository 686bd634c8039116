//! Joining, the lobby, and the lines that only a network game knows.

use std::time::Instant;

use super::command::{TypedLine, Word, index_of};
use super::{Answer, Flow, Plain, sentence};
use crate::net::{Address, Code, LinkState, NetGame, NetNews, Route};
use crate::play::Venue;
use crate::record::Name;
use crate::rules::Seat;
use crate::text::Locale;

fn about_seats(link: &NetGame, locale: Locale) -> Vec<String> {
    let line = |(seat, number)| match locale.seat_status(seat) {
        Some(status) => format!("{number}. {}, {status}.", locale.seat_name(seat)),
        None => format!("{number}. {}", sentence(&locale.seat_name(seat))),
    };
    link.seats().iter().zip(1..).map(line).collect()
}

/// The code is on a line of its own, and the same in every language, for scripts to find.
pub fn about_code(link: &NetGame, locale: Locale) -> Vec<String> {
    let lobby = link.lobby();
    let mut lines = vec![t!(Locale::default(), "lobby-code", code = lobby.code.to_string())];
    if !lobby.addresses.is_empty() {
        lines.push(t!(locale, "lobby-address", addresses = locale.list(&lobby.addresses)));
    }
    lines
}

pub fn about_fingerprint(link: &NetGame, locale: Locale) -> Option<String> {
    Some(t!(locale, "lobby-fingerprint", fingerprint = link.lobby().fingerprint?))
}

/// The answer to a line, if it is one of those for a network game.
pub fn answer_online(link: &mut NetGame, locale: Locale, line: &TypedLine) -> Option<Answer> {
    Some(match line.command()? {
        Word::Say => match line.text.split_once(char::is_whitespace) {
            Some((_, words)) => link
                .say(words)
                .map(|()| vec![t!(locale, "plain-said")])
                .map_err(|why| locale.unsaid(why)),
            None => Err(t!(locale, "plain-nothing-to-say")),
        },
        Word::Players => {
            let mut lines = [about_seats(link, locale), about_code(link, locale)].concat();
            lines.extend(about_fingerprint(link, locale));
            Ok(lines)
        }
        Word::Code if link.renew_code() => Ok(about_code(link, locale)),
        Word::Code => Err(t!(locale, "plain-cannot-renew")),
        Word::Remove => {
            let seat = line.arguments().first().and_then(|word| index_of(word, link.seats().len()));
            match seat.map(Seat) {
                Some(seat) if link.can_turn_away(seat) => {
                    link.turn_away(seat);
                    Ok(Vec::new())
                }
                _ => Err(t!(locale, "plain-cannot-remove")),
            }
        }
        _ => return None,
    })
}

impl Plain {
    pub(super) fn tell_link_news(&self, news: &NetNews) -> Flow {
        self.say(self.locale().net_news(news))?;
        self.say_all(
            matches!(news, NetNews::Alone).then(|| t!(self.locale(), "plain-how-to-put-aside")),
        )
    }

    /// Says what is wrong with the connection, unless that has just been said.
    pub(super) fn tell_trouble(&mut self, link: &NetGame) -> Flow {
        let trouble = match link.link_state() {
            // The news has told of that.
            LinkState::Searching(None) => return Ok(()),
            LinkState::Ended(error) => Some(sentence(&self.locale().net_error(error))),
            state => self.locale().link_trouble(&state),
        };
        if trouble != self.told_trouble {
            self.say_all(trouble.clone())?;
            self.told_trouble = trouble;
        }
        Ok(())
    }

    /// Tells whether the next game has begun, unless the player leaves or the match fails first.
    pub(super) fn wait_in_lobby(&mut self, link: &mut NetGame) -> Flow<bool> {
        let locale = self.locale();
        let (mut has_described, mut last_offer) = (false, None);
        loop {
            link.poll(None, Instant::now());
            link.take_news().iter().try_for_each(|news| self.tell_link_news(news))?;
            if !link.is_in_lobby() || link.failure().is_some() {
                return Ok(link.failure().is_none());
            }
            self.tell_trouble(link)?;
            let lobby = link.lobby();
            let has_free_seat = lobby.seats.iter().any(|seat| seat.name.is_none());
            if let Some(rules) = lobby.rules.filter(|_| has_free_seat && !has_described) {
                has_described = true;
                self.say(t!(locale, "plain-rules", rules = locale.rules_name(&rules)))?;
                self.say_all(about_seats(link, locale))?;
                let key = if link.is_host() { "lobby-waiting" } else { "lobby-waiting-guest" };
                self.say(t!(locale, key))?;
            }
            let offer = locale.new_code_offer(link);
            if let Some(offer) = offer.as_ref().filter(|_| offer != last_offer) {
                self.say(format!("{offer} {}", t!(locale, "plain-how-to-renew")))?;
            }
            last_offer = offer;
            // A piped line waits for the game, unless it takes up that offer.
            let is_piped = !self.console.is_terminal();
            let wants_line = !is_piped || last_offer.is_some() && self.console.held.is_none();
            let Some(text) = self.listen(wants_line, link.deadline())? else { continue };
            let line = TypedLine::new(&text);
            match line.command() {
                _ if link.is_code_spent() && text.is_empty() && link.renew_code() => {
                    self.say_all(about_code(link, locale))?;
                }
                word if is_piped && word != Some(Word::Code) && !link.is_code_spent() => {
                    self.console.held = Some(text.clone());
                }
                Some(Word::Menu) => return Ok(false),
                Some(Word::Help) => self.say(t!(locale, "plain-help-network"))?,
                _ => self.say_answer(
                    answer_online(link, locale, &line)
                        .unwrap_or_else(|| Err(line.not_understood(locale))),
                )?,
            }
        }
    }

    /// Asks for the player's name, and remembers it.
    fn ask_for_own_name(&mut self, usual: Option<Name>) -> Flow<Name> {
        let locale = self.locale();
        loop {
            let offered = usual.as_ref().map(Name::to_string).unwrap_or_default();
            let line = self.ask(&t!(locale, "plain-ask-own-name", name = offered))?;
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

    pub(super) fn join(&mut self) -> Flow {
        let locale = self.locale();
        let (code, address) = loop {
            let line = self.ask(&t!(locale, "plain-ask-code"))?;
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
        match joined.and_then(NetGame::wait_until_seated) {
            Ok(link) => self.play_from_menu(Venue::of_match(link)),
            Err(error) => self.refuse(&locale.net_error(&error)),
        }
    }
}
