//! The daily challenge in plain lines.

use jiff::ZonedDateTime;

use super::command::{Spelling, TypedLine, Word};
use super::report::answer_about;
use super::{Answer, Flow, Plain, sentence};
use crate::rules::Rules;
use crate::session::Daily;
use crate::text::Locale;

impl Plain {
    pub(super) fn todays_daily(&mut self) -> Flow {
        let today = Daily::open(ZonedDateTime::now().into(), None, self.session_options());
        today.map_or(Ok(()), |daily| self.daily(daily))
    }

    /// Plays a day until its fleet is sunk or the player asks for the menu.
    pub(super) fn daily(&mut self, mut daily: Daily) -> Flow {
        let locale = self.locale();
        self.say(sentence(&locale.daily_title(&daily)))?;
        if !daily.hunt().is_over() {
            let goal = if daily.counts() { "daily-goal" } else { "daily-goal-practice" };
            self.say_all([goal, "plain-help-daily"].map(|key| t!(locale, key)))?;
        }
        loop {
            self.say_all(daily.take_errors().iter().map(|error| locale.store_error(error)))?;
            if daily.hunt().is_over() {
                return self.tell_daily_result(&mut daily);
            }
            let so_far = t!(locale, "daily-so-far", shots = daily.hunt().shots().len());
            self.say(format!("{so_far}. {}", sentence(&t!(locale, "plain-ask-shot"))))?;
            let text = self.read()?;
            let line = TypedLine::new(&text);
            if line.command() == Some(Word::Menu) {
                return Ok(());
            }
            self.say_answer(follow(locale, &mut daily, &line))?;
        }
    }

    fn tell_daily_result(&self, daily: &mut Daily) -> Flow {
        let locale = self.locale();
        daily.wait();
        self.say_all(locale.daily_result(daily))?;
        self.say(locale.streaks(daily))?;
        let date = daily.hunt().date();
        let days = daily.log().days.range(date.first_of_month()..=date.last_of_month());
        let finished: Vec<_> =
            days.filter(|(_, it)| it.finished).map(|(date, _)| date.day()).collect();
        let key = if finished.is_empty() { "daily-no-days" } else { "daily-days" };
        self.say(t!(locale, key, month = locale.month(date), days = locale.list(&finished)))?;
        self.say_all(locale.daily_card_in_words(daily))
    }
}

fn follow(locale: Locale, daily: &mut Daily, line: &TypedLine) -> Answer {
    let rules = Rules::classic();
    let spelling = Spelling::new(locale, &rules);
    let title = t!(locale, "daily-field");
    if let Some(answer) = answer_about(spelling, daily.hunt().chart(), &title, line) {
        return answer;
    }
    let shot = match (line.command(), &line.words[..]) {
        (Some(Word::Help), _) => return Ok(vec![t!(locale, "plain-help-daily")]),
        (Some(Word::Hint), _) => return Err(t!(locale, "daily-no-hints")),
        (Some(Word::Last), _) => {
            *daily.hunt().shots().last().ok_or_else(|| t!(locale, "review-no-moves"))?
        }
        (None, [word]) if spelling.looks_like_a_cell(word) => {
            daily.fire(spelling.cell(word)?).map_err(|refusal| locale.refusal(&refusal))?
        }
        _ => return Err(line.not_understood(locale)),
    };
    Ok(vec![sentence(&locale.shot(&shot))])
}
