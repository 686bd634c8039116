//! Finding a host on the same network by multicast DNS. Only the code's first part is announced.

use std::collections::BTreeMap;
use std::net::{SocketAddr, SocketAddrV6};
use std::time::Duration;

use mdns_sd::{Receiver, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::Address;
use crate::net::crypto::Bytes32;
use crate::net::{Code, NetError};

const SERVICE: &str = "_seabattle._tcp.local.";
const GAME_KEY: &str = "game";
/// Whatever a network announces, no more hosts and addresses than this are tried.
const MOST_HOSTS: usize = 16;
const MOST_ADDRESSES: usize = 8;

/// The library's thread, which ends when this is dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> Result<Self, NetError> {
        ServiceDaemon::new().map(Self).map_err(failure)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}

fn failure(error: mdns_sd::Error) -> NetError {
    NetError::Discovery(error.to_string())
}

/// Answers those who look for this game, until it is dropped. It follows a change of address.
pub struct Advertisement {
    _daemon: Daemon,
}

impl Advertisement {
    /// `name` is random, and tells this host from others whose code begins alike.
    ///
    /// # Errors
    ///
    /// The system allows no multicast.
    pub fn start(code: &Code, name: &Bytes32, port: u16) -> Result<Self, NetError> {
        let name = format!("seabattle-{}", name.hex(6));
        let properties = [(GAME_KEY, code.game())];
        let service =
            ServiceInfo::new(SERVICE, &name, &format!("{name}.local."), (), port, &properties[..]);
        let daemon = Daemon::start()?;
        daemon.0.register(service.map_err(failure)?.enable_addr_auto()).map_err(failure)?;
        Ok(Self { _daemon: daemon })
    }
}

/// Looks for the hosts whose code begins as a given one does.
pub struct Browser {
    game: String,
    events: Receiver<ServiceEvent>,
    /// The addresses of each host, by its name.
    hosts: BTreeMap<String, Vec<SocketAddr>>,
    _daemon: Daemon,
}

impl Browser {
    /// # Errors
    ///
    /// The system allows no multicast.
    pub fn start(code: &Code) -> Result<Self, NetError> {
        let daemon = Daemon::start()?;
        let events = daemon.0.browse(SERVICE).map_err(failure)?;
        Ok(Self { game: code.game().into(), events, hosts: BTreeMap::new(), _daemon: daemon })
    }

    /// The hosts known so far, after waiting so long for news of one.
    pub fn hosts(&mut self, patience: Duration) -> BTreeMap<String, Vec<SocketAddr>> {
        let first = self.events.recv_timeout(patience).ok();
        for event in first.into_iter().chain(self.events.try_iter()) {
            match event {
                ServiceEvent::ServiceResolved(found)
                    if found.get_property_val_str(GAME_KEY) == Some(&self.game) =>
                {
                    let addresses = found.addresses.iter().map(|ip| socket_address(ip, found.port));
                    let mut addresses: Vec<_> = addresses.collect();
                    // IPv4 sorts first, and is the likelier to work.
                    addresses.sort();
                    addresses.truncate(MOST_ADDRESSES);
                    if self.hosts.len() < MOST_HOSTS || self.hosts.contains_key(&found.fullname) {
                        self.hosts.insert(found.fullname.clone(), addresses);
                    }
                }
                ServiceEvent::ServiceRemoved(_, name) => {
                    self.hosts.remove(&name);
                }
                _ => {}
            }
        }
        self.hosts.clone()
    }
}

fn socket_address(ip: &ScopedIp, port: u16) -> SocketAddr {
    match ip {
        // A link-local address means nothing without its interface.
        ScopedIp::V6(ip) if ip.addr().is_unicast_link_local() => {
            SocketAddrV6::new(*ip.addr(), port, 0, ip.scope_id().index).into()
        }
        _ => SocketAddr::new(ip.to_ip_addr(), port),
    }
}

/// The addresses that a guest on the same network could type, the likeliest first.
pub fn local_addresses(port: u16) -> Vec<Address> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|interface| !interface.is_link_local());
    let mut found: Vec<_> = usable.map(|interface| interface.ip()).collect();
    found.sort_by_key(|ip| (ip.is_loopback(), ip.is_ipv6()));
    // The loopback address is offered only by a machine that has no other.
    let count = found.iter().filter(|ip| !ip.is_loopback()).count().clamp(1, 3);
    found.into_iter().take(count).map(|ip| SocketAddr::new(ip, port).into()).collect()
}
