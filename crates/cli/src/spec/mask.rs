//! The part of a [`Spec`] that gives its mazes a shape: a grid, a built-in outline or a word.

use mazekit_error::{ErrorKind, Message, Setting};
use mazekit_generator::{Figure, Generator, Outline};
use mazekit_grid::{Layout, Shape, TileGrid};

use crate::{Error, Result, Size, Spec};

/// A mask may lose this share of itself, as stray specks, with no note.
const UNNOTED_LOSS: f64 = 0.02;
/// With no size given, words are set in lines to suit a box this many times as wide as it is high.
const USUAL_ASPECT: f64 = 1.5;
/// An outline in rings has at least so many, unless a number is given. Fewer would blur it.
const LEAST_RINGS: usize = 14;

/// An outline for mazes to fill. For serde it is a name, or a list of rows of `#` and `.`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mask {
    /// A grid whose floor is the inside. It is stretched over the maze, which fills its largest piece.
    Tiles(TileGrid),
    /// A built-in outline. It keeps its proportions, in the middle of the maze.
    Outline(Outline),
}

impl From<TileGrid> for Mask {
    fn from(tiles: TileGrid) -> Self {
        Self::Tiles(tiles)
    }
}

impl From<Outline> for Mask {
    fn from(outline: Outline) -> Self {
        Self::Outline(outline)
    }
}

/// What to tell the user if a generator's mazes leave out part of its mask.
pub fn mask_note(generator: &Generator) -> Option<String> {
    let percent = 100.0 * generator.mask_left_out().ok().filter(|&share| share > UNNOTED_LOSS)?;
    Some(format!(
        "the mask is in pieces at this size; the maze fills the largest and leaves out {percent:.0}%"
    ))
}

impl Spec {
    pub(crate) fn has_mask(&self) -> bool {
        self.mask.is_some() || self.mask_text.is_some()
    }

    /// The mask, if it is the user's own grid.
    pub(super) fn mask_tiles(&self) -> Option<&TileGrid> {
        if let Some(Mask::Tiles(tiles)) = &self.mask { Some(tiles) } else { None }
    }

    /// The shape and size of a maze or of one of its layers, and the mask to stretch over it.
    pub(crate) fn layout_and_mask(&self) -> Result<(Layout, Option<TileGrid>)> {
        let (layout, makes_tiles) = (self.plain_layout()?, self.makes_tiles());
        let (shape, is_sized) = (layout.shape(), self.is_sized());
        let figure = match (&self.mask, &self.mask_text) {
            (Some(_), Some(_)) => {
                let cause =
                    Message::from("give ") + Setting::new("mask") + " or " + Setting::new("mask_text");
                return Err(Error::new(ErrorKind::BadSetting, cause + ", not both"));
            }
            (Some(Mask::Outline(outline)), _) => Figure::from(*outline),
            (_, Some(text)) => self.word(text, if is_sized { aspect(layout) } else { USUAL_ASPECT })?,
            _ => return Ok((layout, self.mask_tiles().cloned())),
        };
        // Among tiles a cell lies on every other one.
        let in_places = |cells: usize| if makes_tiles { 2 * cells - 1 } else { cells };
        if !is_sized {
            let mask = figure.mask(shape, self.settled_age()?.map(|age| age.cell_count()))?;
            let layout = match shape {
                Shape::Polar => Layout::polar(layout.rows().max(LEAST_RINGS)),
                _ => Layout::new(shape, in_places(mask.rows()), in_places(mask.cols())),
            };
            return Ok((layout?, Some(mask)));
        }
        let cells = if makes_tiles {
            Layout::square(layout.rows().div_ceil(2), layout.cols().div_ceil(2))?
        } else {
            layout
        };
        match figure.mask_in(cells) {
            Err(mazekit_generator::Error::WordTooFine { rows, cols, .. }) => {
                let needed = self.size_setting(Size::new(in_places(rows), in_places(cols)));
                let cause = Message::from("the word would lose strokes at this size; use ") + needed;
                Err(Error::new(ErrorKind::BadSetting, cause + " or more, or give no size"))
            }
            mask => Ok((layout, Some(mask?))),
        }
    }

    #[cfg(feature = "png")]
    fn word(&self, text: &str, aspect: f64) -> Result<Figure> {
        Ok(Figure::of_word(mazekit_render::word_ink(text, self.font.as_deref(), aspect)?))
    }

    #[cfg(not(feature = "png"))]
    fn word(&self, _: &str, _: f64) -> Result<Figure> {
        Err(Error::new(
            ErrorKind::Unsupported,
            "mazekit was built without its `png` feature, which draws words",
        ))
    }
}

/// How many times as wide as it is high a layout is drawn.
fn aspect(layout: Layout) -> f64 {
    let stretch = match layout.shape() {
        Shape::Hex => 1.155,
        Shape::Triangle => 0.577,
        _ => 1.0,
    };
    stretch * layout.cols() as f64 / layout.rows() as f64
}
