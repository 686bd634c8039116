//! Where files live, and how they are kept safe.

mod files;

pub use files::{read_file, read_limited, write_atomically};
