//! Where the server listens.

use std::io;
use std::net::{IpAddr, Ipv4Addr, TcpListener};

use crate::net::{Address, NetError, likeliest_of, own_addresses};

/// It is one past the port of a game between machines.
const USUAL_PORT: u16 = 47401;

pub struct Ports {
    pub listeners: Vec<TcpListener>,
    pub port: u16,
    /// Those to put in a link, the likeliest first.
    pub addresses: Vec<Address>,
    /// The name that the server was told to listen under, if it was.
    pub own_name: Option<String>,
}

/// Listens at the address that was asked for, or else on loopback and the private addresses.
/// `earlier_port` is tried first, so that open pages find the game again. It is 0 if there was none.
pub fn open(asked: Option<&str>, earlier_port: u16) -> Result<Ports, NetError> {
    match asked {
        Some(text) => {
            let address = Address::parse(text).ok_or_else(|| NetError::UnknownName(text.into()))?;
            open_at(&address, earlier_port)
        }
        None => open_privately(earlier_port).map_err(|error| NetError::Listen("*".into(), error)),
    }
}

fn open_at(address: &Address, earlier_port: u16) -> Result<Ports, NetError> {
    let bind = |address: &Address| {
        let listener = TcpListener::bind(&address.resolve()?[..]);
        let with_port = listener.and_then(|bound| Ok((bound.local_addr()?.port(), bound)));
        with_port.map_err(|error| NetError::Listen(address.to_string(), error))
    };
    let (port, listener) = match address.port() {
        0 => bind(&address.with_port(earlier_port)).or_else(|_| bind(address))?,
        _ => bind(address)?,
    };
    let addresses = address.with_port(port).for_guests();
    Ok(Ports { listeners: vec![listener], port, addresses, own_name: Some(address.host().into()) })
}

fn open_privately(earlier_port: u16) -> io::Result<Ports> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let wanted = if earlier_port == 0 { USUAL_PORT } else { earlier_port };
    let loopback = bind(wanted).or_else(|_| bind(0))?;
    let port = loopback.local_addr()?.port();
    let mut listeners = vec![loopback];
    let mut bound = vec![(String::new(), Ipv4Addr::LOCALHOST.into())];
    for (interface, ip) in own_addresses() {
        if is_private(ip)
            && let Ok(listener) = TcpListener::bind((ip, port))
        {
            listeners.push(listener);
            bound.push((interface, ip));
        }
    }
    Ok(Ports { listeners, port, addresses: likeliest_of(bound, port), own_name: None })
}

/// Whether it is an address of a home network or a VPN, which the internet can't reach.
fn is_private(ip: IpAddr) -> bool {
    match ip {
        // VPNs such as Tailscale use the shared range of RFC 6598.
        IpAddr::V4(ip) => {
            ip.is_private() || ip.is_link_local() || matches!(ip.octets(), [100, 64..128, ..])
        }
        IpAddr::V6(ip) => ip.is_unique_local(),
    }
}

pub fn is_loopback(address: &Address) -> bool {
    address.host() == "localhost" || address.host().parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_public_address_counts_as_private() {
        let private = ["192.168.1.5", "10.8.0.2", "172.31.0.1", "100.101.5.9", "fd7a:115c::1"];
        let public = ["203.0.113.7", "172.32.0.1", "100.128.0.1", "2001:db8::5", "0.0.0.0", "::"];
        assert!(private.iter().all(|ip| is_private(ip.parse().unwrap())));
        assert!(!public.iter().any(|ip| is_private(ip.parse().unwrap())));
    }
}
