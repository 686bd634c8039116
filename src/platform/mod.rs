//! What the operating system and the terminal say of themselves.

mod environment;

pub use environment::Environment;
