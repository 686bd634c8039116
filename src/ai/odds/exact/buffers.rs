//! Memory that one count leaves for the next. Pages that are mapped already are far quicker to
//! write than fresh ones.

/// Vectors that are not in use.
#[derive(Default)]
pub struct Buffers(Vec<Vec<f64>>);

impl Buffers {
    /// So many zeros, in the smallest vector that has room for them.
    pub fn zeroed(&mut self, length: usize) -> Vec<f64> {
        let index = self.0.partition_point(|buffer| buffer.capacity() < length);
        if index == self.0.len() {
            // One that is too small goes, so that no more is held than was once in use.
            self.0.pop();
            return vec![0.0; length];
        }
        let mut buffer = self.0.remove(index);
        buffer.clear();
        buffer.resize(length, 0.0);
        buffer
    }

    pub fn give_back(&mut self, buffer: Vec<f64>) {
        let index = self.0.partition_point(|other| other.capacity() < buffer.capacity());
        if buffer.capacity() > 0 {
            self.0.insert(index, buffer);
        }
    }
}
