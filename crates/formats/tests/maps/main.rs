//! The files of robotics and games: Netpbm pictures, ROS, Tiled and Moving AI maps, and NumPy's archives.

mod netpbm;
mod numpy;
mod ros;
mod tiled;
mod water;

use mazekit_formats::{ReadError, ReadOptions, Reader};
use mazekit_grid::Maze;

/// Options from settings such as `wall=0 start=1,2`.
fn options(settings: &str) -> ReadOptions {
    let mut options = ReadOptions::default();
    for setting in settings.split_whitespace() {
        match setting.split_once('=').unwrap() {
            ("from", value) => options.from = Some(value.parse().unwrap()),
            ("unit", value) => options.unit = Some(value.parse().unwrap()),
            ("wall", value) => options.wall = Some(value.into()),
            ("floor", value) => options.floor = Some(value.into()),
            ("pick", value) => options.pick = Some(value.into()),
            ("start", value) => options.starts.push(value.parse().unwrap()),
            ("goal", value) => options.goals.push(value.parse().unwrap()),
            (name, _) => panic!("unknown setting {name}"),
        }
    }
    options
}

/// Every maze of a file, and the notes on lines of their own.
fn read_with(file: impl AsRef<[u8]>, options: ReadOptions) -> Result<(Vec<Maze>, String), ReadError> {
    let mut reader = Reader::new(file.as_ref(), "file", options);
    let mazes = reader.by_ref().collect::<Result<_, _>>()?;
    Ok((mazes, Vec::from_iter(std::iter::from_fn(|| reader.take_note())).join("\n")))
}

/// The mazes as they print, with a blank between rows and a comma between mazes.
#[track_caller]
fn shown(file: impl AsRef<[u8]>, settings: &str) -> String {
    let (mazes, _) = read_with(&file, options(settings))
        .unwrap_or_else(|error| panic!("{error}\nin\n{}", String::from_utf8_lossy(file.as_ref())));
    Vec::from_iter(mazes.iter().map(|maze| maze.to_string().trim_end().replace('\n', " "))).join(", ")
}

#[track_caller]
fn notes(file: impl AsRef<[u8]>, settings: &str) -> String {
    read_with(file, options(settings)).unwrap().1
}

/// Asserts that the file is refused with a message that has `expected` in it.
#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, settings: &str, expected: &str) {
    let shown = String::from_utf8_lossy(file.as_ref());
    let message = read_with(&file, options(settings)).expect_err(&shown).to_string();
    assert!(message.contains(expected), "{message}\nin\n{shown}");
}

/// A text as it is, and as Windows programs save it.
fn as_saved(text: &str) -> [Vec<u8>; 3] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [text.into(), marked.clone().into(), marked.encode_utf16().flat_map(u16::to_le_bytes).collect()]
}

/// A walled maze, with `#` for a wall, and how it prints with the ends in its openings.
const WALLED: [&str; 7] = ["#.#####", "#...#.#", "###.#.#", "#.....#", "#.###.#", "#...#.#", "#####.#"];
const WALLED_SHOWN: &str = "#S##### #...#.# ###.#.# #.....# #.###.# #...#.# #####E#";

fn walled<T: Copy>(wall: T, floor: T) -> Vec<T> {
    WALLED.concat().bytes().map(|tile| if tile == b'#' { wall } else { floor }).collect()
}
