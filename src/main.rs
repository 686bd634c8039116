//! Sea Battle for the terminal.

#[macro_use]
mod text;

mod ai;
mod arena;
mod cli;
mod environment;
mod name_key;
mod net;
mod opening;
mod plain;
mod platform;
mod play;
mod pool;
mod printable;
mod review;
mod session;
mod store;
mod training;
mod tui;

fn main() -> std::process::ExitCode {
    cli::main()
}
