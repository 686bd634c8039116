//! An encrypted connection with a thread for each direction, so that no screen waits for it.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::{Channel, Message};

/// The longest frame on a link. The terms, which hold the rules, must fit into one.
pub const LONGEST_FRAME: usize = 32 * 1024;
/// What encryption adds to each frame.
const TAG_BYTES: usize = 16;
/// An empty frame is sent after so long with nothing else to say.
const HEARTBEAT: Duration = Duration::from_secs(2);
/// A link that brings no whole frame for so long is dead.
const SILENCE_ALLOWED: Duration = Duration::from_secs(7);
/// A peer that lets so many messages pile up is not reading them.
const MOST_QUEUED: usize = 1024;
/// How long a closing link waits for its last messages to arrive.
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);

/// Tells one link from every other that this program has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkId(u64);

/// One end of a link. Dropping it sends what is queued, and then closes the link.
pub struct Link {
    pub id: LinkId,
    channel: Arc<Channel>,
    queue: SyncSender<Vec<u8>>,
    /// It is disconnected when the reading thread ends.
    reader_alive: Receiver<()>,
}

impl Link {
    /// `deliver` gets each message, and at last none, when the link has ended.
    pub fn open(
        channel: Channel,
        deliver: impl Fn(LinkId, Option<Message>) + Send + 'static,
    ) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = LinkId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        let channel = Arc::new(channel);
        let (queue, queued) = mpsc::sync_channel(MOST_QUEUED);
        let (alive, reader_alive) = mpsc::channel();
        let (reading, writing) = (channel.clone(), channel.clone());
        thread::spawn(move || write_all(&writing, &queued));
        thread::spawn(move || {
            read_all(&reading, |message| deliver(id, Some(message)));
            cut(&reading.stream);
            drop::<mpsc::Sender<()>>(alive);
            deliver(id, None);
        });
        Self { id, channel, queue, reader_alive }
    }

    /// Queues a message. If the link has failed, its end is reported in due course.
    pub fn send(&self, message: &Message) {
        if self.queue.try_send(message.encode()).is_err() {
            self.cut();
        }
    }

    /// Ends the link at once, without what is queued.
    pub fn cut(&self) {
        cut(&self.channel.stream);
    }

    /// Closes the link, and waits a moment for the peer to have read everything. A program that
    /// ended at once could take its last messages with it.
    pub fn close_and_wait(self) {
        let Self { queue, reader_alive, .. } = self;
        drop(queue);
        let _ = reader_alive.recv_timeout(TIME_TO_CLOSE);
    }

    /// Whether a message fits into a frame.
    pub fn can_carry(message: &Message) -> bool {
        message.encode().len() + TAG_BYTES <= LONGEST_FRAME
    }
}

fn cut(stream: &TcpStream) {
    // It fails only if the connection is gone already.
    let _ = stream.shutdown(Shutdown::Both);
}

fn write_all(channel: &Channel, queued: &Receiver<Vec<u8>>) {
    for nonce in 0.. {
        let plain = match queued.recv_timeout(HEARTBEAT) {
            Ok(message) => message,
            Err(RecvTimeoutError::Timeout) => Vec::new(),
            Err(RecvTimeoutError::Disconnected) => {
                // The peer reads to the end and closes its side, which ends the reading thread.
                let _ = channel.stream.shutdown(Shutdown::Write);
                thread::sleep(TIME_TO_CLOSE);
                break;
            }
        };
        let mut frame = vec![0; plain.len() + TAG_BYTES];
        if channel.cipher.write_message(nonce, &plain, &mut frame).is_err()
            || write_frame(&channel.stream, &frame).is_err()
        {
            break;
        }
    }
    cut(&channel.stream);
}

/// Reads until the link ends or brings anything but a heartbeat or a message.
fn read_all(channel: &Channel, deliver: impl Fn(Message)) {
    for nonce in 0.. {
        let deadline = Instant::now() + SILENCE_ALLOWED;
        let Ok(frame) = read_frame(&channel.stream, LONGEST_FRAME, deadline) else { return };
        let mut plain = vec![0; frame.len()];
        let Ok(length) = channel.cipher.read_message(nonce, &frame, &mut plain) else { return };
        if length > 0 {
            let Some(message) = Message::decode(&plain[..length]) else { return };
            deliver(message);
        }
    }
}

/// Sends one frame in one write, so that it leaves in one packet.
pub fn write_frame(mut stream: &TcpStream, payload: &[u8]) -> io::Result<()> {
    let length = u16::try_from(payload.len()).map_err(|_| io::ErrorKind::InvalidInput)?;
    stream.write_all(&[&length.to_be_bytes(), payload].concat())
}

/// Reads one frame, all of which must come by the deadline. `InvalidData` means a frame past the
/// limit.
pub fn read_frame(stream: &TcpStream, limit: usize, deadline: Instant) -> io::Result<Vec<u8>> {
    let mut length = [0; 2];
    read_by(stream, &mut length, deadline)?;
    let length = usize::from(u16::from_be_bytes(length));
    if length > limit {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let mut payload = vec![0; length];
    read_by(stream, &mut payload, deadline)?;
    Ok(payload)
}

/// Fills the buffer. A timeout on each read alone would let a byte now and then hold a thread for ever.
pub fn read_by(mut stream: &TcpStream, buffer: &mut [u8], deadline: Instant) -> io::Result<()> {
    let mut filled = 0;
    while filled < buffer.len() {
        let left = deadline.saturating_duration_since(Instant::now());
        if left.is_zero() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        stream.set_read_timeout(Some(left))?;
        match stream.read(&mut buffer[filled..]) {
            Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
            Ok(count) => filled += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            // Unix calls a timeout "would block".
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                return Err(io::ErrorKind::TimedOut.into());
            }
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
