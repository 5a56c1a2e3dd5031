//! What suits a child of each age. The sizes and difficulties decide which maze a seed gives, so none may change.

use mazekit_error::{ErrorKind, Message, Setting};
use mazekit_grid::{Shape, TileGrid};
use mazekit_wishes::Difficulty;

use crate::{Error, Result, Size};

const YOUNGEST: u8 = 3;
/// The rows and columns of squares for each age from [`YOUNGEST`] on, in the proportions of a page. The last are
/// for everyone older too.
const SIZES: [(usize, usize); 11] =
    [(5, 4), (6, 5), (8, 7), (10, 9), (13, 11), (16, 14), (19, 17), (23, 20), (26, 23), (30, 26), (34, 30)];
/// The user's own mask has at least this many cells on its longer side, so that its shape can still be told.
const LEAST_MASK_SIDE: usize = 14;

/// An age for which there are mazes.
#[derive(Clone, Copy)]
pub(crate) struct Age(u8);

impl Age {
    pub(crate) fn new(years: u8) -> Result<Self> {
        let cause = || Message::from(Setting::new("age")) + format!(" is a number of years, from {YOUNGEST}");
        (years >= YOUNGEST).then_some(Self(years)).ok_or_else(|| Error::new(ErrorKind::BadSetting, cause()))
    }

    fn squares(self) -> (usize, usize) {
        SIZES[usize::from(self.0 - YOUNGEST).min(SIZES.len() - 1)]
    }

    pub(super) fn cell_count(self) -> usize {
        self.squares().0 * self.squares().1
    }

    /// A size in cells with about [`Age::cell_count`] of them, in the proportions of any mask. For a polar maze
    /// its rows are the rings.
    pub(super) fn size(self, shape: Shape, mask: Option<&TileGrid>) -> Size {
        let (rows, cols) = mask.map_or(self.squares(), |mask| {
            let (longer, side) =
                (mask.rows().max(mask.cols()), (self.squares().0 * 5 / 4).max(LEAST_MASK_SIDE));
            let scaled = |length: usize| (length as u64 * side as u64).div_ceil(longer as u64) as usize;
            (scaled(mask.rows()), scaled(mask.cols()))
        });
        match shape {
            Shape::Triangle if mask.is_some() => Size::new(rows, cols * 7 / 4 + 1),
            Shape::Triangle => Size::new((3 * rows).div_ceil(4), (cols * 3 / 2) | 1),
            Shape::Polar => Size::new(rows.max(cols) / 2 + 1, cols),
            _ => Size::new(rows, cols),
        }
    }

    pub(super) fn difficulty(self) -> Difficulty {
        match self.0 {
            ..=4 => Difficulty::Easy,
            5..=9 => Difficulty::Medium,
            _ => Difficulty::Hard,
        }
    }

    /// The walls' thickness as a percentage of a cell, if they are to be thicker than usual.
    #[cfg(feature = "render")]
    pub(crate) fn wall_percent(self) -> Option<u8> {
        match self.0 {
            ..=5 => Some(17),
            6..=8 => Some(14),
            _ => None,
        }
    }
}
