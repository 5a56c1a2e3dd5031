//! Arranges a level's layers side by side, in rows, each under its heading.

use kurbo::{Size, Vec2};

/// A heading's height as a share of a layer's mean side, so that it can be read when the whole is in view.
const HEADING_SHARE: f64 = 0.09;
/// However small the layers, a heading has this many pixels.
const LEAST_HEADING: f64 = 16.0;

/// Where the layers lie in a picture. A maze without layers has one panel and no heading.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Panels {
    pub(super) count: usize,
    across: usize,
    /// The size of one layer, with its margins.
    pub(super) each: Size,
    /// The height of the strip above each layer.
    pub(super) heading: f64,
}

impl Panels {
    pub(super) fn single(each: Size) -> Self {
        Self { count: 1, across: 1, each, heading: 0.0 }
    }

    /// `count` layers of size `each`, drawn at `scale`, with `across` of them in a row.
    pub(super) fn new(count: usize, across: usize, each: Size, scale: f64) -> Self {
        let heading = (HEADING_SHARE * each.area().sqrt()).max(0.75 * scale).max(LEAST_HEADING).round();
        Self { count, across, each, heading }
    }

    /// The room between two layers in a row, besides their margins.
    fn gap(&self) -> f64 {
        (self.heading / 2.0).floor()
    }

    /// The top left corner of a layer, below its heading.
    pub(super) fn corner(&self, layer: usize) -> Vec2 {
        let (row, col) = ((layer / self.across) as f64, (layer % self.across) as f64);
        Vec2::new(
            col * (self.each.width + self.gap()),
            row * (self.each.height + self.heading) + self.heading,
        )
    }

    pub(super) fn size(&self) -> Size {
        let (across, down) = (self.across as f64, self.count.div_ceil(self.across) as f64);
        Size::new(
            across * (self.each.width + self.gap()) - self.gap(),
            down * (self.each.height + self.heading),
        )
    }
}
