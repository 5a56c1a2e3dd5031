//! Makes levels of several layers, and weaves.
//!
//! Each layer is drafted by the ordinary algorithm. `join` turns perfect drafts into one perfect maze, and
//! open ground is stacked as it is. `weave` lays crossings in a single draft.
//! `finish` then braids it, places its ends and settles its routes. All the
//! steps draw from one random stream, so changing their order would change the level that a seed gives.

mod finish;
mod join;
mod stack;
mod weave;

use mazekit_grid::{Layout, Shape};
use mazekit_level::Level;

use crate::config::GeneratorConfig;
use crate::random::{RandomStream, Share};
use crate::region::Region;
use crate::{Ends, Error, Generator};
use stack::LayerStack;

/// In a few tiny levels of tiles, every draft shuts the goal out. After this many the drafts are ignored.
const DRAFTED_TRIES: usize = 8;

/// An endless, numbered series of levels whose layers have a [`Generator`]'s size and options.
///
/// A [perfect](crate::Algorithm::is_perfect) algorithm gives a maze that is perfect as a whole, with a route
/// that goes up and down between the layers. The corners are the first of the first layer and the last of the
/// last.
///
/// ```
/// use mazekit_generator::{Generator, LevelGenerator};
///
/// let level = LevelGenerator::new(&Generator::tiles(9, 15).seed(7), 3)?.generate(0)?;
/// assert_eq!((level.layers(), level.rows(), level.cols()), (3, 9, 15));
/// assert!(level.goals().eq([(2, 8, 14).into()]));
/// # Ok::<(), mazekit_generator::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct LevelGenerator {
    generator: Generator,
    /// The layers, rows and columns.
    size: [usize; 3],
    /// For a weave, the share of its cells to try as crossings, and those cells.
    weave: Option<(Share, Region)>,
    is_unique: bool,
}

impl LevelGenerator {
    /// Levels of so many layers.
    ///
    /// # Errors
    /// If the layers together are empty or too large, there is a mask or a shape other than squares, or the
    /// generator's options do not go together.
    pub fn new(generator: &Generator, layers: usize) -> Result<Self, Error> {
        let (config, layout) = (&generator.config, generator.layout()?);
        if layout.shape() != Shape::Square || config.mask.is_some() {
            return Err(Error::TakesNoLayers);
        }
        Layout::square(layout.rows().saturating_mul(layers), layout.cols())?;
        config.check(layout)?;
        let size = [layers, layout.rows(), layout.cols()];
        Ok(Self { generator: generator.clone(), size, weave: None, is_unique: false })
    }

    /// Weaves, whose passages cross over and under each other. `share` of the cells are tried as crossings, and
    /// at least one. At 1, about three in ten become a crossing.
    ///
    /// ```
    /// use mazekit_generator::{Generator, LevelGenerator};
    /// use mazekit_grid::Layout;
    ///
    /// let generator = Generator::cells(Layout::square(8, 8)?);
    /// assert!(LevelGenerator::weave(&generator, 0.5)?.generate(0)?.has_crossings());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the share is out of range, the places are not square cells, or the generator's options do not go
    /// together.
    pub fn weave(generator: &Generator, share: f64) -> Result<Self, Error> {
        let (config, layout) = (&generator.config, generator.layout()?);
        if !(0.0..=1.0).contains(&share) {
            return Err(Error::BadWeave);
        } else if layout.shape() != Shape::Square || config.tiles {
            return Err(Error::TakesNoWeave);
        }
        // The second plane doubles the places.
        Layout::square(2 * layout.rows(), layout.cols())?;
        let (size, weave) =
            ([1, layout.rows(), layout.cols()], Some((Share::new(share), generator.region()?.clone())));
        Ok(Self { generator: generator.clone(), size, weave, is_unique: false })
    }

    /// Whether to wall off every shortest route but one. Longer routes may remain.
    pub fn unique(self, is_unique: bool) -> Self {
        Self { is_unique, ..self }
    }

    /// Sets the seed, in place of the generator's.
    pub fn seed(self, seed: u64) -> Self {
        Self { generator: self.generator.seed(seed), ..self }
    }

    /// The generator whose size and options each layer has.
    pub fn generator(&self) -> &Generator {
        &self.generator
    }

    /// How many layers a level has.
    pub fn layers(&self) -> usize {
        self.size[0]
    }

    /// Whether the levels are weaves.
    pub fn is_weave(&self) -> bool {
        self.weave.is_some()
    }

    /// Level number `index`. It depends on the seed, the options and `index` alone.
    ///
    /// # Errors
    /// If it must be unsolvable and no wall fits between its ends, or the system refuses the memory.
    pub fn generate(&self, index: u64) -> Result<Level, Error> {
        self.attempt(index, 0)
    }

    /// Another candidate for level number `index`, as [`Generator::attempt`] gives for a maze.
    ///
    /// # Errors
    /// As [`LevelGenerator::generate`].
    pub fn attempt(&self, index: u64, attempt: u64) -> Result<Level, Error> {
        let config = &self.generator.config;
        let stream = &mut RandomStream::new(self.generator.options().seed, index, attempt);
        let mut stack = self.carve(stream)?;
        stack.braid(Share::new(config.braid), stream);
        // A wall tile needs a place of its own between the ends.
        let least_steps = if config.tiles && !config.solvable { 2 } else { 1 };
        let ends = stack.choose_ends(config.ends, least_steps, stream);
        if !config.solvable {
            stack.separate(ends, least_steps)?;
        } else if self.is_unique {
            stack.keep_one_shortest_route(ends);
        }
        stack.to_level(ends)
    }

    /// Makes the walls, with a route between the corners.
    fn carve(&self, stream: &mut RandomStream) -> Result<LayerStack, Error> {
        let ([layers, rows, cols], config) = (self.size, &self.generator.config);
        let is_joined = layers > 1 && config.algorithm.is_perfect();
        // Tiles that are to be joined are drafted as cells, with one on every other tile.
        let spacing = if is_joined && config.tiles { 2 } else { 1 };
        let layout = Layout::square(rows.div_ceil(spacing), cols.div_ceil(spacing));
        let tiles = config.tiles && !is_joined;
        let drafting = GeneratorConfig {
            layout,
            tiles,
            braid: 0.0,
            ends: Ends::Corners,
            solvable: true,
            ..config.clone()
        };
        if let Some((share, region)) = &self.weave {
            let (draft, mut stack) =
                (drafting.make(region, stream, &|_| {})?, LayerStack::for_weave(region, config.algorithm)?);
            stack.weave(draft.grid(), *share, stream);
            return Ok(stack);
        }
        let region = drafting.region()?;
        let mut tries = 0;
        loop {
            tries += 1;
            let mut draft = LayerStack::walled(self.size, config.tiles, config.algorithm)?;
            for layer in 0..layers {
                let maze = drafting.make(&region, stream, &|_| {})?;
                match spacing {
                    1 => draft.copy_layer(layer, maze.grid()),
                    _ => join::spread_over_tiles(maze.grid(), layer, &mut draft),
                }
            }
            // Every draft has floor in its corners and a route between them, so a plain stack has one too.
            if let Some(stack) =
                if is_joined { join::join(&draft, tries <= DRAFTED_TRIES, stream) } else { Some(draft) }
            {
                return Ok(stack);
            }
        }
    }
}
