//! The public builder. `config` checks its options, and `pipeline` turns them into a maze.

use std::sync::OnceLock;

use mazekit_grid::{Layout, Maze, TileGrid};

use crate::{Algorithm, Ends, Error, config::GeneratorConfig, random::RandomStream, region::Region};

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
    pub(crate) config: GeneratorConfig,
    seed: u64,
    /// The places to carve, or why the options are refused. Applying a mask is costly, so this is
    /// worked out on first use and shared by all the mazes.
    region: OnceLock<Result<Region, Error>>,
}

impl Generator {
    /// Tile mazes of exactly this size, odd or even, with no border.
    pub fn tiles(rows: usize, cols: usize) -> Self {
        Self::new(GeneratorConfig::new(Layout::square(rows, cols), true), 0)
    }

    /// Cell mazes of this shape and size.
    pub fn cells(layout: Layout) -> Self {
        Self::new(GeneratorConfig::new(Ok(layout), false), 0)
    }

    /// Every setter but the seed's comes through here, so that a region is never kept for old options.
    fn new(config: GeneratorConfig, seed: u64) -> Self {
        Self { config, seed, region: OnceLock::new() }
    }

    /// How the maze is made: by [`Algorithm::Backtracker`] unless set.
    pub fn algorithm(self, algorithm: Algorithm) -> Self {
        Self::new(GeneratorConfig { algorithm, ..self.config }, self.seed)
    }

    /// The share of a perfect maze's dead ends to turn into loops, from 0 (unless set) to 1.
    pub fn braid(self, share: f64) -> Self {
        Self::new(GeneratorConfig { braid: share, ..self.config }, self.seed)
    }

    /// The share of walls, from 0 to 1. Unless set it is 0.3 for [`Algorithm::Scatter`] and 0.4 for
    /// [`Algorithm::Cave`]. No other algorithm takes one.
    pub fn density(self, share: f64) -> Self {
        Self::new(GeneratorConfig { density: Some(share), ..self.config }, self.seed)
    }

    /// Where the start and goal go: in the [corners](Ends::Corners) unless set.
    pub fn ends(self, ends: Ends) -> Self {
        Self::new(GeneratorConfig { ends, ..self.config }, self.seed)
    }

    /// An outline of any size, whose floor is the inside.
    ///
    /// It is stretched over the maze, and a place is inside if its middle is. If those places fall
    /// into several pieces, the maze fills the largest.
    pub fn mask(self, mask: TileGrid) -> Self {
        Self::new(GeneratorConfig { mask: Some(mask), is_lettering: false, ..self.config }, self.seed)
    }

    /// As [`Generator::mask`], for one in the shape of a word. The [corners](Ends::Corners) are then in its first
    /// and last letters, even if taller ones stand between them.
    pub fn lettering(self, mask: TileGrid) -> Self {
        Self::new(GeneratorConfig { mask: Some(mask), is_lettering: true, ..self.config }, self.seed)
    }

    /// Whether there is a route, as there is unless set. Without one, the maze is walled off about
    /// halfway between its ends.
    pub fn solvable(self, solvable: bool) -> Self {
        Self::new(GeneratorConfig { solvable, ..self.config }, self.seed)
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
    /// As [`Generator::check`], or if the system refuses the memory for a huge maze.
    pub fn generate(&self, index: u64) -> Result<Maze, Error> {
        self.attempt(index, 0, &|_| {})
    }

    /// One of many independent candidates for maze `index`, for a caller that draws mazes until it
    /// likes one. Attempt 0 is the maze that [`Generator::generate`] makes.
    ///
    /// `watch` is told what share of the maze is done, from 0 to 1: now and then while a huge maze is
    /// made, and always at the end. Pass `&|_| {}` to ignore that.
    ///
    /// ```
    /// use mazekit_generator::Generator;
    ///
    /// let generator = Generator::tiles(21, 21);
    /// assert_eq!(generator.attempt(3, 0, &|_| {})?, generator.generate(3)?);
    /// assert_ne!(generator.attempt(3, 1, &|_| {})?, generator.generate(3)?);
    /// # Ok::<(), mazekit_generator::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Generator::generate`].
    pub fn attempt(&self, index: u64, attempt: u64, watch: &dyn Fn(f64)) -> Result<Maze, Error> {
        let maze =
            self.config.make(self.region()?, &mut RandomStream::new(self.seed, index, attempt), watch)?;
        watch(1.0);
        Ok(maze)
    }

    pub(crate) fn region(&self) -> Result<&Region, Error> {
        self.region.get_or_init(|| self.config.region()).as_ref().map_err(|&error| error)
    }

    /// The share of the [mask](Generator::mask)'s inside that the mazes leave out, because it does not
    /// touch the largest piece. It is 0 if the mask is in one piece, or if there is no mask.
    ///
    /// # Errors
    /// As [`Generator::check`].
    pub fn mask_left_out(&self) -> Result<f64, Error> {
        let region = self.region()?;
        Ok(region.left_out as f64 / (region.left_out + region.place_count) as f64)
    }

    /// The shape and size of the mazes.
    ///
    /// # Errors
    /// If the size given to [`Generator::tiles`] is empty or too large.
    pub fn layout(&self) -> Result<Layout, Error> {
        Ok(self.config.layout?)
    }

    /// Whether the mazes are made of [tiles](Generator::tiles) rather than [cells](Generator::cells).
    pub fn makes_tiles(&self) -> bool {
        self.config.tiles
    }

    /// Whether the options ensure that every maze has no loops and exactly one route. They do when the
    /// algorithm is [perfect](Algorithm::is_perfect), nothing is braided and the mazes are solvable.
    pub fn makes_trees(&self) -> bool {
        self.config.algorithm.is_perfect() && self.config.braid == 0.0 && self.config.solvable
    }

    /// The options as they were set, whether or not they go together.
    pub fn options(&self) -> GeneratorOptions<'_> {
        let GeneratorConfig { algorithm, braid, density, ends, solvable, .. } = self.config;
        GeneratorOptions {
            algorithm,
            braid,
            density,
            ends,
            mask: self.config.mask.as_ref(),
            solvable,
            seed: self.seed,
        }
    }
}

/// The options of a [`Generator`], as [`Generator::options`] reports them.
///
/// ```
/// use mazekit_generator::{Algorithm, Generator};
///
/// let generator = Generator::tiles(9, 9).seed(7);
/// let options = generator.options();
/// assert_eq!((options.algorithm, options.seed), (Algorithm::Backtracker, 7));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GeneratorOptions<'a> {
    /// How the mazes are made.
    pub algorithm: Algorithm,
    /// The share of dead ends that are turned into loops.
    pub braid: f64,
    /// The share of walls, or `None` if that is left to the algorithm.
    pub density: Option<f64>,
    /// Where the start and goal go.
    pub ends: Ends,
    /// The outline that the mazes fill, if there is one.
    pub mask: Option<&'a TileGrid>,
    /// Whether the mazes have a route.
    pub solvable: bool,
    /// The seed of the series.
    pub seed: u64,
}
