//! Makes rows on all threads, and hands the distinct ones over in the order of their numbers.

use mazekit_grid::Grid;
use mazekit_solver::Solver;
use rayon::prelude::*;

use crate::fingerprint::Fingerprinter;
use crate::repeats::Repeats;
use crate::row::Row;
use crate::table::Table;
use crate::{Dataset, Error};

/// A batch holds at most this many tiles and rows for each thread. Its size changes no output.
const BATCH_TILES: usize = 1 << 18;
const BATCH_ROWS: usize = 1024;

pub(crate) struct Drawn<T: Table> {
    hash: u128,
    pub(crate) split: usize,
    pub(crate) record: T::Record,
}

/// Gives the shard's rows to `keep`, one batch while the next is being made. Returns the number
/// of repeats that were dropped.
pub(crate) fn draw<T: Table>(
    dataset: &Dataset,
    mut keep: impl FnMut(Vec<Drawn<T>>) -> Result<(), Error> + Send,
) -> Result<u64, Error> {
    let share = dataset.shard.share(dataset.count);
    let tiles: usize = dataset.grid_size().iter().product();
    let longest = (rayon::current_num_threads() * (BATCH_TILES / tiles).clamp(1, BATCH_ROWS)) as u64;
    let mut repeats = Repeats::new(share.end - share.start);
    let mut fresh = Vec::new();
    while repeats.missing() > 0 {
        // Batches start small, so that a wish that cannot be met fails once and not for each row.
        // They run past the count as repeats mount, so that the last few rows come in parallel.
        let first = repeats.drawn();
        let len = longest.min(first + 1).min(repeats.missing() + repeats.count() / 8);
        let (batch, kept) = rayon::join(|| make_batch(dataset, first, len), || keep(fresh));
        kept?;
        fresh = Vec::with_capacity(batch.len());
        for drawn in batch {
            if repeats.missing() == 0 {
                break;
            }
            let drawn = drawn?;
            if repeats.is_new(drawn.hash)? {
                fresh.push(drawn);
            }
        }
    }
    keep(fresh)?;
    Ok(repeats.count())
}

fn make_batch<T: Table>(dataset: &Dataset, first: u64, len: u64) -> Vec<Result<Drawn<T>, Error>> {
    let index = |nth: usize| dataset.skip + dataset.shard.draw(dataset.count, first + nth as u64);
    (0..len as usize)
        .into_par_iter()
        .map_init(Worker::default, |worker, nth| worker.make(dataset, index(nth)))
        .collect()
}

#[derive(Default)]
struct Worker {
    solver: Solver,
    fingerprinter: Fingerprinter,
}

impl Worker {
    fn make<T: Table>(&mut self, dataset: &Dataset, index: u64) -> Result<Drawn<T>, Error> {
        let made = dataset.series.generate(index)?;
        let walled = matches!(made.grid(), Grid::Cells(_)).then(|| made.to_walled_tiles()).flatten();
        let as_tiles = walled.as_ref().unwrap_or(&made);
        let tiles = as_tiles.grid().as_tiles().expect("the shape and size were checked");
        let print = self.fingerprinter.take(tiles, walled.is_some());
        let maze = if T::HOLDS_CELLS { &made } else { as_tiles };
        let row = Row { index, hash: print.hash, maze, tiles, route: self.solver.solve(maze).ok() };
        Ok(Drawn { hash: print.hash, split: dataset.splits.position(print.key), record: T::encode(&row) })
    }
}
