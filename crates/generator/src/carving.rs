//! Replays the making of a maze, one passage at a time.

use mazekit_grid::{Grid, Maze, Pos, Replay};

use crate::config::Method;
use crate::perfect::carving_order;
use crate::random::RandomStream;
use crate::region::rectangle;
use crate::{Error, Generator};

impl Generator {
    /// The maze of [`Generator::attempt`], with a step for each passage in the order that it was opened. Those
    /// that braiding adds come last. The frontier is the carved places that touch floor still to be carved.
    ///
    /// ```
    /// use mazekit_generator::Generator;
    /// use mazekit_grid::Layout;
    ///
    /// let generator = Generator::cells(Layout::square(4, 5)?);
    /// let (maze, replay) = generator.carving(0, 0)?;
    /// assert_eq!((maze, replay.len()), (generator.generate(0)?, 4 * 5 - 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`Generator::generate`], if the algorithm is not [perfect](crate::Algorithm::is_perfect), or if there
    /// are over [`Replay::MAX_PLACES`].
    pub fn carving(&self, index: u64, attempt: u64) -> Result<(Maze, Replay), Error> {
        let (config, layout) = (&self.config, self.layout()?);
        if !config.algorithm.is_perfect() {
            return Err(Error::HasNoCarving(config.algorithm));
        }
        let mut replay = Replay::new(layout).ok_or(Error::TooLargeToReplay)?;
        let (region, stream) = (self.region()?, RandomStream::new(self.options().seed, index, attempt));
        let made = config.make_unfinished(region, &mut stream.clone(), &|_| {})?;
        let mut order = match config.method(layout) {
            Method::Strip => Vec::new(),
            _ => carving_order(config.algorithm, region, &mut stream.clone()),
        };
        if let Some(mapping) = made.mapping {
            order = order
                .into_iter()
                .flat_map(|cells| tile_steps(cells.map(|cell| mapping.tile(cell))))
                .collect();
        }
        add_passages(&made.grid, order, &mut replay);
        Ok((made.into_maze()?, replay))
    }
}

/// The steps from one tile to another in the same row or column.
fn tile_steps([from, to]: [Pos; 2]) -> Vec<[Pos; 2]> {
    let mut tiles = Vec::from_iter(rectangle(from.min(to), from.max(to)));
    if from > to {
        tiles.reverse();
    }
    tiles.windows(2).map(|pair| [pair[0], pair[1]]).collect()
}

/// Adds every passage of the finished grid: first those in `order`, and then the rest.
fn add_passages(grid: &Grid, order: Vec<[Pos; 2]>, replay: &mut Replay) {
    let layout = grid.layout();
    // Each place has a bit for each of its exits that has been added.
    let mut added = vec![0_u8; layout.rows() * layout.cols()];
    let rest = layout.positions().flat_map(|from| grid.exits(from).map(move |(_, to)| [from, to]));
    let beside = |pos: Pos| layout.sides(pos).iter().filter_map(move |&side| layout.neighbour(pos, side));
    for [from, to] in order.into_iter().chain(rest) {
        let (first, last) = (from.min(to), from.max(to));
        let Some(nth) = grid.exits(first).position(|(_, next)| next == last) else { continue };
        let bits = &mut added[first.row * layout.cols() + first.col];
        if std::mem::replace(bits, *bits | 1 << nth) >> nth & 1 != 0 {
            continue;
        }
        replay.add_step(to, Some(from));
        [from, to].into_iter().for_each(|pos| replay.reach(pos, 0));
        for pos in beside(from).chain(beside(to)) {
            if beside(pos).all(|next| !grid.is_floor(next) || replay.visit(next).is_some()) {
                replay.leave(pos);
            }
        }
    }
    // A place with no passage is floor all the same.
    for pos in layout.positions().filter(|&pos| grid.is_floor(pos)) {
        if replay.visit(pos).is_none() {
            replay.add_step(pos, None);
            replay.reach(pos, 0);
        }
    }
    layout.positions().for_each(|pos| replay.leave(pos));
}
