//! What `maze` prints, byte for byte. Review changes with `cargo insta review --workspace`.

mod convert;
mod dataset;
#[cfg(unix)]
mod docs;
mod draw;
mod generate;
mod help;
mod judge;
mod judge_rules;
mod maps;
mod pictures;
mod print;
mod reading;
mod rules;
mod shell;
mod solve;
mod stats;
