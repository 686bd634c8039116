//! Four frames that prove a guest may come in, and key the link.
//!
//! A newcomer turns the short password into a key with SPAKE2, so that each guess at it costs a
//! whole handshake. A guest who is coming back has a long ticket, and needs no such step. Either
//! key then goes into a Noise handshake, whose first frame is the guest's proof.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use snow::{HandshakeState, StatelessTransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::link::{read_frame, write_frame};
use crate::net::crypto::{Bytes32, hash};
use crate::net::{Code, NetError};

/// It changes whenever two programs could no longer play each other.
pub const PROTOCOL_VERSION: u16 = 1;
const MAGIC: &[u8] = b"seabattle";
const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
const LONGEST_FRAME: usize = 256;
const TIME_ALLOWED: Duration = Duration::from_secs(5);
const SPAKE_BYTES: usize = 33;
/// A Noise frame here is a public key and an empty, authenticated payload.
const NOISE_BYTES: usize = 48;

// The byte after the version, from the guest.
const WITH_CODE: u8 = 1;
const WITH_TICKET: u8 = 2;
// The same byte from the host, and the first of its last frame.
const GO_ON: u8 = 0;
const OTHER_VERSION: u8 = 1;
const NO_SUCH_GAME: u8 = 2;
const FULL: u8 = 3;
const LOBBY_CLOSED: u8 = 4;
const WRONG_CODE: u8 = 5;

/// A guest's long secret for coming back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ticket(pub Bytes32);

impl Ticket {
    /// What names it in the clear.
    fn id(&self) -> Bytes32 {
        hash("ticket id", &[&self.0.0])
    }

    fn key(&self) -> Bytes32 {
        hash("ticket key", &[&self.0.0])
    }
}

/// What a guest comes in by.
#[derive(Clone, Debug, PartialEq)]
pub enum Credential {
    Code(Code),
    Ticket(Ticket),
}

/// A connection whose handshake is done.
pub struct Channel {
    pub stream: TcpStream,
    pub cipher: StatelessTransportState,
}

/// What the host's side of a handshake asks of the host.
pub trait Door {
    fn code(&self) -> Code;

    fn tickets(&self) -> Vec<Ticket>;

    /// Whether a newcomer may try the code.
    fn check_open(&self) -> Result<(), NetError>;

    /// Runs `is_right`, if guesses are still allowed, and counts a wrong one. Both happen at once,
    /// so that many connections can't share one allowance.
    fn judge_guess(&self, is_right: &mut dyn FnMut() -> bool) -> Result<(), NetError>;
}

/// One side's half of the exchange so far.
struct Exchange<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
    /// Both greetings, which the Noise handshake then vouches for.
    transcript: Vec<u8>,
}

impl<'a> Exchange<'a> {
    fn new(stream: &'a TcpStream) -> Self {
        // Without these the link is only slower, or slower to fail.
        let _ = stream.set_nodelay(true);
        let _ = stream.set_write_timeout(Some(TIME_ALLOWED));
        Self { stream, deadline: Instant::now() + TIME_ALLOWED, transcript: Vec::new() }
    }

    fn send(&self, frame: &[u8]) -> Result<(), NetError> {
        write_frame(self.stream, frame).map_err(|_| NetError::Cut)
    }

    fn read(&self) -> Result<Vec<u8>, NetError> {
        read_frame(self.stream, LONGEST_FRAME, self.deadline).map_err(|error| match error.kind() {
            std::io::ErrorKind::InvalidData => NetError::NotAHost,
            _ => NetError::Cut,
        })
    }

    fn send_greeting(&mut self, kind: u8, payload: &[u8]) -> Result<(), NetError> {
        let frame = [MAGIC, &PROTOCOL_VERSION.to_be_bytes(), &[kind], payload].concat();
        self.transcript.extend(&frame);
        self.send(&frame)
    }

    /// The byte after the version, and the rest.
    fn read_greeting(&mut self) -> Result<(u8, Vec<u8>), NetError> {
        let frame = self.read()?;
        self.transcript.extend(&frame);
        let Some(&[high, low, ref rest @ ..]) = frame.strip_prefix(MAGIC) else {
            return Err(NetError::NotAHost);
        };
        let version = u16::from_be_bytes([high, low]);
        if version != PROTOCOL_VERSION {
            return Err(NetError::OtherVersion(version));
        }
        let (&kind, payload) = rest.split_first().ok_or(NetError::NotAHost)?;
        Ok((kind, payload.to_vec()))
    }

    fn noise(&self, key: &Bytes32, is_guest: bool) -> Result<HandshakeState, NetError> {
        let build = || {
            let builder =
                snow::Builder::new(NOISE.parse()?).psk(0, &key.0)?.prologue(&self.transcript)?;
            if is_guest { builder.build_initiator() } else { builder.build_responder() }
        };
        build().map_err(|_| NetError::NoRandomness)
    }
}

fn noise_frame(noise: &mut HandshakeState) -> Result<Vec<u8>, NetError> {
    let mut frame = [0; LONGEST_FRAME];
    let length = noise.write_message(&[], &mut frame).map_err(|_| NetError::NoRandomness)?;
    Ok(frame[..length].to_vec())
}

fn start_spake(code: &Code, is_guest: bool) -> (Spake2<Ed25519Group>, Vec<u8>) {
    let password = Password::new(code.password());
    let [guest, host] = [b"seabattle guest".as_slice(), b"seabattle host"].map(Identity::new);
    if is_guest {
        Spake2::start_a(&password, &guest, &host)
    } else {
        Spake2::start_b(&password, &guest, &host)
    }
}

fn finish_spake(spake: Spake2<Ed25519Group>, theirs: &[u8]) -> Result<Bytes32, NetError> {
    let key = spake.finish(theirs).map_err(|_| NetError::NotAHost)?;
    Ok(hash("code key", &[&key]))
}

fn channel(stream: TcpStream, noise: HandshakeState) -> Result<Channel, NetError> {
    let cipher = noise.into_stateless_transport_mode().map_err(|_| NetError::Cut)?;
    Ok(Channel { stream, cipher })
}

fn check_status(status: u8) -> Result<(), NetError> {
    match status {
        GO_ON => Ok(()),
        NO_SUCH_GAME => Err(NetError::NoSuchGame),
        FULL => Err(NetError::Full),
        LOBBY_CLOSED => Err(NetError::LobbyClosed),
        WRONG_CODE => Err(NetError::WrongCode),
        _ => Err(NetError::NotAHost),
    }
}

/// The byte that tells a guest of a refusal. A stranger is told nothing.
fn status_for(error: &NetError) -> Option<u8> {
    match error {
        NetError::OtherVersion(_) => Some(OTHER_VERSION),
        NetError::NoSuchGame => Some(NO_SUCH_GAME),
        NetError::Full => Some(FULL),
        NetError::LobbyClosed => Some(LOBBY_CLOSED),
        NetError::WrongCode => Some(WRONG_CODE),
        _ => None,
    }
}

/// The guest's side.
pub fn greet(stream: TcpStream, credential: &Credential) -> Result<Channel, NetError> {
    let mut exchange = Exchange::new(&stream);
    let key = match credential {
        Credential::Code(code) => {
            let (spake, ours) = start_spake(code, true);
            exchange.send_greeting(WITH_CODE, &[&ours, code.game().as_bytes()].concat())?;
            let (status, theirs) = exchange.read_greeting()?;
            check_status(status)?;
            finish_spake(spake, &theirs)?
        }
        Credential::Ticket(ticket) => {
            exchange.send_greeting(WITH_TICKET, &ticket.id().0)?;
            check_status(exchange.read_greeting()?.0)?;
            ticket.key()
        }
    };
    let mut noise = exchange.noise(&key, true)?;
    exchange.send(&noise_frame(&mut noise)?)?;
    let reply = exchange.read()?;
    let (&status, proof) = reply.split_first().ok_or(NetError::NotAHost)?;
    check_status(status)?;
    // A host that says yes without knowing the password is as wrong as one that says no.
    noise.read_message(proof, &mut [0; LONGEST_FRAME]).map_err(|_| NetError::WrongCode)?;
    channel(stream, noise)
}

/// The host's side.
pub fn receive(stream: TcpStream, door: &dyn Door) -> Result<Channel, NetError> {
    let mut exchange = Exchange::new(&stream);
    let (key, is_guess) = agree_on_key(&mut exchange, door).inspect_err(|error| {
        if let Some(status) = status_for(error) {
            let _ = exchange.send_greeting(status, &[]);
        }
    })?;
    let mut noise = exchange.noise(&key, false)?;
    let proof = exchange.read()?;
    if proof.len() != NOISE_BYTES {
        return Err(NetError::NotAHost);
    }
    let mut is_right = || noise.read_message(&proof, &mut [0; LONGEST_FRAME]).is_ok();
    if !is_guess && !is_right() {
        return Err(NetError::NotAHost);
    }
    if is_guess && let Err(error) = door.judge_guess(&mut is_right) {
        let _ = exchange.send(&[status_for(&error).unwrap_or(WRONG_CODE)]);
        return Err(error);
    }
    exchange.send(&[&[GO_ON], &noise_frame(&mut noise)?[..]].concat())?;
    channel(stream, noise)
}

/// Exchanges greetings. Gives the key, and whether it comes from the short password.
fn agree_on_key(exchange: &mut Exchange, door: &dyn Door) -> Result<(Bytes32, bool), NetError> {
    match exchange.read_greeting()? {
        (WITH_CODE, payload) => {
            let (theirs, game) = payload.split_at_checked(SPAKE_BYTES).ok_or(NetError::NotAHost)?;
            let code = door.code();
            if game != code.game().as_bytes() {
                return Err(NetError::NoSuchGame);
            }
            door.check_open()?;
            let (spake, ours) = start_spake(&code, false);
            let key = finish_spake(spake, theirs)?;
            exchange.send_greeting(GO_ON, &ours)?;
            Ok((key, true))
        }
        (WITH_TICKET, id) => {
            let ticket = door.tickets().into_iter().find(|ticket| ticket.id().0 == id[..]);
            let key = ticket.ok_or(NetError::NoSuchGame)?.key();
            exchange.send_greeting(GO_ON, &[])?;
            Ok((key, false))
        }
        _ => Err(NetError::NotAHost),
    }
}
