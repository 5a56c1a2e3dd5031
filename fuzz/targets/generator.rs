//! The generator target.
#![cfg_attr(fuzzing, no_main)]

fn main() {}
