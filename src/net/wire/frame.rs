//! Frames: two bytes of length, most significant first, and then that many bytes.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::Instant;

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
