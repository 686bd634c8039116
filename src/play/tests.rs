//! A whole front end, with no logic of its own. It only polls, looks at the question, and answers.

use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::*;
use crate::ai::{Computer, Level, Seed};
use crate::effort;
use crate::net::{Address, Route};
use crate::pool::Waker;
use crate::rules::{Move, Rules, Seat};
use crate::session::{Input, SessionOptions};
use crate::store::Storage;
use crate::store::settings::Settings;

struct Numbers;

impl UsualNames for Numbers {
    fn of_person(&self, seat: Seat) -> String {
        format!("Player {seat}")
    }

    fn of_level(&self, level: Level) -> String {
        level.word().into()
    }
}

struct FrontEnd {
    venue: Option<Venue>,
    heard: Vec<News>,
    home: TempDir,
}

fn options(home: &TempDir) -> SessionOptions {
    SessionOptions {
        storage: Storage::at(home.path().into()),
        learning: false,
        waker: Waker::default(),
    }
}

impl FrontEnd {
    fn open(open: impl FnOnce(SessionOptions) -> Venue) -> Self {
        let home = TempDir::new().unwrap();
        Self { venue: Some(open(options(&home))), heard: Vec::new(), home }
    }

    fn start(mut plan: GamePlan) -> Self {
        Self::open(|options| plan.start(&Numbers, options).unwrap())
    }

    fn game(&mut self) -> &mut LiveGame {
        let Some(Venue::Game(game)) = &mut self.venue else { panic!("it is in the lobby") };
        game
    }

    /// Hears the news, and answers the question as a cadet would.
    fn step(&mut self, now: Instant) -> Option<Question> {
        if let Some(Venue::Lobby(mut link)) =
            self.venue.take_if(|venue| matches!(venue, Venue::Lobby(_)))
        {
            link.poll(None, now);
            self.venue = Some(Venue::of_match(*link));
            return None;
        }
        while let Some(news) = self.game().poll(now) {
            self.heard.push(news);
        }
        let game = self.game();
        let Some(seat) = game.asked() else { return Some(game.question_here()) };
        let question = game.question(Some(seat));
        let input = match question {
            Question::Fleet => Input::Fleet(seat, game.dealer(seat).deal().unwrap()),
            _ => Input::Move(
                seat,
                Computer::new(Level::Cadet, game.rules())
                    .choose(Seed(1), &game.view(seat).unwrap()),
            ),
        };
        game.submit(input, now).unwrap();
        Some(question)
    }

    fn play_until(&mut self, is_done: impl Fn(&LiveGame) -> bool) {
        while !is_done(self.game()) {
            let question = self.step(Instant::now());
            let has_ended = matches!(question, Some(Question::Over | Question::Stalled));
            assert!(!has_ended || is_done(self.game()), "{question:?}");
            std::thread::yield_now();
        }
    }

    fn quit_and_resume(&mut self) {
        self.venue = None;
        let options = options(&self.home);
        let path = options.storage.games().unwrap().remove(0).path;
        self.venue = Some(Venue::resume(&path, options).unwrap());
    }

    fn count(&self, is_wanted: impl Fn(&News) -> bool) -> usize {
        self.heard.iter().filter(|news| is_wanted(news)).count()
    }
}

fn plan(kind: GameKind, preset: &str) -> GamePlan {
    let mut plan = GamePlan::new(kind, Rules::preset(preset).unwrap(), &Settings::default());
    plan.seed = Some(Seed(7));
    plan
}

#[test]
fn it_plays_every_preset_and_resumes_and_rematches() {
    for preset in effort::presets(Rules::preset_names()) {
        let mut plan = plan(GameKind::Hotseat, preset);
        plan.levels[1] = Some(Level::Cadet);
        let mut front = FrontEnd::start(plan);
        front.play_until(|game| game.moves() >= 5);
        let moves = front.game().moves();
        front.quit_and_resume();
        front.play_until(|game| game.finished_game().is_some());
        assert_eq!(front.step(Instant::now()), Some(Question::Over));
        assert_eq!(front.count(|news| matches!(news, News::Result)), 1, "{preset}");
        let mut told = Vec::new();
        for news in &front.heard {
            if let News::Moved(index) = news {
                told.push(*index);
            }
        }
        let since_resuming = told.into_iter().skip_while(|&index| index < moves);
        assert!(since_resuming.eq(moves..front.game().moves()), "{preset}");

        front.game().submit(Input::Rematch, Instant::now()).unwrap();
        front.play_until(|game| game.moves() > 0);
        assert_eq!(front.count(|news| matches!(news, News::NextGame)), 1, "{preset}");
        assert!(front.game().score().contains(&1), "{preset}");
    }
}

#[test]
fn it_plays_between_machines_too() {
    let mut plan = plan(GameKind::Host, "junior");
    plan.reach = Reach::Only(Route::Direct(Address::parse("127.0.0.1:0").unwrap()));
    let host = FrontEnd::start(plan);
    let Some(Venue::Lobby(link)) = &host.venue else { panic!("there is no lobby") };
    let (lobby, name) = (link.lobby(), crate::record::Name::new("Boris").unwrap());
    let route = Route::Direct(lobby.addresses[0].clone());
    let guest = FrontEnd::open(|options| {
        Venue::of_match(NetGame::join(lobby.code, &name, route, options).unwrap())
    });
    let mut fronts = [host, guest];
    for game in 1..=2 {
        while fronts.iter().any(|front| front.count(|news| matches!(news, News::Result)) < game) {
            fronts.iter_mut().for_each(|front| _ = front.step(Instant::now()));
        }
        for front in &mut fronts {
            assert_eq!(front.game().score().iter().sum::<usize>(), game);
            front.game().submit(Input::Rematch, Instant::now()).unwrap();
        }
    }
}

#[test]
fn the_computer_keeps_its_pace_by_the_time_that_it_is_given() {
    let mut front = FrontEnd::start(plan(GameKind::Solo, "classic"));
    front.play_until(|game| game.moves() > 0 && game.asked().is_some());
    let (game, now) = (front.game(), Instant::now());
    game.follow_settings(&Settings::default());
    let water = game.table().unwrap().charts()[1].open()
        - game.own_fleet(Seat(1)).unwrap().cells(crate::rules::Role::Ship);
    game.submit(Input::Move(Seat(0), Move::shot(water.iter().next().unwrap())), now).unwrap();
    let (moves, due) = (game.moves(), now + Duration::from_millis(850));
    while game.poll(now).is_some() {}
    assert_eq!((game.moves(), game.deadline(now)), (moves, Some(due)));
    while game.moves() == moves {
        game.poll(due);
    }
}

#[test]
fn each_kind_remembers_its_own_rules_and_seats() {
    let (mut settings, offered) = (Settings::default(), [Rules::preset("boats").unwrap()]);
    let mut paper = plan(GameKind::Paper, "boats");
    paper.levels[1] = Some(Level::Admiral);
    paper.remember(&mut settings);
    let [paper, solo] = [GameKind::Paper, GameKind::Solo]
        .map(|kind| GamePlan::as_last_time(kind, &offered, &settings));
    assert_eq!((paper.rules.name(), paper.levels[1]), ("boats", Some(Level::Admiral)));
    assert_eq!((solo.rules.name(), solo.levels[1]), ("classic", Some(Level::default())));
}
