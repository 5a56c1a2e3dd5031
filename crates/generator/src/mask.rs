//! Stretches a mask over a layout, and tells which places it covers.
//!
//! All the arithmetic is in whole numbers. Floating-point sines differ between platforms, and one
//! place more or less would change the whole maze.

use mazekit_grid::{Layout, Pos, Shape, TileGrid};

/// The number that stands for 1 in the fixed-point arithmetic of [`sine`].
const ONE: i64 = 1 << 16;

/// Whether the middle of a place falls on the mask's floor.
pub(crate) fn covers(mask: &TileGrid, layout: Layout, pos: Pos) -> bool {
    let [row, col, rows, cols] = [pos.row, pos.col, layout.rows(), layout.cols()].map(|count| count as i64);
    // `down` and `across` say where the middle of the place lies in the layout's bounding box. Each is
    // a fraction, given as a numerator and a denominator.
    let in_rows = (2 * row + 1, 2 * rows);
    let (down, across) = match layout.shape() {
        Shape::Hex => (in_rows, (2 * col + 1 + row % 2, 2 * cols + 1)),
        Shape::Triangle => (in_rows, (col + 1, cols + 1)),
        Shape::Polar => {
            // The radius is in half rings, and the angle runs clockwise from the top.
            let radius = if row == 0 { 0 } else { 2 * row + 1 };
            let angle = (2 * col + 1) * ONE / layout.row_len(pos.row) as i64;
            let along = |sine: i64| (2 * rows * ONE + radius * sine, 4 * rows * ONE);
            (along(-sine(angle + ONE / 2)), along(sine(angle)))
        }
        _ => (in_rows, (2 * col + 1, 2 * cols)),
    };
    let scale = |(part, whole): (i64, i64), len: usize| (part * len as i64 / whole) as usize;
    mask.is_floor(Pos::new(scale(down, mask.rows()), scale(across, mask.cols())))
}

/// Bhaskara I's approximation of the sine, which is within 0.002. An angle of [`ONE`] is half a turn.
fn sine(angle: i64) -> i64 {
    let arch = angle % ONE * (ONE - angle % ONE);
    let size = 16 * arch * ONE / (5 * ONE * ONE - 4 * arch);
    if angle / ONE % 2 == 0 { size } else { -size }
}
