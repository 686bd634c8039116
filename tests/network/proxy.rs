//! A TCP proxy on loopback that cuts and delays what passes through it.

use std::collections::VecDeque;
use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

/// What befalls one direction of one connection.
#[derive(Clone, Copy)]
pub struct Fault {
    /// The connection is cut after so many bytes.
    pub bytes: usize,
    /// The wait before each piece is passed on.
    pub delay: Duration,
}

impl Fault {
    pub const NONE: Self = Self { bytes: usize::MAX, delay: Duration::ZERO };

    pub fn cut_after(bytes: usize) -> Self {
        Self { bytes, ..Self::NONE }
    }
}

#[derive(Default)]
struct Traffic {
    /// For each of the next connections: towards the host, and back.
    faults: VecDeque<[Fault; 2]>,
    callers: Vec<TcpStream>,
    bytes: usize,
    is_down: bool,
    is_dropped: bool,
}

pub struct Proxy {
    pub address: String,
    traffic: Arc<Mutex<Traffic>>,
}

impl Proxy {
    /// Connections after those that `faults` speaks of are sound.
    pub fn start(host: &str, faults: Vec<[Fault; 2]>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let traffic = Arc::new(Mutex::new(Traffic { faults: faults.into(), ..Traffic::default() }));
        let (shared, host) = (traffic.clone(), host.to_owned());
        thread::spawn(move || {
            for caller in listener.incoming().flatten() {
                if shared.lock().unwrap().is_dropped {
                    return;
                }
                put_through(caller, &host, &shared);
            }
        });
        Self { address, traffic }
    }

    /// While it is down, every connection is cut.
    pub fn set_down(&self, is_down: bool) {
        let mut traffic = self.traffic.lock().unwrap();
        traffic.is_down = is_down;
        for caller in traffic.callers.drain(..) {
            let _ = caller.shutdown(Shutdown::Both);
        }
    }

    /// How many bytes have passed, both ways together.
    pub fn bytes(&self) -> usize {
        self.traffic.lock().unwrap().bytes
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.set_down(true);
        self.traffic.lock().unwrap().is_dropped = true;
        // Only a caller ends the wait in `accept`.
        let _ = TcpStream::connect(&self.address);
    }
}

fn put_through(caller: TcpStream, host: &str, shared: &Arc<Mutex<Traffic>>) {
    let mut traffic = shared.lock().unwrap();
    if traffic.is_down {
        return;
    }
    let Ok(host) = TcpStream::connect(host) else { return };
    let [there, back] = traffic.faults.pop_front().unwrap_or([Fault::NONE; 2]);
    for (from, to, fault) in [(&caller, &host, there), (&host, &caller, back)] {
        let (from, to, shared) =
            (from.try_clone().unwrap(), to.try_clone().unwrap(), shared.clone());
        thread::spawn(move || pass_on(from, to, fault, &shared));
    }
    traffic.callers.push(caller);
}

fn pass_on(mut from: TcpStream, mut to: TcpStream, fault: Fault, traffic: &Mutex<Traffic>) {
    let _ = to.set_nodelay(true);
    let (mut buffer, mut left) = ([0; 4096], fault.bytes);
    while left > 0
        && let Ok(length @ 1..) = from.read(&mut buffer)
    {
        let length = length.min(left);
        left -= length;
        thread::sleep(fault.delay);
        traffic.lock().unwrap().bytes += length;
        if to.write_all(&buffer[..length]).is_err() {
            break;
        }
    }
    let _ = from.shutdown(Shutdown::Both);
    let _ = to.shutdown(Shutdown::Both);
}
