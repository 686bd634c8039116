//! The daily challenge, the puzzles and the players' progress in plain lines.

use jiff::ZonedDateTime;

use super::command::{Spelling, TypedLine, Word};
use super::field::KnownField;
use super::report::{answer_about, ships_afloat};
use super::{Answer, Flow, Plain, sentence};
use crate::ai::Seed;
use crate::play::GamePlan;
use crate::rules::Rules;
use crate::session::{Daily, ProgressReviews, Puzzles};
use crate::text::Locale;
use crate::training::{GUIDE, LESSONS, Puzzle, Scene};

impl Plain {
    pub(super) fn first_battle(&mut self) -> Flow {
        let locale = self.locale();
        match GamePlan::first_battle(&self.settings).start(&locale, self.session_options()) {
            Ok(venue) => self.play_from_menu(venue),
            Err(error) => self.refuse(&locale.plan_error(&error)),
        }
    }

    pub(super) fn how_to_play(&mut self) -> Flow {
        let locale = self.locale();
        self.say_all(GUIDE.iter().map(|step| t!(locale, format!("lesson-{step}.text"))))?;
        self.say(t!(locale, "plain-guide"))
    }

    pub(super) fn lessons(&mut self) -> Flow {
        let locale = self.locale();
        self.say(t!(locale, "plain-help-puzzles"))?;
        for name in LESSONS {
            let words = |part: &str| t!(locale, format!("lesson-{name}{part}"));
            let scene = Scene::named(name);
            self.say(sentence(&words("")))?;
            self.say_all(scene_in_words(locale, &scene))?;
            self.say(words(".text"))?;
            loop {
                let text = self.read()?;
                let line = TypedLine::new(&text);
                let spelling = Spelling::new(locale, scene.chart.rules());
                let about = answer_about(spelling, &scene.chart, &words(""), &line);
                match (line.command(), about) {
                    (Some(Word::Menu), _) => return Ok(()),
                    (Some(Word::Next | Word::Skip), _) => break,
                    (_, Some(answer)) => self.say_answer(answer)?,
                    _ => match spelling.cell(&line.words.concat()) {
                        Ok(at) if scene.right.contains(at) => {
                            break self.say(t!(locale, "lesson-right"))?;
                        }
                        Ok(_) => self.say(words(".hint"))?,
                        Err(reason) => self.refuse(&reason)?,
                    },
                }
            }
            self.say(words(".why"))?;
        }
        Ok(())
    }

    /// Sets one puzzle after another, until the player asks for the menu.
    pub(super) fn puzzles(&mut self, seed: Option<Seed>) -> Flow {
        let locale = self.locale();
        let options = self.session_options();
        let mut puzzles = Puzzles::start(&locale.own_name(&self.settings.names), seed, &options);
        let mut reviews = seed.is_none().then(|| ProgressReviews::start(&options));
        self.say(t!(locale, "plain-help-puzzles"))?;
        loop {
            puzzles.wait();
            let Some(puzzle) = puzzles.puzzle().cloned() else { return Ok(()) };
            self.say_all(puzzles.take_error().map(|error| locale.store_error(&error)))?;
            self.say_all(set_out(locale, &puzzle))?;
            while puzzles.judgement().is_none() {
                // Each finished review wakes the dialogue, which then starts the next.
                let heard = self.listen(true, None)?;
                if let Some(reviews) = &mut reviews {
                    reviews.poll();
                    self.say_all(reviews.take_error().map(|error| locale.store_error(&error)))?;
                }
                let Some(text) = heard else { continue };
                let line = TypedLine::new(&text);
                match line.command() {
                    Some(Word::Menu) => return Ok(()),
                    Some(Word::Next | Word::Skip) => break,
                    _ => self.say_answer(follow(locale, &mut puzzles, &puzzle, &line))?,
                }
            }
            puzzles.go_on();
        }
    }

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
            let text =
                self.ask(&format!("{so_far}. {}", sentence(&t!(locale, "plain-ask-shot"))))?;
            let line = TypedLine::new(&text);
            if line.command() == Some(Word::Menu) {
                return Ok(());
            }
            self.say_answer(follow_in_daily(locale, &mut daily, &line))?;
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
            days.filter(|(_, day)| day.finished).map(|(date, _)| date.day()).collect();
        let key = if finished.is_empty() { "daily-no-days" } else { "daily-days" };
        self.say(t!(locale, key, month = locale.month(date), days = locale.list(&finished)))?;
        self.say_all(locale.daily_card_in_words(daily))
    }
}

fn scene_in_words(locale: Locale, scene: &Scene) -> Vec<String> {
    if scene.own_ships.is_empty() {
        return KnownField { locale, chart: &scene.chart, fleet: None }.drawing();
    }
    let [ships, places] = [&scene.own_ships, &scene.imagined]
        .map(|ships| locale.list(ships.iter().map(|ship| locale.piece(ship))));
    vec![t!(locale, "plain-lesson-ships", ships = ships, places = places)]
}

fn set_out(locale: Locale, puzzle: &Puzzle) -> Vec<String> {
    let [title, task] = locale.puzzle_task(puzzle.kind);
    let mut lines = vec![sentence(&title)];
    lines.extend(KnownField { locale, chart: &puzzle.chart, fleet: None }.drawing());
    lines.push(ships_afloat(locale, &puzzle.chart, &t!(locale, "puzzle-field")));
    lines.push(task);
    lines
}

fn follow(locale: Locale, puzzles: &mut Puzzles, puzzle: &Puzzle, line: &TypedLine) -> Answer {
    let rules = Rules::classic();
    let spelling = Spelling::new(locale, &rules);
    if let Some(answer) = answer_about(spelling, &puzzle.chart, &t!(locale, "puzzle-field"), line) {
        return answer;
    }
    match (line.command(), &line.words[..]) {
        (Some(Word::Help), _) => {
            Ok(["plain-help-puzzles", "help-puzzles"].map(|key| t!(locale, key)).into())
        }
        (None, [word]) if spelling.looks_like_a_cell(word) => {
            puzzles.answer(spelling.cell(word)?).map_err(|refusal| locale.refusal(&refusal))?;
            let judged = puzzles.judgement().map(|judgement| locale.judgement(puzzle, judgement));
            let mut lines = judged.unwrap_or_default();
            lines.push(locale.solver(puzzles.solver()));
            Ok(lines)
        }
        _ => Err(line.not_understood(locale)),
    }
}

fn follow_in_daily(locale: Locale, daily: &mut Daily, line: &TypedLine) -> Answer {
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
