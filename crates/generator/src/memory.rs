//! Asks for a huge maze's working memory before carving, so that a lack of it is an error and no abort.

use std::hint::black_box;

use mazekit_grid::Shape;

use crate::Algorithm::{self, Kruskal};
use crate::Error;
use crate::region::Region;

/// Less than this is not worth asking for ahead.
const FEWEST_BYTES: u64 = 1 << 26;

pub(crate) fn check(algorithm: Algorithm, region: &Region) -> Result<(), Error> {
    let bytes = least_bytes(algorithm, region);
    // The memory is never touched, so this takes no time. `black_box` keeps the request from being dropped.
    let is_granted = |bytes| black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes).is_ok();
    if bytes < FEWEST_BYTES || usize::try_from(bytes).is_ok_and(is_granted) {
        Ok(())
    } else {
        Err(Error::OutOfMemory { algorithm, bytes })
    }
}

/// What carving takes for certain. It errs low, so that no maze that would fit is refused.
fn least_bytes(algorithm: Algorithm, region: &Region) -> u64 {
    let layout = region.layout;
    let (rows, cols) = (layout.rows() as u64, layout.cols() as u64);
    // Two planes hold the passages, at a bit a cell.
    let maze = layout.place_count() as u64 / 4;
    let byte_grid = match layout.shape() {
        _ if algorithm.needs_rows() => 0,
        Shape::Polar => layout.place_count() as u64,
        _ => (rows + 1) * (cols + 1),
    };
    // Kruskal's list takes 8 bytes a wall, and its sets 5 a cell. A single line is carved without them.
    let per_cell = match layout.shape() {
        _ if algorithm != Kruskal || rows.min(cols) == 1 => 0,
        Shape::Triangle => 17,
        _ => 21,
    };
    maze + byte_grid + per_cell * region.place_count as u64
}
