//! Sea Battle for the terminal.

fn main() -> std::process::ExitCode {
    seabattle::main()
}
