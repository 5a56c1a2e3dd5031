//! `maze` under another name: Cargo builds only a package's own binaries for its tests.

fn main() -> std::process::ExitCode {
    mazekit::run(std::env::args_os())
}
