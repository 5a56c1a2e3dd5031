//! Files as people write them, and as we do.

mod arrays;
mod binary;
mod drawings;
mod ends;
mod errors;
mod fast_paths;
mod grids;
mod levels;
mod settings;
mod streams;

use mazekit_formats::{ReadError, ReadOptions, Reader};
use mazekit_grid::{Maze, Pos};

/// Options from settings such as `wall=0 start=1,2`.
fn options(settings: &str) -> ReadOptions {
    let mut options = ReadOptions::default();
    for setting in settings.split_whitespace() {
        let (name, value) = setting.split_once('=').unwrap();
        match name {
            "from" => options.from = Some(value.parse().unwrap()),
            "wall" => options.wall = Some(options.wall.map_or(value.into(), |all| all + "\n" + value)),
            "floor" => options.floor = Some(value.into()),
            "skip_lines" => options.skip_lines = Some(value.parse().unwrap()),
            "pick" => options.pick = Some(value.into()),
            "start" => options.starts.push(value.parse().unwrap()),
            "goal" => options.goals.push(value.parse().unwrap()),
            "weighted" => options.weighted = true,
            "layers" => options.layers = true,
            "cost" => {
                options.cost.extend(value.split_once('=').map(|it| (it.0.into(), it.1.parse().unwrap())))
            }
            "keys" => options.keys = Some(value.into()),
            "portals" => options.portals = Some(value.into()),
            "fire" => options.fire = Some(value.into()),
            _ => panic!("unknown setting {name}"),
        }
    }
    options
}

fn read_all(file: impl AsRef<[u8]>, settings: &str) -> Result<Vec<Maze>, ReadError> {
    Reader::new(file.as_ref(), "file", options(settings)).collect()
}

#[track_caller]
fn read(file: impl AsRef<[u8]>, settings: &str) -> Maze {
    let shown = String::from_utf8_lossy(file.as_ref());
    let mut mazes = read_all(&file, settings).unwrap_or_else(|error| panic!("{error}\nin\n{shown}"));
    assert_eq!(mazes.len(), 1, "in\n{shown}");
    mazes.remove(0)
}

/// Asserts that the file is refused with a message that has `expected` in it.
#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, settings: &str, expected: &str) {
    let shown = String::from_utf8_lossy(file.as_ref());
    let message = read_all(&file, settings).expect_err(&shown).to_string();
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
