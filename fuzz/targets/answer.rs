//! The answer target.
#![cfg_attr(fuzzing, no_main)]

fn main() {}
