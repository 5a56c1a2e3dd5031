//! Rectangles of pixels.

use std::ops::Range;

/// A rectangle of pixels. `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) left: usize,
    pub(crate) top: usize,
    pub(crate) right: usize,
    pub(crate) bottom: usize,
}

impl Rect {
    pub(crate) fn new(xs: Range<usize>, ys: Range<usize>) -> Self {
        Self { left: xs.start, top: ys.start, right: xs.end, bottom: ys.end }
    }

    pub(crate) fn pixel(x: usize, y: usize) -> Self {
        Self::new(x..x + 1, y..y + 1)
    }

    pub(crate) fn xs(self) -> Range<usize> {
        self.left..self.right
    }

    pub(crate) fn ys(self) -> Range<usize> {
        self.top..self.bottom
    }

    pub(crate) fn width(self) -> usize {
        self.xs().len()
    }

    pub(crate) fn height(self) -> usize {
        self.ys().len()
    }

    pub(crate) fn area(self) -> usize {
        self.width() * self.height()
    }

    pub(crate) fn long_side(self) -> usize {
        self.width().max(self.height())
    }

    pub(crate) fn short_side(self) -> usize {
        self.width().min(self.height())
    }

    pub(crate) fn centre(self) -> (f32, f32) {
        ((self.left + self.right) as f32 / 2.0, (self.top + self.bottom) as f32 / 2.0)
    }

    pub(crate) fn corners(self) -> [(usize, usize); 4] {
        let (right, bottom) = (self.right - 1, self.bottom - 1);
        [(self.left, self.top), (right, self.top), (self.left, bottom), (right, bottom)]
    }

    /// The points at its corners, clockwise from the top left.
    pub(crate) fn outline(self) -> [(usize, usize); 4] {
        [(self.left, self.top), (self.right, self.top), (self.right, self.bottom), (self.left, self.bottom)]
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self::new(
            self.left.min(other.left)..self.right.max(other.right),
            self.top.min(other.top)..self.bottom.max(other.bottom),
        )
    }

    pub(crate) fn holds(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// Whether the two overlap, or fewer than `gap` pixels part them.
    pub(crate) fn is_within(self, gap: usize, other: Self) -> bool {
        self.left < other.right + gap
            && other.left < self.right + gap
            && self.top < other.bottom + gap
            && other.top < self.bottom + gap
    }

    /// With so many more pixels on each side, but none before the first row or column.
    pub(crate) fn grown(self, by: usize) -> Self {
        Self::new(
            self.left.saturating_sub(by)..self.right + by,
            self.top.saturating_sub(by)..self.bottom + by,
        )
    }

    /// Without its outermost pixels. It may be empty.
    pub(crate) fn inner(self) -> Self {
        Self::new(self.left + 1..self.right.saturating_sub(1), self.top + 1..self.bottom.saturating_sub(1))
    }
}
