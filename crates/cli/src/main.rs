//! The `maze` command.

fn main() -> std::process::ExitCode {
    mazekit::run(std::env::args_os())
}
