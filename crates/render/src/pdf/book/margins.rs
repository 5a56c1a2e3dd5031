//! The margins of a bound book, which mirror each other on facing pages.
//!
//! The least margins are those that Amazon KDP asks of a paperback with no bleed.

use kurbo::Rect;

use super::{BookOptions, PrintWarning};
use crate::Error;
use crate::pdf::paper::{INCH, Length};

/// The most pages for each least gutter, in inches. A thicker book loses more of a page in its binding.
const LEAST_GUTTERS: [(usize, f64); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];
const LEAST_MARGIN: f64 = 0.25 * INCH;
/// The usual margin, unless it would take more than this share of the paper's shorter side.
const USUAL_MARGIN: f64 = 0.5 * INCH;
const LARGEST_SHARE: f64 = 0.1;
/// The usual gutter is this much wider than the least, so that a pencil can reach the maze's inner edge.
const MORE_GUTTER: f64 = 0.375 * INCH;
/// The least width and height that must be left.
const LEAST_ROOM: f64 = INCH;

#[derive(Clone, Copy)]
pub(super) struct Margins {
    paper: Rect,
    /// At the top, at the bottom and on the outer side.
    outer: f64,
    gutter: f64,
    least_gutter: f64,
}

impl Margins {
    pub(super) fn new(options: &BookOptions, pages: usize) -> Result<Self, Error> {
        let paper = options.paper.size().to_rect();
        let least_gutter = INCH * LEAST_GUTTERS.iter().find(|row| pages <= row.0).map_or(0.0, |row| row.1);
        let usual = USUAL_MARGIN.min(LARGEST_SHARE * paper.size().min_side()).max(LEAST_MARGIN);
        let outer = options.margin.map_or(usual, Length::points);
        let usual_gutter = (least_gutter + MORE_GUTTER * usual / USUAL_MARGIN).max(outer);
        let margins =
            Self { paper, outer, gutter: options.gutter.map_or(usual_gutter, Length::points), least_gutter };
        let Rect { x0, y0, x1, y1 } = margins.inside(1);
        if (x1 - x0).min(y1 - y0) < LEAST_ROOM { Err(Error::MarginsTooWide) } else { Ok(margins) }
    }

    /// The part of a page that is printed on. An odd page is on the right, and so is bound on its left.
    pub(super) fn inside(self, page: usize) -> Rect {
        let (left, right) = if page % 2 == 1 { (self.gutter, self.outer) } else { (self.outer, self.gutter) };
        Rect::new(left, self.outer, self.paper.x1 - right, self.paper.y1 - self.outer)
    }

    pub(super) fn warnings(self) -> impl Iterator<Item = PrintWarning> {
        // A length in millimetres need not come to exactly the same points.
        let is_under = |length: f64, least: f64| length < least - 0.01;
        let margin = PrintWarning::NarrowMargin { least_inches: LEAST_MARGIN / INCH };
        let gutter = PrintWarning::NarrowGutter { least_inches: self.least_gutter / INCH };
        let all = [
            (is_under(self.outer, LEAST_MARGIN), margin),
            (is_under(self.gutter, self.least_gutter), gutter),
        ];
        all.into_iter().filter_map(|(applies, warning)| applies.then_some(warning))
    }
}
