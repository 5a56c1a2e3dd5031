//! Holds a generator's options, checks that they go together, and finds the places to carve.

use mazekit_grid::{Layout, Shape, TileGrid};

use crate::Algorithm::{self, Cave, Scatter};
use crate::cut::can_separate;
use crate::region::{Region, places_where};
use crate::tile_mapping::TileMapping;
use crate::{Ends, Error, mask};

/// Every option of a generator but its seed.
#[derive(Clone, Debug)]
pub(crate) struct GeneratorConfig {
    /// `Generator::tiles` cannot fail, so a bad size is kept here until a maze is asked for.
    pub(crate) layout: Result<Layout, mazekit_grid::Error>,
    pub(crate) tiles: bool,
    pub(crate) algorithm: Algorithm,
    pub(crate) braid: f64,
    pub(crate) density: Option<f64>,
    pub(crate) ends: Ends,
    pub(crate) mask: Option<TileGrid>,
    /// Whether the mask is a word.
    pub(crate) is_lettering: bool,
    pub(crate) solvable: bool,
}

/// What an algorithm works on, and how the result becomes the maze.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Method {
    /// Cells are carved, and they are the maze.
    Cells,
    /// Square cells are carved and then written out as tiles.
    CellsAsTiles,
    /// A side of two tiles is too narrow for that, so a corridor is carved straight into the tiles.
    Strip,
    /// Tiles are filled with walls at some density, and the ends are then connected.
    Terrain,
}

impl GeneratorConfig {
    pub(crate) fn new(layout: Result<Layout, mazekit_grid::Error>, tiles: bool) -> Self {
        let (algorithm, ends) = Default::default();
        Self {
            layout,
            tiles,
            algorithm,
            braid: 0.0,
            density: None,
            ends,
            mask: None,
            is_lettering: false,
            solvable: true,
        }
    }

    pub(crate) fn method(&self, layout: Layout) -> Method {
        match self.algorithm {
            _ if !self.tiles => Method::Cells,
            Scatter | Cave => Method::Terrain,
            _ if self.mask.is_none() && (layout.rows() == 2 || layout.cols() == 2) => Method::Strip,
            _ => Method::CellsAsTiles,
        }
    }

    /// The places to carve, if the options go together. Once this succeeds, making a maze can
    /// fail only for lack of memory.
    pub(crate) fn region(&self) -> Result<Region, Error> {
        let layout = self.layout?;
        self.check(layout)?;
        let (method, mapping) = (self.method(layout), TileMapping::fixed(layout));
        let inside =
            self.mask.as_ref().map(|mask| places_where(layout, |pos| mask::covers(mask, layout, pos)));
        let carved = if method == Method::CellsAsTiles { mapping.cells()? } else { layout };
        let region = match inside {
            None => Region::whole(carved),
            Some(tiles) if method == Method::CellsAsTiles => {
                Region::largest_piece(carved, &places_where(carved, |cell| mapping.holds(cell, &tiles)))?
            }
            Some(inside) => Region::largest_piece(carved, &inside)?,
        };
        let region = if self.is_lettering { region.with_ends_of_word() } else { region };
        let has_thin_walls = matches!(method, Method::Cells | Method::CellsAsTiles);
        if self.solvable || can_separate(region.layout, has_thin_walls, region.corners) {
            Ok(region)
        } else {
            Err(Error::TooSmallToCut)
        }
    }

    /// Refuses options that do not go together. Of several faults, the first in the list is reported.
    pub(crate) fn check(&self, layout: Layout) -> Result<(), Error> {
        let (algorithm, shape) = (self.algorithm, layout.shape());
        let is_share = |share| (0.0..=1.0).contains(&share);
        let faults = [
            (!is_share(self.braid), Error::BadBraid),
            (!self.density.is_none_or(is_share), Error::BadDensity),
            (!self.tiles && !algorithm.is_perfect(), Error::NeedsTiles(algorithm)),
            (
                self.density.is_some() && !matches!(algorithm, Scatter | Cave),
                Error::TakesNoDensity(algorithm),
            ),
            (self.braid > 0.0 && !algorithm.is_perfect(), Error::TakesNoBraid(algorithm)),
            (algorithm.needs_rows() && shape != Shape::Square, Error::NeedsSquares(algorithm, shape)),
            (algorithm.needs_rows() && self.mask.is_some(), Error::NeedsWholeRows(algorithm)),
            (shape == Shape::Triangle && layout.cols() == 1 && layout.rows() > 2, Error::OneTriangleWide),
        ];
        faults.into_iter().find(|fault| fault.0).map_or(Ok(()), |fault| Err(fault.1))
    }
}
