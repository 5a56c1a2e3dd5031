//! A maze's size, as typed or as chosen for the user.

use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

use mazekit_grid::{Shape, TileGrid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

/// A mask no longer than this gives a place for each of its own. A longer one is a picture.
const LONGEST_TEXT_MASK: usize = 120;
const PICTURE_MASK_SIDE: usize = 40;

impl Size {
    /// The size when none is given: small enough for a terminal, or in the mask's proportions.
    pub(crate) fn to_suit(shape: Shape, tiles: bool, mask: Option<&TileGrid>) -> Self {
        let (rows, cols) = match mask.map(|mask| (mask.rows(), mask.cols())) {
            None if tiles => (21, 41),
            None => (10, 10),
            Some((rows, cols)) if rows.max(cols) <= LONGEST_TEXT_MASK => (rows, cols),
            Some((rows, cols)) => {
                let scaled = |side: usize| (side * PICTURE_MASK_SIDE).div_ceil(rows.max(cols));
                (scaled(rows), scaled(cols))
            }
        };
        match shape {
            // A row of triangles is √3 times as high as one advances it.
            Shape::Triangle => Self { rows, cols: cols * 7 / 4 + 1 },
            Shape::Polar if mask.is_some() => Self { rows: rows.max(cols).div_ceil(2), cols },
            _ => Self { rows, cols },
        }
    }
}

/// `ROWSxCOLS`, with `×`, `*` or `,` for the `x` if the user likes, or one number for a square.
impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (rows, cols) = text.split_once(['x', 'X', '×', '*', ',']).unwrap_or((text, text));
        let side = |text: &str| match text.trim().parse::<usize>() {
            // The layout refuses it, and names the limit.
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
            side => side.map_err(|_| "a size is ROWSxCOLS, such as 10x20"),
        };
        Ok(Self { rows: side(rows)?, cols: side(cols)? })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
