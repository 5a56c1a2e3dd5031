//! A figure as places of some shape, before it is put in a layout.
//!
//! Along a row, a *slot* is a square, a triangle or half a hexagon. A place's row and slot add up to an even
//! number if it is a hexagon, or a triangle that points up. So a stencil can be moved by any rows and slots that
//! add up to an even number.

use mazekit_grid::{Layout, Pos, Shape, TileGrid};

/// A place is tested at this many points each way.
const SAMPLES: usize = 4;

pub(super) struct Stencil {
    shape: Shape,
    /// The row and slot of each place. Some place is in row 0, and some in slot 0 or 1.
    places: Vec<[usize; 2]>,
    /// For each place that was sampled, one of its points that the drawing covers.
    pub(super) points: Vec<[f64; 2]>,
    /// The rows and slots that it takes.
    size: [usize; 2],
}

/// The distance between rows, in slots.
pub(super) fn row_height(shape: Shape) -> f64 {
    if shape == Shape::Square { 1.0 } else { 1.732 }
}

/// The slots in a row of a layout.
pub(super) fn slots(layout: Layout) -> usize {
    layout.cols() * if layout.shape() == Shape::Hex { 2 } else { 1 }
}

impl Stencil {
    fn new(shape: Shape, mut places: Vec<[usize; 2]>) -> Self {
        if places.is_empty() {
            places.push([0, 0]);
        }
        let [top, left] = [0, 1].map(|axis| places.iter().map(|place| place[axis]).min().unwrap_or(0));
        let indent = if shape == Shape::Square { 0 } else { (top + left) % 2 };
        places.iter_mut().for_each(|place| *place = [place[0] - top, place[1] + indent - left]);
        let size = [0, 1].map(|axis| places.iter().map(|place| place[axis] + 1).max().unwrap_or(1));
        Self { shape, places, points: Vec::new(), size }
    }

    /// Rows that are centred on each other. Each reaches so many slots to either side, one more or fewer than
    /// the row before, or the same where triangles turn from pointing up to pointing down.
    pub(super) fn of_rows(shape: Shape, reaches: &[usize]) -> Self {
        let (middle, stride) = (reaches[0] + 2 * reaches.len(), if shape == Shape::Hex { 2 } else { 1 });
        let rows = reaches.iter().enumerate().flat_map(|(row, reach)| {
            (middle - reach..=middle + reach).step_by(stride).map(move |slot| [row, slot])
        });
        Self::new(shape, rows.collect())
    }

    /// The places that a drawing of this size half covers, when it is `span` slots wide. `covers` takes a point's
    /// distance right of the middle and down from the top.
    ///
    /// A stroke that is too thin for that is kept all the same, as the places that it touches.
    pub(super) fn sample(
        shape: Shape,
        span: usize,
        [width, height]: [f64; 2],
        covers: impl Fn([f64; 2]) -> bool,
    ) -> Self {
        let slot_width = width / span as f64;
        let rows = ((height / slot_width / row_height(shape)).round() as usize).max(1);
        // The top place in the middle is a whole hexagon, or a triangle that points up.
        let shift = span / 2 % 2;
        let place_width = if shape == Shape::Hex { 2.0 } else { 1.0 };
        let offset = move |nth: usize| (nth as f64 + 0.5) / SAMPLES as f64 - 0.5;
        let covered_points = |row: usize, slot: usize| {
            let is_even = (row + slot + shift).is_multiple_of(2);
            // A triangle has most of its area towards its base.
            let (lower, depth) = match shape {
                Shape::Triangle => (if is_even { 0.125 } else { -0.125 }, 0.75),
                _ => (0.0, 1.0),
            };
            let point = move |nth: usize| {
                let across = slot as f64 + 0.5 - span as f64 / 2.0 + place_width * offset(nth % SAMPLES);
                let down = row as f64 + 0.5 + lower + depth * offset(nth / SAMPLES);
                [across * slot_width, down * height / rows as f64]
            };
            let count = if shape == Shape::Hex && !is_even { 0 } else { SAMPLES * SAMPLES };
            (0..count).map(point).filter(|&point| covers(point))
        };
        let covered =
            Vec::from_iter((0..rows * span).map(|nth| covered_points(nth / span, nth % span).count()));
        let is_half = |row: usize, slot: usize| 2 * covered[row * span + slot] >= SAMPLES * SAMPLES;
        let reach = if shape == Shape::Square { 1 } else { 2 };
        let near = |at: usize, reach: usize, len: usize| at.saturating_sub(reach)..len.min(at + reach + 1);
        let is_kept = |&[row, slot]: &[usize; 2]| {
            let is_near_half =
                || near(row, 1, rows).any(|row| near(slot, reach, span).any(|slot| is_half(row, slot)));
            is_half(row, slot) || covered[row * span + slot] > 1 && !is_near_half()
        };
        let places = Vec::from_iter((0..rows * span).map(|nth| [nth / span, nth % span]).filter(is_kept));
        let points = places.iter().filter_map(|&[row, slot]| covered_points(row, slot).next()).collect();
        Self {
            points,
            ..Self::new(shape, places.into_iter().map(|[row, slot]| [row, slot + shift]).collect())
        }
    }

    /// Each place's position in the [smallest layout](Stencil::layout).
    pub(super) fn positions(&self) -> impl Iterator<Item = Pos> {
        self.places
            .iter()
            .map(|&[row, slot]| Pos::new(row, if self.shape == Shape::Hex { slot / 2 } else { slot }))
    }

    pub(super) fn place_count(&self) -> usize {
        self.places.len()
    }

    /// The smallest layout that holds it.
    pub(super) fn layout(&self) -> Layout {
        let cols = self.size[1].div_ceil(if self.shape == Shape::Hex { 2 } else { 1 });
        Layout::new(self.shape, self.size[0], cols).expect("a stencil has a place and a bounded size")
    }

    /// A mask with a tile for each place of a layout, and the stencil in the middle, if it fits.
    pub(super) fn centred_in(&self, layout: Layout) -> Option<TileGrid> {
        let spare = [layout.rows().checked_sub(self.size[0])?, slots(layout).checked_sub(self.size[1])?];
        let [top, left] = match spare.map(|spare| spare / 2) {
            [top, left] if self.shape == Shape::Square || (top + left) % 2 == 0 => [top, left],
            [top, 0] => [top - 1, 0],
            [top, left] => [top, left - 1],
        };
        let mut mask = TileGrid::walled(layout.rows(), layout.cols()).ok()?;
        for [row, slot] in &self.places {
            mask.set_wall(Pos::new(top + row, (left + slot) * layout.cols() / slots(layout)), false);
        }
        Some(mask)
    }
}
