//! Stretches an outline over a layout, in whole numbers so that every platform agrees.

use mazekit_grid::{Layout, Pos, Shape, TileGrid};

/// The fixed-point 1 of [`sine`].
const ONE: i64 = 1 << 16;

/// Whether the middle of a place falls on the mask's floor.
pub(crate) fn covers(mask: &TileGrid, layout: Layout, pos: Pos) -> bool {
    let [row, col, rows, cols] = [pos.row, pos.col, layout.rows(), layout.cols()].map(|count| count as i64);
    // How far down and across the middle is, as fractions.
    let in_rows = (2 * row + 1, 2 * rows);
    let (down, across) = match layout.shape() {
        Shape::Hex => (in_rows, (2 * col + 1 + row % 2, 2 * cols + 1)),
        Shape::Triangle => (in_rows, (col + 1, cols + 1)),
        Shape::Polar => {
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

/// Bhaskara's approximation, right to 0.002. An angle of [`ONE`] is half a turn.
fn sine(angle: i64) -> i64 {
    let arch = angle % ONE * (ONE - angle % ONE);
    let size = 16 * arch * ONE / (5 * ONE * ONE - 4 * arch);
    if angle / ONE % 2 == 0 { size } else { -size }
}
