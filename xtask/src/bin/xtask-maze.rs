//! `maze` with only the features that a chore needs. Its own name keeps it from replacing the whole one.

fn main() -> std::process::ExitCode {
    mazekit::run(std::env::args_os())
}
