use std::fmt;

use mazekit_generator::{Algorithm, Generator};
use mazekit_grid::{Grid, Layout, Maze, Order, Pos, Shape, TileGrid};
use mazekit_oracle::canonical_route;

pub(crate) fn perfect() -> impl Iterator<Item = Algorithm> + Clone {
    Algorithm::ALL.iter().copied().filter(|algorithm| algorithm.is_perfect())
}

pub(crate) fn any_shape() -> impl Iterator<Item = Algorithm> + Clone {
    perfect().filter(|algorithm| !algorithm.needs_rows())
}

pub(crate) fn cells(shape: Shape, rows: usize, cols: usize) -> Generator {
    Generator::cells(Layout::new(shape, rows, cols).unwrap())
}

/// An algorithm, and a shape of cells that it can make or else tiles.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    pub(crate) algorithm: Algorithm,
    pub(crate) shape: Option<Shape>,
}

impl Kind {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let shapes = || Shape::ALL.iter().copied().map(Some).chain([None]);
        let pairs = Algorithm::ALL
            .iter()
            .flat_map(move |&algorithm| shapes().map(move |shape| Self { algorithm, shape }));
        pairs.filter(|Self { algorithm, shape }| match shape {
            None => true,
            Some(Shape::Square) => algorithm.is_perfect(),
            Some(_) => algorithm.is_perfect() && !algorithm.needs_rows(),
        })
    }

    pub(crate) fn generator(self, rows: usize, cols: usize) -> Generator {
        let base = self.shape.map_or(Generator::tiles(rows, cols), |shape| cells(shape, rows, cols));
        base.algorithm(self.algorithm)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.algorithm, self.shape.map_or("tiles", Shape::name))
    }
}

/// Every kind that can have this size, with its generator.
pub(crate) fn every_kind(rows: usize, cols: usize) -> impl Iterator<Item = (Kind, Generator)> {
    let fits = move |kind: &Kind| kind.shape != Some(Shape::Triangle) || cols > 1 || rows <= 2;
    Kind::all().filter(fits).map(move |kind| (kind, kind.generator(rows, cols)))
}

/// Those of them that make perfect mazes.
pub(crate) fn perfect_kinds(rows: usize, cols: usize) -> impl Iterator<Item = (Kind, Generator)> {
    every_kind(rows, cols).filter(|(kind, _)| kind.algorithm.is_perfect())
}

/// Every pair of these sides.
pub(crate) fn sizes(sides: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    sides.iter().flat_map(|&rows| sides.iter().map(move |&cols| (rows, cols)))
}

pub(crate) fn mazes(generator: &Generator, count: u64) -> impl Iterator<Item = Maze> {
    (0..count).map(|index| generator.generate(index).unwrap())
}

pub(crate) fn floor(grid: &Grid) -> impl Iterator<Item = Pos> {
    grid.layout().positions().filter(|&pos| grid.is_floor(pos))
}

/// The number of places with exactly this many ways out.
pub(crate) fn with_exits(maze: &Maze, exits: usize) -> usize {
    floor(maze.grid()).filter(|&pos| maze.grid().exits(pos).count() == exits).count()
}

pub(crate) fn steps(maze: &Maze) -> Option<usize> {
    canonical_route(maze, Order::default()).map(|route| route.steps())
}

pub(crate) fn ends(maze: &Maze) -> [Pos; 2] {
    [maze.starts()[0], maze.goals()[0]]
}

/// A mask whose inside is drawn with `o`, a word a row.
pub(crate) fn outline(picture: &str) -> TileGrid {
    let rows = picture.split_whitespace().map(|row| row.bytes().map(|mark| u8::from(mark != b'o')).collect());
    TileGrid::from_matrix(&rows.collect::<Vec<Vec<u8>>>()).unwrap()
}

pub(crate) fn ring() -> TileGrid {
    outline(".oooo. oooooo oo..oo oo..oo oooooo .oooo.")
}
