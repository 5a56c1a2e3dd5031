//! Divides a page into slots, one for each maze.

use std::num::NonZeroU8;

use kurbo::{Rect, Size};

use super::paper::MILLIMETRE;
use super::sheet::Sheet;
use crate::scene::scale;
use crate::{Error, MazeSize};

/// The space between two slots, in points.
const SLOT_GAP: f64 = 14.0;
/// The gaps of all the slots add up to no more than this, so that many slots still have room.
const ALL_GAPS: f64 = 240.0;
/// Narrower corridors could not be told apart on paper.
const NARROWEST_CORRIDOR: f64 = 0.25 * MILLIMETRE;

/// Refuses a maze that is too fine to be printed so many to a page.
pub(super) fn check(body: Rect, count: NonZeroU8, maze: MazeSize) -> Result<(), Error> {
    let slot = divide_for(body, count, &[maze])[0].size();
    let corridor = if body.y0 < body.y1 { scale::filling(maze.arranged_in(slot), slot) } else { 0.0 };
    if corridor < NARROWEST_CORRIDOR {
        Err(Error::TooFine { millimetres: corridor / MILLIMETRE })
    } else {
        Ok(())
    }
}

/// Equal slots in reading order, in as many columns as let these mazes be largest.
pub(super) fn divide(body: Rect, count: NonZeroU8, sheets: &[Sheet]) -> Vec<Rect> {
    divide_for(body, count, &Vec::from_iter(sheets.iter().map(|sheet| sheet.drawing().size())))
}

fn divide_for(body: Rect, count: NonZeroU8, mazes: &[MazeSize]) -> Vec<Rect> {
    let count = count.get();
    let gap = SLOT_GAP.min(ALL_GAPS / f64::from(count));
    let slot = |columns: u8| {
        let share = |length: f64, parts: u8| (length + gap) / f64::from(parts) - gap;
        Size::new(share(body.width(), columns), share(body.height(), count.div_ceil(columns)))
    };
    // With logarithms, halving a large maze counts as much as halving a small one.
    let scale = |&columns: &u8| -> f64 {
        let room = slot(columns);
        mazes
            .iter()
            .map(|maze| scale::filling(maze.arranged_in(room), room).max(f64::MIN_POSITIVE).ln())
            .sum()
    };
    // `max_by` keeps the last of equals, so going backwards prefers fewer columns.
    let scales = (1..=count).rev().map(|columns| (scale(&columns), columns));
    let columns = scales.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(1, |(_, columns)| columns);
    let size = slot(columns);
    let corner = |nth: u8| {
        body.origin()
            + (f64::from(nth % columns) * (size.width + gap), f64::from(nth / columns) * (size.height + gap))
    };
    (0..count).map(|nth| Rect::from_origin_size(corner(nth), size)).collect()
}
