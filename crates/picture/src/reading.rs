use crate::{Error, Options, Picture, Unit};
use mazekit_grid::{Maze, Pos, Route, TileGrid};
use std::fmt;

/// The maze in a picture. It prints as one line that says what was recognised.
#[derive(Debug)]
pub struct Reading {
    maze: Maze,
}

impl Picture {
    /// Finds the maze.
    pub fn read(&self, _: &Options) -> Result<Reading, Error> {
        let tiles = TileGrid::from_fn(self.height(), self.width(), |pos| self.row(pos.row)[pos.col][1] < 128);
        Ok(Reading { maze: Maze::new(tiles.map_err(|_| Error::Blank)?) })
    }

    /// The shape in the picture, a tile a pixel, with floor inside it.
    pub fn outline(&self) -> Result<TileGrid, Error> {
        TileGrid::from_fn(self.height(), self.width(), |pos| self.row(pos.row)[pos.col][1] >= 128)
            .map_err(|_| Error::Blank)
    }
}

impl Reading {
    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }
    /// The maze alone.
    pub fn into_maze(self) -> Maze {
        self.maze
    }
    /// What positions count.
    pub fn unit(&self) -> Unit {
        Unit::Pixels
    }
    /// A corridor's usual width in pixels.
    pub fn corridor_width(&self) -> f32 {
        1.0
    }
    /// A route as `(x, y)` points along the middle of the corridors.
    pub fn centre_line(&self, route: &Route) -> Vec<(f32, f32)> {
        route.positions().map(|Pos { row, col }| (col as f32 + 0.5, row as f32 + 0.5)).collect()
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("pixels")
    }
}
