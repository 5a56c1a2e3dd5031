//! Divides a page into slots, one for each maze.

use std::num::NonZeroU8;

use kurbo::{Rect, Size};

use crate::MazeSize;
use crate::scene::scale;

/// The space between two slots, in points.
const GUTTER: f64 = 14.0;
/// The gutters of all the slots add up to no more than this, so that many slots still have room.
const ALL_GUTTERS: f64 = 240.0;

/// Equal slots in reading order, in as many columns as let this maze be largest.
pub(super) fn divide(body: Rect, count: NonZeroU8, maze: MazeSize) -> Vec<Rect> {
    let count = count.get();
    let gutter = GUTTER.min(ALL_GUTTERS / f64::from(count));
    let slot = |columns: u8| {
        let share = |length: f64, parts: u8| (length + gutter) / f64::from(parts) - gutter;
        Size::new(share(body.width(), columns), share(body.height(), count.div_ceil(columns)))
    };
    let scale = |columns: &u8| scale::filling(maze.arranged_in(slot(*columns)), slot(*columns));
    // `max_by` keeps the last of equals, so going backwards prefers fewer columns.
    let columns = (1..=count).rev().max_by(|a, b| scale(a).total_cmp(&scale(b))).unwrap_or(1);
    let size = slot(columns);
    let corner = |nth: u8| {
        body.origin()
            + (
                f64::from(nth % columns) * (size.width + gutter),
                f64::from(nth / columns) * (size.height + gutter),
            )
    };
    (0..count).map(|nth| Rect::from_origin_size(corner(nth), size)).collect()
}
