//! Makes rows on all threads, and hands the distinct ones over in the order of their numbers.

use std::ops::Range;

use mazekit_grid::{Grid, Move};
use mazekit_solver::Solver;
use rayon::prelude::*;

use crate::fingerprint::Fingerprinter;
use crate::repeats::Repeats;
use crate::row::{Row, widen};
use crate::table::Table;
use crate::{Dataset, Error};

/// A batch has a few chunks for each thread. These sizes change no output.
const CHUNKS_A_THREAD: usize = 8;
const CHUNK_TILES: usize = 1 << 15;
const CHUNK_ROWS: usize = 128;

/// Consecutive draws, whose records share one buffer.
#[derive(Default)]
pub(crate) struct Chunk {
    bytes: Vec<u8>,
    draws: Vec<Draw>,
    /// Why the draw after the last gave no maze.
    failure: Option<Error>,
}

struct Draw {
    hash: u128,
    split: usize,
    record: Range<usize>,
}

/// Gives the shard's rows to `keep`, one batch while the next is being made. Returns the number
/// of repeats that were dropped.
pub(crate) fn draw<T: Table>(
    dataset: &Dataset,
    mut keep: impl FnMut(&Chunk) -> Result<(), Error> + Send,
) -> Result<u64, Error> {
    let share = dataset.shard.share(dataset.count);
    let tiles: usize = dataset.grid_size().iter().product();
    let rows_a_thread = (CHUNKS_A_THREAD * CHUNK_TILES / tiles).clamp(1, CHUNKS_A_THREAD * CHUNK_ROWS);
    let longest = (rayon::current_num_threads() * rows_a_thread) as u64;
    let new_batch =
        || (0..rayon::current_num_threads() * CHUNKS_A_THREAD).map(|_| Chunk::default()).collect();
    let (mut making, mut made): (Vec<_>, Vec<_>) = (new_batch(), new_batch());
    let mut repeats = Repeats::new(share.end - share.start);
    while repeats.missing() > 0 {
        // Batches start small, so that a wish that cannot be met fails once and not for each row.
        // They run past the count as repeats mount, so that the last few rows come in parallel.
        let first = repeats.drawn();
        let len = longest.min(first + 1).min(repeats.missing() + repeats.count() / 8);
        let make = || make_batch::<T>(dataset, first..first + len, &mut making);
        rayon::join(make, || made.iter().try_for_each(&mut keep)).1?;
        making.iter_mut().try_for_each(|chunk| chunk.drop_repeats(&mut repeats))?;
        std::mem::swap(&mut making, &mut made);
    }
    made.iter().try_for_each(keep)?;
    Ok(repeats.count())
}

fn make_batch<T: Table>(dataset: &Dataset, draws: Range<u64>, chunks: &mut [Chunk]) {
    let parts = chunks.len() as u64;
    let cut = |nth: usize| draws.start + (draws.end - draws.start) * nth as u64 / parts;
    chunks.par_iter_mut().enumerate().for_each_init(Worker::default, |worker, (nth, chunk)| {
        chunk.bytes.clear();
        chunk.draws.clear();
        let mut indexes =
            (cut(nth)..cut(nth + 1)).map(|nth| dataset.skip + dataset.shard.draw(dataset.count, nth));
        chunk.failure = indexes.try_for_each(|index| worker.make::<T>(dataset, index, chunk)).err();
    });
}

impl Chunk {
    /// Each row's split and record.
    pub(crate) fn records(&self) -> impl ExactSizeIterator<Item = (usize, &[u8])> {
        self.draws.iter().map(|draw| (draw.split, &self.bytes[draw.record.clone()]))
    }

    /// Also drops what was drawn past the count, a failure included.
    fn drop_repeats(&mut self, repeats: &mut Repeats) -> Result<(), Error> {
        let mut kept = 0;
        for nth in 0..self.draws.len() {
            if repeats.missing() > 0 && repeats.is_new(self.draws[nth].hash)? {
                self.draws.swap(kept, nth);
                kept += 1;
            }
        }
        self.draws.truncate(kept);
        self.failure.take().filter(|_| repeats.missing() > 0).map_or(Ok(()), Err)
    }
}

#[derive(Default)]
struct Worker {
    solver: Solver,
    fingerprinter: Fingerprinter,
    moves: Vec<Move>,
}

impl Worker {
    fn make<T: Table>(&mut self, dataset: &Dataset, index: u64, chunk: &mut Chunk) -> Result<(), Error> {
        let made = dataset.series.generate(index)?;
        let walled = matches!(made.grid(), Grid::Cells(_)).then(|| made.to_walled_tiles()).flatten();
        let as_tiles = walled.as_ref().unwrap_or(&made);
        let tiles = as_tiles.grid().as_tiles().expect("the shape and size were checked");
        let print = self.fingerprinter.take(tiles, walled.is_some());
        let maze = if T::HOLDS_CELLS { &made } else { as_tiles };
        let moves = self.solver.solve(&made).ok().map(|route| match &walled {
            Some(walled) if !T::HOLDS_CELLS => {
                widen(route, walled, &mut self.moves);
                &self.moves
            }
            _ => route.moves(),
        });
        let row = Row { index, hash: print.hash, maze, tiles, moves };
        let start = chunk.bytes.len();
        T::encode(&row, &mut chunk.bytes);
        let split = dataset.splits.position(print.key);
        chunk.draws.push(Draw { hash: print.hash, split, record: start..chunk.bytes.len() });
        Ok(())
    }
}
