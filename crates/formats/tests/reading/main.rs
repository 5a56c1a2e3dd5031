//! Files as people write them, and as we do.

mod arrays;
mod binary;
mod drawings;
mod ends;
mod grids;
mod streams;

use mazekit_formats::{ReadError, ReadOptions, Reader};
use mazekit_grid::{Maze, Pos};

/// Options from flags as the command takes them.
fn options(flags: &str) -> ReadOptions {
    let (mut options, words) = (ReadOptions::default(), Vec::from_iter(flags.split_whitespace()));
    for pair in words.chunks(2) {
        match pair[0] {
            "--from" => options.from = Some(pair[1].parse().unwrap()),
            "--wall" => options.wall = Some(pair[1].into()),
            "--start" => options.starts.push(pair[1].parse().unwrap()),
            "--goal" => options.goals.push(pair[1].parse().unwrap()),
            flag => panic!("unknown flag {flag}"),
        }
    }
    options
}

fn read_all(file: impl AsRef<[u8]>, flags: &str) -> Result<Vec<Maze>, ReadError> {
    Reader::new(file.as_ref(), "file", options(flags)).collect()
}

#[track_caller]
fn read(file: impl AsRef<[u8]>, flags: &str) -> Maze {
    let shown = String::from_utf8_lossy(file.as_ref());
    let mut mazes = read_all(&file, flags).unwrap_or_else(|error| panic!("{error}\nin\n{shown}"));
    assert_eq!(mazes.len(), 1, "in\n{shown}");
    mazes.remove(0)
}

/// Asserts that the file is refused with a message that has `expected` in it.
#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, flags: &str, expected: &str) {
    let shown = String::from_utf8_lossy(file.as_ref());
    let message = read_all(&file, flags).expect_err(&shown).to_string();
    assert!(message.contains(expected), "{message}\nin\n{shown}");
}

/// The starts and the goals, as `(0,0) > (1,1) (2,2)`.
fn ends_of(maze: &Maze) -> String {
    let list = |ends: &[Pos]| ends.iter().map(Pos::to_string).collect::<Vec<_>>().join(" ");
    format!("{} > {}", list(maze.starts()), list(maze.goals()))
}

const CLASSIC: [[u8; 5]; 5] = [[0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [0; 5], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0]];

fn classic() -> Maze {
    Maze::new(mazekit_grid::TileGrid::from_matrix(&CLASSIC).unwrap())
}

/// The classic maze's rows, with these words for floor and wall.
fn spelled(tiles: [&str; 2], before: &str, between: &str, after: &str) -> String {
    CLASSIC
        .map(|row| format!("{before}{}{after}", row.map(|tile| tiles[usize::from(tile)]).join(between)))
        .concat()
}

fn digits(before: &str, between: &str, after: &str) -> String {
    spelled(["0", "1"], before, between, after)
}
