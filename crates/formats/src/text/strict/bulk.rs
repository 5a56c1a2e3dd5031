//! The fast path for one large matrix in a file: its lines are all alike, so each thread can read its own.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use mazekit_grid::{MAX_PLACES, Plane, Pos, TileGrid};

use crate::tiles::RowPattern;

/// Less text than this is not worth a thread.
const LEAST_BYTES: usize = 1 << 20;
/// A thread takes this much text at a time, which stays in its cache until it has been packed.
const PART_BYTES: usize = 1 << 17;

/// Lines of a file that may each be a row.
pub(super) struct RowLines<'a> {
    pub(super) file: &'a File,
    pub(super) offset: u64,
    pub(super) count: usize,
    pub(super) pattern: RowPattern,
    /// What follows the last tile of each.
    pub(super) ending: &'a [u8],
}

impl RowLines<'_> {
    /// Adds them to a grid of at least 64 columns, up to the first that does not fit or cannot be read, and
    /// gives their number. Whatever is wrong with that one is left for the general reader to find.
    pub(super) fn add_to(&self, tiles: &mut TileGrid, threads: usize) -> usize {
        let (first, cols) = (tiles.rows(), tiles.cols());
        let line_len = self.pattern.span(cols) + self.ending.len();
        let count = self.count.min(MAX_PLACES / cols - first);
        if count * line_len < LEAST_BYTES {
            return 0;
        }
        let mut grown = with_rows(tiles, first + count);
        let (part_lines, row_words) = (PART_BYTES.div_ceil(line_len), grown.floor().stride() / 64);
        let words = rows_from(grown.floor_mut(), first);
        let (parts, good) =
            (Mutex::new(words.chunks_mut(part_lines * row_words).enumerate()), AtomicUsize::new(count));
        let work = || {
            let mut text = vec![0; part_lines * line_len];
            let next_part = || {
                parts.lock().ok()?.next().filter(|part| part.0 * part_lines < good.load(Ordering::Relaxed))
            };
            while let Some((nth, words)) = next_part() {
                let (line, text) = (nth * part_lines, &mut text[..words.len() / row_words * line_len]);
                let misfit = match self.file.read_exact_at(text, self.offset + line as u64 * line_len as u64)
                {
                    Ok(()) => {
                        text.chunks(line_len).zip(words.chunks_mut(row_words)).position(|(line, words)| {
                            !(line.ends_with(self.ending)
                                && self.pattern.floor_words(line, cols, &mut words[..cols.div_ceil(64)]))
                        })
                    }
                    Err(_) => Some(0),
                };
                misfit.into_iter().for_each(|misfit| _ = good.fetch_min(line + misfit, Ordering::Relaxed));
            }
        };
        thread::scope(|scope| {
            // A thread that cannot be started leaves its share to the others.
            (1..threads.min(count * line_len / LEAST_BYTES))
                .for_each(|_| _ = thread::Builder::new().spawn_scoped(scope, work));
            work();
        });
        let good = good.into_inner();
        *tiles = if good == count { grown } else { with_rows(&grown, first + good) };
        good
    }
}

/// The words of a wide plane's rows, from this one on.
fn rows_from(plane: &mut Plane, first: usize) -> &mut [u64] {
    let [start, end] = [first, plane.rows()].map(|row| plane.index(Pos::new(row, 0)) / 64);
    &mut plane.words_mut()[start..end]
}

/// A copy with fewer rows, or with more that are all wall. Memory for those is mapped only when they are
/// written, and so by several threads at once.
fn with_rows(tiles: &TileGrid, rows: usize) -> TileGrid {
    let mut copy = TileGrid::walled(rows, tiles.cols()).expect("the rows are within the limit");
    let len = tiles.floor().index(Pos::new(rows.min(tiles.rows()), 0)) / 64;
    copy.floor_mut().words_mut()[..len].copy_from_slice(&tiles.floor().words()[..len]);
    copy
}
