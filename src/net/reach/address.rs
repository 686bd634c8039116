//! An address as a person types it.

use std::net::{IpAddr, Ipv6Addr, SocketAddr, TcpStream, ToSocketAddrs};
use std::sync::mpsc;
use std::time::Duration;
use std::{fmt, thread};

use serde::{Deserialize, Serialize};

use super::local_addresses;
use crate::net::NetError;

/// A host listens here unless the port is taken, so an address can usually be typed without one.
pub const USUAL_PORT: u16 = 47400;
/// The port of a magic-wormhole transit relay, unless its keeper has chosen another.
const RELAY_PORT: u16 = 4001;
const TIME_TO_LOOK_UP: Duration = Duration::from_secs(5);
const TIME_TO_CONNECT: Duration = Duration::from_secs(3);
const LONGEST_HOST_NAME: usize = 253;

/// A host name or an IP address, with a port.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Address {
    host: String,
    port: u16,
}

impl Address {
    /// Reads `name:port`, `1.2.3.4:port` or `[::1]:port`. The port may be left out.
    pub fn parse(text: &str) -> Option<Self> {
        Self::parse_with(text, USUAL_PORT)
    }

    /// The same for a relay, whose own docs put `tcp:` in front.
    pub fn parse_relay(text: &str) -> Option<Self> {
        let text = text.trim();
        let bare = text.strip_prefix("tcp://").or(text.strip_prefix("tcp:")).unwrap_or(text);
        Self::parse_with(bare, RELAY_PORT)
    }

    fn parse_with(text: &str, usual_port: u16) -> Option<Self> {
        let text = text.trim();
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if host.ends_with(']') || !host.contains(':') => {
                (host, port.parse().ok()?)
            }
            _ => (text, usual_port),
        };
        let host = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')).unwrap_or(host);
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || ".-_:%".contains(c);
        let before_scope = host.split('%').next().unwrap_or(host);
        let is_sound = (1..=LONGEST_HOST_NAME).contains(&host.len())
            && host.chars().all(is_allowed)
            && (!host.contains(':') || before_scope.parse::<Ipv6Addr>().is_ok());
        is_sound.then(|| Self { host: host.into(), port })
    }

    pub fn host(&self) -> &str {
        &self.host
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn with_port(&self, port: u16) -> Self {
        Self { host: self.host.clone(), port }
    }

    /// What a guest could type to reach a listener here. An address that stands for every interface
    /// is of no use to a guest, so this machine's own take its place.
    pub fn for_guests(&self) -> Vec<Self> {
        let is_unspecified = self.host.parse::<IpAddr>().is_ok_and(|ip| ip.is_unspecified());
        if is_unspecified { local_addresses(self.port) } else { vec![self.clone()] }
    }

    pub fn resolve(&self) -> Result<Vec<SocketAddr>, NetError> {
        // The system's lookup has no time limit, so it gets a thread that can be left behind.
        let (sender, found) = mpsc::channel();
        let name = (self.host.clone(), self.port);
        let _ = thread::Builder::new().spawn(move || sender.send(name.to_socket_addrs()));
        match found.recv_timeout(TIME_TO_LOOK_UP) {
            Ok(Ok(addresses)) => Ok(addresses.collect()),
            _ => Err(NetError::UnknownName(self.host.clone())),
        }
    }

    /// Connects to the first of its IP addresses that answers.
    pub(super) fn connect(&self) -> Result<TcpStream, NetError> {
        connect_to_any(&self.resolve()?).map_err(|error| match error {
            NetError::Connect(_, cause) => NetError::Connect(self.to_string(), cause),
            _ => NetError::UnknownName(self.host.clone()),
        })
    }
}

/// Connects to the first of these that answers.
pub(super) fn connect_to_any(addresses: &[SocketAddr]) -> Result<TcpStream, NetError> {
    let mut failure = NetError::NobodyOnNetwork;
    for &address in addresses {
        match connect_to(address) {
            Ok(stream) => return Ok(stream),
            Err(error) => failure = NetError::Connect(address.to_string(), error),
        }
    }
    Err(failure)
}

pub(super) fn connect_to(address: SocketAddr) -> std::io::Result<TcpStream> {
    let stream = TcpStream::connect_timeout(&address, TIME_TO_CONNECT)?;
    // Dialling a free local port again and again can connect a socket to itself, which would
    // keep the host from listening there.
    if stream.local_addr()? == address {
        socket2::SockRef::from(&stream).set_linger(Some(Duration::ZERO))?;
        return Err(std::io::ErrorKind::ConnectionRefused.into());
    }
    Ok(stream)
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        Self { host: address.ip().to_string(), port: address.port() }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.host.contains(':') {
            write!(f, "[{}]:{}", self.host, self.port)
        } else {
            write!(f, "{}:{}", self.host, self.port)
        }
    }
}
