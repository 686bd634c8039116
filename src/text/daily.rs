//! The words of the daily challenge, and its card.

use jiff::civil::Date;

use super::Locale;
use crate::review::Grade;
use crate::session::Daily;
use crate::store::settings::Symbols;
use crate::training::DailyResult;

const MARKS_IN_A_ROW: usize = 10;

impl Locale {
    /// Such as "Daily challenge, 2026-12-25", which says so if it is only practice.
    pub fn daily_title(self, daily: &Daily) -> String {
        let key = if daily.counts() { "daily-title" } else { "daily-title-practice" };
        t!(self, key, date = daily.hunt().date().to_string())
    }

    /// Such as "December 2026".
    pub fn month(self, date: Date) -> String {
        format!("{} {}", t!(self, format!("month.m{}", date.month())), date.year())
    }

    /// The shots and the par, and then what the choices cost. There is nothing until that is known.
    pub fn daily_result(self, daily: &Daily) -> Vec<String> {
        let Some(result) = daily.result() else { return Vec::new() };
        vec![
            t!(self, "daily-shots", shots = daily.hunt().shots().len(), par = result.par),
            t!(self, "daily-cost", cost = self.decimal(result.cost(), 1)),
        ]
    }

    pub fn streaks(self, daily: &Daily) -> String {
        let streaks = daily.streaks();
        t!(self, "daily-streak", days = streaks.current, best = streaks.best)
    }

    /// The card to paste to a friend. It has a mark for each shot's grade, and nothing of where the
    /// shot went or what it met.
    pub fn daily_card(self, daily: &Daily, symbols: Symbols) -> Vec<String> {
        let mut lines = self.daily_card_heading(daily);
        for row in
            daily.result().map(DailyResult::grades).unwrap_or_default().chunks(MARKS_IN_A_ROW)
        {
            lines.push(row.iter().map(|&grade| mark_of(grade, symbols)).collect());
        }
        lines
    }

    /// The card for someone who hears it, with the count of each grade in place of the marks.
    pub fn daily_card_in_words(self, daily: &Daily) -> Vec<String> {
        let grades = daily.result().map(DailyResult::grades).unwrap_or_default();
        let [best, good, weak, mistakes] = [Grade::Best, Grade::Good, Grade::Weak, Grade::Mistake]
            .map(|grade| grades.iter().filter(|&&it| it == grade).count());
        let mut lines = self.daily_card_heading(daily);
        lines.push(t!(
            self,
            "daily-grades",
            best = best,
            good = good,
            weak = weak,
            mistakes = mistakes
        ));
        lines
    }

    fn daily_card_heading(self, daily: &Daily) -> Vec<String> {
        let Some(result) = daily.result() else { return Vec::new() };
        let key = if daily.counts() { "daily-card" } else { "daily-card-practice" };
        let cost = self.decimal(result.cost(), 1);
        vec![
            t!(self, key, date = daily.hunt().date().to_string(), days = daily.streaks().current),
            t!(
                self,
                "daily-card-figures",
                shots = result.costs.len(),
                par = result.par,
                cost = cost
            ),
        ]
    }
}

fn mark_of(grade: Grade, symbols: Symbols) -> char {
    let (square, letter) = match grade {
        Grade::Best => ('🟩', '+'),
        Grade::Good => ('🟦', 'o'),
        Grade::Weak => ('🟨', '?'),
        Grade::Mistake => ('🟥', 'X'),
    };
    if symbols == Symbols::Unicode { square } else { letter }
}
