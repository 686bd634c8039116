//! Whole games and unwelcome callers, over HTTP on loopback.

use std::io::Write;
use std::net::TcpStream;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::ai::{Level, Seed};
use crate::effort;
use crate::handset::{Handset, body_of, exchange, first_choice, play_out, status_of};
use crate::play::{GameKind, GamePlan, Venue};
use crate::rules::{Cell, Rules, Seat, by_seat};
use crate::session::SessionOptions;

const NAMES: [&str; 4] = ["Anna", "Boris", "Vera", "Gleb"];

type Work = Box<dyn FnOnce(&mut Phones, &mut LiveGame) + Send>;

enum Order {
    Wake,
    Do(Work),
    Stop,
}

/// A terminal that only serves its phones. Its clock stands still, so nobody is ever away.
struct Table {
    link: String,
    orders: Sender<Order>,
    thread: Option<JoinHandle<()>>,
}

impl Table {
    fn open(home: &TempDir, open: impl FnOnce(SessionOptions) -> Venue) -> Self {
        let (orders, received) = mpsc::channel();
        let wakes = orders.clone();
        let waker = Waker::new(move || _ = wakes.send(Order::Wake));
        let storage = Storage::at(home.path().into());
        let options =
            SessionOptions { storage: storage.clone(), learning: false, waker: waker.clone() };
        let Venue::Game(mut game) = open(options) else { panic!("it is no game") };
        let settings = Settings { listen: Some("127.0.0.1:0".into()), ..Settings::default() };
        let mut phones = Phones::open(&game, &settings, &storage, &waker).unwrap().unwrap();
        let (link, now) = (phones.links().remove(0), Instant::now());
        let thread = thread::spawn(move || {
            for order in received {
                match order {
                    Order::Wake => {}
                    Order::Do(work) => work(&mut phones, &mut game),
                    Order::Stop => return,
                }
                phones.serve(&mut game, now);
                while game.poll(now).is_some() {}
                phones.show(&game, now);
            }
        });
        Self { link, orders, thread: Some(thread) }
    }

    fn start(home: &TempDir, mut plan: GamePlan) -> Self {
        Self::open(home, |options| plan.start(&Locale::default(), options).unwrap())
    }

    fn resume(home: &TempDir) -> Self {
        Self::open(home, |options| {
            let games = options.storage.games().unwrap();
            let unfinished: Vec<_> = games.iter().filter(|game| game.is_unfinished()).collect();
            assert_eq!(unfinished.len(), 1);
            Venue::resume(&unfinished[0].path, options).unwrap()
        })
    }

    fn phone(&self, number: usize) -> Handset {
        Handset::new(&self.link, number)
    }

    fn seat(&self, count: usize) -> Vec<Handset> {
        (0..count).map(|number| self.phone(number).joined(NAMES[number])).collect()
    }

    fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Phones, &mut LiveGame) -> T + Send + 'static,
    ) -> T {
        let (sender, result) = mpsc::channel();
        let order = Order::Do(Box::new(move |phones, game| _ = sender.send(work(phones, game))));
        self.orders.send(order).unwrap();
        result.recv().unwrap()
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        let _ = self.orders.send(Order::Stop);
        let _ = self.thread.take().unwrap().join();
    }
}

fn plan(preset: &str) -> GamePlan {
    let mut plan =
        GamePlan::new(GameKind::Phones, Rules::preset(preset).unwrap(), &Settings::default());
    plan.seed = Some(Seed(7));
    plan
}

/// Two phones in the battle, the one that is to move first.
fn in_battle(table: &Table) -> Vec<Handset> {
    let mut phones = table.seat(2);
    phones.iter().for_each(Handset::lay);
    phones.sort_by_key(|phone| phone.view()["ask"].is_null());
    phones
}

fn layout_of(ships: &str) -> Value {
    let piece = |ship| {
        let cells = Labels::Latin.parse_piece(ship).unwrap();
        json!({"role": "ship", "cells": field::indices(&Rules::classic(), cells)})
    };
    json!({"pieces": ships.split(' ').map(piece).collect::<Vec<_>>(), "coast": []})
}

fn has_line(view: &Value, words: &str) -> bool {
    view["lines"].as_array().unwrap().iter().any(|line| line.as_str().unwrap().contains(words))
}

#[test]
fn phones_and_computers_play_every_preset_and_a_rematch() {
    let all = Rules::preset_names().collect();
    for preset in effort::short_or_long(vec!["mines", "volley"], all) {
        let (home, mut plan) = (TempDir::new().unwrap(), plan(preset));
        let seats = plan.rules.seats();
        plan.levels[2] = Some(Level::Captain);
        let table = Table::start(&home, plan);
        let phones = table.seat(if seats > 2 { seats - 1 } else { 2 });
        let ending = play_out(&phones);
        let shows_fleet = |field: &Value| field["ships"].as_array().unwrap().len() >= 4;
        assert!(ending["fields"].as_array().unwrap().iter().all(shows_fleet), "{preset}");
        let saved = Storage::at(home.path().into()).games().unwrap().remove(0).summary.unwrap();
        assert!(saved.conclusion.is_decided() && saved.players[1].name == "Boris", "{preset}");
        for phone in &phones {
            assert_eq!(phone.view()["again"], "Rematch", "{preset}");
            phone.act(json!("again"));
        }
        assert_eq!(phones[0].view()["stage"], "lay", "{preset}");
    }
}

#[test]
fn games_that_differ_only_in_a_hidden_fleet_send_the_others_the_same_bytes() {
    let fleet =
        |boat: &str| layout_of(&format!("A1-D1 F1-H1 J1-J3 A3-B3 D3-E3 G3-H3 A5 C5 E5 {boat}"));
    let [one, other] = ["J10", "A9"].map(|hidden_boat| {
        let home = TempDir::new().unwrap();
        let table = Table::start(&home, plan("pairs"));
        let (phones, onlooker) = (table.seat(4), table.phone(9));
        let mut heard = Vec::new();
        let mut listen = || {
            let others = phones[1..].iter().chain([&onlooker]);
            heard.extend(others.map(|phone| phone.request("GET", "/view", "")));
        };
        for (seat, phone) in by_seat(phones.iter()) {
            phone.act(json!({"lay": fleet(if seat == Seat(0) { hidden_boat } else { "G5" })}));
            listen();
        }
        for phone in phones.iter().cycle().take(40) {
            phone.step();
            listen();
        }
        (phones[0].view(), heard)
    });
    assert!(one.0 != other.0 && one.1.last().unwrap().contains("killed"));
    assert!(one.1 == other.1);
}

#[test]
fn a_player_is_told_every_turn_back_to_their_own() {
    let home = TempDir::new().unwrap();
    let table = Table::start(&home, plan("pairs"));
    let phones = table.seat(4);
    for phone in &phones {
        phone.act(json!({"lay": layout_of("A1-D1 F1-H1 J1-J3 A3-B3 D3-E3 G3-H3 A5 C5 E5 G5")}));
    }
    let first = phones.iter().position(|phone| !phone.view()["ask"].is_null()).unwrap();
    // Each hits one rival's battleship, and then misses at the other rival.
    for turn in 0..4 {
        let seat = (first + turn) % 4;
        assert!(turn == 0 || has_line(&phones[seat].view(), "A1."), "before turn {turn}");
        phones[seat].act(json!({"choose": [(seat + 1) % 4, [turn]]}));
        phones[seat].act(json!({"choose": [(seat + 3) % 4, [90 + turn]]}));
    }
    let view = phones[first].view();
    for cell in ["A10", "B1", "B10", "C1", "C10", "D1", "D10"] {
        assert!(has_line(&view, &format!("{cell}.")), "{cell} in {}", view["lines"]);
    }
}

#[test]
fn a_tap_that_comes_twice_or_late_does_nothing() {
    let (home, mut plan) = (TempDir::new().unwrap(), plan("junior"));
    // With spare shots the turn stays, so a second shot would be legal.
    plan.spare_shots = vec![5, 5];
    let table = Table::start(&home, plan);
    let phones = in_battle(&table);
    let view = phones[0].clone().joined("Anna").view();
    let at = |cell: usize| json!({"choose": [1 - view["seat"].as_u64().unwrap(), [cell]]});
    let statuses = [0, 0, 48].map(|cell| status_of(&phones[0].act_on(&view, at(cell))));
    assert_eq!((statuses, table.with(|_, game| game.moves())), ([200, 409, 409], 1));
}

#[test]
fn a_secret_moves_only_its_own_seat_and_is_kept_nowhere() {
    let home = TempDir::new().unwrap();
    let table = Table::start(&home, plan("junior"));
    let phones = in_battle(&table);
    let view = phones[0].view();
    let short_secret = Handset { secret: "abc".into(), ..table.phone(0) };
    for (phone, status) in [(&phones[1], 409), (&table.phone(9), 403), (&short_secret, 403)] {
        assert_eq!(status_of(&phone.act_on(&view, first_choice(&view))), status);
    }
    assert_eq!(status_of(&table.phone(9).act_on(&view, json!({"join": "Anna"}))), 422);
    assert_eq!(table.with(|_, game| game.moves()), 0);
    let game = Storage::at(home.path().into()).games().unwrap().remove(0).path;
    for file in [game, home.path().join("phones.json")] {
        assert!(!std::fs::read_to_string(file).unwrap().contains("5ec7e7"));
    }
}

#[test]
fn a_seat_changes_phones_only_from_the_terminal_and_everyone_is_told() {
    let home = TempDir::new().unwrap();
    let table = Table::start(&home, plan("junior"));
    let phones = table.seat(2);
    phones[0].lay();
    let fields = phones[0].view()["fields"].take();
    table.with(|phones, game| phones.release(game, 0));
    let old = phones[0].view();
    assert!(has_line(&old, "Your seat was freed") && old["fields"] == json!([]));
    assert!(has_line(&phones[1].view(), "Anna is away"));
    assert_eq!(status_of(&table.phone(5).act_on(&old, json!({"join": "Vera"}))), 422);
    assert_eq!(table.phone(5).joined("anna").view()["fields"], fields);
    let news = table.with(|phones, _| phones.take_news(Locale::default()));
    assert_eq!(news[2..], ["Anna's seat is free for another phone.", "Anna has taken a seat."]);
}

#[test]
fn phones_come_back_to_a_resumed_game_but_a_stranger_gets_no_fleet_on_another_machine() {
    let home = TempDir::new().unwrap();
    let table = Table::start(&home, plan("junior"));
    let phones = in_battle(&table);
    phones[0].step();
    let before = phones[0].view()["fields"].take();
    drop(table);
    let table = Table::resume(&home);
    assert_eq!(phones[0].view()["fields"], before);
    drop(table);
    std::fs::remove_file(home.path().join("phones.json")).unwrap();
    let table = Table::resume(&home);
    let view = table.phone(7).view();
    assert_eq!(status_of(&table.phone(7).act_on(&view, json!({"join": "Anna"}))), 422);
}

#[test]
fn the_stored_samples_open_whole() {
    let home = TempDir::new().unwrap();
    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
    std::fs::create_dir(home.path().join("games")).unwrap();
    std::fs::copy(format!("{samples}/version-2/tournament.json"), home.path().join("games/1.json"))
        .unwrap();
    std::fs::copy(format!("{samples}/version-1/phones.json"), home.path().join("phones.json"))
        .unwrap();
    let view = Table::resume(&home).phone(0).view();
    assert_eq!(view["table"][1], json!(["1", "Anna", "1", "1"]));
    assert_eq!(view["fields"][0]["title"], "Your fleet");
}

#[test]
fn a_tournaments_phones_keep_their_players_from_game_to_game_and_through_a_resume() {
    let home = TempDir::new().unwrap();
    let mut plan =
        GamePlan::new(GameKind::Tournament, Rules::preset("junior").unwrap(), &Settings::default());
    plan.enter(&["Anna", "cadet", "Boris", "Captain", "Vera"], &Locale::default()).unwrap();
    plan.uses_keyboard = false;
    let mut table = Table::start(&home, plan);
    let phones = table.seat(3);
    for game in 2..=10 {
        phones[0].view_when(|view| {
            view["turn"].as_str().unwrap().starts_with(&format!("{}.", game - 1))
        });
        while phones[0].view()["stage"] != "over" {
            for (phone, name) in phones.iter().zip(NAMES) {
                let view = phone.view();
                if view["stage"] == "lay" {
                    assert_eq!(view["headline"], format!("Lay your fleet, {name}"));
                    phone.lay();
                } else if !view["ask"].is_null() {
                    phone.act(json!("resign"));
                }
            }
        }
        if game == 5 {
            drop(table);
            table = Table::resume(&home);
        }
        for phone in
            phones.iter().filter(|phone| phone.view()["again"] == "Ready for the next game")
        {
            phone.act(json!("again"));
        }
    }
    let view = table.phone(9).view();
    assert!(view["banner"][0].as_str().unwrap().ends_with("the tournament!"));
    assert!(view["table"].as_array().unwrap()[1..].iter().all(|row| row[2] == "4"));
    let saved = Storage::at(home.path().into()).games().unwrap();
    assert!(saved.len() == 10 && !saved.iter().any(|game| game.is_unfinished()));
}

#[test]
fn a_fleet_is_moved_turned_and_judged_by_the_server() {
    let home = TempDir::new().unwrap();
    let table = Table::start(&home, plan("bent"));
    let phone = table.phone(0).joined("Anna");
    let edit = |layout: &Value, change: Value| phone.act(json!({"edit": [layout, change]}));
    let name = |layout: &Value| layout["pieces"][0]["name"].as_str().unwrap().to_owned();
    let layout = layout_of("A1-D1 F1-H1 J1-J3 A3-B3 D3-E3 G3-H3 A5 C5 E5 G5");
    let moved = edit(&layout, json!({"move": [0, 99, 7]}));
    assert_eq!((name(&moved), &moved["fault"]), ("battleship G8-J8".into(), &Value::Null));
    assert_eq!(name(&edit(&moved, json!({"turn": 0}))), "battleship H7-H10");
    let crowded = edit(&layout, json!({"move": [0, 0, 1]}));
    assert_eq!(
        [0, 1, 3].map(|piece| crowded["pieces"][piece]["isWrong"] == true),
        [true, false, true]
    );
    assert_eq!(status_of(&phone.act_on(&phone.view(), json!({"lay": crowded}))), 422);
    let mut shapes = BTreeSet::new();
    let mut layout = moved;
    for step in 0..7 * 4 {
        layout = edit(&layout, if step % 4 == 0 { json!({"bend": 0}) } else { json!({"turn": 0}) });
        let cells = layout["pieces"][0]["cells"].as_array().unwrap().iter();
        let cell =
            |index: &Value| field::cell_at(&Rules::classic(), index.as_u64().unwrap() as usize);
        shapes.insert(crate::rules::Shape::of(
            &cells.filter_map(cell).collect::<Vec<Cell>>().into_iter().collect(),
        ));
    }
    assert_eq!(shapes.len(), 19);
}

#[test]
fn no_edit_or_move_however_odd_stops_the_table() {
    let home = TempDir::new().unwrap();
    let table = Table::start(&home, plan("land-and-sea"));
    let phones = table.seat(2);
    let (view, huge) = (phones[0].view(), u64::MAX);
    let piece =
        |cells: Value| json!({"pieces": [{"role": "ship", "cells": cells}], "coast": [huge, 0]});
    for layout in
        [phones[0].dealt_fleet(), piece(json!([])), piece(json!([huge])), piece(json!([0, 299]))]
    {
        let changes = [
            json!({"coast": [huge, huge]}),
            json!({"move": [0, -128, 127]}),
            json!({"bend": huge}),
            json!("nothing"),
        ];
        for deed in changes.map(|change| json!({"edit": [layout, change]})) {
            assert!([200, 422].contains(&status_of(&phones[0].act_on(&view, deed))));
        }
    }
    phones.iter().for_each(Handset::lay);
    for deed in [json!([huge, [0]]), json!([0, []]), json!([1, [300]]), json!([0, [1, 2]])] {
        for phone in &phones {
            assert!([409, 422].contains(&status_of(&phone.act_on(&view, json!({"choose": deed})))));
        }
    }
    assert_eq!(table.with(|_, game| (game.table().is_some(), game.moves())), (true, 0));
}

#[test]
fn each_phone_is_spoken_to_in_its_own_language() {
    let home = TempDir::new().unwrap();
    let table = Table::start(&home, plan("classic"));
    for (accepted, word, letter) in
        [("de,ru-RU;q=0.8,en;q=0.5", "Ваше имя", "Б"), ("fr", "Your name", "B")]
    {
        let phone =
            Handset { headers: format!("Accept-Language: {accepted}\r\n"), ..table.phone(0) };
        let view = phone.view();
        assert_eq!((&view["words"]["name"], &view["letters"][1]), (&json!(word), &json!(letter)));
    }
    assert!(table.with(|phones, _| phones.presence() == [Presence::Free; 2]));
}

#[test]
fn unwelcome_callers_are_refused_and_the_game_goes_on() {
    let home = TempDir::new().unwrap();
    let table = Table::start(&home, plan("junior"));
    let phones = in_battle(&table);
    let Handset { address, code, .. } = &phones[0];
    let from =
        |origin: &str| Handset { headers: format!("Origin: {origin}\r\n"), ..phones[0].clone() };
    let view = phones[0].view();
    let raw = |request: String| exchange(address, request.as_bytes());
    let mut refusals = vec![
        (403, from("http://example.com").act_on(&view, first_choice(&view))),
        (403, from("null").request("GET", "/view", "")),
        (403, raw(format!("GET /{code}/view HTTP/1.1\r\nHost: example.com\r\n\r\n"))),
        (400, raw("\0\x16 garbage\r\n\r\n".into())),
        (400, phones[0].request("POST", "/act", "[[[[")),
        (413, phones[0].request("POST", "/act", &" ".repeat(100_000))),
        (431, raw(format!("GET / HTTP/1.1\r\nX: {}\r\n\r\n", "x".repeat(100_000)))),
    ];
    if effort::short_or_long(false, true) {
        refusals.push((408, raw("GET / HTT".into())));
        refusals.push((
            408,
            raw(format!(
                "POST /{code}/act HTTP/1.1\r\nHost: {address}\r\nContent-Length: 9\r\n\r\n"
            )),
        ));
    }
    let guesser = Handset { code: "zzzzz1".into(), ..table.phone(9) };
    refusals.extend((0..10).map(|_| (404, guesser.request("GET", "", ""))));
    refusals.push((429, table.phone(9).request("GET", "/view", "")));
    for (status, response) in &refusals {
        assert_eq!(status_of(response), *status, "{response}");
    }
    assert!(
        body_of(&refusals[refusals.len() - 1].1)["error"]
            .as_str()
            .unwrap()
            .contains("Wait a minute")
    );

    // A seated phone that waits for the next shot outlasts any number of idle connections.
    let waiter = phones[1].clone();
    let waiting = thread::spawn(move || waiter.view_when(|view| view["turn"] == "0.1"));
    while !table.with(|phones, _| phones.watchers.len() == 1) {}
    let idle = |_| {
        TcpStream::connect(address).and_then(|mut stream| stream.write_all(b"G").map(|()| stream))
    };
    let _idle: Vec<_> = (0..200).map(idle).collect();
    phones[0].step();
    assert_eq!(waiting.join().unwrap()["turn"], "0.1");
}

#[test]
fn the_page_is_small_and_may_load_nothing_from_elsewhere() {
    let home = TempDir::new().unwrap();
    let table = Table::start(&home, plan("classic"));
    let page = table.phone(0).request("GET", "", "");
    assert!(status_of(&page) == 200 && page.contains("default-src 'none'"));
    let mut bytes = page.len();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/phone")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        if !name.ends_with(".html") && !name.ends_with(".ts") {
            let response = Handset { code: name, ..table.phone(0) }.request("GET", "", "");
            assert_eq!(status_of(&response), 200);
            bytes += response.len();
        }
    }
    assert!(bytes < 100_000, "{bytes}");
}
