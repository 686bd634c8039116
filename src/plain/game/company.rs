//! What a game says and hears besides when it has phones, or is part of a tournament.

use std::time::Instant;

use super::Sitting;
use crate::plain::command::{TypedLine, Word, index_of};
use crate::plain::{Answer, Flow, Plain};
use crate::play::Question;
use crate::session::Input;
use crate::text::Locale;

impl Sitting {
    /// Whether all the people play on phones, so that this is only their table.
    pub(super) fn is_table(&self) -> bool {
        self.phones.is_some() && self.game.people().next().is_none()
    }

    pub(super) fn has_next_game(&self) -> bool {
        self.game.tournament().is_some_and(|tournament| tournament.next().is_some())
    }

    /// The link is on a line of its own, and the same in every language, for scripts to find.
    pub(super) fn about_link(&self) -> Vec<String> {
        let Some(phones) = &self.phones else { return Vec::new() };
        let link = phones.links().into_iter().next().unwrap_or_default();
        vec![t!(Locale::default(), "phones-link", link = link), phones.advice(self.locale)]
    }

    /// A tournament's table, before a game that people play and after its last one.
    pub(super) fn about_tournament(&self) -> Vec<String> {
        let tournament = self.game.tournament().filter(|_| !self.game.is_unwatched());
        let Some(tournament) = tournament else { return Vec::new() };
        self.locale.tournament_in_words(&tournament)
    }

    /// The answer to a line, if it is one of those about the phones.
    pub(super) fn answer_about_phones(&mut self, line: &TypedLine) -> Option<Answer> {
        let (about_link, phones) = (self.about_link(), self.phones.as_mut()?);
        let guests = phones.guests_in_words(&self.game, self.locale);
        Some(match line.command()? {
            Word::Players | Word::Code => {
                let lines = guests
                    .iter()
                    .zip(1..)
                    .map(|([name, status], number)| format!("{number}. {name}: {status}."));
                Ok(lines.chain(about_link).collect())
            }
            Word::Remove => {
                match line.arguments().first().and_then(|word| index_of(word, guests.len())) {
                    Some(guest) => {
                        phones.release(&self.game, guest);
                        Ok(Vec::new())
                    }
                    None => Err(t!(self.locale, "phones-no-such-guest")),
                }
            }
            _ => return None,
        })
    }
}

impl Plain {
    /// Lets the phones act, and says who has come.
    pub(super) fn serve_phones(&self, sitting: &mut Sitting) -> Flow {
        let Some(phones) = &mut sitting.phones else { return Ok(()) };
        phones.serve(&mut sitting.game, Instant::now());
        phones.show(&sitting.game, Instant::now());
        sitting.names = sitting.game.record().names();
        self.say_all(phones.take_news(sitting.locale))
    }

    /// Shows the phones what has happened, and says who is away or ready, unless that was just said.
    pub(super) fn show_phones(&mut self, sitting: &mut Sitting) -> Flow {
        let Some(phones) = &mut sitting.phones else { return Ok(()) };
        phones.show(&sitting.game, Instant::now());
        let headline = phones.headline(&sitting.game, sitting.locale);
        let told = std::mem::replace(&mut self.told_trouble, headline.clone());
        self.say_all(headline.filter(|words| Some(words) != told.as_ref()))
    }

    /// At the keyboard, a tournament's next game begins unasked. Tells whether it has.
    pub(super) fn go_on_with_tournament(&self, sitting: &mut Sitting) -> bool {
        sitting.phones.is_none()
            && sitting.has_next_game()
            && sitting.game.question_here() == Question::Over
            && sitting.submit(Input::Rematch).is_ok()
    }
}
