//! Any maze survives being written in any format and read back.
#![cfg_attr(fuzzing, no_main)]

use arbitrary::Arbitrary;
use mazekit_formats::Format;
use mazekit_fuzz::{Small, assert_round_trip};
use mazekit_oracle::Case;

#[derive(Arbitrary, Debug)]
enum Subject {
    Textured(Case),
    Small(Small),
}

fn check((pick, subject): (u8, Subject)) {
    let (Subject::Textured(Case { maze, .. }) | Subject::Small(Small(maze))) = subject;
    let format = Format::ALL[usize::from(pick) % Format::ALL.len()];
    if format.is_writable() {
        assert_round_trip(&maze, format);
    }
}

mazekit_fuzz::target!(check, (u8, Subject));
