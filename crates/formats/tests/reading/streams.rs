//! Many mazes from a source that gives them a little at a time.

use std::cell::Cell;
use std::io::{self, Read};

use mazekit_formats::{Format, WriteOptions, write};
use mazekit_grid::Grid;
use mazekit_oracle::{Case, seeded};

use crate::*;

/// Gives a byte at a time, and counts them.
pub(crate) struct Trickle<'a>(pub(crate) &'a [u8], pub(crate) &'a Cell<usize>);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = (&self.0[self.1.get()..]).read(&mut buffer[..1])?;
        self.1.set(self.1.get() + len);
        Ok(len)
    }
}

#[test]
fn nothing_past_a_maze_is_asked_for() {
    for maze in [
        "1 1\n0\n",
        "2 2\r\n1 1\r\n1 1\r\n",
        "2 2 1 1 1 1\n",
        "3 2\n0 0 0\n0 0 0\n",
        "2\n00\n00\n",
        "2 3\n# #\n# #\n",
        "2 3\n###\n   \n",
        "{\"grid\": [[0, 0, 0]]}\n",
        "+-+\n| |\n+-+\n\n",
    ] {
        let (file, given) = (maze.repeat(3), Cell::new(0));
        let mut reader = Reader::new(Trickle(file.as_bytes(), &given), "file", options(""));
        for count in 1..=3 {
            reader.next().unwrap().unwrap();
            assert_eq!(given.get(), count * maze.len(), "{maze:?}");
        }
        assert!(reader.next().is_none());
    }
}

/// A stream of matrices in this spelling, and its mazes.
fn stream(seed: u64, between: &str, ending: &str) -> (Vec<u8>, Vec<Maze>) {
    let grids = seeded::<Case>(seed).map(|case| case.maze.into_grid());
    let small = grids.filter(|grid| matches!(grid, Grid::Tiles(_)) && grid.layout().place_count() < 3000);
    let (mazes, mut file) = (Vec::from_iter(small.map(Maze::new).take(25)), String::new());
    for maze in &mazes {
        let mut text = Vec::new();
        write(maze, Format::Matrix, WriteOptions::default(), &mut text).unwrap();
        let (size, rows) = str::from_utf8(&text).unwrap().split_once('\n').unwrap();
        file += &format!("{size}\n{}", rows.replace(' ', between)).replace('\n', ending);
    }
    (file.into_bytes(), mazes)
}

#[test]
fn the_fast_path_reads_every_regular_spelling() {
    for (seed, between) in (0..).zip(["", " ", ",", ", ", "\t"]) {
        for ending in ["\n", "\r\n", " \n", " \r\n"] {
            let (file, mazes) = stream(seed, between, ending);
            assert_eq!(read_all(file, "").unwrap(), mazes, "{between:?} {ending:?}");
        }
    }
}

/// A source that trickles never has a whole case ready, so it takes the general path.
#[test]
fn the_fast_path_and_the_general_one_agree_on_damaged_files() {
    let rows =
        |count, cols: usize| format!("{count} {cols}\n") + &("0 ".repeat(cols - 1) + "1\n").repeat(count);
    let file = rows(3, 66) + &rows(4, 16) + &rows(2, 17) + &rows(5, 5) + &rows(1, 130);
    let outcomes =
        |reader: Reader| Vec::from_iter(reader.map(|maze| maze.map_err(|error| error.to_string())));
    let is_near_a_break =
        |offset: usize| file[offset.saturating_sub(1)..].bytes().take(3).any(|byte| byte == b'\n');
    for offset in (0..file.len()).filter(|&offset| offset % 13 == 0 || is_near_a_break(offset)) {
        for byte in *b"12 ,\n\r" {
            let (mut damaged, given) = (file.clone().into_bytes(), Cell::new(0));
            damaged[offset] = byte;
            let general = outcomes(Reader::new(Trickle(&damaged, &given), "file", options("")));
            assert_eq!(outcomes(Reader::new(&damaged[..], "file", options(""))), general);
        }
    }
}

#[test]
fn a_guess_is_told_once_and_an_error_ends_the_file() {
    let file = "3 2\n000\n000\n".repeat(3) + "2 2\n0\n2 2\n00\n00\n";
    let mut reader = Reader::new(file.as_bytes(), "file", options(""));
    assert_eq!(Vec::from_iter(reader.by_ref().map(|maze| maze.is_ok())), [true, true, true, false]);
    assert!(reader.take_note().unwrap().contains("columns first"));
    assert_eq!(reader.take_note(), None);
}
