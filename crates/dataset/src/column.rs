//! The columns that a dataset has only if asked, each with a number for every tile.

use std::fmt;

use mazekit_grid::Maze;
use mazekit_solver::{DistanceMap, DistanceSlice, Puzzle};

/// A further column, with a number for each tile of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Column {
    /// The steps to the goal, or -1 for a wall or a tile that has no route to it.
    Distance,
    /// The moves that lead a step nearer the goal: the sum of 1 for up, 2 for down, 4 for left and 8 for right.
    Optimal,
}

impl Column {
    /// Every further column, in the order that files have them.
    pub const ALL: &[Column] = &[Self::Distance, Self::Optimal];

    /// The column's name in the files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Distance => "distance",
            Self::Optimal => "optimal",
        }
    }

    /// Whether its numbers are unsigned bytes. Otherwise they are `i32`.
    pub(crate) const fn holds_bytes(self) -> bool {
        matches!(self, Self::Optimal)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The numbers of each of `columns` for a maze of tiles, in reading order.
pub(crate) fn numbers(columns: &[Column], maze: &Maze, map: &mut DistanceMap) -> Vec<(Column, Vec<i32>)> {
    if columns.is_empty() {
        return Vec::new();
    }
    let mut puzzle = Puzzle::new(maze.clone(), Default::default()).expect("any maze suits the classic rules");
    puzzle.distances(&[maze.goals()[0].into()], None, map);
    let of = |column| match (column, map.as_slice()) {
        (Column::Optimal, _) => puzzle.all_moves_nearer(map).into_iter().flatten().map(i32::from).collect(),
        (Column::Distance, DistanceSlice::Whole(steps)) => steps.iter().map(|it| it.cast_signed()).collect(),
        (Column::Distance, DistanceSlice::Exact(_)) => unreachable!("steps are whole numbers"),
    };
    columns.iter().map(|&column| (column, of(column))).collect()
}
