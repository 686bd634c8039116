//! The host's open port.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::thread::JoinHandle;
use std::time::Duration;
use std::{io, thread};

use socket2::{Domain, Socket, Type};

use super::address::{USUAL_PORT, connect_to};
use super::{Address, Gate, StopOnDrop};
use crate::net::NetError;

const BACKLOG: i32 = 128;
/// The pause after a failed `accept`, which means that the system is short of something.
const PAUSE: Duration = Duration::from_millis(100);

/// Hands every caller to the gate, until it is dropped.
pub struct Listener {
    address: SocketAddr,
    running: Option<(StopOnDrop, JoinHandle<()>)>,
}

impl Listener {
    /// Listens at this address alone.
    pub fn at(address: &Address, gate: &Gate) -> Result<Self, NetError> {
        let listener = TcpListener::bind(&address.resolve()?[..]);
        let started = listener.and_then(|listener| Self::start(listener, gate));
        started.map_err(|error| NetError::Listen(address.to_string(), error))
    }

    /// Listens on every interface: at the port that was used before, if that is free, or at any.
    pub fn everywhere(earlier_port: Option<u16>, gate: &Gate) -> Result<Self, NetError> {
        let listener =
            bind_everywhere(earlier_port.unwrap_or(USUAL_PORT)).or_else(|_| bind_everywhere(0));
        let started = listener.and_then(|listener| Self::start(listener, gate));
        started.map_err(|error| NetError::Listen("*".into(), error))
    }

    fn start(listener: TcpListener, gate: &Gate) -> io::Result<Self> {
        let address = listener.local_addr()?;
        let stop = StopOnDrop::default();
        let (signal, gate) = (stop.signal(), gate.clone());
        let thread = thread::Builder::new().spawn(move || {
            for caller in listener.incoming() {
                match caller {
                    _ if signal.is_stopped() => return,
                    Ok(stream) => gate.answer(stream),
                    Err(_) => thread::sleep(PAUSE),
                }
            }
        })?;
        Ok(Self { address, running: Some((stop, thread)) })
    }

    pub fn port(&self) -> u16 {
        self.address.port()
    }
}

/// One socket for IPv6 and IPv4 together, or IPv4 alone where the system has no IPv6.
fn bind_everywhere(port: u16) -> io::Result<TcpListener> {
    let both = || {
        let socket = Socket::new(Domain::IPV6, Type::STREAM, None)?;
        socket.set_only_v6(false)?;
        socket.set_reuse_address(crate::platform::REUSES_ADDRESSES)?;
        socket.bind(&SocketAddr::from((Ipv6Addr::UNSPECIFIED, port)).into())?;
        socket.listen(BACKLOG)?;
        io::Result::Ok(socket.into())
    };
    match both() {
        // Half of a port that is in use would leave some guests talking to another program.
        Err(error) if error.kind() != io::ErrorKind::AddrInUse => {
            TcpListener::bind((Ipv4Addr::UNSPECIFIED, port))
        }
        bound => bound,
    }
}

impl Drop for Listener {
    /// Only a caller ends the wait in `accept`, so it calls itself. The port is then free again.
    fn drop(&mut self) {
        let Some((stop, thread)) = self.running.take() else { return };
        drop(stop);
        let mut own = self.address;
        if own.ip().is_unspecified() {
            own.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        if connect_to(own).is_ok() {
            let _ = thread.join();
        }
    }
}
