use mazekit_grid::{CellGrid, Grid, Layout, Maze, Pos, Shape, TileGrid};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{Algorithm, Ends, Error};

/// Options and a seed, which together stand for an endless, numbered series of mazes.
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    layout: Result<Layout, mazekit_grid::Error>,
    tiles: bool,
    algorithm: Algorithm,
    braid: f64,
    density: Option<f64>,
    ends: Ends,
    mask: Option<TileGrid>,
    solvable: bool,
    seed: u64,
}

impl Generator {
    /// Tile mazes of exactly this size, odd or even, with no border.
    pub fn tiles(rows: usize, cols: usize) -> Self {
        Self::new(Layout::square(rows, cols), true)
    }

    /// Cell mazes of this shape and size.
    pub fn cells(layout: Layout) -> Self {
        Self::new(Ok(layout), false)
    }

    fn new(layout: Result<Layout, mazekit_grid::Error>, tiles: bool) -> Self {
        let (algorithm, ends) = Default::default();
        Self {
            layout,
            tiles,
            algorithm,
            braid: 0.0,
            density: None,
            ends,
            mask: None,
            solvable: true,
            seed: 0,
        }
    }

    /// How the maze is made.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// The share of dead ends to remove.
    pub fn braid(self, share: f64) -> Self {
        Self { braid: share, ..self }
    }

    /// The share of walls.
    pub fn density(self, share: f64) -> Self {
        Self { density: Some(share), ..self }
    }

    /// Where the start and goal go.
    pub fn ends(self, ends: Ends) -> Self {
        Self { ends, ..self }
    }

    /// An outline of any size, whose floor is the inside.
    pub fn mask(self, mask: TileGrid) -> Self {
        Self { mask: Some(mask), ..self }
    }

    /// Whether there is a route.
    pub fn solvable(self, solvable: bool) -> Self {
        Self { solvable, ..self }
    }

    /// The seed, which is 0 unless set.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Refuses options that do not go together, without making a maze.
    pub fn check(&self) -> Result<(), Error> {
        let (layout, algorithm) = (self.layout?, self.algorithm);
        let faults = [
            (!(0.0..=1.0).contains(&self.braid), Error::BadBraid),
            (self.density.is_some_and(|share| !(0.0..=1.0).contains(&share)), Error::BadDensity),
            (!self.tiles && !algorithm.is_perfect(), Error::NeedsTiles(algorithm)),
            (
                algorithm.needs_rows() && layout.shape() != Shape::Square,
                Error::NeedsSquares(algorithm, layout.shape()),
            ),
            (algorithm.needs_rows() && self.mask.is_some(), Error::NeedsWholeRows(algorithm)),
        ];
        faults.into_iter().find(|fault| fault.0).map_or(Ok(()), |fault| Err(fault.1))
    }

    /// Maze number `index`.
    pub fn generate(&self, index: u64) -> Result<Maze, Error> {
        self.attempt(index, 0)
    }

    /// One of many independent candidates for maze `index`. Attempt 0 is [`Generator::generate`]'s.
    #[doc(hidden)]
    pub fn attempt(&self, index: u64, attempt: u64) -> Result<Maze, Error> {
        self.attempt_watched(index, attempt, &|_| {})
    }

    /// As [`Generator::attempt`], telling `watch` now and then what share of a huge maze is done.
    #[doc(hidden)]
    pub fn attempt_watched(&self, index: u64, attempt: u64, watch: &dyn Fn(f64)) -> Result<Maze, Error> {
        self.check()?;
        let size = self.layout?;
        let layout =
            if self.tiles { Layout::square(size.rows().div_ceil(2), size.cols().div_ceil(2))? } else { size };
        let mut random =
            Xoshiro256PlusPlus::seed_from_u64(self.seed ^ index.rotate_left(20) ^ attempt.rotate_left(44));
        let mut cells = CellGrid::walled(layout);
        let mut stack = vec![Pos::default()];
        while let Some(&pos) = stack.last() {
            let is_new = |next| layout.sides(next).iter().all(|&side| cells.step(next, side).is_none());
            let steps =
                layout.sides(pos).iter().filter_map(|&side| Some((side, layout.neighbour(pos, side)?)));
            if let Some((side, next)) = steps.filter(|step| is_new(step.1)).max_by_key(|_| random.next_u64())
            {
                cells.set_wall(pos, side, false);
                stack.push(next);
            } else {
                stack.pop();
            }
        }
        watch(1.0);
        let maze = Maze::new(cells);
        let Some(Grid::Tiles(odd)) = maze.to_bare_tiles().filter(|_| self.tiles).map(Maze::into_grid) else {
            return Ok(maze);
        };
        let line = |line: usize, len: usize| line - usize::from(len % 2 == 0 && line > usize::from(len > 2));
        let is_wall =
            |pos: Pos| !odd.is_floor(Pos::new(line(pos.row, size.rows()), line(pos.col, size.cols())));
        Ok(Maze::new(TileGrid::from_fn(size.rows(), size.cols(), is_wall)?))
    }

    /// The mazes' shape and size.
    #[doc(hidden)]
    pub fn layout(&self) -> Result<Layout, Error> {
        Ok(self.layout?)
    }

    /// Whether the mazes are made of tiles.
    #[doc(hidden)]
    pub fn makes_tiles(&self) -> bool {
        self.tiles
    }

    /// Whether every maze is a tree that holds both ends, and so has exactly one route.
    #[doc(hidden)]
    pub fn makes_trees(&self) -> bool {
        self.algorithm.is_perfect() && self.braid == 0.0 && self.solvable
    }

    /// Whether every maze has a route. Otherwise none has.
    #[doc(hidden)]
    pub fn makes_routes(&self) -> bool {
        self.solvable
    }

    /// Whether the mazes fill an outline.
    #[doc(hidden)]
    pub fn has_mask(&self) -> bool {
        self.mask.is_some()
    }

    /// The options as they were set, for a record of them.
    #[doc(hidden)]
    pub fn settings(&self) -> Settings<'_> {
        let Self { algorithm, braid, density, ends, solvable, seed, .. } = *self;
        Settings { algorithm, braid, density, ends, mask: self.mask.as_ref(), solvable, seed }
    }

    /// Where the ends go.
    #[doc(hidden)]
    pub fn chosen_ends(&self) -> Ends {
        self.ends
    }
}

/// A [`Generator`]'s options.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Settings<'a> {
    pub algorithm: Algorithm,
    pub braid: f64,
    pub density: Option<f64>,
    pub ends: Ends,
    pub mask: Option<&'a TileGrid>,
    pub solvable: bool,
    pub seed: u64,
}
