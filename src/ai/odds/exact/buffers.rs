//! Memory that one count leaves for the next. Pages that are mapped already are far quicker to
//! write than fresh ones.

use super::block::Block;

/// Vectors that are not in use.
#[derive(Default)]
pub struct Buffers(Vec<Vec<Block>>);

impl Buffers {
    /// The smallest vector that has room for so many blocks, emptied.
    pub(super) fn with_room_for(&mut self, length: usize) -> Vec<Block> {
        let index = self.0.partition_point(|buffer| buffer.capacity() < length);
        if index == self.0.len() {
            // One that is too small goes, so that no more is held than was once in use.
            self.0.pop();
            return Vec::with_capacity(length);
        }
        let mut buffer = self.0.remove(index);
        buffer.clear();
        buffer
    }

    /// So many blocks of zeros.
    pub(super) fn zeroed(&mut self, length: usize) -> Vec<Block> {
        let mut buffer = self.with_room_for(length);
        buffer.resize(length, Block::default());
        buffer
    }

    pub(super) fn give_back(&mut self, buffer: Vec<Block>) {
        let index = self.0.partition_point(|other| other.capacity() < buffer.capacity());
        if buffer.capacity() > 0 {
            self.0.insert(index, buffer);
        }
    }
}
