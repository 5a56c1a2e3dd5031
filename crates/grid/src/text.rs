//! Prints mazes as plain text, so that they can be looked at without another crate.

use std::fmt::{self, Write};

use crate::{Grid, Maze, Move, Pos, Route, Shape};

impl Maze {
    /// Prints as the maze does, with `*` along a route.
    ///
    /// ```
    /// use mazekit_grid::{Maze, Move, Pos, Route, TileGrid};
    ///
    /// let maze = Maze::new(TileGrid::from_matrix(&[[0, 1], [0, 0]])?);
    /// let route = Route::new(maze.layout(), Pos::new(0, 0), vec![Move::Down, Move::Right]).unwrap();
    /// assert_eq!(maze.display_with(&route).to_string(), "S#\n*E\n");
    /// # Ok::<(), mazekit_grid::Error>(())
    /// ```
    pub fn display_with<'a>(&'a self, route: &'a Route) -> impl fmt::Display + 'a {
        MazeText { maze: self, route: Some(route) }
    }
}

/// Prints a line a row: `#` for a wall, `.` for floor, `S` for a start and `E` for a goal.
///
/// Square cells print as tiles, with their walls between them. Other shapes have no faithful
/// picture in plain text, so each cell prints as its mark and the letters of its open sides.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        MazeText { maze: self, route: None }.fmt(f)
    }
}

/// A maze to print, with or without a route.
struct MazeText<'a> {
    maze: &'a Maze,
    route: Option<&'a Route>,
}

impl fmt::Display for MazeText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut on_route: Vec<Pos> = self.route.into_iter().flat_map(Route::positions).collect();
        on_route.sort_unstable();
        let (maze, grid, layout) = (self.maze, self.maze.grid(), self.maze.layout());
        let is_in = |sorted: &[Pos], pos| sorted.binary_search(&pos).is_ok();
        let place = |pos| match () {
            () if !grid.is_floor(pos) => '#',
            () if is_in(maze.starts(), pos) => 'S',
            () if is_in(maze.goals(), pos) => 'E',
            () if is_in(&on_route, pos) => '*',
            () => '.',
        };
        // A shortest route that visits the cells on both sides of a passage also goes through it.
        let passage = |pos, side| match grid.step(pos, side) {
            None => '#',
            Some(next) if is_in(&on_route, pos) && is_in(&on_route, next) => '*',
            Some(_) => '.',
        };
        match (grid, layout.shape()) {
            (Grid::Tiles(_), _) => lines(f, layout.rows(), layout.cols(), place),
            (_, Shape::Square) => lines(f, 2 * layout.rows() + 1, 2 * layout.cols() + 1, |tile| {
                let cell = Pos::new(tile.row / 2, tile.col / 2);
                match (tile.row % 2, tile.col % 2) {
                    (1, 1) => place(cell),
                    (1, 0) => passage(cell, Move::Left),
                    (0, 1) => passage(cell, Move::Up),
                    _ => '#',
                }
            }),
            _ => layout.positions().try_for_each(|pos| {
                f.write_char(place(pos))?;
                grid.exits(pos).try_for_each(|(side, _)| f.write_char(side.letter()))?;
                f.write_char(if layout.contains(Pos::new(pos.row, pos.col + 1)) { ' ' } else { '\n' })
            }),
        }
    }
}

/// Prints a rectangle of symbols, a line for each row.
pub(crate) fn lines(
    f: &mut fmt::Formatter<'_>,
    rows: usize,
    cols: usize,
    symbol: impl Fn(Pos) -> char,
) -> fmt::Result {
    (0..rows).try_for_each(|row| {
        (0..cols).try_for_each(|col| f.write_char(symbol(Pos::new(row, col))))?;
        f.write_char('\n')
    })
}
