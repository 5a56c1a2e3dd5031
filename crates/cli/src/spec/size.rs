//! A maze's size, as typed or as chosen for the user.

use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

use mazekit_error::ErrorKind;
use mazekit_grid::{Shape, TileGrid};

use crate::Error;

/// A number of rows and columns, and perhaps of layers. It prints as `10x20`, or as `3x10x20` with layers.
///
/// It parses from that, with `×`, `*` or `,` for the `x` if the user likes, or from one number for a
/// square. Serde also reads it from a number or a list of two or three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Size {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// The number of layers, if the maze is to have any. Each has these rows and columns.
    pub layers: Option<usize>,
}

/// With no size given, these fit a terminal of 80 columns and 24 lines.
const USUAL_TILES: Size = Size::new(21, 41);
const USUAL_CELLS: Size = Size::new(10, 10);
/// A mask no longer than this was typed, and the maze gets a place for each of the mask's own.
const LONGEST_TEXT_MASK: usize = 120;
/// A longer mask is a picture, and is scaled so that the maze's longer side has this many places.
const PICTURE_MASK_SIDE: usize = 40;

impl Size {
    /// `rows` by `cols`.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols, layers: None }
    }

    /// So many layers of this size.
    #[must_use]
    pub const fn with_layers(self, layers: usize) -> Self {
        Self { layers: Some(layers), ..self }
    }

    /// The size when none is given: small enough for a terminal, or in the mask's proportions.
    pub(super) fn to_suit(shape: Shape, tiles: bool, mask: Option<&TileGrid>) -> Self {
        let Self { rows, cols, .. } = match mask.map(|mask| (mask.rows(), mask.cols())) {
            None if tiles => USUAL_TILES,
            None => USUAL_CELLS,
            Some((rows, cols)) if rows.max(cols) <= LONGEST_TEXT_MASK => Self::new(rows, cols),
            Some((rows, cols)) => {
                let scaled =
                    |side: usize| (side as u64 * PICTURE_MASK_SIDE as u64).div_ceil(rows.max(cols) as u64);
                Self::new(scaled(rows) as usize, scaled(cols) as usize)
            }
        };
        match shape {
            // A triangle is √3 times as high as the step to its neighbour, and 7/4 is near that.
            Shape::Triangle => Self::new(rows, cols * 7 / 4 + 1),
            Shape::Polar if mask.is_some() => Self::new(rows.max(cols).div_ceil(2), cols),
            _ => Self::new(rows, cols),
        }
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mistake = || Error::new(ErrorKind::BadSetting, "a size is ROWSxCOLS, such as 10x20");
        let side = |text: &str| match text.trim().parse::<usize>() {
            // The layout refuses such a side later, and names the limit.
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
            side => side.map_err(|_| mistake()),
        };
        match text.split(['x', 'X', '×', '*', ',']).map(side).collect::<Result<Vec<_>, _>>()?[..] {
            [side] => Ok(Self::new(side, side)),
            [rows, cols] => Ok(Self::new(rows, cols)),
            [layers, rows, cols] => Ok(Self::new(rows, cols).with_layers(layers)),
            _ => Err(Error::new(ErrorKind::BadSetting, "a size is ROWSxCOLS or LAYERSxROWSxCOLS")),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.layers.iter().try_for_each(|layers| write!(f, "{layers}x"))?;
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
