//! No bytes upset the reading of costs, layers and items, and a level that is read can be saved and solved.
//!
//! An input is a file. Its length picks the flags, so that any sample file is a seed.
#![cfg_attr(fuzzing, no_main)]

use mazekit_formats::{Format, ReadOptions, Reader, WriteOptions, read_level_queries, write_level};
use mazekit_level::{Cost, Level, Rules};
use mazekit_solver::Puzzle;

fn flags(pick: usize) -> ReadOptions {
    let mut options = ReadOptions::default();
    [options.weighted, options.layers] = [1, 2].map(|bit| pick & bit != 0);
    if pick & 4 != 0 {
        options.cost = vec![("~".into(), Cost::from(300)), ("12".into(), Cost::ZERO)];
        [options.keys, options.portals, options.fire] =
            ["ab", "T-V", "*"].map(|symbols| Some(symbols.into()));
    }
    options.wall = (pick & 8 != 0).then(|| "#\n10".into());
    options
}

fn check(file: &[u8]) {
    // Pictures have a target of their own.
    if [&b"\x89PNG"[..], b"\xff\xd8", b"GIF8", b"RIFF", b"BM"].iter().any(|magic| file.starts_with(magic)) {
        return;
    }
    for pick in [0, 1, 2, file.len()] {
        let (mut reader, mut level) = (Reader::new(file, "file", flags(pick)), Level::default());
        while reader.read_level_into(&mut level).is_ok_and(|found| found) && level.index_count() < 500 {
            let (mut saved, mut again) = (Vec::new(), Level::default());
            write_level(&level, Format::Json, WriteOptions::default(), &mut saved)
                .expect("JSON holds any level");
            Reader::new(&saved[..], "saved", ReadOptions::default())
                .read_level_into(&mut again)
                .expect("it is ours");
            assert_eq!(again, level);
            drop(read_level_queries(file, "file", &level));
            // Many keys would make the search take too long for a fuzzer.
            if let (Ok(mut puzzle), ..=8) = (Puzzle::new(again, Rules::default()), level.items().count()) {
                assert!(
                    puzzle.solve().ok().is_none_or(|trail| level.goals().any(|goal| trail.goal() == goal))
                );
            }
        }
    }
}

mazekit_fuzz::target!(check, &[u8]);
