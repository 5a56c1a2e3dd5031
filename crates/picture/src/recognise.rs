//! Chooses how to read a picture: by the label in one of our own PNGs, on a grid, or pixel by pixel.

use crate::candidate::Placement;
use crate::label::Labelled;
use crate::search::{MazeSearch, Recognised};
use crate::{Error, Options, Picture, Shade, Unit, lighting, panel};

pub(crate) fn recognise(picture: &Picture, options: &Options) -> Result<Recognised, Error> {
    let labelled = picture.labelled.as_ref().filter(|_| options.wall.is_none()).map(Labelled::candidate);
    if let Some(candidate) =
        labelled.filter(|candidate| options.unit.is_none_or(|unit| unit == candidate.unit))
    {
        return Ok(Recognised { candidate, wall: Shade::Dark, is_part: false, doubt: 0 });
    }
    let evened = lighting::evened(picture);
    let picture = evened.as_ref().unwrap_or(picture);
    let search = MazeSearch::new(picture, options).ok_or(Error::Blank)?;
    let on_grid = || {
        // If both are equally doubtful, the reading of the panel wins.
        in_panel(picture, options).into_iter().chain(search.on_grid()).min_by_key(|reading| reading.doubt)
    };
    match options.unit {
        None => match on_grid() {
            // A doubtful grid of very small squares may be a freehand drawing that fits it by chance.
            Some(grid) if grid.doubt >= 4 && grid.candidate.corridor < 5.0 => {
                Ok(search.freehand().filter(|drawing| explains_better(drawing, &grid)).unwrap_or(grid))
            }
            grid => grid.or_else(|| search.freehand()).ok_or(Error::Blank),
        },
        Some(Unit::Cells) => on_grid().ok_or(Error::NoCells),
        Some(Unit::Tiles) => on_grid().ok_or(Error::NoTiles),
        Some(Unit::Pixels) => search.freehand().ok_or(Error::Blank),
    }
}

/// Whether the freehand reading is the better one. Any drawing fits a fine enough grid, but its real
/// corridors are then several squares wide.
fn explains_better(drawing: &Recognised, grid: &Recognised) -> bool {
    let is_maze = drawing.doubt <= 1
        || drawing.candidate.traits.is_walled
            && (drawing.wall != grid.wall || grid.candidate.unit == Unit::Cells);
    is_maze && drawing.candidate.corridor > 2.0 * grid.candidate.corridor
}

fn in_panel(picture: &Picture, options: &Options) -> Option<Recognised> {
    let rect = panel::find(picture)?;
    let mut reading = MazeSearch::new(&picture.crop(rect), options)?.on_grid()?;
    if let Placement::Lines([across, down]) = reading.candidate.placement {
        reading.candidate.placement = Placement::Lines([across.moved(rect.left), down.moved(rect.top)]);
    }
    Some(reading)
}
