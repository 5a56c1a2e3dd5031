use std::sync::OnceLock;

use mazekit_grid::{Layout, Maze, TileGrid};

use crate::{Algorithm, Ends, Error, recipe::Recipe, region::Region, stream::Stream};

/// Options and a seed, which together stand for an endless, numbered series of mazes.
///
/// Options may be set in any order. Those that do not go together are refused when a maze is asked
/// for, or by [`Generator::check`]. Threads can share one generator.
///
/// ```
/// use mazekit_generator::{Algorithm, Ends, Generator};
/// use mazekit_grid::{Layout, Shape, TileGrid};
///
/// let ring = TileGrid::from_matrix(&[[0, 0, 0], [0, 1, 0], [0, 0, 0]])?;
/// let generator = Generator::cells(Layout::new(Shape::Hex, 12, 12)?)
///     .algorithm(Algorithm::Kruskal)
///     .mask(ring)
///     .ends(Ends::Longest)
///     .seed(2024);
/// let maze = generator.generate(0)?;
/// assert!(!maze.grid().is_floor((6, 6).into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    recipe: Recipe,
    seed: u64,
    /// What the recipe comes to, worked out once for all its mazes.
    region: OnceLock<Result<Region, Error>>,
}

impl Generator {
    /// Tile mazes of exactly this size, odd or even, with no border.
    pub fn tiles(rows: usize, cols: usize) -> Self {
        Self::new(Recipe::new(Layout::square(rows, cols), true), 0)
    }

    /// Cell mazes of this shape and size.
    pub fn cells(layout: Layout) -> Self {
        Self::new(Recipe::new(Ok(layout), false), 0)
    }

    fn new(recipe: Recipe, seed: u64) -> Self {
        Self { recipe, seed, region: OnceLock::new() }
    }

    /// How the maze is made: by [`Algorithm::Backtracker`] unless set.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self::new(Recipe { algorithm, ..self.recipe }, self.seed)
    }

    /// The share of a perfect maze's dead ends to turn into loops, from 0 (unless set) to 1.
    pub fn braid(self, share: f64) -> Self {
        Self::new(Recipe { braid: share, ..self.recipe }, self.seed)
    }

    /// The share of walls, from 0 to 1. Unless set it is 0.3 for [`Algorithm::Scatter`] and 0.4 for
    /// [`Algorithm::Cave`]. No other algorithm takes one.
    pub fn density(self, share: f64) -> Self {
        Self::new(Recipe { density: Some(share), ..self.recipe }, self.seed)
    }

    /// Where the start and goal go: in the [corners](Ends::Corners) unless set.
    pub fn ends(self, ends: Ends) -> Self {
        Self::new(Recipe { ends, ..self.recipe }, self.seed)
    }

    /// An outline of any size, whose floor is the inside.
    ///
    /// It is stretched over the maze, and a place is inside if its middle is. If those places fall
    /// into several pieces, the maze fills the largest.
    pub fn mask(self, mask: TileGrid) -> Self {
        Self::new(Recipe { mask: Some(mask), ..self.recipe }, self.seed)
    }

    /// Whether there is a route, as there is unless set. Without one, the maze is walled off about
    /// halfway between its ends.
    pub fn solvable(self, solvable: bool) -> Self {
        Self::new(Recipe { solvable, ..self.recipe }, self.seed)
    }

    /// The seed, which is 0 unless set.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Refuses options that do not go together, without making a maze.
    ///
    /// # Errors
    /// If the size is empty or too large, a share is out of range, the algorithm does not suit the
    /// other options, nothing is inside the mask, or no wall fits between ends that must be parted.
    pub fn check(&self) -> Result<(), Error> {
        self.region().map(drop)
    }

    /// Maze number `index`.
    ///
    /// # Errors
    /// As [`Generator::check`].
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
        let maze = self.recipe.make(self.region()?, &mut Stream::new(self.seed, index, attempt), watch)?;
        watch(1.0);
        Ok(maze)
    }

    fn region(&self) -> Result<&Region, Error> {
        self.region.get_or_init(|| self.recipe.region()).as_ref().map_err(|&error| error)
    }

    /// The share of the mask that the mazes leave out, because it is apart from the largest piece.
    #[doc(hidden)]
    pub fn mask_left_out(&self) -> Result<f64, Error> {
        let region = self.region()?;
        Ok(region.left_out as f64 / (region.left_out + region.place_count) as f64)
    }

    /// The mazes' shape and size.
    #[doc(hidden)]
    pub fn layout(&self) -> Result<Layout, Error> {
        Ok(self.recipe.layout?)
    }

    /// Whether the mazes are made of tiles.
    #[doc(hidden)]
    pub fn makes_tiles(&self) -> bool {
        self.recipe.tiles
    }

    /// Whether every maze is a tree that holds both ends, and so has exactly one route.
    #[doc(hidden)]
    pub fn makes_trees(&self) -> bool {
        self.recipe.algorithm.is_perfect() && self.recipe.braid == 0.0 && self.recipe.solvable
    }

    /// The options as they were set, for a record of them.
    #[doc(hidden)]
    pub fn settings(&self) -> Settings<'_> {
        let Recipe { algorithm, braid, density, ends, solvable, .. } = self.recipe;
        Settings {
            algorithm,
            braid,
            density,
            ends,
            mask: self.recipe.mask.as_ref(),
            solvable,
            seed: self.seed,
        }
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
