//! An address as a person types it.

use std::fmt;
use std::net::{IpAddr, SocketAddr, TcpStream, ToSocketAddrs};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::net::NetError;

/// A host listens here unless the port is taken, so an address can usually be typed without one.
pub const USUAL_PORT: u16 = 47400;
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
        let text = text.trim();
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if host.ends_with(']') || !host.contains(':') => {
                (host, port.parse().ok()?)
            }
            _ => (text, USUAL_PORT),
        };
        let host = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')).unwrap_or(host);
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || ".-_:%".contains(c);
        let is_sound =
            (1..=LONGEST_HOST_NAME).contains(&host.len()) && host.chars().all(is_allowed);
        is_sound.then(|| Self { host: host.into(), port })
    }

    pub(in crate::net) fn with_port(&self, port: u16) -> Self {
        Self { host: self.host.clone(), port }
    }

    /// Whether it stands for every interface, and so is of no use to a guest.
    pub(in crate::net) fn is_unspecified(&self) -> bool {
        self.host.parse::<IpAddr>().is_ok_and(|ip| ip.is_unspecified())
    }

    /// # Errors
    ///
    /// The name is not known.
    pub(super) fn resolve(&self) -> Result<Vec<SocketAddr>, NetError> {
        match (self.host.as_str(), self.port).to_socket_addrs() {
            Ok(found) => Ok(found.collect()),
            Err(_) => Err(NetError::UnknownName(self.host.clone())),
        }
    }

    /// Connects to the first of its IP addresses that answers.
    ///
    /// # Errors
    ///
    /// The name is not known, or none of them answers.
    pub(super) fn connect(&self) -> Result<TcpStream, NetError> {
        let mut failure = NetError::UnknownName(self.host.clone());
        for address in self.resolve()? {
            match connect_to(address) {
                Ok(stream) => return Ok(stream),
                Err(error) => failure = NetError::Connect(self.to_string(), error),
            }
        }
        Err(failure)
    }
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
