//! Finding a host on the same network by multicast DNS. Only the code's first part is announced.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr, SocketAddrV6};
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
/// How the names of the interfaces begin that lead only to this machine's containers and guests.
const BRIDGES: [&str; 11] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "lxcbr",
    "lxdbr",
    "podman",
    "cni",
    "vmnet",
    "vboxnet",
    "vEthernet (WSL",
];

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
    likeliest_of(own_addresses(), port)
}

/// The addresses of this machine that are in use, each with the name of its interface.
pub fn own_addresses() -> Vec<(String, IpAddr)> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let working = interfaces.filter(|interface| interface.is_oper_up() || interface.is_loopback());
    working.map(|interface| (interface.name.clone(), interface.ip())).collect()
}

/// [`local_addresses`], from among some of the [`own_addresses`].
pub fn likeliest_of(addresses: Vec<(String, IpAddr)>, port: u16) -> Vec<Address> {
    let found = likeliest(addresses.iter().map(|(name, ip)| (name.as_str(), *ip)).collect());
    found.into_iter().map(|ip| SocketAddr::new(ip, port).into()).collect()
}

/// The few that are worth reading out, of these addresses with the names of their interfaces.
fn likeliest(mut addresses: Vec<(&str, IpAddr)>) -> Vec<IpAddr> {
    let rank = |&(name, ip): &(&str, IpAddr)| match ip {
        _ if ip.is_loopback() => 3,
        _ if BRIDGES.iter().any(|start| name.starts_with(start)) => 2,
        // On a direct cable there is no other.
        IpAddr::V4(ip) if ip.is_link_local() => 1,
        _ => 0,
    };
    // This kind means nothing without the name of an interface on the guest's machine.
    addresses.retain(|(_, ip)| !matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local()));
    addresses.sort_by_key(|address| (rank(address), address.1.is_ipv6()));
    let best = addresses.first().map(rank);
    let most = if best == Some(3) { 1 } else { 3 };
    let alike =
        addresses.iter().filter(|address| Some(rank(address)) == best || rank(address) == 1);
    alike.take(most).map(|&(_, ip)| ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lobby_lists_the_addresses_that_a_guest_can_reach() {
        for (interfaces, listed) in [
            (
                "lo=127.0.0.1 docker0=172.17.0.1 br-1a=172.18.0.1 br-2b=172.19.0.1 wlan0=192.168.1.5",
                "192.168.1.5",
            ),
            ("lo=127.0.0.1 eth0=fe80::1 eth0=169.254.7.9 docker0=172.17.0.1", "169.254.7.9"),
            ("eth0=2001:db8::5 br0=10.0.0.2", "10.0.0.2 2001:db8::5"),
            ("lo=::1 lo=127.0.0.1", "127.0.0.1"),
        ] {
            let pairs = interfaces.split(' ').filter_map(|pair| pair.split_once('='));
            let found = likeliest(pairs.map(|(name, ip)| (name, ip.parse().unwrap())).collect());
            assert_eq!(found.iter().map(IpAddr::to_string).collect::<Vec<_>>().join(" "), listed);
        }
    }
}
