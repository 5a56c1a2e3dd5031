//! Any maze survives being written in any format and read back.
#![cfg_attr(fuzzing, no_main)]

use mazekit_formats::Format;
use mazekit_fuzz::assert_round_trip;
use mazekit_oracle::Case;

fn check((pick, Case { maze, .. }): (u8, Case)) {
    let format = Format::ALL[usize::from(pick) % Format::ALL.len()];
    if format.is_writable() {
        assert_round_trip(&maze, format);
    }
}

mazekit_fuzz::target!(check, (u8, Case));
