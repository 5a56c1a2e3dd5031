//! The steps from checked options to a finished maze.
//!
//! A maze is carved, braided, cut in two if it must be unsolvable, written out as tiles if it is to
//! have them, and given its ends. All the steps draw from one random stream, so changing their order
//! would change the maze that a seed gives.

use mazekit_grid::{Grid, Maze, TileGrid};

use crate::Algorithm::{Cave, Rooms};
use crate::braid::braid;
use crate::config::{GeneratorConfig, Method};
use crate::cut::cut;
use crate::progress::CarveProgress;
use crate::random::{RandomStream, Share};
use crate::region::Region;
use crate::terrain::{cave, rooms, scatter, tunnel};
use crate::tile_mapping::TileMapping;
use crate::unfinished::UnfinishedMaze;
use crate::{Error, memory, perfect, strip};

impl GeneratorConfig {
    /// Makes one maze in the region that [`GeneratorConfig::region`] found.
    pub(crate) fn make(
        &self,
        region: &Region,
        stream: &mut RandomStream,
        watch: &dyn Fn(f64),
    ) -> Result<Maze, Error> {
        self.make_unfinished(region, stream, watch)?.into_maze()
    }

    /// All of [`GeneratorConfig::make`] but joining the ends to the grid.
    pub(crate) fn make_unfinished(
        &self,
        region: &Region,
        stream: &mut RandomStream,
        watch: &dyn Fn(f64),
    ) -> Result<UnfinishedMaze, Error> {
        let layout = self.layout?;
        let method = self.method(layout);
        let mut maze = match method {
            Method::Cells | Method::CellsAsTiles => {
                memory::check(self.algorithm, region)?;
                self.carve_cells(region, stream, watch)
            }
            Method::Strip => {
                UnfinishedMaze::new(strip::carve(layout, Share::new(self.braid), stream)?, region.corners)
            }
            Method::Terrain => self.fill_terrain(region, stream, watch)?,
        };
        // An unsolvable maze gets its ends while it is still made of cells, because a cut between cells
        // looks like any other wall. A solvable one gets them last, because the longest route is
        // counted in tiles.
        if !self.solvable {
            maze.place_ends(self.ends, true, stream);
            cut(&mut maze.grid, maze.ends, stream);
        }
        if method == Method::CellsAsTiles {
            maze = self.cells_to_tiles(maze, stream)?;
        }
        if self.solvable {
            maze.place_ends(self.ends, false, stream);
        }
        Ok(maze)
    }

    fn carve_cells(&self, region: &Region, stream: &mut RandomStream, watch: &dyn Fn(f64)) -> UnfinishedMaze {
        let progress = CarveProgress::new(region.place_count, watch);
        let mut cells = match self.algorithm {
            Rooms => rooms::carve(region, stream, progress),
            algorithm => perfect::carve(algorithm, region, stream, progress),
        };
        braid(&mut cells, Share::new(self.braid), stream);
        UnfinishedMaze::new(cells, region.corners)
    }

    fn fill_terrain(
        &self,
        region: &Region,
        stream: &mut RandomStream,
        watch: &dyn Fn(f64),
    ) -> Result<UnfinishedMaze, Error> {
        let mut tiles = TileGrid::walled(region.layout.rows(), region.layout.cols())?;
        let progress = CarveProgress::new(region.layout.place_count(), watch);
        let density = |default| Share::new(self.density.unwrap_or(default));
        match self.algorithm {
            Cave => cave::fill(tiles.floor_mut(), density(cave::DEFAULT_DENSITY), stream, progress),
            _ => scatter::fill(tiles.floor_mut(), density(scatter::DEFAULT_DENSITY), stream, progress),
        }
        Ok(tunnel::connect(tiles, region, stream))
    }

    /// Writes a maze of square cells out as tiles of the size that was asked for.
    fn cells_to_tiles(
        &self,
        maze: UnfinishedMaze,
        stream: &mut RandomStream,
    ) -> Result<UnfinishedMaze, Error> {
        let mapping = match self.mask {
            Some(_) => TileMapping::fixed(self.layout?),
            None => TileMapping::new(self.layout?, |lines| stream.below(lines)),
        };
        let Some(Grid::Tiles(mut odd)) = Maze::new(maze.grid).to_bare_tiles().map(Maze::into_grid) else {
            return Err(mazekit_grid::Error::TooLarge.into());
        };
        if self.algorithm == Rooms {
            rooms::clear_posts(&mut odd);
        }
        let tiles = UnfinishedMaze::new(mapping.stretch(odd)?, maze.ends.map(|end| mapping.tile(end)));
        Ok(UnfinishedMaze { mapping: Some(mapping), ..tiles })
    }
}
