//! The sizes, budgets and cost estimates that steer the choice of strategy.
//!
//! None of them can change a route. They are estimates of relative cost and not exact break-even
//! points, so judge a change with `cargo xtask bench`. A `_DIVISOR` gives a share of some size: 16
//! means a sixteenth.

/// A plane packs this many tiles into a word.
pub(super) const TILES_PER_WORD: usize = u64::BITS as usize;

// Sizes of grid.

/// Under this many places, preparing a lattice costs more than the frontier search that it would
/// spare.
pub(super) const SMALL_GRID_PLACES: usize = 4096;
/// Under this many places, cutting the whole grid into blocks is as cheap as a look near the start,
/// so the block flood is tried at once.
pub(super) const MEDIUM_GRID_PLACES: usize = 1 << 16;
/// From this many places, floods that have given up free their memory before the search takes its own.
pub(super) const LARGE_GRID_PLACES: usize = 1 << 19;

// The first look: a short frontier search that spares a short query from paying for the whole grid.

/// The look has these rows to spare on each side, so that it has room in a small grid.
pub(super) const LEAST_NEAR_ROWS: usize = 16;
/// If the square between the ends holds this many times the look's budget, the look takes at most the next
/// share of the places.
pub(super) const LOOK_HOPE_FACTOR: usize = 4;
pub(super) const HOPELESS_LOOK_DIVISOR: usize = 4096;
/// Before tiles are solved as a lattice, the look may take this share of the places. It then costs about
/// half as much as preparing the lattice.
pub(super) const LOOK_BEFORE_LATTICE_DIVISOR: usize = 64;
/// The same share for a grid of cells. This look is always made, since there can be many ends.
pub(super) const LOOK_BEFORE_CELL_LATTICE_DIVISOR: usize = 256;
/// The same share before the block flood, which begins with a window and not with the whole grid.
pub(super) const LOOK_BEFORE_BLOCKS_DIVISOR: usize = 1024;
/// The same share before the row flood, which loads only the rows that it reaches.
pub(super) const LOOK_BEFORE_FLOOD_DIVISOR: usize = 16_384;

// When the floods give up. A word of the row flood costs about as much as a place of the frontier
// search, so a flood must reach at least one tile for each word. Its *slack* is the work that it may
// waste before it is held to its rate.

/// In a wide open grid, blocks are quicker than a row flood that reaches fewer tiles for each word.
pub(super) const LEAST_TILES_PER_WORD_IN_THE_OPEN: usize = 8;
/// A visit to a block costs about as much as this many places of the frontier search, which is
/// therefore quicker than blocks that reach fewer tiles on each visit.
pub(super) const TILES_PER_BLOCK_VISIT: usize = 4;
/// Either flood's slack includes this share of the grid's words, which is little beside a search.
pub(super) const SLACK_DIVISOR: usize = 16;
/// The row flood's slack also includes this share of what a search between the ends would cost.
/// Without it, floods give up too early on grids that fit in cache.
pub(super) const SEARCH_COST_SLACK_DIVISOR: usize = 64;
/// The row flood's least slack, in words, which lets it get started when the shares are tiny.
pub(super) const LEAST_FLOOD_SLACK: usize = 256;
/// The block flood's least slack, in visits, for the same reason.
pub(super) const LEAST_BLOCKS_SLACK: usize = 64;

// The contour walk, which is wasted whenever there is a route.

/// The row flood pauses for the walk once it has handled this many words for each tile of the grid's height
/// and width, and the walk may take as many steps. That is enough to follow a ragged wall across the grid.
pub(super) const CONTOUR_STEPS_PER_SIDE: usize = 8;
/// Before the block flood, the walk may take as many steps as this share of the grid's words.
pub(super) const CONTOUR_BEFORE_BLOCKS_DIVISOR: usize = 8;

// The effort counted for strategies that do not count their own. Its unit is one place of the
// frontier search.

/// The plain search works out each neighbour from the layout, so a place counts as this many.
pub(super) const PLAIN_EFFORT_PER_PLACE: u64 = 4;
/// A lattice is prepared 64 cells a word, so this many of its cells count as one unit.
pub(super) const CELL_LATTICE_PLACES_PER_EFFORT: u64 = 8;
/// A lattice of tiles has four tiles for each cell.
pub(super) const TILE_LATTICE_PLACES_PER_EFFORT: u64 = 4 * CELL_LATTICE_PLACES_PER_EFFORT;
