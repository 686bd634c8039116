//! HTTP, on one thread of its own. It knows no game, and hands each call to whoever does.
//!
//! A connection carries one request. A page learns of a change by asking for its picture with the
//! tag of the one that it has: the answer waits until there is another.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::io;
use std::net::IpAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio::task::AbortHandle;
use tokio::time::{sleep, timeout};

use super::acts::Act;
use super::gate::{Barred, Gate, WRONG_CODE, key_of};
use crate::pool::{Waker, lock};
use crate::store::settings::Choice;
use crate::text::{Language, Locale};

/// Beyond so many, the oldest connection without a seat is closed. macOS allows a program 256 files.
const MOST_CONNECTIONS: usize = 128;
/// The most bytes in a request's head, and in its body.
const MOST_BYTES: usize = 16 << 10;
/// The time for a request's head to arrive, and again for its body.
const TIME_TO_SEND: Duration = Duration::from_secs(5);
/// After so long without a change, a page is told to ask again. That shows who is still awake.
const TIME_TO_WATCH: Duration = Duration::from_secs(10);
/// Even a caller that never reads its answer is gone by then.
const LONGEST_CONNECTION: Duration = Duration::from_secs(30);
/// The time for last bytes to go out, and the pause when the system is short of something.
const A_MOMENT: Duration = Duration::from_millis(50);

const GARBAGE: Barred = Barred(StatusCode::BAD_REQUEST, "barred.garbage");
const TOO_LARGE: Barred = Barred(StatusCode::PAYLOAD_TOO_LARGE, "barred.large");
const TOO_SLOW: Barred = Barred(StatusCode::REQUEST_TIMEOUT, "barred.slow");
const CLOSED: Barred = Barred(StatusCode::SERVICE_UNAVAILABLE, "barred.closed");
/// hyper hangs up on a slow head without a word.
const HEAD_TOO_SLOW: &[u8] =
    b"HTTP/1.1 408 Request Timeout\r\nconnection: close\r\ncontent-length: 0\r\n\r\n";

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

macro_rules! files {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("../../assets/phone/", $name)))),+] };
}

const PAGE: &str = include_str!("../../assets/phone/page.html");
const FILES: [(&str, &str); 9] = files!(
    "page.css",
    "icon.svg",
    "page.js",
    "link.js",
    "dom.js",
    "field.js",
    "battle.js",
    "laying.js",
    "sound.js"
);

/// What a phone wants of the game.
pub enum Request {
    /// Its picture, as soon as that has another tag than this.
    Watch {
        seen: String,
    },
    Act(Act),
}

/// A request that was not granted, with the reason in the phone's language.
pub struct Refusal(pub StatusCode, pub String);

pub type Reply = oneshot::Sender<Result<String, Refusal>>;

pub struct Call {
    /// The key of the secret that came with it.
    pub key: Option<String>,
    pub language: Language,
    pub request: Request,
    pub reply: Reply,
}

/// It listens until it is dropped.
pub struct Server {
    calls: mpsc::Receiver<Call>,
    hall: Arc<Hall>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

/// What all connections share.
struct Hall {
    gate: Gate,
    calls: mpsc::Sender<Call>,
    waker: Waker,
    /// The oldest first, each with whether it has shown a seat's secret.
    connections: Mutex<VecDeque<(AbortHandle, Arc<AtomicBool>)>>,
}

type HttpRequest = hyper::Request<Incoming>;
type Response = hyper::Response<Full<Bytes>>;

impl Server {
    pub fn start(
        listeners: Vec<std::net::TcpListener>,
        gate: Gate,
        waker: Waker,
    ) -> io::Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let (sender, calls) = mpsc::channel();
        let hall = Arc::new(Hall { gate, calls: sender, waker, connections: Mutex::default() });
        for listener in listeners {
            let _inside = runtime.enter();
            listener.set_nonblocking(true)?;
            runtime.spawn(hall.clone().accept(TcpListener::from_std(listener)?));
        }
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().spawn(move || {
            runtime.block_on(async {
                let _ = stopped.await;
                sleep(A_MOMENT).await;
            });
        })?;
        Ok(Self { calls, hall, running: Some((stop, thread)) })
    }

    pub fn gate(&self) -> &Gate {
        &self.hall.gate
    }

    pub fn next_call(&self) -> Option<Call> {
        self.calls.try_recv().ok()
    }
}

impl Drop for Server {
    /// The port is free again when this returns.
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

/// Wakes the front end when a call ends in any way, so that it sees who has stopped watching.
struct WakeAtEnd<'a>(&'a Waker);

impl Drop for WakeAtEnd<'_> {
    fn drop(&mut self) {
        self.0.wake();
    }
}

impl Hall {
    async fn accept(self: Arc<Self>, listener: TcpListener) {
        loop {
            let Ok((stream, caller)) = listener.accept().await else {
                sleep(A_MOMENT).await;
                continue;
            };
            let is_seated = Arc::new(AtomicBool::new(false));
            let talk = self.clone().talk(stream, caller.ip(), is_seated.clone());
            let task = tokio::spawn(timeout(LONGEST_CONNECTION, talk));
            self.make_room_for(task.abort_handle(), is_seated);
            // A phone's request gets read before a flood behind it can make it the oldest.
            tokio::task::yield_now().await;
        }
    }

    fn make_room_for(&self, task: AbortHandle, is_seated: Arc<AtomicBool>) {
        let mut connections = lock(&self.connections);
        connections.retain(|(task, _)| !task.is_finished());
        if connections.len() >= MOST_CONNECTIONS {
            let stranger =
                connections.iter().position(|(_, seated)| !seated.load(Ordering::Relaxed));
            if let Some((oldest, _)) = connections.remove(stranger.unwrap_or(0)) {
                oldest.abort();
            }
        }
        connections.push_back((task, is_seated));
    }

    async fn talk(
        self: Arc<Self>,
        mut stream: TcpStream,
        caller: IpAddr,
        is_seated: Arc<AtomicBool>,
    ) {
        let _ = stream.set_nodelay(true);
        let service = service_fn(|request| async {
            Ok::<_, Infallible>(self.answer(request, caller, &is_seated).await)
        });
        let served = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(TIME_TO_SEND)
            .max_buf_size(MOST_BYTES)
            .keep_alive(false)
            .auto_date_header(false)
            .serve_connection(TokioIo::new(&mut stream), service)
            .await;
        if served.is_err_and(|error| error.is_timeout()) {
            let _ = stream.write_all(HEAD_TOO_SLOW).await;
        }
        // Closing with bytes unread would reset the connection, and the refusal could be lost.
        let _ = stream.shutdown().await;
        let _ =
            timeout(Duration::from_secs(1), tokio::io::copy(&mut stream, &mut tokio::io::sink()))
                .await;
    }

    async fn answer(
        &self,
        request: HttpRequest,
        caller: IpAddr,
        is_seated: &AtomicBool,
    ) -> Response {
        let language = language_of(text_of(&request, header::ACCEPT_LANGUAGE).unwrap_or(""));
        let locale = Locale::speaking(language, None);
        let barred = |Barred(status, key)| refusal(Refusal(status, t!(locale, key)));
        let (host, origin) = (text_of(&request, header::HOST), text_of(&request, header::ORIGIN));
        if let Err(reason) = self.gate.check_site(host, origin) {
            return barred(reason);
        }
        let path = request.uri().path().trim_matches('/').to_owned();
        if let Some((name, text)) = FILES.iter().find(|(name, _)| *name == path) {
            return response(StatusCode::OK, name, *text);
        }
        let authorization = text_of(&request, header::AUTHORIZATION);
        let key = authorization.and_then(|text| text.strip_prefix("Bearer ")).and_then(key_of);
        let has_seat = self.gate.is_seated(key.as_ref());
        is_seated.store(has_seat, Ordering::Relaxed);
        let (code, wish) = path.split_once('/').unwrap_or((&path, ""));
        let admitted = self.gate.check_code(code, caller, has_seat, Instant::now());
        if wish.is_empty() {
            // The page comes even with a refusal. It says why, or shows its secret and gets in.
            let status = admitted.map_or_else(|Barred(status, _)| status, |()| StatusCode::OK);
            let page = PAGE.replace("{offline}", &t!(locale, "page.offline"));
            return response(status, "page.html", page);
        }
        let request = match admitted {
            Ok(()) => read(request, wish).await,
            Err(reason) => Err(reason),
        };
        match request {
            Ok(request) => self.call(key, language, request).await.unwrap_or_else(barred),
            Err(reason) => barred(reason),
        }
    }

    async fn call(
        &self,
        key: Option<String>,
        language: Language,
        request: Request,
    ) -> Result<Response, Barred> {
        let _wake = WakeAtEnd(&self.waker);
        let is_watching = matches!(request, Request::Watch { .. });
        let (reply, answer) = oneshot::channel();
        self.calls.send(Call { key, language, request, reply }).map_err(|_| CLOSED)?;
        self.waker.wake();
        match timeout(TIME_TO_WATCH, answer).await {
            Ok(Ok(Ok(json))) => Ok(response(StatusCode::OK, ".json", json)),
            Ok(Ok(Err(refused))) => Ok(refusal(refused)),
            Err(_) if is_watching => Ok(response(StatusCode::NO_CONTENT, ".json", "")),
            _ => Err(CLOSED),
        }
    }
}

async fn read(request: HttpRequest, wish: &str) -> Result<Request, Barred> {
    match (request.method(), wish) {
        (&Method::GET, "view") => {
            Ok(Request::Watch { seen: request.uri().query().unwrap_or("").into() })
        }
        (&Method::POST, "act") if request.body().size_hint().lower() > MOST_BYTES as u64 => {
            Err(TOO_LARGE)
        }
        (&Method::POST, "act") => {
            let body = Limited::new(request.into_body(), MOST_BYTES).collect();
            let body = timeout(TIME_TO_SEND, body).await;
            let body = body.map_err(|_| TOO_SLOW)?.map_err(|_| TOO_LARGE)?;
            serde_json::from_slice(&body.to_bytes()).map(Request::Act).map_err(|_| GARBAGE)
        }
        (_, "view" | "act") => Err(GARBAGE),
        _ => Err(WRONG_CODE),
    }
}

/// A header that is there but is no text counts as empty, which no check takes for missing.
fn text_of(request: &HttpRequest, name: HeaderName) -> Option<&str> {
    request.headers().get(name).map(|value| value.to_str().unwrap_or(""))
}

/// The first of a browser's languages that there is a catalog for.
fn language_of(accepted: &str) -> Language {
    let spoken = |range: &str| {
        let code = range.trim().split(['-', ';']).next()?;
        Language::ALL.iter().copied().find(|language| language.word().eq_ignore_ascii_case(code))
    };
    accepted.split(',').find_map(spoken).unwrap_or(Language::English)
}

fn refusal(Refusal(status, reason): Refusal) -> Response {
    response(status, ".json", serde_json::json!({ "error": reason }).to_string())
}

/// `name` tells the type of the body by its ending.
fn response(status: StatusCode, name: &str, body: impl Into<Bytes>) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/json",
    };
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    for (name, value) in HEADERS.into_iter().chain([(header::CONTENT_TYPE, kind)]) {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
