//! A generator's options, and the steps from them to a maze.

use mazekit_grid::{Grid, Layout, Maze, Shape, TileGrid};

use crate::Algorithm::{self, Cave, Rooms, Scatter};
use crate::cut::{can_part, cut};
use crate::region::{Region, places_where};
use crate::stream::{Share, Stream};
use crate::terrain::{cave, rooms, scatter, tunnel};
use crate::{Ends, Error, mask, perfect, strip};
use crate::{braid::braid, draft::Draft, lattice::Lattice, progress::Progress};

#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    pub(crate) layout: Result<Layout, mazekit_grid::Error>,
    pub(crate) tiles: bool,
    pub(crate) algorithm: Algorithm,
    pub(crate) braid: f64,
    pub(crate) density: Option<f64>,
    pub(crate) ends: Ends,
    pub(crate) mask: Option<TileGrid>,
    pub(crate) solvable: bool,
}

/// What is carved, and how it becomes the maze.
#[derive(Clone, Copy, PartialEq)]
enum Method {
    Cells,
    /// Cells, then spread over tiles.
    Lattice,
    /// Tiles too narrow for that.
    Strip,
    /// Tiles filled at some density.
    Ground,
}

impl Recipe {
    pub(crate) fn new(layout: Result<Layout, mazekit_grid::Error>, tiles: bool) -> Self {
        let (algorithm, ends) = Default::default();
        Self { layout, tiles, algorithm, braid: 0.0, density: None, ends, mask: None, solvable: true }
    }

    fn method(&self, layout: Layout) -> Method {
        match self.algorithm {
            _ if !self.tiles => Method::Cells,
            Scatter | Cave => Method::Ground,
            _ if self.mask.is_none() && (layout.rows() == 2 || layout.cols() == 2) => Method::Strip,
            _ => Method::Lattice,
        }
    }

    /// The places to carve, if the options go together. Making a maze of them cannot then fail.
    pub(crate) fn region(&self) -> Result<Region, Error> {
        let layout = self.layout?;
        self.check(layout)?;
        let (method, lattice) = (self.method(layout), Lattice::fixed(layout));
        let inside =
            self.mask.as_ref().map(|mask| places_where(layout, |pos| mask::covers(mask, layout, pos)));
        let carved = if method == Method::Lattice { lattice.cells()? } else { layout };
        let region = match inside {
            None => Region::whole(carved),
            Some(tiles) if method == Method::Lattice => {
                Region::largest_piece(carved, &places_where(carved, |cell| lattice.holds(cell, &tiles)))?
            }
            Some(inside) => Region::largest_piece(carved, &inside)?,
        };
        let has_thin_walls = matches!(method, Method::Cells | Method::Lattice);
        if self.solvable || can_part(region.layout, has_thin_walls, region.corners) {
            Ok(region)
        } else {
            Err(Error::TooSmallToCut)
        }
    }

    fn check(&self, layout: Layout) -> Result<(), Error> {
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

    pub(crate) fn make(
        &self,
        region: &Region,
        stream: &mut Stream,
        watch: &dyn Fn(f64),
    ) -> Result<Maze, Error> {
        let layout = self.layout?;
        let method = self.method(layout);
        let mut draft = match method {
            Method::Cells | Method::Lattice => self.carve_cells(region, stream, watch),
            Method::Strip => {
                Draft::new(strip::carve(layout, Share::new(self.braid), stream)?, region.corners)
            }
            Method::Ground => self.fill_ground(region, stream, watch)?,
        };
        // A cut between cells looks like any other wall, but the longest route is counted in tiles.
        if !self.solvable {
            draft.place_ends(self.ends, true, stream);
            cut(&mut draft.grid, draft.ends, stream);
        }
        if method == Method::Lattice {
            draft = self.spread(draft, stream)?;
        }
        if self.solvable {
            draft.place_ends(self.ends, false, stream);
        }
        draft.into_maze()
    }

    fn carve_cells(&self, region: &Region, stream: &mut Stream, watch: &dyn Fn(f64)) -> Draft {
        let progress = Progress::new(region.place_count, watch);
        let mut cells = match self.algorithm {
            Rooms => rooms::carve(region, stream, progress),
            algorithm => perfect::carve(algorithm, region, stream, progress),
        };
        braid(&mut cells, Share::new(self.braid), stream);
        Draft::new(cells, region.corners)
    }

    fn fill_ground(&self, region: &Region, stream: &mut Stream, watch: &dyn Fn(f64)) -> Result<Draft, Error> {
        let mut tiles = TileGrid::walled(region.layout.rows(), region.layout.cols())?;
        let progress = Progress::new(region.layout.place_count(), watch);
        let density = |default| Share::new(self.density.unwrap_or(default));
        match self.algorithm {
            Cave => cave::fill(tiles.floor_mut(), density(cave::DEFAULT_DENSITY), stream, progress),
            _ => scatter::fill(tiles.floor_mut(), density(scatter::DEFAULT_DENSITY), stream, progress),
        }
        Ok(tunnel::connect(tiles, region, stream))
    }

    /// A draft of square cells, as tiles.
    fn spread(&self, draft: Draft, stream: &mut Stream) -> Result<Draft, Error> {
        let lattice = match self.mask {
            Some(_) => Lattice::fixed(self.layout?),
            None => Lattice::new(self.layout?, |lines| stream.below(lines)),
        };
        let Some(Grid::Tiles(mut odd)) = Maze::new(draft.grid).to_bare_tiles().map(Maze::into_grid) else {
            return Err(mazekit_grid::Error::TooLarge.into());
        };
        if self.algorithm == Rooms {
            rooms::clear_posts(&mut odd);
        }
        Ok(Draft::new(lattice.stretch(odd)?, draft.ends.map(|end| lattice.tile(end))))
    }
}
