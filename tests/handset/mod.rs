//! A phone without a browser: it does over HTTP what the page does.

#![allow(dead_code, reason = "each test program uses a part")]

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

/// Only a hang takes this long, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Handset {
    pub address: String,
    pub code: String,
    pub secret: String,
    /// Further lines for the head of each request.
    pub headers: String,
}

/// Sends these bytes, and gives all that comes back.
pub fn exchange(address: &str, request: &[u8]) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(request).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

pub fn status_of(response: &str) -> u16 {
    response.split(' ').nth(1).unwrap_or_else(|| panic!("{response:?}")).parse().unwrap()
}

pub fn body_of(response: &str) -> Value {
    serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap_or_default()
}

impl Handset {
    /// A phone that has found a link in this text. Its number decides its secret.
    pub fn new(text: &str, number: usize) -> Self {
        let link = text.split_once("http://").unwrap().1.split_whitespace().next().unwrap();
        let (address, code) = link.split_once('/').unwrap();
        let secret = format!("5ec7e7{number:026x}");
        Self { address: address.into(), code: code.into(), secret, headers: String::new() }
    }

    pub fn request(&self, method: &str, path: &str, body: &str) -> String {
        let Self { address, code, secret, headers } = self;
        let request = format!(
            "{method} /{code}{path} HTTP/1.1\r\nHost: {address}\r\nAuthorization: Bearer {secret}\r\n\
             {headers}Content-Length: {}\r\n\r\n{body}",
            body.len()
        );
        exchange(address, request.as_bytes())
    }

    pub fn view(&self) -> Value {
        body_of(&self.request("GET", "/view", ""))["view"].take()
    }

    /// Waits for a picture that is wanted, as the page waits for any new one.
    pub fn view_when(&self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let (start, mut seen) = (Instant::now(), String::new());
        loop {
            let mut answer = body_of(&self.request("GET", &format!("/view?{seen}"), ""));
            if let Some(tag) = answer["tag"].as_str() {
                seen = tag.into();
                if is_wanted(&answer["view"]) {
                    return answer["view"].take();
                }
            }
            assert!(start.elapsed() < PATIENCE && answer["error"].is_null(), "{answer}");
        }
    }

    pub fn act_on(&self, view: &Value, deed: Value) -> String {
        self.request("POST", "/act", &json!({"turn": view["turn"], "deed": deed}).to_string())
    }

    #[track_caller]
    pub fn act(&self, deed: Value) -> Value {
        let response = self.act_on(&self.view(), deed);
        assert_eq!(status_of(&response), 200, "{response}");
        body_of(&response)
    }

    #[track_caller]
    pub fn joined(self, name: &str) -> Self {
        self.act(json!({"join": name}));
        self
    }

    pub fn dealt_fleet(&self) -> Value {
        self.act(json!({"edit": [{"pieces": [], "coast": []}, "deal"]}))
    }

    pub fn lay(&self) {
        self.act(json!({"lay": self.dealt_fleet()}));
    }

    /// Lays a fleet or makes a move if it is asked to, and gives the picture that it saw.
    pub fn step(&self) -> Value {
        let view = self.view();
        if view["stage"] == "lay" {
            self.lay();
        } else if !view["ask"].is_null() {
            let response = self.act_on(&view, first_choice(&view));
            assert_eq!(status_of(&response), 200, "{response}");
        }
        view
    }
}

/// The move at the first cells that a picture offers.
pub fn first_choice(view: &Value) -> Value {
    let count = view["ask"]["cells"].as_u64().unwrap() as usize;
    let mut fields = view["fields"].as_array().unwrap().iter();
    match fields.find(|field| field["choices"] != json!([])) {
        Some(field) => {
            json!({"choose": [field["seat"], field["choices"].as_array().unwrap()[..count]]})
        }
        None => json!("skip"),
    }
}

/// Plays these phones' seats until the game is over, and gives the last picture of the first.
pub fn play_out(phones: &[Handset]) -> Value {
    let start = Instant::now();
    let mut mover = 0;
    loop {
        let view = phones[mover].step();
        if view["stage"] == "over" {
            return phones[0].view();
        }
        mover = (mover + usize::from(view["ask"].is_null())) % phones.len();
        assert!(start.elapsed() < 5 * PATIENCE, "{}", view["headline"]);
    }
}
