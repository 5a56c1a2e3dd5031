//! Scatters walls at random. Each tile becomes a wall with the same probability, whatever its
//! neighbours are, so 64 tiles are drawn at a time.

use mazekit_grid::Plane;

use crate::progress::CarveProgress;
use crate::random::{RandomStream, Share};

pub(crate) const DEFAULT_DENSITY: f64 = 0.3;

pub(crate) fn fill(
    floor: &mut Plane,
    density: Share,
    stream: &mut RandomStream,
    mut progress: CarveProgress,
) {
    let cols = floor.cols();
    floor.fill_with(|_, nth| {
        progress.advance((cols - 64 * nth).min(64));
        !stream.biased_word(density)
    });
}
