//! The fast paths for large files and for like cases, which must read just what the general reader does.

use std::cell::Cell;
use std::io::{Seek, SeekFrom, Write};

use mazekit_oracle::seeded;

use crate::streams::Trickle;
use crate::*;

/// Every maze up to the first fault, and then that fault with its place.
fn outcome(reader: Reader) -> Vec<Result<Maze, String>> {
    reader.map(|maze| maze.map_err(|error| error.to_string())).collect()
}

/// Random rows of digits, with open corners.
fn matrix(seed: u64, [rows, cols]: [usize; 2], between: &str, ending: &str) -> String {
    let mut words = seeded::<u64>(seed).flat_map(|word| (0..64).map(move |bit| word >> bit & 1));
    let mut tile = |row, col| {
        ["0", "1"][words.next().unwrap() as usize * usize::from((row + col) % (rows + cols - 2) > 0)]
    };
    (0..rows)
        .map(|row| (0..cols).map(|col| tile(row, col)).collect::<Vec<_>>().join(between) + ending)
        .collect()
}

/// Reads `text` from memory, and from part way into a file on several threads. Gives the number of mazes.
#[track_caller]
fn assert_file_reads_alike(text: &str, settings: &str) -> usize {
    let expected = outcome(Reader::new(text.as_bytes(), "file", options(settings)));
    for threads in [1, 3] {
        let mut file = tempfile::tempfile().unwrap();
        write!(file, "passed\n{text}").unwrap();
        file.seek(SeekFrom::Start(7)).unwrap();
        assert!(
            outcome(Reader::from_file(file, "file", options(settings), threads)) == expected,
            "{:?}",
            &text[..20]
        );
    }
    expected.iter().flatten().count()
}

#[test]
fn a_large_file_reads_as_its_bytes_do() {
    for (between, ending, size) in
        [(" ", "\n", [1100, 1024]), (",", "\r\n", [9000, 130]), ("", "\n", [2300, 999])]
    {
        let rows = matrix(1, size, between, ending);
        let sized = format!("{} {}{ending}{rows}", size[0], size[1]);
        assert_eq!(assert_file_reads_alike(&sized.repeat(2), ""), 2);
        assert_eq!(assert_file_reads_alike(rows.trim_end(), "wall=0"), 1);
        assert_eq!(assert_file_reads_alike(&format!("\u{feff}{sized}"), ""), 1);
        assert_eq!(assert_file_reads_alike(&sized[..sized.len() - 2000], ""), 0);
    }
}

#[test]
fn an_odd_line_anywhere_in_a_large_file_is_met_by_the_general_reader() {
    let text = format!("1100 1024\n{}", matrix(2, [1100, 1024], " ", "\n"));
    let line_start = |row: usize| 10 + 2048 * row;
    for (at, len, with, mazes) in [
        (line_start(65), 1, "S", 1),
        (line_start(700) + 2046, 1, "?", 0),
        (line_start(900), 0, "\n", 1),
        (line_start(1000) - 1, 0, " ", 1),
        (line_start(1099), 2, "", 0),
    ] {
        let mut text = text.clone();
        text.replace_range(at..at + len, with);
        assert_eq!(assert_file_reads_alike(&text, ""), mazes, "{with:?}");
    }
}

/// A source that gives a byte at a time never holds a whole case, so it takes no fast path.
#[test]
fn any_byte_changed_in_a_run_of_like_cases_is_seen() {
    for (between, ending, size) in
        [(" ", "\n", [10, 10]), (",", "\r\n", [8, 15]), ("", " \n", [2, 63]), (" ", "\n", [11, 11])]
    {
        let case = |seed| format!("{} {}{ending}{}", size[0], size[1], matrix(seed, size, between, ending));
        let (text, len) = ((0..9).map(case).collect::<String>().into_bytes(), case(0).len());
        assert_eq!(read_all(&text, "").unwrap().len(), 9);
        for (at, &byte) in (5 * len..6 * len).zip(b"01 2\n".iter().cycle()) {
            let mut text = text.clone();
            text[at] = byte;
            let slowly = outcome(Reader::new(Trickle(&text, &Cell::new(0)), "file", options("")));
            assert_eq!(outcome(Reader::new(&text[..], "file", options(""))), slowly, "byte {at}");
        }
    }
}
