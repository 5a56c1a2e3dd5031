//! Notices a maze of digits that has a route only if `1` is its floor.

use mazekit_error::{Message, Setting};
use mazekit_formats::Reader;
use mazekit_grid::Maze;
use mazekit_solver::solve;

/// A maze with its ends on floor has to be solved to know that it has no route. Above this many tiles,
/// that would add noticeably to the time of every run.
const MOST_TILES_SOLVED: usize = 1 << 20;

/// The note for the maze that `reader` has just read, if it needs one.
pub(crate) fn note(reader: &Reader, maze: &Maze) -> Option<Message> {
    let swapped = reader.with_one_as_floor(maze, |maze| {
        let are_walls = |ends: &[_]| ends.iter().all(|&end| !maze.grid().is_floor(end));
        are_walls(maze.starts())
            || are_walls(maze.goals())
            || maze.layout().place_count() <= MOST_TILES_SOLVED && solve(maze).is_err()
    })?;
    let hint = "with `1` as the wall there is no route, but with `1` as floor there is one: give ";
    solve(&swapped).ok().map(|_| Message::from(hint) + Setting::new("floor").set_to(1))
}
