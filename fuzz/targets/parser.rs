//! No bytes upset a reader, however they arrive, and what is read survives a write and a read.
//!
//! An input is a file. Its length picks the flags, so that any sample file is a seed.
#![cfg_attr(fuzzing, no_main)]

use std::io::{self, Read};

use mazekit_formats::{End, Format, ReadOptions, Reader, read_mask, read_queries};
use mazekit_fuzz::assert_round_trip;
use mazekit_grid::{Layout, Maze};

/// Gives a few bytes at a time, which keeps the fast path from ever having a whole maze.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(3).read(buffer)
    }
}

fn outcomes(source: impl Read, options: &ReadOptions) -> Vec<Result<Maze, Option<usize>>> {
    Reader::new(source, "file", options.clone()).map(|maze| maze.map_err(|error| error.line())).collect()
}

fn flags(pick: usize) -> ReadOptions {
    let mut options = ReadOptions::default();
    match pick % 8 {
        0 => options.wall = Some("0#".into()),
        1 => (options.starts, options.goals) = (vec![End::Symbol('2')], vec![End::Edge]),
        2 => options.floor = Some(".0".into()),
        3 => (options.wall, options.goals) = (Some("10".into()), vec![End::Number(-1)]),
        4 => (options.wall, options.skip_lines) = (Some("1,255".into()), Some(pick / 8 % 2)),
        _ => options.from = Some(Format::ALL[pick / 8 % Format::ALL.len()]),
    }
    options
}

fn check(file: &[u8]) {
    // Pictures have a target of their own.
    if [&b"\x89PNG"[..], b"\xff\xd8", b"GIF8", b"RIFF", b"BM"].iter().any(|magic| file.starts_with(magic)) {
        return;
    }
    for options in [ReadOptions::default(), flags(file.len())] {
        let whole = outcomes(file, &options);
        // Ends below the only maze are seen before it is given only if they have arrived with it.
        let may_differ = |trickled: &[_]| whole.len() == 1 && matches!(trickled, [Ok(_), ..]);
        let trickled = outcomes(Trickle(file), &options);
        assert!(whole == trickled || may_differ(&trickled) && (whole[0].is_err() || whole[0] == trickled[0]));
        let format = Format::ALL.iter().filter(|format| format.is_writable()).cycle().nth(file.len() % 64);
        let small = whole.iter().flatten().filter(|maze| maze.layout().place_count() < 2000);
        small.zip(format).for_each(|(maze, &format)| assert_round_trip(maze, format));
    }
    let layout = Layout::square(8, 8).expect("8x8 is a valid size");
    for (start, goal) in read_queries(file, "file", layout).into_iter().flat_map(|queries| queries.pairs) {
        assert!(layout.contains(start) && layout.contains(goal));
    }
    drop(read_mask(file, "file"));
}

mazekit_fuzz::target!(check, &[u8]);
