//! Sea Battle for the terminal.

#[macro_use]
mod text;

mod ai;
mod arena;
mod cli;
mod platform;
mod pool;
mod printable;
mod review;
mod store;
mod tui;

fn main() -> std::process::ExitCode {
    cli::main()
}
