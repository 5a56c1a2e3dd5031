//! Finds the ground around a maze, which no route may use.

use crate::bitmap::Bitmap;
use crate::blobs::Touch;

/// Everything that a square of side `2 * radius + 1` sweeps as it slides in from beyond the edges
/// without touching a wall. A square wider than the corridors stops at the openings.
pub(crate) fn outside(walls: &Bitmap, radius: usize) -> Bitmap {
    let (width, height, pad) = (walls.width(), walls.height(), radius + 1);
    let padded = walls.window(-(pad as isize), -(pad as isize), width + 2 * pad, height + 2 * pad);
    let mut centres = padded.grown(radius).inverted();
    let mut reached = Bitmap::new(centres.width(), centres.height());
    centres.move_piece((0, 0), Touch::Sides, &mut reached);
    reached.grown(radius).window(pad as isize, pad as isize, width, height)
}

/// The pixels of `inside` that lie on the edge or share a side with `outside`. A shared corner does not
/// count, because a thin slanting wall may run through it.
pub(crate) fn bordering(inside: &Bitmap, outside: &Bitmap) -> Bitmap {
    let (width, height) = (inside.width(), inside.height());
    let beyond = outside.inverted().window(-1, -1, width + 2, height + 2).inverted();
    let [up, left, right, down] =
        [(1, 0), (0, 1), (2, 1), (1, 2)].map(|(x, y)| beyond.window(x, y, width, height));
    inside.without(&inside.without(&up).without(&left).without(&right).without(&down))
}
