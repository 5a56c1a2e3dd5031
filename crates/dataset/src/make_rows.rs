//! Makes rows on all threads, and hands the distinct ones over in the order of their numbers.
//!
//! A *draw* is one maze that is made. It becomes a row unless an earlier row has its walls.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use mazekit_grid::{Grid, Move};
use mazekit_solver::{DistanceMap, Solver};

use crate::fingerprint::Fingerprinter;
use crate::repeats::Repeats;
use crate::row::{Row, widen};
use crate::table::Table;
use crate::{Dataset, Error, column};

/// A chunk is large enough to be worth handing to a thread. These sizes change no output.
const CHUNK_TILES: usize = 1 << 15;
const CHUNK_ROWS: u64 = 128;
/// A short run is still cut into this many chunks for each thread, so that they all have work.
const CHUNKS_A_THREAD: u64 = 16;
/// Each thread may run this many tiles ahead, to stay busy while a Parquet row group is written.
const TILES_AHEAD: usize = 16 * CHUNK_TILES;
/// As repeats mount, one more maze is drawn for every so many, so that the last rows come in parallel.
const REPEATS_A_SPARE: u64 = 8;

/// Consecutive draws, whose records share one buffer.
#[derive(Default)]
pub(crate) struct Chunk {
    /// Which of the shard's draws these are.
    numbers: Range<u64>,
    bytes: Vec<u8>,
    draws: Vec<Draw>,
}

struct Draw {
    hash: u128,
    split: usize,
    record: Range<usize>,
}

/// Gives the shard's rows to `keep`, and returns the number of repeats that were dropped.
pub(crate) fn make_rows<T: Table>(
    dataset: &Dataset,
    mut keep: impl FnMut(&Chunk) -> Result<(), Error> + Send,
) -> Result<u64, Error> {
    let (share, threads) = (dataset.shard.share(dataset.count), dataset.thread_count());
    let (wanted, tiles) = (share.end - share.start, dataset.grid_size().iter().product::<usize>());
    let even_share = (wanted / CHUNKS_A_THREAD / threads as u64).clamp(1, CHUNK_ROWS) as usize;
    // A maze that is picked from many candidates may take seconds, so it is a chunk by itself.
    let chunk_rows = if dataset.series.is_choosy() { 1 } else { (CHUNK_TILES / tiles).clamp(1, even_share) };
    let chunks_ahead = threads.saturating_mul((TILES_AHEAD / tiles.max(CHUNK_TILES)).max(1));
    let (mut repeats, draws_needed) = (Repeats::new(wanted), AtomicU64::new(wanted));

    let new_worker = || {
        let mut worker = Worker::default();
        move |chunk: &mut Chunk| worker.fill::<T>(dataset, chunk)
    };
    let finish = |chunk: &mut Chunk| {
        chunk.drop_repeats(&mut repeats)?;
        let needed = wanted + repeats.count() + repeats.count() / REPEATS_A_SPARE;
        draws_needed.store(if repeats.missing() > 0 { needed } else { 0 }, Relaxed);
        keep(chunk)
    };
    let outcome = mazekit_pipeline::run(threads, new_worker, finish, |queue| {
        let (mut chunk, mut drawn) = (Chunk::default(), 0);
        while let needed = draws_needed.load(Relaxed)
            && drawn < needed
        {
            chunk.numbers = drawn..needed.min(drawn + chunk_rows as u64);
            drawn = chunk.numbers.end;
            // Whether more draws are needed is known only once all of these are counted.
            if !queue.submit(&mut chunk, if drawn < needed { chunks_ahead } else { 0 }) {
                break;
            }
        }
        Ok(())
    });
    match outcome {
        // A spare draw failed after the count was reached, and is not missed.
        Err(Error::Maze(_)) if repeats.missing() == 0 => Ok(repeats.count()),
        outcome => outcome.map(|()| repeats.count()),
    }
}

impl Chunk {
    /// Each row's split and record.
    pub(crate) fn records(&self) -> impl ExactSizeIterator<Item = (usize, &[u8])> {
        self.draws.iter().map(|draw| (draw.split, &self.bytes[draw.record.clone()]))
    }

    /// Also drops what was drawn past the count.
    fn drop_repeats(&mut self, repeats: &mut Repeats) -> Result<(), Error> {
        let mut kept = 0;
        for nth in 0..self.draws.len() {
            if repeats.missing() > 0 && repeats.is_new(self.draws[nth].hash)? {
                self.draws.swap(kept, nth);
                kept += 1;
            }
        }
        self.draws.truncate(kept);
        Ok(())
    }
}

#[derive(Default)]
struct Worker {
    solver: Solver,
    fingerprinter: Fingerprinter,
    moves: Vec<Move>,
    distances: DistanceMap,
}

impl Worker {
    fn fill<T: Table>(&mut self, dataset: &Dataset, chunk: &mut Chunk) -> Result<(), Error> {
        chunk.bytes.clear();
        chunk.draws.clear();
        let mut indexes =
            chunk.numbers.clone().map(|nth| dataset.skip + dataset.shard.draw(dataset.count, nth));
        indexes.try_for_each(|index| self.make::<T>(dataset, index, chunk))
    }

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
        let columns = column::numbers(&dataset.columns, as_tiles, &mut self.distances);
        let row = Row { index, hash: print.hash, maze, tiles, moves, columns };
        let start = chunk.bytes.len();
        T::encode(&row, &mut chunk.bytes);
        let split = dataset.splits.position(print.key);
        chunk.draws.push(Draw { hash: print.hash, split, record: start..chunk.bytes.len() });
        Ok(())
    }
}
