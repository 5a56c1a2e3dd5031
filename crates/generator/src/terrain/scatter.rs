//! Makes each tile a wall or not, whatever its neighbours are.

use mazekit_grid::Plane;

use crate::progress::Progress;
use crate::stream::{Share, Stream};

pub(crate) const DEFAULT_DENSITY: f64 = 0.3;

pub(crate) fn fill(floor: &mut Plane, density: Share, stream: &mut Stream, mut progress: Progress) {
    let cols = floor.cols();
    floor.fill_with(|_, nth| {
        progress.advance((cols - 64 * nth).min(64));
        !stream.biased_word(density)
    });
}
